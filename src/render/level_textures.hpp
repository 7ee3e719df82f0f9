#pragma once

#include "render/render_target.hpp"
#include "render/shaders.hpp"
#include "render/surface_atlas.hpp"
#include "scene/render_list.hpp"
#include "terrain/field_window.hpp"

namespace shadowlight::render {

// What the shaders know of the cave: its distance field and ground, the surfaces of its scenery, and a volume of noise.
class CaveTextures {
public:
    CaveTextures();

    // Brings them up to date for a view from `place`, and binds them. It may change the framebuffer in use.
    void prepare(const scene::RenderList& render_list, ShaderCache& shaders);
    const terrain::FieldWindow& window() const { return window_; }

private:
    void upload(const terrain::FieldWindow::Chunk& chunk) const;

    terrain::FieldWindow window_;
    GlTexture field_;
    GlTexture ground_;
    GlTexture tints_;
    GlTexture noise_;
    SurfaceAtlas surfaces_;
};

// What the shaders know of a plant: the light of its lamps and flares, creatures' shadows in it, and how each room is
// lined.
class PlantTextures {
public:
    PlantTextures();

    // Brings them up to date and binds them, if the render list has any use for them.
    void prepare(const scene::RenderList& render_list);

private:
    void prepare_light(const scene::RenderList& render_list);
    void prepare_shadows(const scene::RenderList& render_list);
    void prepare_linings(const scene::RenderList& render_list);

    terrain::LightVolume light_;
    GlTexture amounts_;
    GlTexture directions_;
    GlTexture shadow_masks_;
    GlBuffer shadow_uniforms_;
    GlTexture linings_;
    Grid<std::uint8_t> lining_codes_;
};

}  // namespace shadowlight::render
