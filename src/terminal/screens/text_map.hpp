#pragma once

#include "grid/area.hpp"
#include "rules/player/perception.hpp"
#include "terminal/screens/map_glyphs.hpp"
#include "terminal/text_block.hpp"

namespace shadowlight::terminal {

// The part of the level to show in so many columns and rows: all of it if it fits, or else what is round the player.
// Where nothing is remembered, it keeps the player in the middle, so that the edges give nothing away.
Area map_window(const rules::World& world, int columns, int rows);

// What the player knows of that area, a glyph to a tile.
TextBlock print_map(const rules::World& world, const rules::Perception& perception, const Area& area);

// What `with_rulers` adds.
inline constexpr int kRulerColumns = 5;
inline constexpr int kRulerRows = 2;

// With each row's number before it, and the columns' numbers above.
TextBlock with_rulers(const TextBlock& map, const Area& area);

// The plan of a plant's rooms, in glyphs.

// It is never larger than this.
inline constexpr int kPlanColumns = 23;
inline constexpr int kPlanRows = 15;

// Two glyphs to a room, for what it is and what runs in it, with a stroke for each door.
TextBlock print_plan(const rules::World& world);

std::vector<GlyphMeaning> glyph_legend_of_plan();

}  // namespace shadowlight::terminal
