// The .map files of the Moving AI pathfinding benchmarks.
#pragma once

#include "files/map_file.hpp"

namespace shadowlight::files {

// `text` is UTF-8 with LF line ends.
bool is_moving_ai(std::string_view text);

// Throws FileError; `path` is for the messages.
MapFile parse_moving_ai(std::string_view text, const std::filesystem::path& path);

}  // namespace shadowlight::files
