#pragma once

#include <array>
#include <string>

#include "render/render_target.hpp"
#include "render/shaders.hpp"
#include "scene/render_list.hpp"

namespace shadowlight::render {

// The names that surface_height.frag knows, in the order of Surface.
using SurfaceNames = std::array<std::string, terrain::kSurfaceCount>;
SurfaceNames surfaces_of(const scene::RenderList& render_list);

// The textures of a scenery's surfaces, at every size, as shaders/surfaces.glsl reads them.
class SurfaceAtlas {
public:
    SurfaceAtlas();

    // Draws those that have changed, and binds the atlas. It may change the framebuffer in use.
    void prepare(const SurfaceNames& names, ShaderCache& shaders);

private:
    RenderTarget atlas_;
    NearestSampler unfiltered_{Sampler::SurfaceNearest};
    SurfaceNames names_;  // of those that are drawn
};

}  // namespace shadowlight::render
