#include "render/plant_textures.hpp"

#include "cave/fit_out.hpp"

namespace shadowlight {
namespace {

// Into the texture last bound.
void load_light_texels(std::span<const glm::u8vec4> texels) {
    glTexImage3D(GL_TEXTURE_3D, 0, GL_RGBA8, LightVolume::kLayers, LightVolume::kSide, LightVolume::kSide, 0, GL_RGBA,
                 GL_UNSIGNED_BYTE, texels.data());
    set_sampling(GL_TEXTURE_3D, GL_LINEAR, GL_REPEAT);
    glTexParameteri(GL_TEXTURE_3D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
}

// Of the tiles round `home`, wrapped as the distance field is.
Grid<std::uint8_t> lining_codes_round(const Level& level, Cell home) {
    constexpr int kMask = FieldWindow::kTiles - 1;
    Grid<std::uint8_t> codes(FieldWindow::kTiles, FieldWindow::kTiles);
    for (const Bay& bay : level.bays) {
        const Area near = bay.area.clipped_to(Area::around(home, FieldWindow::kTiles / 2 - 1));
        if (near.is_empty()) continue;
        const std::uint8_t code = lining_code_of(fit_out_of(bay));
        near.for_each_cell([&](Cell cell) { codes[{cell.x & kMask, cell.y & kMask}] = code; });
    }
    return codes;
}

}  // namespace

void PlantTextures::prepare(const Stage& stage) {
    const bool is_lined = geology_of(stage.level->scenery).is_lined;
    if (is_lined || !stage.lights.empty()) prepare_light(stage);
    if (is_lined) prepare_linings(stage);
}

void PlantTextures::prepare_light(const Stage& stage) {
    const bool has_changed = light_.update(*stage.level, plan_of(stage.eye.position), stage.lights);
    bind_texture(Sampler::LampAmounts, GL_TEXTURE_3D, amounts_);
    if (has_changed) load_light_texels(light_.amounts());
    bind_texture(Sampler::LampDirections, GL_TEXTURE_3D, directions_);
    if (has_changed) load_light_texels(light_.directions());
}

void PlantTextures::prepare_linings(const Stage& stage) {
    bind_texture(Sampler::Linings, GL_TEXTURE_2D, linings_);
    Grid<std::uint8_t> codes = lining_codes_round(*stage.level, cell_at(plan_of(stage.eye.position)));
    if (codes == lining_codes_) return;
    lining_codes_ = std::move(codes);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_R8, FieldWindow::kTiles, FieldWindow::kTiles, 0, GL_RED, GL_UNSIGNED_BYTE,
                 lining_codes_.values().data());
    set_sampling(GL_TEXTURE_2D, GL_NEAREST, GL_REPEAT);
}

}  // namespace shadowlight
