// Small games that do not depend on how the shipped creatures are tuned.
#pragma once

#include "support/catch.hpp"
#include "support/worlds.hpp"

namespace shadowlight::rules {

// It sees 20 tiles whatever the light, walks at the player's speed, and stands still until it hunts.
inline CreatureKind plain_kind(Traits traits = {}) {
    return {.name = "plain", .traits = traits, .damage = {1}, .returns = false};
}

// The light is off and costs nothing, and every S is of `kind`.
inline World arena(const levels::Rows& rows, const CreatureKind& kind, std::uint64_t seed = 1) {
    Mode mode = escape_mode();
    mode.creatures = {kind};
    mode.haunting = {.jump_clearance = 5, .path_reach = 60};
    mode.chase = {.ladder_within = 5, .head_start = 8};
    mode.senses.draught = 10;
    for (LightRules& light : mode.lights) light = {.noticed_within = 20, .effect = light.effect};
    return start_world(mode, seed, levels::level_from_rows(rows), {.sanity = 9999, .light = Light::Off, .heading = 90});
}

inline Creature& beast(World& world) { return world.floor().creatures.at(0); }

// The events of so many turns of waiting.
inline Events wait_for(World& world, int turns) {
    Events all;
    for (int turn = 0; turn < turns; ++turn)
        for (const Event& event : step(world, Wait{})) all.push_back(event);
    return all;
}

// Why the command is refused, which must take no turn.
inline CommandRefused::How refusal_of(World& world, const Command& command) {
    const int turn = world.turn;
    const CommandRefused::How reason = all_of_kind<CommandRefused>(step(world, command)).at(0).how;
    CHECK(world.turn == turn);
    return reason;
}

}  // namespace shadowlight::rules
