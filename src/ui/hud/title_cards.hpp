#pragma once

#include <optional>

#include "rules/event.hpp"
#include "rules/story.hpp"
#include "ui/draw/text.hpp"
#include "ui/hud/fade.hpp"

namespace shadowlight {

// Below the compass, and above the brightest part of the beam.
Point place_of_card(const Canvas& canvas);

// The story's opening lines, and the name of each level on arrival. Both give way as soon as anything happens.
class TitleCards {
public:
    // The story must outlive it.
    explicit TitleCards(const Story& story) : story_(story) {}

    void begin_opening();
    void follow(const Event& event);
    void advance(float seconds);
    void settle();

    // `at` is as `place_of_card`.
    void draw_opening(Canvas& canvas, Point at, float width) const;
    void draw_arrival(Canvas& canvas, const World& world, Point at, float width) const;

private:
    const Story& story_;
    std::optional<Fade> opening_;
    std::optional<Fade> arrival_;
};

}  // namespace shadowlight
