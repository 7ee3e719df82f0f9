#include "render/ultra/height_maps.hpp"

namespace shadowlight::render {
namespace {

// These two are as in shaders/ultra/relief.glsl.
constexpr int kHeightMapSize = 512;
constexpr std::array kHeightLayers{terrain::Surface::Wall, terrain::Surface::Ground, terrain::Surface::Roof};

}  // namespace

HeightMaps::HeightMaps() {
    bind_texture(Sampler::Heights, GL_TEXTURE_2D_ARRAY, layers_);
    glTexImage3D(GL_TEXTURE_2D_ARRAY, 0, GL_R16F, kHeightMapSize, kHeightMapSize, kHeightLayers.size(), 0, GL_RED,
                 GL_FLOAT, nullptr);
    set_sampling(GL_TEXTURE_2D_ARRAY, GL_LINEAR, GL_REPEAT);
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_NEAREST);
}

void HeightMaps::prepare(const SurfaceNames& names, ShaderCache& shaders) {
    bool has_changed = false;
    for (std::size_t layer = 0; layer < kHeightLayers.size(); ++layer) {
        const std::string& name = names.at(static_cast<std::size_t>(kHeightLayers.at(layer)));
        if (std::exchange(drawn_.at(layer), name) == name) continue;
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.id());
        glFramebufferTextureLayer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, layers_.id(), 0, static_cast<GLint>(layer));
        glViewport(0, 0, kHeightMapSize, kHeightMapSize);
        const ShaderProgram& height = shaders.use_fullscreen("surface_height", {name});
        height.set("size", float{kHeightMapSize});
        height.set("first_row", 0);
        shaders.draw_fullscreen();
        has_changed = true;
    }
    bind_texture(Sampler::Heights, GL_TEXTURE_2D_ARRAY, layers_);
    if (has_changed) glGenerateMipmap(GL_TEXTURE_2D_ARRAY);
}

}  // namespace shadowlight::render
