#include "render/cave_textures.hpp"

#include <array>

#include "cave/mesh.hpp"
#include "cave/noise.hpp"
#include "render/target.hpp"

namespace shadowlight {
namespace {

constexpr int kFieldVoxels = FieldWindow::kTiles * kVoxelsPerTile;
constexpr int kBlotchVoxels = 32;
constexpr int kSurfaceSize = 1024;

std::vector<glm::u8vec4> make_blotches() {
    std::vector<glm::u8vec4> voxels;
    for (int index = 0; index < kBlotchVoxels * kBlotchVoxels * kBlotchVoxels; ++index) {
        const glm::ivec3 voxel(index, index / kBlotchVoxels, index / (kBlotchVoxels * kBlotchVoxels));
        const glm::vec3 unit = (glm::vec3(voxel % kBlotchVoxels) + 0.5F) / float{kBlotchVoxels};
        glm::vec4 value;
        for (int channel = 0; channel < 4; ++channel)
            value[channel] = 0.5F + 0.55F * tiling_noise(unit * 8.0F, glm::ivec3(8), channel) +
                             0.3F * tiling_noise(unit * 16.0F, glm::ivec3(16), channel + 4);
        voxels.emplace_back(255.0F * glm::clamp(value, 0.0F, 1.0F));
    }
    return voxels;
}

// The names that surface_height.frag knows, in the order of Surface.
std::array<const char*, kSurfaceCount> surfaces_of(Scenery scenery) {
    switch (scenery) {
        case Scenery::WetRock: return {"SLATE", "GRAVEL", "SLATE", "GRAIN", "WOOD"};
        case Scenery::Dripstone: return {"FLOWSTONE", "CLAY", "CORAL", "GRAIN", "WOOD"};
        case Scenery::OldMine: break;
    }
    return {"SANDSTONE", "GRAVEL", "SLATE", "GRAIN", "WOOD"};
}

}  // namespace

CaveTextures::CaveTextures() {
    bind_texture(Sampler::Field, GL_TEXTURE_3D, field_);
    glTexImage3D(GL_TEXTURE_3D, 0, GL_R16, kCaveLayers, kFieldVoxels, kFieldVoxels, 0, GL_RED, GL_UNSIGNED_SHORT,
                 nullptr);
    set_sampling(GL_TEXTURE_3D, GL_LINEAR, GL_REPEAT);
    glTexParameteri(GL_TEXTURE_3D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);

    bind_texture(Sampler::Blotches, GL_TEXTURE_3D, blotches_);
    glTexImage3D(GL_TEXTURE_3D, 0, GL_RGBA8, kBlotchVoxels, kBlotchVoxels, kBlotchVoxels, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 make_blotches().data());
    set_sampling(GL_TEXTURE_3D, GL_LINEAR, GL_REPEAT);

    bind_texture(Sampler::Surfaces, GL_TEXTURE_2D_ARRAY, surfaces_);
    glTexImage3D(GL_TEXTURE_2D_ARRAY, 0, GL_RGBA8, kSurfaceSize, kSurfaceSize, kSurfaceCount, 0, GL_RGBA,
                 GL_UNSIGNED_BYTE, nullptr);
    set_sampling(GL_TEXTURE_2D_ARRAY, GL_LINEAR_MIPMAP_NEAREST, GL_REPEAT);
    glGenerateMipmap(GL_TEXTURE_2D_ARRAY);
}

void CaveTextures::draw_surfaces(Scenery scenery, ShaderShelf& shaders) {
    const Target heights(glm::ivec2(kSurfaceSize), {GL_RGBA32F});
    const GlFramebuffer layer_target;
    for (int layer = 0; layer < kSurfaceCount; ++layer) {
        const std::string name = surfaces_of(scenery).at(layer);
        if (scenery_ && name == surfaces_of(*scenery_).at(layer)) continue;
        heights.draw_into();
        shaders.use_on_screen("surface_height", {name}).set("size", float{kSurfaceSize});
        shaders.cover();

        glBindFramebuffer(GL_FRAMEBUFFER, layer_target.id());
        glFramebufferTextureLayer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, surfaces_.id(), 0, layer);
        heights.bind(Sampler::Heights);
        shaders.use_on_screen("surface_slope");
        shaders.cover();
    }
    bind_texture(Sampler::Surfaces, GL_TEXTURE_2D_ARRAY, surfaces_);
    glGenerateMipmap(GL_TEXTURE_2D_ARRAY);
    scenery_ = scenery;
}

void CaveTextures::prepare(const Level& level, glm::vec2 place, ShaderShelf& shaders) {
    if (scenery_ != level.scenery) draw_surfaces(level.scenery, shaders);
    bind_texture(Sampler::Surfaces, GL_TEXTURE_2D_ARRAY, surfaces_);
    bind_texture(Sampler::Blotches, GL_TEXTURE_3D, blotches_);
    bind_texture(Sampler::Field, GL_TEXTURE_3D, field_);
    window_.update(level, place, [](Cell voxel, std::span<const std::uint16_t> distances) {
        glTexSubImage3D(GL_TEXTURE_3D, 0, 0, voxel.x, voxel.y, kCaveLayers, FieldWindow::kChunkVoxels,
                        FieldWindow::kChunkVoxels, GL_RED, GL_UNSIGNED_SHORT, distances.data());
    });
}

}  // namespace shadowlight
