// The dungeon files of the RLG327 roguelike, in every layout and both byte orders.
#pragma once

#include "files/map_file.hpp"

namespace shadowlight {

bool is_rlg327(std::string_view bytes);

// Throws FileError, naming the byte; `path` is for the messages.
MapFile parse_rlg327(std::string_view bytes, const std::filesystem::path& path);

struct Rlg327Bytes {
    std::string bytes;
    std::vector<std::string> left_out;  // what the level has that the layout cannot hold: "items"
};

// Big-endian, in the S2019 layout, or the larger S2017 if it must be. Throws FileError if the level fits neither.
// S2019 stores `level.start`, whether or not the map came with one.
Rlg327Bytes format_rlg327(const MapFile& map, const std::filesystem::path& path);

}  // namespace shadowlight
