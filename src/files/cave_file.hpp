// The .cave map format, which docs/map-format.md describes.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "levels/level.hpp"

namespace shadowlight {

struct CaveHeader {
    std::string name;
    std::string value;
};

struct CaveFile {
    Level level;
    std::string mode;                // the one that it is made for; empty if any will do
    std::vector<CaveHeader> extras;  // headers that the game has no use for, such as `author`, kept as they are
};

// All three throw FileError. `text` is UTF-8 with LF line ends, and its `path` is for the messages.
CaveFile read_cave(const std::filesystem::path& path);
CaveFile parse_cave(std::string_view text, const std::filesystem::path& path);
void write_cave(const std::filesystem::path& path, const CaveFile& cave);

std::string format_cave(const CaveFile& cave);

}  // namespace shadowlight
