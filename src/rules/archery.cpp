#include "rules/archery.hpp"

#include "rules/gear.hpp"
#include "rules/sight.hpp"

namespace shadowlight {
namespace {

// How far a creature's middle may be from the line of flight: seven tenths of a tile, which is to its corner.
constexpr int kGrazing = kRayLength * 7 / 10;

int nearest_tile(int ray_units) { return (ray_units + (ray_units < 0 ? -kRayLength : kRayLength) / 2) / kRayLength; }

Cell last_tile_flown(const World& world, Cell ray, int reach) {
    Cell last = world.player.cell;
    for (int distance = 1; distance <= reach; ++distance) {
        const Cell cell = world.player.cell + Cell{nearest_tile(ray.x * distance), nearest_tile(ray.y * distance)};
        if (is_opaque(world.level().tile_at(cell))) break;
        last = cell;
    }
    return last;
}

}  // namespace

Flight flight_of(const World& world, int reach) {
    const Cell ray = ray_along(world.player.heading);
    const FieldOfView view = view_from_player(world, reach);
    Flight flight{.end = last_tile_flown(world, ray, reach)};
    int nearest = 0;
    for (const Creature& creature : world.floor().creatures) {
        if (!view.contains(creature.cell) || is_opaque(world.level().tile_at(creature.cell))) continue;
        const Cell offset = creature.cell - world.player.cell;
        const int along = ray.x * offset.x + ray.y * offset.y;
        const int aside = std::abs(ray.x * offset.y - ray.y * offset.x);
        if (along <= 0 || aside > kGrazing || (flight.target && along >= nearest)) continue;
        flight = {creature.cell, creature.id};
        nearest = along;
    }
    return flight;
}

Cost shoot(World& world, Events& events) {
    const std::optional<int> arrow = spend_gear(world, [](Effect effect) { return effect == Effect::Arrows; });
    if (!arrow) {
        const auto is_for_bow = [](const GearKind& gear) { return gear.effect == Effect::Arrows; };
        if (std::ranges::any_of(world.mode.gear, is_for_bow)) events.emplace_back(OutOfArrows{});
        return Cost::Free;
    }
    const Flight flight = flight_of(world, world.mode.gear[*arrow].reach);
    events.emplace_back(ArrowShot{world.player.cell, flight.end, flight.target.has_value()});
    if (flight.target) {
        std::vector<Creature>& creatures = world.floor().creatures;
        const auto target = std::ranges::find(creatures, *flight.target, &Creature::id);
        events.emplace_back(CreatureSlain{*target, *arrow});
        creatures.erase(target);
    }
    return Cost::Turn;
}

}  // namespace shadowlight
