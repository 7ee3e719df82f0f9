// The glyph for each thing on the map. Colour only repeats what the character says.
#pragma once

#include "rules/world.hpp"
#include "terminal/text_block.hpp"
#include "ui/mode_features.hpp"

namespace shadowlight::terminal {

enum class Visibility : std::uint8_t { Unknown, Remembered, Seen, Lit, Lamplit, InCore };

inline constexpr TextGlyph kPlayerGlyph{U'@', {.bold = true, .reversed = true}};
inline constexpr TextGlyph kNoiseGlyph{U'~', {.hue = GlyphHue::Magenta, .bold = true}};
inline constexpr TextGlyph kFlareGlyph{U'i', kAlarmStyle};

TextGlyph glyph_of_tile(const rules::World& world, Cell cell, Visibility visibility);
TextGlyph glyph_of_item(const rules::ItemKind& kind);
TextGlyph glyph_of_creature(const rules::Mode& mode, const rules::Creature& creature);
TextGlyph glyph_of_heading(Direction heading);
TextGlyph glyph_of_line_of_fire(Direction course);

struct GlyphMeaning {
    TextGlyph glyph;
    std::string meaning;
};

// Those that such a game has need of.
std::vector<GlyphMeaning> glyph_legend_of(const rules::Mode& mode, const ui::ModeFeatures& features);

}  // namespace shadowlight::terminal
