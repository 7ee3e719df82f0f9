#pragma once

#include <algorithm>
#include <cstdlib>

#include "files/cave_file.hpp"
#include "files/file_error.hpp"
#include "files/mode_file.hpp"
#include "files/rlg327_file.hpp"
#include "files/text_file.hpp"
#include "levels/room_template.hpp"
#include "rules/start.hpp"
#include "rules/step.hpp"
#include "run/keys.hpp"

namespace shadowlight {

inline std::ptrdiff_t open_tiles_of(const Level& level) {
    return std::ranges::count_if(level.tiles.values(), [](Tile tile) { return !is_rock(tile); });
}

// A room is refused, or found flawed; or else a plant can be built with it.
inline void try_room(std::string_view bytes) {
    static const Mode works = read_mode(SHADOWLIGHT_DATA_DIR "/assets/modes", "works", "normal");
    try {
        const MapFile file = parse_draft(decode_text(bytes, "room"), "room");
        const RoomTemplate room{file.level, file.has_start, true};
        if (!flaws_in_room(room).empty()) return;
        check_map_suits(works, file, "room");
        Mode mode = works;
        mode.levels.front().plant.templates.push_back(room);
        start_world(mode, 1);
    } catch (const FileError&) {  // a refusal is a right answer
    }
}

// A map is refused with a FileError; or else it can be played, and what is written of it can be read again.
inline void try_map(std::string_view bytes) {
    constexpr int kMostTilesPlayed = 200 * 200;  // larger ones would only slow the search
    static const Mode mode = read_mode(SHADOWLIGHT_DATA_DIR "/assets/modes", "escape", "normal");

    MapFile map;
    std::vector<std::string> copies;
    try {
        map = parse_map(bytes, "map");
        if (map.level.tiles.width() * map.level.tiles.height() > kMostTilesPlayed) return;
        map.level = playable_level(map, "map");
        map.has_start = true;
        copies.push_back(format_cave(map));
        check_map_suits(mode, map, "map");
        World world = start_world(mode, 1, map.level);
        for (const WrittenKey& key : parse_keys("wdxa.")) step(world, key.command);
        copies.push_back(format_rlg327(map, "copy").bytes);
    } catch (const FileError&) {  // a refusal is a right answer
    }
    for (const std::string& copy : copies)
        if (open_tiles_of(parse_map(copy, "copy").level) != open_tiles_of(map.level)) std::abort();
}

}  // namespace shadowlight
