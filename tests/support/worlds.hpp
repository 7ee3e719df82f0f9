// Small games for tests to play.
#pragma once

#include <algorithm>
#include <map>
#include <string>

#include "content/mode_file.hpp"
#include "levels/signs.hpp"
#include "rules/start.hpp"
#include "rules/step.hpp"

namespace shadowlight {

// Escape, as the game ships it.
inline const rules::Mode& escape_mode(const std::string& difficulty = "normal") {
    static std::map<std::string, rules::Mode> modes;
    if (!modes.contains(difficulty))
        modes[difficulty] = content::read_mode(SHADOWLIGHT_DATA_DIR "/assets/modes", "escape", difficulty);
    return modes[difficulty];
}

inline const rules::Mode& endless_mode() {
    static const rules::Mode mode = content::read_mode(SHADOWLIGHT_DATA_DIR "/assets/modes", "endless", "normal");
    return mode;
}

inline const rules::Mode& works_mode() {
    static const rules::Mode mode = content::read_mode(SHADOWLIGHT_DATA_DIR "/assets/modes", "works", "normal");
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

// One row of the level as it is now, with the player and the creatures where they stand.
inline std::string ascii_row(const rules::World& world, int y) {
    levels::Level level = world.level();
    level.start = world.player.cell;
    level.spawns.clear();
    for (const rules::Creature& creature : world.floor().creatures)
        level.spawns.push_back({creature.cell, world.kind_of(creature).sign});
    return levels::rows_of(level)[y];
}

template <typename Kind>
std::vector<Kind> all_of_kind(const rules::Events& events) {
    std::vector<Kind> found;
    for (const rules::Event& event : events)
        if (const Kind* one = std::get_if<Kind>(&event)) found.push_back(*one);
    return found;
}

template <typename Kind>
int count_of(const rules::Events& events) {
    return static_cast<int>(
        std::ranges::count_if(events, [](const rules::Event& event) { return std::holds_alternative<Kind>(event); }));
}

}  // namespace shadowlight
