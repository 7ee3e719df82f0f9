#pragma once

#include <optional>

#include "cave/field_window.hpp"
#include "render/shader_shelf.hpp"
#include "render/target.hpp"
#include "scene/stage.hpp"

namespace shadowlight {

// What the shaders know of the cave: its distance field, the surfaces of its scenery, and a volume of noise.
class CaveTextures {
public:
    CaveTextures();

    // Brings them up to date for a view from `place`, and binds them. It may change the framebuffer in use.
    void prepare(const Stage& stage, ShaderShelf& shaders);
    bool has_chasm() const { return window_.has_chasm(); }

private:
    void draw_surfaces(Scenery scenery, ShaderShelf& shaders);
    void draw_surface(const std::string& name, int size, int row, ShaderShelf& shaders);

    FieldWindow window_;
    GlTexture field_;
    GlTexture blotches_;
    Target surfaces_;
    Unfiltered unfiltered_{Sampler::SurfaceNearest};
    std::optional<Scenery> scenery_;
};

}  // namespace shadowlight
