#pragma once

#include <array>
#include <string>

#include "render/render_target.hpp"
#include "render/shaders.hpp"
#include "render/surface_atlas.hpp"

namespace shadowlight::render {

// The heights of the rock's surfaces, of which the atlas has only the slopes: a layer each for walls, ground and roof.
class HeightMaps {
public:
    HeightMaps();

    // Draws those that have changed, and binds them. It may change the framebuffer in use.
    void prepare(const SurfaceNames& names, ShaderCache& shaders);

private:
    GlTexture layers_;
    GlFramebuffer framebuffer_;
    std::array<std::string, 3> drawn_;
};

}  // namespace shadowlight::render
