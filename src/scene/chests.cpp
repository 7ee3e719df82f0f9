#include "scene/chests.hpp"

#include "scene/airborne.hpp"
#include "scene/models/treasure.hpp"

namespace shadowlight {
namespace {

constexpr int kChestLooksTiles = 6;
constexpr float kLidSeconds = 0.55F;
constexpr float kAmuletRisen = 0.85F;  // seconds
constexpr float kAmuletHeld = 1.3F;
constexpr float kAmuletPocketed = 2.3F;

}  // namespace

float bearing_of_chest(const Level& level, Cell chest) {
    const auto run = [&](Direction way) {
        int tiles = 0;
        while (tiles < kChestLooksTiles && !is_rock(level.tile_at(chest + offset_of(way) * (tiles + 1)))) ++tiles;
        return tiles;
    };
    return static_cast<float>(heading_of(std::ranges::max(kStraightDirections, {}, run)));
}

void Chests::advance(float seconds) {
    rattled_.seconds += seconds;
    opened_.seconds += seconds;
}

void Chests::put_on(Stage& stage, std::span<const Cell> tiles) const {
    for (const Cell cell : tiles) {
        const Tile tile = stage.level->tile_at(cell);
        if (tile != Tile::Chest && tile != Tile::OpenChest) continue;
        const Modeller chest = on_tile(stage.moving, cell).turned(bearing_of_chest(*stage.level, cell));
        if (tile == Tile::OpenChest) {
            add_chest_lid(chest, ramp(0.0F, kLidSeconds, opened_.since(cell)), 0.0F);
            continue;
        }
        const float tugged = rattled_.since(cell);
        add_chest_lid(chest, 0.03F * swell(0.08F, 0.45F, tugged) * std::abs(std::sin(22.0F * tugged)), 1.0F);
        add_beacon(chest.place_of((kChestRim + 0.1F) * kUp), kAmuletLight, stage);
    }
    if (opened_.seconds < kAmuletPocketed) put_amulet_on(stage);
}

void Chests::put_amulet_on(Stage& stage) const {
    const float seconds = opened_.seconds;
    const float drawn = ramp(kAmuletRisen - 0.1F, kAmuletHeld, seconds);
    const float shown = ramp(kAmuletPocketed, kAmuletPocketed - 0.35F, seconds);
    const glm::vec3 risen =
        at_height(middle_of(opened_.chest), glm::mix(kChestRim - 0.13F, 0.68F, ramp(0.15F, kAmuletRisen, seconds)));
    const glm::vec3 held =
        stage.eye.position + axes_of(stage.eye) * glm::vec3(-0.035F, glm::mix(-0.3F, -0.02F, shown), 0.26F);
    const glm::vec3 place = glm::mix(risen, held, drawn);
    const float turning = 50.0F * ramp(kAmuletHeld, 0.0F, seconds) + 12.0F * (seconds - kAmuletHeld);
    add_amulet(Modeller(stage.moving).at(place).turned(stage.eye.yaw + turning).scaled(glm::mix(1.0F, 0.42F, drawn)));
    stage.glows.push_back(
        {glm::mix(place, stage.eye.position, 0.3F), 1.8F, 0.6F * ramp(0.0F, 0.3F, seconds) * shown * kAmuletLight});
    stage.particles.push_back(
        {.position = place, .radius = glm::mix(0.2F, 0.08F, drawn), .glow = 0.22F * shown * kAmuletLight});
}

}  // namespace shadowlight
