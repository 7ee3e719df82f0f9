#pragma once

#include <span>

namespace shadowlight {

// Whether every table of a TrueType or OpenType file is all there, and matches its checksum. stb_truetype checks
// nothing, and would read past the end of a damaged one.
bool is_intact_font(std::span<const unsigned char> file);

}  // namespace shadowlight
