// Text that comes and goes on the screen: messages, subtitles and captions.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "audio/sound_frame.hpp"
#include "ui/animation.hpp"
#include "ui/draw/canvas.hpp"
#include "ui/draw/text.hpp"
#include "ui/help/wording.hpp"
#include "ui/hud/widget.hpp"
#include "ui/text/event_messages.hpp"

namespace shadowlight::ui {

// The label of a hint that stands where messages do, to leave the middle of the view to a creature.
Rect hint_at_side(Canvas& canvas, const HudLayout& layout, const Hint& hint);

// The last few things said, each until it has been read.
class MessageLog {
public:
    // A repeat only prolongs the first. When there are too many, the oldest of the least urgent goes.
    void add(Message message, float seconds);
    void dismiss_transient();
    void advance(float seconds);
    void settle();

    // A column on black labels, whose last baseline starts at `foot`.
    void draw(Canvas& canvas, Point foot, float width) const;
    // Each on a dark label, which can be read over any screen, hanging from their top right `corner`.
    void draw_as_labels(Canvas& canvas, Point corner, float width) const;

private:
    struct Line {
        Message message;
        Fade fade;
    };

    std::vector<Line> lines_;  // oldest first
};

// Subtitles and captions.

float subtitle_height(Canvas& canvas, std::string_view subtitle, float width);
// Centred on `foot`, and growing upward from it.
void draw_subtitle(Canvas& canvas, std::string_view subtitle, Point foot, float width);

// The newest few, upward from `foot`, which is their right end. An arrow points the way to each sound;
// one straight ahead points `ahead` degrees from up.
void draw_captions(Canvas& canvas, std::span<const audio::Caption> captions, Point foot, float ahead);

}  // namespace shadowlight::ui
