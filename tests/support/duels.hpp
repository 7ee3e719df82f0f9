// Small fights that do not depend on how Depths is stocked or tuned.
#pragma once

#include "rules/stocking.hpp"
#include "support/worlds.hpp"

namespace shadowlight {

inline const Mode& depths_mode(const std::string& difficulty = "normal") {
    static std::map<std::string, Mode> modes;
    if (!modes.contains(difficulty))
        modes[difficulty] = read_mode(SHADOWLIGHT_DATA_DIR "/assets/modes", "depths", difficulty);
    return modes[difficulty];
}

// It strikes for 10 every turn, without warning, and stands still until it hunts.
inline CreatureKind plain_foe() {
    return {.name = "foe", .returns = false, .warns = false, .points = 7, .health = {100}, .damage = {10}};
}

// Every S is of `foe`, the light is free, and the player faces east.
inline World duel(const Rows& rows, const CreatureKind& foe = plain_foe()) {
    Mode mode = depths_mode();
    mode.creatures = {foe};
    mode.objects.clear();
    mode.stocking = {};
    mode.full_sanity = 100;
    mode.senses.sight = 2;
    for (LightRules& light : mode.lights) light = {.noticed_within = 20};
    return start_world(mode, 1, level_from_rows(rows), {.light = Light::Low, .heading = 90});
}

// Adds its kind to the game, and makes one.
inline Object conjure(World& world, ObjectKind kind) {
    if (kind.name.empty()) kind.name = "thing " + std::to_string(world.mode.objects.size());
    world.mode.objects.push_back(kind);
    return make_object(world.mode, static_cast<int>(world.mode.objects.size()) - 1, world.random);
}

}  // namespace shadowlight
