#include "ui/hud/message_line.hpp"

#include <algorithm>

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

void MessageLine::advance(float seconds) {
    for (Line& line : lines_) line.fade.age += seconds;
    std::erase_if(lines_, [](const Line& line) { return line.fade.is_over(); });
}

void MessageLine::settle() {
    for (Line& line : lines_) line.fade.settle();
}

void MessageLine::draw(Canvas& canvas, Point at, float width, TextStyle style) const {
    const Colour calm = style.colour;
    for (const Line& line : lines_) {
        style.colour = faded(line.message.tone == Tone::Danger ? kAlarm : calm, line.fade.opacity());
        at.y = write_paragraph(canvas, line.message.text, at, width, style);
    }
}

}  // namespace shadowlight
