// What the descriptions of a mode, of its kinds and of its plans have in common.
#pragma once

#include "files/mode_limits.hpp"
#include "files/schema/entry.hpp"

namespace shadowlight::files {

inline constexpr AtMost kNameBytes{kLongestKindName};
inline constexpr AtMost kKindsOfThing{kMostKinds};

// [least, most], or one number.
void describe(Entry& entry, Range& range, Range allowed = kAnyAmount);

// "3+2d6", or a number.
void describe(Entry& entry, DiceRoll& dice);

// Cells and grids as text, which is far shorter than a JSON value for each number.

// "5,20". Whether it lies on its level is for the caller to check.
void describe(Entry& entry, Cell& cell);

// A text for each row, with two hexadecimal digits for each cell.
void describe(Entry& entry, Grid<std::uint8_t>& grid);

// The same with a sign for each cell, whose value is that sign's index in `signs`.
void describe(Entry& entry, Grid<std::uint8_t>& grid, std::string_view signs);
void describe(Entry& entry, Grid<levels::Tile>& grid, std::string_view signs);

}  // namespace shadowlight::files
