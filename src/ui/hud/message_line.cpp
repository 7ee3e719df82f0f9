#include "ui/hud/message_line.hpp"

#include <algorithm>

#include "ui/draw/pen.hpp"

namespace shadowlight {
namespace {

constexpr std::size_t kMostMessages = 3;

}  // namespace

void MessageLine::say(Message message, float seconds) {
    const auto same = std::ranges::find(lines_, message.text, [](const Line& line) { return line.message.text; });
    if (same != lines_.end()) {
        same->fade.age = std::min(same->fade.age, same->fade.rise);
        return;
    }
    if (lines_.size() == kMostMessages)
        lines_.erase(std::ranges::min_element(lines_, {}, [](const Line& line) { return line.message.tone; }));
    lines_.push_back({std::move(message), {.stay = seconds}});
}

void MessageLine::dismiss_fleeting() {
    for (Line& line : lines_)
        if (line.message.fleeting) line.fade.dismiss();
}

void MessageLine::advance(float seconds) {
    for (Line& line : lines_) line.fade.age += seconds;
    std::erase_if(lines_, [](const Line& line) { return line.fade.is_over(); });
}

void MessageLine::settle() {
    std::erase_if(lines_, [](const Line& line) { return line.fade.is_going(); });
    for (Line& line : lines_) line.fade.settle();
}

void MessageLine::draw(Canvas& canvas, Point foot, float width, Backing backing) const {
    constexpr float kGap = 7.0F;
    TextStyle style{.face = Face::Italic, .size = canvas.reading_size(23.0F), .leading = 1.1F};
    Point at = foot + Point(0.0F, style.line_height() + kGap);
    for (const Line& line : lines_) at.y -= paragraph_height(canvas, line.message.text, width, style) + kGap;
    for (const Line& line : lines_) {
        style.colour = faded(line.message.tone == Tone::Danger ? kAlarm : kChalk, line.fade.opacity());
        const auto write_on = backing == Backing::Label ? write_labelled : write_shaded;
        at.y = write_on(canvas, line.message.text, at, width, style) + kGap;
    }
}

void MessageLine::draw_as_labels(Canvas& canvas, Point corner, float width) const {
    constexpr float kPadding = 12.0F;
    const TextStyle style{.face = Face::Roman, .size = canvas.reading_size(19.0F), .leading = 1.15F};
    const float text_room = width - 2.0F * kPadding;
    for (const Line& line : lines_) {
        const float height = paragraph_height(canvas, line.message.text, text_room, style) + 1.5F * kPadding;
        const Rect label{corner - Point(width, 0.0F), corner + Point(0.0F, height)};
        canvas.set_opacity(line.fade.opacity());
        canvas.fill(label, faded(shaded(kInk, 0.5F), 0.92F));
        for (const float y : {label.low.y, label.high.y})
            draw_rule(canvas, {label.low.x, y}, {label.high.x, y}, 1.3F, kAsh);
        write_paragraph(canvas, line.message.text, label.low + Point(kPadding, kPadding + 0.7F * style.size), text_room,
                        style);
        corner.y += height + kPadding / 2.0F;
    }
    canvas.set_opacity(1.0F);
}

}  // namespace shadowlight
