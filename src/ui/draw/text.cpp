#include "ui/draw/text.hpp"

#include <algorithm>

#include "files/unicode.hpp"

namespace shadowlight::ui {
namespace {

constexpr int kLargestPhasedSize = 48;  // above this, a third of a pixel cannot be seen
constexpr int kEmsPerHaloPixel = 9;
constexpr int kNarrowestHalo = 2;
constexpr float kHaloOpacity = 0.9F;
constexpr float kShadeOpacity = 0.7F;
constexpr float kLabelOpacity = 0.88F;

int pixel_size_of(const Canvas& canvas, const TextStyle& style) {
    return std::max(1, static_cast<int>(std::lround(style.size * canvas.pixels_per_unit())));
}

// Where each character starts, in pixels, and last where the line ends.
std::vector<float> pen_positions(Canvas& canvas, const std::u32string& characters, const TextStyle& style) {
    const auto size = static_cast<float>(pixel_size_of(canvas, style));
    std::vector<float> positions{0.0F};
    for (std::size_t i = 0; i < characters.size(); ++i) {
        const char32_t next = characters[i + 1];
        const float ems = canvas.atlas().advance(style.face, characters[i], next) + (next != 0 ? style.tracking : 0.0F);
        positions.push_back(positions.back() + ems * size);
    }
    return positions;
}

// How many bytes of `text`, which has no newline, go on its first line.
std::size_t first_line_length(Canvas& canvas, std::string_view text, float width, const TextStyle& style) {
    std::size_t last_space = 0;
    float used = 0.0F;
    for (std::size_t at = 0; at < text.size();) {
        if (text[at] == ' ') last_space = at;
        const std::size_t next = at + files::first_character(text.substr(at)).bytes.size();
        used += text_width(canvas, text.substr(at, next - at), style) + style.tracking * style.size;
        if (used > width && at > 0) return last_space > 0 ? last_space : at;
        at = next;
    }
    return text.size();
}

// A paragraph's last word is given the word before it for company, if that line can spare it.
void avoid_lone_word(Canvas& canvas, std::string_view& before, std::string_view& last, float width,
                     const TextStyle& style) {
    if (last.find(' ') != std::string_view::npos || std::ranges::count(before, ' ') < 2) return;
    const std::size_t space = before.rfind(' ');
    const char* const first = before.data() + space + 1;
    const std::string_view longer(first, static_cast<std::size_t>(last.data() - first) + last.size());
    if (first_line_length(canvas, longer, width, style) < longer.size()) return;
    before = before.substr(0, space);
    last = longer;
}

// As `wrap`, but the lines of each paragraph are of like length.
std::vector<std::string_view> wrap_evenly(Canvas& canvas, std::string_view text, float width, const TextStyle& style) {
    std::vector<std::string_view> all;
    while (!text.empty()) {
        const std::string_view paragraph = text.substr(0, text.find('\n'));
        text.remove_prefix(std::min(paragraph.size() + 1, text.size()));
        std::vector<std::string_view> lines = wrap_text(canvas, paragraph, width, style);
        if (lines.size() > 1) {
            const float even =
                text_width(canvas, paragraph, style) / static_cast<float>(lines.size()) + 3.0F * style.size;
            std::vector<std::string_view> evened = wrap_text(canvas, paragraph, std::min(even, width), style);
            if (evened.size() == lines.size()) lines = std::move(evened);
        }
        if (lines.empty()) lines.emplace_back();
        all.insert(all.end(), lines.begin(), lines.end());
    }
    return all;
}

float draw_text_lines(Canvas& canvas, const std::vector<std::string_view>& lines, Point at, const TextStyle& style) {
    for (const std::string_view line : lines) {
        draw_text(canvas, line, at, style);
        at.y += style.line_height();
    }
    return at.y;
}

}  // namespace

float text_width(Canvas& canvas, std::string_view text, const TextStyle& style) {
    return pen_positions(canvas, files::decode_utf8(text), style).back() / canvas.pixels_per_unit();
}

void draw_text(Canvas& canvas, std::string_view text, Point at, const TextStyle& style) {
    if (text.empty() || style.colour.a <= 0.0F) return;
    canvas.add_to_transcript(text);

    const std::u32string characters = files::decode_utf8(text);
    const std::vector<float> positions = pen_positions(canvas, characters, style);
    const int size = pixel_size_of(canvas, style);
    const float overhang = positions.back() * static_cast<float>(style.align) / 2.0F;
    const Point start = glm::round(at * canvas.pixels_per_unit() - Point(overhang, 0.0F));

    const auto draw_glyphs = [&](int blur, Colour colour) {
        const bool phased = blur == 0 && size <= kLargestPhasedSize;
        for (std::size_t i = 0; i < characters.size(); ++i) {
            const auto parts = static_cast<int>(std::lround(positions[i] * GlyphAtlas::kPhases));
            const GlyphKey key{style.face, characters[i], size, phased ? parts % GlyphAtlas::kPhases : 0, blur};
            canvas.draw_glyph(canvas.atlas().glyph(key), glm::ivec2(start) + glm::ivec2(parts / GlyphAtlas::kPhases, 0),
                              colour);
        }
    };
    if (style.halo)
        draw_glyphs(std::max(kNarrowestHalo, size / kEmsPerHaloPixel), faded(kSoot, kHaloOpacity * style.colour.a));
    draw_glyphs(0, style.colour);
}

std::vector<std::string_view> wrap_text(Canvas& canvas, std::string_view text, float width, const TextStyle& style) {
    std::vector<std::string_view> lines;
    bool runs_on = false;  // from the line before
    while (!text.empty()) {
        const std::string_view rest = text.substr(0, text.find('\n'));
        const std::size_t length = first_line_length(canvas, rest, width, style);
        lines.push_back(text.substr(0, length));
        if (runs_on && length == rest.size())
            avoid_lone_word(canvas, lines[lines.size() - 2], lines.back(), width, style);
        runs_on = length + 1 < rest.size();
        text.remove_prefix(length);
        if (text.starts_with(' ') || text.starts_with('\n')) text.remove_prefix(1);
    }
    return lines;
}

float paragraph_height(Canvas& canvas, std::string_view text, float width, const TextStyle& style) {
    return static_cast<float>(wrap_text(canvas, text, width, style).size()) * style.line_height();
}

float draw_paragraph(Canvas& canvas, std::string_view text, Point at, float width, const TextStyle& style) {
    return draw_text_lines(canvas, wrap_text(canvas, text, width, style), at, style);
}

float draw_shaded_text(Canvas& canvas, std::string_view text, Point at, float width, TextStyle style) {
    if (style.colour.a <= 0.0F) return at.y + paragraph_height(canvas, text, width, style);
    style.halo = true;
    const std::vector<std::string_view> lines = wrap_evenly(canvas, text, width, style);
    float y = at.y - 0.25F * style.size;
    for (const std::string_view line : lines) {
        const float length = text_width(canvas, line, style);
        const Point middle{at.x + length * (1.0F - static_cast<float>(style.align)) / 2.0F, y};
        canvas.glow(middle, {length * 0.8F + 2.0F * style.size, 1.15F * style.size},
                    faded(kSoot, kShadeOpacity * style.colour.a));
        y += style.line_height();
    }
    return draw_text_lines(canvas, lines, at, style);
}

float draw_labelled_text(Canvas& canvas, std::string_view text, Point at, float width, TextStyle style) {
    style.align = Align::Left;
    Point size{0.0F, paragraph_height(canvas, text, width, style)};
    for (const std::string_view line : wrap_text(canvas, text, width, style))
        size.x = std::max(size.x, text_width(canvas, line, style));
    const Point corner = at - Point(0.0F, 0.8F * style.size);
    const Point padding = Point(0.4F, 0.12F) * style.size;
    canvas.fill({corner - padding, corner + size + padding}, faded(kSoot, kLabelOpacity * style.colour.a));
    return draw_paragraph(canvas, text, at, width, style);
}

std::string truncate_to_width(Canvas& canvas, std::string_view text, float width, const TextStyle& style) {
    if (text_width(canvas, text, style) <= width) return std::string(text);
    const std::string dots = "...";
    text = text.substr(0, first_line_length(canvas, text, width - text_width(canvas, dots, style), style));
    if (text.ends_with(',')) text.remove_suffix(1);
    return std::string(text) + dots;
}

TextStyle fit_to_width(Canvas& canvas, std::string_view text, float width, TextStyle style) {
    style.size = std::min(style.size, std::floor(style.size * width / std::max(text_width(canvas, text, style), 1.0F)));
    return style;
}

TextStyle fit_to_box(Canvas& canvas, std::string_view text, Point room, TextStyle style) {
    constexpr float kSmallestSize = 8.0F;
    while (style.size > kSmallestSize && paragraph_height(canvas, text, room.x, style) > room.y) style.size -= 1.0F;
    return style;
}

}  // namespace shadowlight::ui
