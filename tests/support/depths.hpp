// Small fights that do not depend on how Depths is stocked or tuned.
#pragma once

#include "files/import/description_file.hpp"
#include "rules/stocking.hpp"
#include "support/worlds.hpp"

namespace shadowlight {

inline const rules::Mode& depths_mode(const std::string& difficulty = "normal") {
    static std::map<std::string, rules::Mode> modes;
    if (!modes.contains(difficulty)) modes[difficulty] = content::read_mode("depths", difficulty);
    return modes[difficulty];
}

// It strikes for 10 every turn, without warning, and stands still until it hunts.
inline rules::CreatureKind plain_foe() {
    return {.name = "foe", .damage = {10}, .warns = false, .health = {100}, .kill_points = 7, .returns = false};
}

// Every S is of `foe`, the light is free, and the player faces east.
inline rules::World duel(const levels::Rows& rows, const rules::CreatureKind& foe = plain_foe()) {
    rules::Mode mode = depths_mode();
    mode.creatures = {foe};
    files::replace_objects(mode, {});
    mode.stocking = {};
    mode.full_sanity = 100;
    mode.senses.sight = 2;
    for (rules::LightRules& light : mode.lights) light = {.noticed_within = 20};
    return rules::start_world(mode, 1, levels::level_from_rows(rows), {.light = rules::Light::Low, .heading = 90});
}

// Adds its kind to the game, and makes one. Unless it says otherwise, it does what its type usually does.
inline rules::Item conjure(rules::World& world, rules::ItemKind kind) {
    if (kind.name.empty()) kind.name = "thing " + std::to_string(world.mode.items.size());
    if (kind.effect == rules::Effect::None) kind.effect = rules::usual_effect_of(kind.type);
    world.mode.items.push_back(kind);
    return rules::make_item(world.mode, static_cast<int>(world.mode.items.size()) - 1, world.random);
}

// What lies on the floor, but for supplies.
inline std::vector<rules::GroundItem> objects_on(const rules::World& world, const rules::Floor& floor) {
    std::vector<rules::GroundItem> objects = floor.items;
    std::erase_if(objects, [&](const rules::GroundItem& lying) { return world.kind_of(lying.item).is_supply(); });
    return objects;
}

}  // namespace shadowlight
