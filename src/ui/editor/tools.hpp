// The ways of putting signs on a draft. Cells outside it are passed over.
#pragma once

#include "ui/editor/draft.hpp"

namespace shadowlight {

enum class Tool : std::uint8_t { Pencil, Line, Box, Fill };
inline constexpr std::array kTools{Tool::Pencil, Tool::Line, Tool::Box, Tool::Fill};

// A sign to paint with, or none to erase: that leaves floor where there was something on it, or a wall within a room,
// and otherwise what a cleared draft has there.
using Pigment = std::optional<char>;

// From one cell to the other by rows and columns alone, so that it has no gap even at a corner.
std::vector<Cell> cells_along(Cell from, Cell to);

// The cells that a stroke with any tool but Fill covers.
std::vector<Cell> cells_of_stroke(Tool tool, Cell from, Cell to);

// What `paint` makes of the cell, given the draft as it was before the stroke.
char painted_sign(const Draft& before, Cell cell, Pigment paint);

// Gives `paint` to all that has the same sign as `source` and is joined to it along rows and columns.
void flood_fill(Draft& draft, Cell source, Pigment paint);

// Leaves floor where the start was.
void move_start(Draft& draft, Cell cell);

}  // namespace shadowlight
