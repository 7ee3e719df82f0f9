#pragma once

#include <optional>
#include <string>
#include <vector>

#include "content/modes/story.hpp"
#include "rules/event.hpp"
#include "ui/animation.hpp"
#include "ui/draw/text.hpp"
#include "ui/frame_state.hpp"

namespace shadowlight::ui {

// Below the compass, and above the brightest part of the beam.
Point title_card_position(const Canvas& canvas);

// The story's opening, a sentence at a time, and the name of each level on arrival. Both give way as soon as anything
// happens.
class TitleCards {
public:
    // The story must outlive it.
    explicit TitleCards(const content::Story& story) : story_(story) {}

    void begin_opening();
    void present(const rules::World& world, const rules::Event& event);
    // The opening waits for the dark to lift, and a name for a voice to finish.
    void advance(float seconds, const FrameState& frame_state);
    void settle();

    // True until its last sentence has gone.
    bool has_opening() const { return !opening_.empty(); }
    bool is_showing() const { return has_opening() || (arrival_ && arrival_->age > 0.0F); }

    // `at` is as `title_card_position`.
    void draw_opening(Canvas& canvas, Point at, float width) const;
    void draw_arrival(Canvas& canvas, const rules::World& world, Point at, float width) const;

private:
    struct Sentence {
        std::string text;
        Fade fade;
    };

    void dismiss_opening();

    const content::Story& story_;
    std::vector<Sentence> opening_;  // each waits for the one before
    std::optional<Fade> arrival_;
};

}  // namespace shadowlight::ui
