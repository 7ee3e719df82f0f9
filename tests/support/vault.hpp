// A small floor that fights and descends, with one object of each type, whatever Depths itself is tuned to.
#pragma once

#include "rules/stocking.hpp"
#include "support/worlds.hpp"

namespace shadowlight {

inline rules::Mode vault_mode() {
    rules::Mode mode = content::read_mode(SHADOWLIGHT_DATA_DIR "/assets/modes", "depths", "normal");
    mode.objects.clear();
    for (int type = 0; type < rules::kObjectTypeCount; ++type)
        mode.objects.push_back({.name = "thing " + std::to_string(type),
                                .description = "It is old.",
                                .type = static_cast<rules::ObjectType>(type),
                                .damage = type == 0 ? DiceRoll{0, 2, 6} : DiceRoll{}});
    mode.creatures = {
        {.name = "verger", .sign = 'M', .patience = 10, .health = {500}, .damage = {1}},
        {.name = "prior", .sign = 'A', .sleeps = true, .health = {900}, .damage = {1}, .unique = true, .boss = true}};
    return mode;
}

inline rules::Object object_of(rules::ObjectType type) { return {.kind = static_cast<int>(type), .attribute = 3}; }

// The player faces east, on the first of two floors that are alike.
inline rules::World vault_on(const levels::Rows& rows) {
    rules::World world = rules::start_world(vault_mode(), 1, levels::level_from_rows(rows), {.heading = 90});
    world.floor().objects.clear();
    world.floors.push_back(world.floors.front());
    return world;
}

}  // namespace shadowlight
