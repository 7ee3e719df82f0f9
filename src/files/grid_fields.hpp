// Cells and grids as text, which is far shorter than a JSON value for each number.
#pragma once

#include "files/entry.hpp"

namespace shadowlight {

// "5,20". Whether it lies on its level is for the caller to check.
void describe(Entry& entry, Cell& cell);

// A text for each row, with two hexadecimal digits for each cell.
void describe(Entry& entry, Grid<std::uint8_t>& grid);

// The same with a sign for each cell, whose value is that sign's index in `signs`.
void describe(Entry& entry, Grid<std::uint8_t>& grid, std::string_view signs);
void describe(Entry& entry, Grid<Tile>& grid, std::string_view signs);

}  // namespace shadowlight
