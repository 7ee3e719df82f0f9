#pragma once

#include <optional>

#include "rules/story.hpp"
#include "ui/hints/tutor.hpp"
#include "ui/hud/aiming_mark.hpp"
#include "ui/hud/dice_marks.hpp"
#include "ui/hud/foes.hpp"
#include "ui/hud/ledger.hpp"
#include "ui/hud/message_line.hpp"
#include "ui/hud/minimap.hpp"
#include "ui/hud/plant_hud.hpp"
#include "ui/hud/threat_marks.hpp"
#include "ui/hud/title_cards.hpp"
#include "ui/situation.hpp"

namespace shadowlight {

// All that is written over the view and the map during one game.
class Hud {
public:
    Hud(const Story& story, const Contents& contents, const Settings& settings, const Tutor& tutor)
        : story_(story), contents_(contents), settings_(settings), tutor_(tutor), titles_(story) {}

    void begin_opening() { titles_.begin_opening(); }
    void present(const World& world, const Perception& perception, const Events& events);
    void advance(float seconds);
    void settle();
    // On the map, the card lies where the legend would.
    bool shows_tally() const { return tally_.has_value(); }

    void draw_over_view(Canvas& canvas, const Situation& situation) const;
    // `player` and `legend` are in pixels.
    void draw_over_map(Canvas& canvas, const Situation& situation, Point player, Rect legend) const;

private:
    // `at`, for a title that reaches `height` above it, or lower if a hint is in its way.
    Point under_hint(Canvas& canvas, const Situation& situation, View view, Point at, float height) const;
    void draw_readings(Canvas& canvas, const Situation& situation) const;
    void draw_fight(Canvas& canvas, const Situation& situation, View view) const;
    void draw_tally(Canvas& canvas, const World& world, View view) const;
    void draw_words(Canvas& canvas, const Situation& situation, View view, Rect legend) const;

    const Story& story_;
    Contents contents_;
    const Settings& settings_;
    const Tutor& tutor_;
    std::optional<int> turn_;  // as last presented
    MessageLine messages_;
    ThreatMarks threats_;
    DiceMarks dice_;  // over the view: the map has its own
    Foes foes_;
    std::optional<PlantHud> plant_;
    Perception perception_;
    std::optional<NextTask> errand_;
    std::optional<BowAim> aim_;
    mutable Minimap minimap_;  // it keeps what it last drew
    TitleCards titles_;
    std::optional<Fade> tally_;
    Reckoning reckoning_;  // that the score card is of
};

}  // namespace shadowlight
