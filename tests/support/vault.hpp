// A small floor that fights and descends, with one object of each type, whatever Depths itself is tuned to.
#pragma once

#include "rules/stocking.hpp"
#include "support/worlds.hpp"

namespace shadowlight {

inline rules::Mode vault_mode() {
    rules::Mode mode = content::read_mode("depths", "normal");
    std::vector<rules::ItemKind> objects;  // first, so that a type is also the index of its kind
    for (int index = 0; index < static_cast<int>(rules::ItemType::Supply); ++index) {
        const auto type = static_cast<rules::ItemType>(index);
        objects.push_back({.name = "thing " + std::to_string(index),
                           .type = type,
                           .effect = rules::usual_effect_of(type),
                           .damage = type == rules::ItemType::Weapon ? DiceRoll{0, 2, 6} : DiceRoll{},
                           .rarity = 100,
                           .description = "It is old."});
    }
    std::erase_if(mode.items, [](const rules::ItemKind& kind) { return !kind.is_supply(); });
    mode.items.insert(mode.items.begin(), objects.begin(), objects.end());
    mode.creatures = {
        {.name = "verger", .sign = 'M', .patience = 10, .damage = {1}, .health = {500}},
        {.name = "prior", .sign = 'A', .sleeps = true, .damage = {1}, .health = {900}, .boss = true, .unique = true}};
    return mode;
}

inline rules::Item object_of(rules::ItemType type) { return {.kind = static_cast<int>(type), .amount = 3}; }

// The player faces east, on the first of two floors that are alike.
inline rules::World vault_on(const levels::Rows& rows) {
    rules::World world = rules::start_world(vault_mode(), 1, levels::level_from_rows(rows), {.heading = 90});
    std::erase_if(world.floor().items,
                  [&](const rules::GroundItem& lying) { return !world.kind_of(lying.item).is_supply(); });
    world.floors.push_back(world.floors.front());
    return world;
}

}  // namespace shadowlight
