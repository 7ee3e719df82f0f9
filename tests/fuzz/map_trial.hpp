#pragma once

#include <algorithm>
#include <cstdlib>

#include "content/modes/mode_file.hpp"
#include "files/cave_file.hpp"
#include "files/file_io.hpp"
#include "files/import/rlg327_file.hpp"
#include "levels/room_template.hpp"
#include "rules/start.hpp"
#include "rules/step.hpp"
#include "session/key_script.hpp"

namespace shadowlight {

inline std::ptrdiff_t open_tiles_of(const levels::Level& level) {
    return std::ranges::count_if(level.tiles.values(), [](levels::Tile tile) { return !levels::is_rock(tile); });
}

// A room is refused, or found flawed; or else a plant can be built with it.
inline void try_room(std::string_view bytes) {
    static const rules::Mode works = content::read_mode("works", "normal");
    try {
        const files::MapFile file = files::parse_draft(files::decode_text(bytes, "room"), "room");
        const levels::RoomTemplate room{file.level, file.has_start, true};
        if (!levels::validate_room_template(room).empty()) return;
        files::validate_map_for(works, file, "room");
        rules::Mode mode = works;
        mode.levels.front().plant.templates.push_back(room);
        rules::start_world(mode, 1);
    } catch (const files::FileError&) {  // a refusal is a right answer
    }
}

// A map is refused with a FileError; or else it can be played, and what is written of it can be read again.
inline void try_map(std::string_view bytes) {
    constexpr int kMostTilesPlayed = 200 * 200;  // larger ones would only slow the search
    static const rules::Mode mode = content::read_mode("escape", "normal");

    files::MapFile map;
    std::vector<std::string> copies;
    try {
        map = files::parse_map(bytes, "map");
        if (map.level.tiles.width() * map.level.tiles.height() > kMostTilesPlayed) return;
        map.level = files::playable_level(map, "map");
        map.has_start = true;
        copies.push_back(files::format_cave(map));
        files::validate_map_for(mode, map, "map");
        rules::World world = rules::start_world(mode, 1, map.level);
        for (const session::ScriptKey& key : session::parse_keys("wdxa.")) rules::step(world, key.command);
        copies.push_back(files::format_rlg327(map, "copy").bytes);
    } catch (const files::FileError&) {  // a refusal is a right answer
    }
    for (const std::string& copy : copies)
        if (open_tiles_of(files::parse_map(copy, "copy").level) != open_tiles_of(map.level)) std::abort();
}

}  // namespace shadowlight
