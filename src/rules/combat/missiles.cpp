#include "rules/combat/missiles.hpp"

#include "rules/combat/player_attacks.hpp"
#include "rules/fixtures/plant_rooms.hpp"
#include "rules/items/gear.hpp"
#include "rules/light/sight.hpp"

namespace shadowlight::rules {
namespace {

// How far a creature's middle may be from the line of flight: seven tenths of a tile, which is to its corner.
constexpr int kHitRadius = kRayLength * 7 / 10;

int nearest_tile(int ray_units) { return (ray_units + (ray_units < 0 ? -kRayLength : kRayLength) / 2) / kRayLength; }

// What is in the next room stands still, and could otherwise be pelted at leisure through the door.
bool stops_missiles(const World& world, Cell cell) {
    return levels::is_opaque(world.level().tile_at(cell)) || is_in_inactive_room(world, cell);
}

// The last tile that passes `test`, of those that a missile flies over; or the player's own.
Cell last_tile_flown(const World& world, int reach, bool (*test)(levels::Tile)) {
    const Cell ray = ray_along(world.player.heading);
    Cell last = world.player.cell;
    for (int distance = 1; distance <= reach; ++distance) {
        const Cell cell = world.player.cell + Cell{nearest_tile(ray.x * distance), nearest_tile(ray.y * distance)};
        if (stops_missiles(world, cell)) break;
        if (test(world.level().tile_at(cell))) last = cell;
    }
    return last;
}

// The missile's own event, which `tell` makes from whether it hit, comes before what the hit did.
template <typename MakeEvent>
void land_missile(World& world, const Flight& flight, const std::vector<DiceRoll>& dice, Events& events,
                  MakeEvent make_event) {
    Events outcome;
    const bool hit = flight.target && roll_attack(world, *flight.target, AttackKind::Shot, dice, outcome);
    events.emplace_back(make_event(hit));
    events.insert(events.end(), outcome.begin(), outcome.end());
}

Cost shoot_arrow(World& world, Events& events) {
    const std::optional<int> arrow = spend_gear(world, [](Effect effect) { return effect == Effect::Arrows; });
    if (!arrow) {
        if (std::ranges::count(world.mode.gear, Effect::Arrows, &GearKind::effect) > 0)
            events.emplace_back(OutOfArrows{});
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

Cost use_ranged_weapon(World& world, Events& events) {
    Player& player = world.player;
    const std::optional<Object>& weapon = player.worn[slot_of(ObjectType::Ranged)];
    if (!weapon) return refuse_command(RefusalReason::NoRangedWeapon, events);
    const auto quiver = std::ranges::find_if(
        player.carried, [&](const Object& object) { return world.kind_of(object).type == ObjectType::Ammunition; });
    if (quiver == player.carried.end()) return refuse_command(RefusalReason::NoAmmunition, events);
    const std::vector<DiceRoll> dice{world.kind_of(*weapon).damage, world.kind_of(*quiver).damage};
    if (--quiver->attribute <= 0) player.carried.erase(quiver);

    const Flight flight = flight_of(world, kMissileReach);
    land_missile(world, flight, dice, events, [&](bool hit) { return ArrowShot{player.cell, flight.end, hit}; });
    return Cost::Turn;
}

Cost throw_gear(World& world, Events& events) {
    const std::optional<Throw> cast = next_throw(world);
    if (!cast) return refuse_command(RefusalReason::NothingToThrow, events);
    spend_gear(world, is_thrown);
    const GearKind& kind = world.mode.gear[cast->gear];
    if (kind.effect == Effect::Flare) world.floor().flares.push_back({cast->flight.end, kind.radius, kind.turns});
    land_missile(world, cast->flight, {kind.damage}, events, [&](bool hit) {
        return Threw{cast->gear, world.player.cell, cast->flight.end, hit};
    });
    return Cost::Turn;
}

}  // namespace

Flight flight_of(const World& world, int reach) {
    const Cell ray = ray_along(world.player.heading);
    const FieldOfView view = view_from_player(world, reach);
    Flight flight{.end = last_tile_flown(world, reach, [](levels::Tile) { return true; })};
    int nearest = 0;
    for (const Creature& creature : world.floor().creatures) {
        if (!view.contains(creature.cell) || stops_missiles(world, creature.cell)) continue;
        const Cell offset = creature.cell - world.player.cell;
        const int along = ray.x * offset.x + ray.y * offset.y;
        const int aside = std::abs(ray.x * offset.y - ray.y * offset.x);
        if (along <= 0 || aside > kHitRadius || (flight.target && along >= nearest)) continue;
        flight = {creature.cell, creature.id};
        nearest = along;
    }
    return flight;
}

bool has_throwables(const Mode& mode) { return std::ranges::any_of(mode.gear, is_thrown, &GearKind::effect); }

std::optional<Throw> next_throw(const World& world) {
    const std::optional<int> gear = first_gear(world, is_thrown);
    if (!gear) return std::nullopt;
    const GearKind& kind = world.mode.gear[*gear];
    const Flight flight = flight_of(world, kind.reach);
    const bool is_lost = kind.effect == Effect::Flare && !levels::is_open(world.level().tile_at(flight.end));
    if (!is_lost) return Throw{*gear, flight};
    const int reach = steps_between(flight.end, world.player.cell);
    return Throw{*gear, {last_tile_flown(world, reach, levels::is_open), flight.target}};
}

Cost shoot(World& world, Events& events) {
    if (has_throwables(world.mode)) return throw_gear(world, events);
    return world.mode.fights ? use_ranged_weapon(world, events) : shoot_arrow(world, events);
}

void cast_bolt(World& world, DiceRoll damage, Events& events) {
    const Flight flight = flight_of(world, kMissileReach);
    events.emplace_back(BoltCast{world.player.cell, flight.end});
    if (flight.target) roll_attack(world, *flight.target, AttackKind::Bolt, {damage}, events);
}

}  // namespace shadowlight::rules
