// Small games for tests to play.
#pragma once

#include <algorithm>
#include <map>
#include <string>

#include "content/modes/mode_file.hpp"
#include "levels/signs.hpp"
#include "rules/items/ground.hpp"
#include "rules/items/inventory.hpp"
#include "rules/start.hpp"
#include "rules/step.hpp"
#include "support/events.hpp"

namespace shadowlight {

using rules::all_named;
using rules::all_of_kind;
using rules::count_named;
using rules::count_of;

// Escape, as the game ships it.
inline const rules::Mode& escape_mode(const std::string& difficulty = "normal") {
    static std::map<std::string, rules::Mode> modes;
    if (!modes.contains(difficulty)) modes[difficulty] = content::read_mode("escape", difficulty);
    return modes[difficulty];
}

inline const rules::Mode& endless_mode() {
    static const rules::Mode mode = content::read_mode("endless", "normal");
    return mode;
}

inline const rules::Mode& works_mode() {
    static const rules::Mode mode = content::read_mode("works", "normal");
    return mode;
}

// A game of The Works on rows of map signs, facing east unless `start_overrides` says otherwise.
inline rules::World works_from_ascii(const levels::Rows& rows, const rules::StartOverrides& start_overrides = {}) {
    levels::Level level = levels::level_from_rows(rows);
    level.scenery = levels::Scenery::Plant;
    level.heading = 90;
    return rules::start_world(works_mode(), 1, std::move(level), start_overrides);
}

// A one-level game on rows of map signs. The player faces north unless `start_overrides` says otherwise.
inline rules::World world_from_ascii(const levels::Rows& rows, const std::string& difficulty = "normal",
                                     const rules::StartOverrides& start_overrides = {}) {
    return rules::start_world(escape_mode(difficulty), 1, levels::level_from_rows(rows), start_overrides);
}

inline rules::World generated_world(std::uint64_t seed, const std::string& difficulty = "normal",
                                    int level_number = 1) {
    return rules::start_world(escape_mode(difficulty), seed, level_number);
}

// A step that also faces the way it goes.
constexpr rules::Step stride(Direction direction) { return {direction, heading_of(direction)}; }

// One row of the level as it is now, with the player, the creatures and the items where they are.
inline std::string ascii_row(const rules::World& world, int y) {
    levels::Level level = world.level();
    level.start = world.player.cell;
    for (const rules::GroundItem& lying : world.floor().items)
        if (const char sign = world.kind_of(lying.item).sign; sign != ' ') level.items.push_back({lying.cell, sign});
    level.spawns.clear();
    for (const rules::Creature& creature : world.floor().creatures)
        level.spawns.push_back({creature.cell, world.kind_of(creature).sign});
    return levels::rows_of(level)[y];
}

// As if the player had picked up the item with each of these signs.
inline void hand_over(rules::World& world, std::string_view signs) {
    rules::Events unseen;
    for (const char sign : signs) {
        const int kind = world.mode.item_with_sign(sign).value();
        rules::receive(world, rules::make_item(world.mode, kind, world.random), unseen);
    }
}

// How many the player has stacked of the item with this sign.
inline int held(const rules::World& world, char sign) {
    return count_of(world.player.inventory, world.mode.item_with_sign(sign).value());
}

}  // namespace shadowlight
