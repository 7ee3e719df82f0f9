// Small fights that do not depend on how Depths is stocked or tuned.
#pragma once

#include "rules/stocking.hpp"
#include "support/worlds.hpp"

namespace shadowlight {

inline const rules::Mode& depths_mode(const std::string& difficulty = "normal") {
    static std::map<std::string, rules::Mode> modes;
    if (!modes.contains(difficulty))
        modes[difficulty] = content::read_mode(SHADOWLIGHT_DATA_DIR "/assets/modes", "depths", difficulty);
    return modes[difficulty];
}

// It strikes for 10 every turn, without warning, and stands still until it hunts.
inline rules::CreatureKind plain_foe() {
    return {.name = "foe", .returns = false, .warns = false, .points = 7, .health = {100}, .damage = {10}};
}

// Every S is of `foe`, the light is free, and the player faces east.
inline rules::World duel(const levels::Rows& rows, const rules::CreatureKind& foe = plain_foe()) {
    rules::Mode mode = depths_mode();
    mode.creatures = {foe};
    mode.objects.clear();
    mode.stocking = {};
    mode.full_sanity = 100;
    mode.senses.sight = 2;
    for (rules::LightRules& light : mode.lights) light = {.noticed_within = 20};
    return rules::start_world(mode, 1, levels::level_from_rows(rows), {.light = rules::Light::Low, .heading = 90});
}

// Adds its kind to the game, and makes one.
inline rules::Object conjure(rules::World& world, rules::ObjectKind kind) {
    if (kind.name.empty()) kind.name = "thing " + std::to_string(world.mode.objects.size());
    world.mode.objects.push_back(kind);
    return rules::make_object(world.mode, static_cast<int>(world.mode.objects.size()) - 1, world.random);
}

}  // namespace shadowlight
