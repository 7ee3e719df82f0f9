#include "input/steering.hpp"

#include <algorithm>
#include <cmath>

#include "input/tilt.hpp"
#include "rules/gear.hpp"
#include "rules/spikes.hpp"

namespace shadowlight {
namespace {

constexpr float kDeadAheadDegrees = 0.5F;
constexpr float kWidestStrikeDegrees = 50.0F;

bool is_in_next_chamber(const World& world, Cell cell) {
    const std::vector<Area>& rooms = world.level().rooms;
    return world.mode.endless && rooms.size() > 1 && rooms.back().contains(cell);
}

// Nothing can come of walking into it. A chasm that is met squarely may be meant for a leap.
bool is_only_in_the_way(const World& world, Direction direction) {
    const Tile tile = world.level().tile_at(world.player.cell + direction);
    return is_rock(tile) || tile == Tile::Obstacle || tile == Tile::OpenChest || tile == Tile::RunningGenerator ||
           (tile == Tile::Chasm && is_diagonal(direction));
}

// Where a player may be put without having asked for it.
bool is_plain_floor(const World& world, Direction direction) {
    const Cell cell = world.player.cell + direction;
    const Tile tile = world.level().tile_at(cell);
    const bool is_stair = world.mode.descends && (tile == Tile::Hatch || tile == Tile::Ladder);
    const bool is_gateway = tile == Tile::OpenGate || tile == Tile::OpenBulkhead || tile == Tile::OpenShutter;
    return (tile == Tile::Floor || tile == Tile::Decoration || is_belt(tile) || is_gateway || is_stair) &&
           !is_obstructed(world, cell) && !is_in_next_chamber(world, cell);
}

// Opening a bulkhead costs nothing and lets nothing out, so it is as good as its doorway.
bool is_way_round(const World& world, Direction direction) {
    return is_plain_floor(world, direction) || world.level().tile_at(world.player.cell + direction) == Tile::Bulkhead;
}

float rightward_of(float bearing, Direction direction) {
    const Cell offset = offset_of(direction);
    const float radians = bearing / kDegreesPerRadian;
    return static_cast<float>(offset.x) * std::cos(radians) + static_cast<float>(offset.y) * std::sin(radians);
}

// With rock dead ahead neither side is nearer, so the step goes round only if there is one way to. Furniture is small
// enough for either way to do.
Direction round_what_is_ahead(const World& world, Direction ahead) {
    const bool left = is_way_round(world, rotated(ahead, -1));
    const bool right = is_way_round(world, rotated(ahead, 1));
    if (right && is_furniture(world.level().tile_at(world.player.cell + ahead))) return rotated(ahead, 1);
    return left == right ? ahead : rotated(ahead, left ? -1 : 1);
}

}  // namespace

Direction nearest_direction(float bearing) {
    return rotated(Direction::North, static_cast<int>(std::lround(turn_between(0.0F, bearing) / 45.0F)));
}

bool is_obstructed(const World& world, Cell cell) {
    return !is_open(world.level().tile_at(cell)) ||
           std::ranges::any_of(world.floor().creatures,
                               [&](const Creature& creature) { return creature.cell == cell; });
}

bool would_be_impaled(const World& world, Cell cell) {
    if (world.level().tile_at(cell) != Tile::Spikes) return false;
    const SpikeState spikes = spikes_at(world, cell);
    const bool changes = spikes.turns_to_change == 1 && !is_frozen(world);
    return spikes.out != changes;
}

bool would_attack(const World& world, Cell cell) {
    return world.mode.fights && std::ranges::count(world.floor().creatures, cell, &Creature::cell) > 0;
}

bool would_tamper(const World& world, Cell cell) {
    const Tile tile = world.level().tile_at(cell);
    return tile == Tile::Seam || tile == Tile::Switch || tile == Tile::ThrownSwitch || tile == Tile::Generator;
}

std::optional<Direction> way_to_strike(const World& world, float bearing) {
    std::optional<Direction> best;
    float least = kWidestStrikeDegrees;
    for (const Direction direction : kDirections) {
        const float off = std::abs(turn_between(bearing, static_cast<float>(heading_of(direction))));
        if (off >= least || !would_attack(world, world.player.cell + direction)) continue;
        best = direction;
        least = off;
    }
    return best;
}

Direction Steering::choose(const World& world, float bearing) {
    const Direction nearest = nearest_direction(bearing);
    if (would_attack(world, world.player.cell + nearest)) return nearest;  // even one that is in the rock
    const float off = turn_between(static_cast<float>(heading_of(nearest)), bearing);
    const Direction next = rotated(nearest, off < 0.0F ? -1 : 1);

    if (is_only_in_the_way(world, nearest)) {
        drift_ = 0.0F;
        if (std::abs(off) < kDeadAheadDegrees) return round_what_is_ahead(world, nearest);
        return is_way_round(world, next) ? next : nearest;
    }
    if (!is_plain_floor(world, nearest) || !is_plain_floor(world, next)) {
        drift_ = 0.0F;  // or a long corridor would store up a swerve for its end
        return nearest;
    }
    const float by_nearest = drift_ + rightward_of(bearing, nearest);
    const float by_next = drift_ + rightward_of(bearing, next);
    const bool swerves = drift_ != 0.0F && std::abs(by_next) < std::abs(by_nearest);
    drift_ = swerves ? by_next : by_nearest;
    return swerves ? next : nearest;
}

}  // namespace shadowlight
