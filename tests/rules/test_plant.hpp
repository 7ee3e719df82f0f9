// Small games of The Works that do not depend on how it is tuned.
#pragma once

#include "rules/arena.hpp"

namespace shadowlight::rules {

// Creatures have 10 health, strike for 5, walk at the player's speed and face east, or north-east. A blow does 4.
// Each notices the player from 20 tiles, so the light is on high unless a test turns it down.
inline World test_plant(const levels::Rows& rows, std::uint64_t seed = 1) {
    Mode mode = works_mode();
    mode.moves.blow = {4};
    mode.moves.sprint_heard_within = mode.moves.landing_heard_within = 12;
    for (FixtureKind& fixture : mode.fixtures)
        if (fixture.heard_within) fixture.heard_within = 12;
    mode.plant.lamp_comfort = 10;
    mode.plant.belt_turns = 2;
    mode.lights = {{{.sanity_cost = 1, .noticed_within = 1}, {.noticed_within = 1}, {.noticed_within = 20}}};
    for (CreatureKind& kind : mode.creatures) {
        kind.health = {10};
        kind.damage = {5};
        kind.ticks_per_act = kTicksPerTurn;
    }
    World world =
        start_world(mode, seed, levels::level_from_rows(rows), {.sanity = 1000, .light = Light::High, .heading = 90});
    for (Creature& creature : world.floor().creatures)
        creature.course = world.kind_of(creature).pursuit == Pursuit::Bounce ? Direction::NorthEast : Direction::East;
    return world;
}

// Nothing notices the player but by touch or by ear.
inline World dim_test_plant(const levels::Rows& rows) {
    World world = test_plant(rows);
    world.player.light = Light::Low;
    return world;
}

inline const ItemKind& kind_signed(const World& world, char sign) {
    return *std::ranges::find(world.mode.items, sign, &ItemKind::sign);
}

// Where the first creature stands after each of so many turns of waiting.
inline std::vector<Cell> track_of(World& world, int turns) {
    std::vector<Cell> track;
    while (std::ssize(track) < turns) {
        step(world, Wait{});
        track.push_back(beast(world).cell);
    }
    return track;
}

inline constexpr Step kEastward = stride(Direction::East);
inline constexpr Leap kLeapEast{Direction::East, 90};
inline constexpr Sprint kSprintEast{Direction::East, 90};

}  // namespace shadowlight::rules
