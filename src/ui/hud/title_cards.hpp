#pragma once

#include <optional>

#include "content/modes/story.hpp"
#include "rules/event.hpp"
#include "ui/animation.hpp"
#include "ui/draw/text.hpp"

namespace shadowlight::ui {

// Below the compass, and above the brightest part of the beam.
Point title_card_position(const Canvas& canvas);

// The story's opening lines, and the name of each level on arrival. Both give way as soon as anything happens.
class TitleCards {
public:
    // The story must outlive it.
    explicit TitleCards(const content::Story& story) : story_(story) {}

    void begin_opening();
    void present(const rules::World& world, const rules::Event& event);
    void advance(float seconds);
    void settle();

    // `at` is as `title_card_position`.
    void draw_opening(Canvas& canvas, Point at, float width) const;
    void draw_arrival(Canvas& canvas, const rules::World& world, Point at, float width) const;

private:
    const content::Story& story_;
    std::optional<Fade> opening_;
    std::optional<Fade> arrival_;
};

}  // namespace shadowlight::ui
