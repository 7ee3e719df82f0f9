// Small games for tests to play.
#pragma once

#include <algorithm>
#include <map>
#include <string>

#include "files/mode_file.hpp"
#include "levels/signs.hpp"
#include "rules/start.hpp"
#include "rules/step.hpp"

namespace shadowlight {

// Escape, as the game ships it.
inline const Mode& escape_mode(const std::string& difficulty = "normal") {
    static std::map<std::string, Mode> modes;
    if (!modes.contains(difficulty))
        modes[difficulty] = read_mode(SHADOWLIGHT_DATA_DIR "/assets/modes", "escape", difficulty);
    return modes[difficulty];
}

inline const Mode& endless_mode() {
    static const Mode mode = read_mode(SHADOWLIGHT_DATA_DIR "/assets/modes", "endless", "normal");
    return mode;
}

inline const Mode& works_mode() {
    static const Mode mode = read_mode(SHADOWLIGHT_DATA_DIR "/assets/modes", "works", "normal");
    return mode;
}

// A game of The Works on rows of map signs, facing east unless `outset` says otherwise.
inline World works_from_ascii(const Rows& rows, const Outset& outset = {}) {
    Level level = level_from_rows(rows);
    level.scenery = Scenery::Plant;
    level.heading = 90;
    return start_world(works_mode(), 1, std::move(level), outset);
}

// A one-level game on rows of map signs. The player faces north unless `outset` says otherwise.
inline World world_from_ascii(const Rows& rows, const std::string& difficulty = "normal", const Outset& outset = {}) {
    return start_world(escape_mode(difficulty), 1, level_from_rows(rows), outset);
}

inline World generated_world(std::uint64_t seed, const std::string& difficulty = "normal", int level_number = 1) {
    return start_world(escape_mode(difficulty), seed, level_number);
}

// A step that also faces the way it goes.
constexpr Step stride(Direction direction) { return {direction, heading_of(direction)}; }

// One row of the level as it is now, with the player and the creatures where they stand.
inline std::string ascii_row(const World& world, int y) {
    Level level = world.level();
    level.start = world.player.cell;
    level.spawns.clear();
    for (const Creature& creature : world.floor().creatures)
        level.spawns.push_back({creature.cell, world.kind_of(creature).sign});
    return rows_of(level)[y];
}

template <typename Kind>
std::vector<Kind> all_of_kind(const Events& events) {
    std::vector<Kind> found;
    for (const Event& event : events)
        if (const Kind* one = std::get_if<Kind>(&event)) found.push_back(*one);
    return found;
}

template <typename Kind>
int count_of(const Events& events) {
    return static_cast<int>(
        std::ranges::count_if(events, [](const Event& event) { return std::holds_alternative<Kind>(event); }));
}

}  // namespace shadowlight
