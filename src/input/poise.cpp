#include "input/poise.hpp"

#include <cmath>
#include <utility>

#include "input/tilt.hpp"
#include "rules/agility.hpp"

namespace shadowlight {

std::optional<Direction> way_to_leap(const World& world, float bearing) {
    constexpr float kWidestLeapDegrees = 50.0F;
    if (!world.mode.moves.leaps) return std::nullopt;
    std::optional<Direction> best;
    std::pair<bool, float> least;
    for (const Direction way : kStraightDirections) {
        const float off = std::abs(turn_between(bearing, static_cast<float>(heading_of(way))));
        if (off > kWidestLeapDegrees || world.level().tile_at(world.player.cell + way) != Tile::Chasm) continue;
        const std::pair drawbacks(!leap_toward(world, way), off);
        if (best && drawbacks >= least) continue;
        best = way;
        least = drawbacks;
    }
    return best;
}

std::optional<Direction> way_to_leap(const World& world, std::optional<Direction> last_step, float bearing) {
    const std::optional<Direction> stepped_at =
        last_step ? way_to_leap(world, static_cast<float>(heading_of(*last_step))) : std::nullopt;
    return stepped_at ? stepped_at : way_to_leap(world, bearing);
}

Poise poise_at_rest(const World& world) {
    return {.leap = way_to_leap(world, static_cast<float>(world.player.heading))};
}

}  // namespace shadowlight
