#include "rules/draught.hpp"

#include "grid/arc.hpp"
#include "levels/paths.hpp"

namespace shadowlight {
namespace {

struct Airway {
    int length = 0;  // in kSoundUnitsPerTile
    Cell first_step;
};

std::optional<Airway> airway_to_ladder(const World& world, Cell from, int reach) {
    std::optional<DistanceMap> air;  // worked out only if a ladder could be near enough
    std::optional<Cell> nearest;
    int length = 0;
    for (const Cell ladder : world.floor().ladders) {
        if (!is_within(ladder, from, reach)) continue;
        if (!air) air = sound_distances(world.level(), from, reach);
        const std::optional<int> distance = air->at(ladder);
        if (!distance || (nearest && *distance >= length)) continue;
        nearest = ladder;
        length = *distance;
    }
    if (!air || !nearest || length == 0) return std::nullopt;

    Cell step = *nearest;
    for (Cell back = step; back != from; back = air->toward_source(back).value_or(from)) step = back;
    return Airway{length, step};
}

}  // namespace

std::optional<Draught> draught_at(const World& world, Cell cell) {
    const int range = world.mode.senses.draught;
    const std::optional<Airway> way = airway_to_ladder(world, cell, range);
    if (!way) return std::nullopt;
    return Draught{direction_of(way->first_step - cell),
                   kStrongestDraught - (kStrongestDraught - 1) * way->length / (range * kSoundUnitsPerTile)};
}

bool is_near_ladder(const World& world, int reach) {
    return airway_to_ladder(world, world.player.cell, reach).has_value();
}

}  // namespace shadowlight
