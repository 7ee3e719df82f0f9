#pragma once

#include <string_view>
#include <vector>

#include "ui/draw/canvas.hpp"

namespace shadowlight::ui {

enum class Align : std::uint8_t { Left, Centre, Right };

struct TextStyle {
    Face face = Face::Typewriter;
    float size = 16.0F;  // of the em
    Colour colour = kChalk;
    Align align = Align::Left;
    float tracking = 0.0F;  // more space between letters, in ems
    bool halo = false;      // a soft dark backing, so that it can be read over anything
    float leading = 1.3F;   // from one line to the next, in ems

    float line_height() const { return size * leading; }
};

float text_width(Canvas& canvas, std::string_view text, const TextStyle& style);

// One line. `at` is on its baseline.
void draw_text(Canvas& canvas, std::string_view text, Point at, const TextStyle& style);

// Breaks at spaces and newlines, and within a word only if the word is too wide by itself. The last word of a
// paragraph is not left alone on its line, if that can be helped.
std::vector<std::string_view> wrap_text(Canvas& canvas, std::string_view text, float width, const TextStyle& style);

float paragraph_height(Canvas& canvas, std::string_view text, float width, const TextStyle& style);

// `at` is on the first baseline. Returns the baseline that another line would have.
float draw_paragraph(Canvas& canvas, std::string_view text, Point at, float width, const TextStyle& style);

// In lines of like length, on a soft shade that keeps it legible in the brightest part of the beam.
float draw_shaded_text(Canvas& canvas, std::string_view text, Point at, float width, TextStyle style);

// Aligned left, on a black label that keeps it legible on paper.
float draw_labelled_text(Canvas& canvas, std::string_view text, Point at, float width, TextStyle style);

// With dots in place of its end, if it would be wider than `width`.
std::string truncate_to_width(Canvas& canvas, std::string_view text, float width, const TextStyle& style);

// `style`, made smaller if that is needed for one line to fit in `width`.
TextStyle fit_to_width(Canvas& canvas, std::string_view text, float width, TextStyle style);

// `style`, made smaller if that is needed for the text to fit in `room`.
TextStyle fit_to_box(Canvas& canvas, std::string_view text, Point room, TextStyle style);

}  // namespace shadowlight::ui
