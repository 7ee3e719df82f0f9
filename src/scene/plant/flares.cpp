#include "scene/plant/flares.hpp"

#include <algorithm>

#include "cave/modeller.hpp"
#include "levels/bays.hpp"
#include "scene/easing.hpp"
#include "scene/models/conveyor.hpp"
#include "scene/timing.hpp"

namespace shadowlight {
namespace {

constexpr float kTurnsDyingDown = 8.0F;
constexpr float kColdFlare = 0.01F;
constexpr float kFlareLightHeight = 0.4F;  // of its glowing smoke, which lights the floor better than its tip could
constexpr glm::vec3 kFlareGlare{1.0F, 0.1F, 0.065F};

void add_flare_smoke(glm::vec3 tip, float heat, float seconds, Stage& stage) {
    constexpr int kPuffs = 7;
    Dice dice(cell_at(plan_of(tip)), 7);
    for (int puff = 0; puff < kPuffs; ++puff) {
        const float age = glm::fract(0.3F * seconds + static_cast<float>(puff) / kPuffs);
        const float density = heat * swell(0.12F, 1.0F, age) * ramp(0.0F, 0.1F, 0.3F * seconds - age);
        stage.particles.push_back({.position = tip + age * (1.3F * kUp + dice.spread({0.25F, 0.1F, 0.25F})),
                                   .radius = 0.06F + 0.3F * age,
                                   .glow = glm::sqrt(kFlareGlare) * (0.4F * density * (1.0F - age) * (1.0F - age)),
                                   .opacity = 0.3F * density,
                                   .reflectance = 0.02F * density * density,
                                   .wisp = dice.between(0.01F, 1.0F)});
    }
}

void add_flare_flame(glm::vec3 tip, float strength, float seconds, Stage& stage) {
    constexpr int kSparks = 14;
    stage.particles.push_back({.position = tip + 0.03F * kUp, .radius = 0.2F, .glow = 0.5F * strength * kFlareGlare});
    stage.particles.push_back({.position = tip + 0.02F * kUp,
                               .radius = 0.04F * std::sqrt(strength),
                               .glow = {1.6F, 1.1F, 1.0F},
                               .stretch = 1.4F});
    Dice dice(cell_at(plan_of(tip)), 8);
    for (int spark = 0; spark < kSparks; ++spark) {
        const float age = glm::fract(seconds * dice.between(1.3F, 2.4F) + dice.between(0.0F, 1.0F));
        const glm::vec3 flung = dice.spread({0.25F, 0.2F, 0.25F}) + (0.65F - 0.6F * age) * kUp;
        stage.particles.push_back({.position = tip + age * flung,
                                   .radius = 0.004F,
                                   .glow = glm::vec3(1.5F, 0.7F, 0.4F) * (strength * (1.0F - age))});
    }
}

}  // namespace

void Flares::advance(const World& world, float seconds, bool flickers) {
    for (Burning& burning : burning_) burning.flare.turns_left = 0;
    for (const Flare& flare : world.floor().flares) {
        const auto known = std::ranges::find_if(burning_, [&](const Burning& burning) {
            return burning.flare.cell == flare.cell && burning.flare.turns_left == 0;
        });
        const std::optional<int> bay = bay_at(world.level(), flare.cell);
        if (known != burning_.end())
            known->flare = flare;
        else
            burning_.push_back({flare, bay ? world.level().bays[*bay].area : Area{}});
    }
    for (Burning& burning : burning_) {
        burning.seconds += seconds;
        const float fuel = std::sqrt(std::min(static_cast<float>(burning.flare.turns_left) / kTurnsDyingDown, 1.0F));
        if (burning.seconds > kThrowLandsAfter) ease(burning.heat, fuel, flickers ? 0.12F : 0.5F, seconds);
        burning.sputter = flickers ? 1.0F + 0.3F * noise(burning.seconds * 9.0F, burning.flare.cell.x) : 1.0F;
    }
    std::erase_if(burning_,
                  [](const Burning& burning) { return burning.flare.turns_left == 0 && burning.heat < kColdFlare; });
}

float Flares::glare_at(glm::vec3 eye) const {
    float glare = 0.0F;
    for (const Burning& burning : burning_) {
        const float range = glm::distance(middle_of(burning.flare.cell), plan_of(eye));
        glare =
            std::max(glare, 0.6F * burning.heat * ramp(static_cast<float>(burning.flare.radius) + 2.0F, 0.0F, range));
    }
    return glare;
}

void Flares::put_on(Stage& stage, std::span<const Cell> tiles) const {
    for (const Burning& burning : burning_) {
        if (burning.heat <= 0.0F) continue;
        const Cell cell = burning.flare.cell;
        const float strength = burning.heat * burning.sputter;
        stage.lights.push_back({at_height(middle_of(cell), kFlareLightHeight), 1.1F * strength * kFlareGlare,
                                burning.flare.radius + 1, false, burning.room});
        if (std::ranges::find(tiles, cell) == tiles.end()) continue;

        const float height = 0.02F + (is_belt(stage.level->tile_at(cell)) ? kBeltTop : 0.0F);
        const Modeller stick =
            Modeller(stage.moving).at(at_height(middle_of(cell), height)).turned(Dice(cell, 6).spread(180.0F));
        stick.of({{0.3F, 0.03F, 0.02F}, 0.2F, 0.0F, 0.5F}).rod({0.0F, 0.0F, 0.16F}, {0.0F, 0.0F, 0.02F}, 0.013F);
        stick.of({kFlareGlare, 0.0F, 6.0F * strength, 0.0F}).rod({0.0F, 0.0F, 0.02F}, {}, 0.012F);
        const glm::vec3 tip = stick.place_of({});
        stage.glows.push_back({tip + 0.12F * kUp, 0.9F, 1.5F * strength * glm::sqrt(kFlareGlare)});
        add_flare_smoke(tip, burning.heat, burning.seconds, stage);
        add_flare_flame(tip, strength, burning.seconds, stage);
    }
}

}  // namespace shadowlight
