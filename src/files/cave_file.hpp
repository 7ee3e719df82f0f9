// The .cave map format, which docs/map-format.md describes.
#pragma once

#include "files/map_file.hpp"

namespace shadowlight {

// Throws FileError. `text` is UTF-8 with LF line ends, and its `path` is for the messages.
MapFile parse_cave(std::string_view text, const std::filesystem::path& path);

// The same, but it need have no start: a room template, or a map that is still being drawn.
MapFile parse_draft(std::string_view text, const std::filesystem::path& path);

std::string format_cave(const MapFile& cave);

}  // namespace shadowlight
