#pragma once

#include <vector>

#include "ui/draw/text.hpp"
#include "ui/hud/event_words.hpp"
#include "ui/hud/fade.hpp"

namespace shadowlight {

// The last few things said, each until it has been read.
class MessageLine {
public:
    // A repeat only prolongs the first. When there are too many, the oldest of the least urgent goes.
    void say(Message message, float seconds);
    void advance(float seconds);
    void settle();

    // Centred under `at`.
    void draw(Canvas& canvas, Point at, float width) const;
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
