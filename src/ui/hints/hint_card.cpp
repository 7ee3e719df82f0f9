#include "ui/hints/hint_card.hpp"

#include "ui/draw/pen.hpp"
#include "ui/draw/text.hpp"

namespace shadowlight {
namespace {

constexpr TextStyle kCapLetters{.size = 17.0F, .colour = kLamplight, .align = Align::Centre};
constexpr Point kHintPadding{16.0F, 9.0F};
constexpr float kCapHeight = 28.0F;
constexpr float kCapGap = 5.0F;
constexpr float kGapAfterCaps = 8.0F;
constexpr float kWideningStep = 12.0F;

TextStyle hint_words(const Canvas& canvas) {
    return {.face = Face::Roman, .size = canvas.reading_size(21.0F), .leading = 1.15F};
}

float cap_width(Canvas& canvas, const std::string& key) {
    return std::max(kCapHeight, text_width(canvas, key, kCapLetters) + 16.0F);
}

// From the label's edge to the words.
float indent_of(Canvas& canvas, const Hint& hint) {
    float indent = kHintPadding.x + (hint.keys.empty() ? 0.0F : kGapAfterCaps);
    for (const std::string& key : hint.keys) indent += cap_width(canvas, key) + kCapGap;
    return indent;
}

void draw_key_cap(Canvas& canvas, const std::string& key, Rect cap) {
    const Point half = cap.size() / 2.0F;
    const Pen pen{canvas, cap.centre(), 1.0F, faded(kLamplight, 0.75F), 1.2F};
    pen.outline({-half, {half.x, -half.y}, half, {-half.x, half.y}});
    canvas.line({cap.low.x, cap.high.y}, cap.high, 2.8F, pen.colour);
    write(canvas, key, cap.centre() + Point(0.0F, 0.3F * kCapLetters.size), kCapLetters);
}

}  // namespace

Point measure_hint(Canvas& canvas, const Hint& hint, float width) {
    const TextStyle words = hint_words(canvas);
    const float indent = indent_of(canvas, hint);
    const float widest = width - indent - kHintPadding.x;
    const float height = paragraph_height(canvas, hint.text, widest, words);
    // As narrow as it can be without another line, so that the lines are of like length.
    float room = std::min(widest, text_width(canvas, hint.text, words) * words.line_height() / height);
    while (room < widest && paragraph_height(canvas, hint.text, room, words) > height) room += kWideningStep;
    return {indent + std::min(room, widest) + kHintPadding.x, std::max(height, kCapHeight) + 2.0F * kHintPadding.y};
}

void draw_hint(Canvas& canvas, const Hint& hint, Rect label, float opacity) {
    canvas.set_opacity(opacity);
    canvas.fill(label, faded(kSoot, 0.8F));
    for (const float y : {label.low.y, label.high.y})
        draw_rule(canvas, {label.low.x, y}, {label.high.x, y}, 1.2F, faded(kLamplight, 0.45F));

    float x = label.low.x + kHintPadding.x;
    for (const std::string& key : hint.keys) {
        const float width = cap_width(canvas, key);
        draw_key_cap(canvas, key, Rect::around({x + width / 2.0F, label.centre().y}, {width, kCapHeight}));
        x += width + kCapGap;
    }
    const TextStyle words = hint_words(canvas);
    const float left = label.low.x + indent_of(canvas, hint);
    const float room = label.high.x - left - kHintPadding.x / 2.0F;
    const float top = label.centre().y - paragraph_height(canvas, hint.text, room, words) / 2.0F;
    write_paragraph(canvas, hint.text, {left, top + 0.85F * words.size}, room, words);
    canvas.set_opacity(1.0F);
}

}  // namespace shadowlight
