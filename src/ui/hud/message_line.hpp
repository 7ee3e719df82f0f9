// Text that comes and goes on the screen: messages, subtitles and captions.
#pragma once

#include <vector>

#include "ui/draw/text.hpp"
#include "ui/hud/event_words.hpp"
#include "ui/hud/fade.hpp"

namespace shadowlight {

// What words are written on: a soft shade will do over the cave, but paper needs a dark label.
enum class Backing : std::uint8_t { Shade, Label };

// The last few things said, each until it has been read.
class MessageLine {
public:
    // A repeat only prolongs the first. When there are too many, the oldest of the least urgent goes.
    void say(Message message, float seconds);
    void dismiss_fleeting();
    void advance(float seconds);
    void settle();

    // A column whose last baseline starts at `foot`.
    void draw(Canvas& canvas, Point foot, float width, Backing backing = Backing::Shade) const;
    // Each on a dark label, which can be read over any screen, hanging from their top right `corner`.
    void draw_as_labels(Canvas& canvas, Point corner, float width) const;

private:
    struct Line {
        Message message;
        Fade fade;
    };

    std::vector<Line> lines_;  // oldest first
};

}  // namespace shadowlight
