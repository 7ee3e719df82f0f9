#include "render/cave_textures.hpp"

#include <array>

#include "cave/mesh.hpp"
#include "cave/noise.hpp"

namespace shadowlight {
namespace {

constexpr int kFieldVoxels = FieldWindow::kTiles * kVoxelsPerTile;
constexpr int kBlotchVoxels = 32;

// The atlas that shaders/surfaces.glsl reads.
constexpr int kSurfaceSize = 1024;
constexpr int kSmallestSurface = 8;
constexpr int kFullSizeSurfaces = 3;
constexpr int kAtlasRows = 8192;
constexpr int kAtlasColumns = kSurfaceSize + 16;  // rows a power of two apart would fight for the same lines of cache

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
        case Scenery::WetRock: return {"SLATE", "GRAVEL", "GRAIN", "SLATE", "WOOD"};
        case Scenery::Dripstone: return {"FLOWSTONE", "CLAY", "GRAIN", "CORAL", "WOOD"};
        case Scenery::Plant: return {"LININGS", "FLOORINGS", "GRAIN", "SLATE", "WOOD"};
        case Scenery::Crypt: return {"ASHLAR", "FLAGSTONES", "GRAIN", "SLATE", "WOOD"};
        case Scenery::OldMine: break;
    }
    return {"SANDSTONE", "GRAVEL", "GRAIN", "SLATE", "WOOD"};
}

}  // namespace

CaveTextures::CaveTextures() : surfaces_({kAtlasColumns, kAtlasRows}, {GL_RGBA8}) {
    bind_texture(Sampler::Field, GL_TEXTURE_3D, field_);
    glTexImage3D(GL_TEXTURE_3D, 0, GL_R16, kCaveLayers, kFieldVoxels, kFieldVoxels, 0, GL_RED, GL_UNSIGNED_SHORT,
                 nullptr);
    set_sampling(GL_TEXTURE_3D, GL_LINEAR, GL_REPEAT);
    glTexParameteri(GL_TEXTURE_3D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);

    bind_texture(Sampler::Blotches, GL_TEXTURE_3D, blotches_);
    glTexImage3D(GL_TEXTURE_3D, 0, GL_RGBA8, kBlotchVoxels, kBlotchVoxels, kBlotchVoxels, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 make_blotches().data());
    set_sampling(GL_TEXTURE_3D, GL_LINEAR, GL_REPEAT);
}

void CaveTextures::draw_surfaces(Scenery scenery, ShaderShelf& shaders) {
    int row = 0;
    for (int surface = 0; surface < kSurfaceCount; ++surface) {
        const int size = surface < kFullSizeSurfaces ? kSurfaceSize : kSurfaceSize / 2;
        const std::string name = surfaces_of(scenery).at(surface);
        if (!scenery_ || name != surfaces_of(*scenery_).at(surface)) draw_surface(name, size, row, shaders);
        row += 2 * size;
    }
    scenery_ = scenery;
}

void CaveTextures::draw_surface(const std::string& name, int size, int row, ShaderShelf& shaders) {
    const Target heights(glm::ivec2(size), {GL_RGBA32F});
    heights.draw_into();
    shaders.use_on_screen("surface_height", {name}).set("size", static_cast<float>(size));
    shaders.cover();

    const Target slopes(glm::ivec2(size), {GL_RGBA8});
    slopes.draw_into();
    heights.bind(Sampler::Drawn);
    shaders.use_on_screen("surface_slope");
    shaders.cover();

    surfaces_.draw_into();
    slopes.bind(Sampler::Drawn);
    glGenerateMipmap(GL_TEXTURE_2D);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST_MIPMAP_NEAREST);
    const Program& bands = shaders.use_on_screen("surface_bands");
    for (int level = 0; size >> level >= kSmallestSurface; ++level) {
        const int rows = (size >> level) + 1;
        glViewport(0, row, rows, rows);
        bands.set("level", level);
        bands.set("first_row", row);
        shaders.cover();
        row += rows;
    }
}

void CaveTextures::prepare(const Stage& stage, ShaderShelf& shaders) {
    const Level& level = *stage.level;
    if (scenery_ != level.scenery) draw_surfaces(level.scenery, shaders);
    surfaces_.bind(Sampler::Surfaces);
    surfaces_.bind(Sampler::SurfaceNearest);
    bind_texture(Sampler::Blotches, GL_TEXTURE_3D, blotches_);
    bind_texture(Sampler::Field, GL_TEXTURE_3D, field_);
    const auto upload = [](Cell voxel, std::span<const std::uint16_t> distances) {
        glTexSubImage3D(GL_TEXTURE_3D, 0, 0, voxel.x, voxel.y, kCaveLayers, FieldWindow::kChunkVoxels,
                        FieldWindow::kChunkVoxels, GL_RED, GL_UNSIGNED_SHORT, distances.data());
    };
    window_.update(level, plan_of(stage.eye.position), upload, stage.enclosure);
}

}  // namespace shadowlight
