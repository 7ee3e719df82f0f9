// A small floor that fights and descends, with one object of each type, whatever Depths itself is tuned to.
#pragma once

#include "rules/stocking.hpp"
#include "support/worlds.hpp"

namespace shadowlight {

inline Mode vault_mode() {
    Mode mode = read_mode(SHADOWLIGHT_DATA_DIR "/assets/modes", "depths", "normal");
    mode.objects.clear();
    for (int type = 0; type < kObjectTypeCount; ++type)
        mode.objects.push_back({.name = "thing " + std::to_string(type),
                                .description = "It is old.",
                                .type = static_cast<ObjectType>(type),
                                .damage = type == 0 ? DiceRoll{0, 2, 6} : DiceRoll{}});
    mode.creatures = {
        {.name = "verger", .sign = 'M', .patience = 10, .health = {500}, .damage = {1}},
        {.name = "prior", .sign = 'A', .sleeps = true, .health = {900}, .damage = {1}, .unique = true, .boss = true}};
    return mode;
}

inline Object object_of(ObjectType type) { return {.kind = static_cast<int>(type), .attribute = 3}; }

// The player faces east, on the first of two floors that are alike.
inline World vault_on(const Rows& rows) {
    World world = start_world(vault_mode(), 1, level_from_rows(rows), {.heading = 90});
    world.floor().objects.clear();
    world.floors.push_back(world.floors.front());
    return world;
}

}  // namespace shadowlight
