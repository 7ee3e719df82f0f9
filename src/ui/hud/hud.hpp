#pragma once

#include <optional>

#include "rules/story.hpp"
#include "ui/frame_state.hpp"
#include "ui/hints/tutorial.hpp"
#include "ui/hud/enemy_bars.hpp"
#include "ui/hud/markers.hpp"
#include "ui/hud/message_log.hpp"
#include "ui/hud/navigation.hpp"
#include "ui/hud/plant_hud.hpp"
#include "ui/hud/status_panel.hpp"
#include "ui/hud/title_cards.hpp"

namespace shadowlight::ui {

// All that is written over the view and the map during one game.
class Hud {
public:
    Hud(const rules::Story& story, const ModeFeatures& contents, const settings::Settings& settings,
        const Tutorial& tutorial)
        : story_(story), contents_(contents), settings_(settings), tutorial_(tutorial), titles_(story) {}

    void begin_opening() { titles_.begin_opening(); }
    void present(const rules::World& world, const rules::Perception& perception, const rules::Events& events);
    void advance(float seconds);
    void settle();
    // On the map, the card lies where the legend would.
    bool shows_score_card() const { return score_card_.has_value(); }

    void draw_over_view(Canvas& canvas, const FrameState& frame_state) const;
    // `player` and `legend` are in pixels.
    void draw_over_map(Canvas& canvas, const FrameState& frame_state, Point player, Rect legend) const;

private:
    // `at`, for a title that reaches `height` above it, or lower if a hint is in its way.
    Point under_hint(Canvas& canvas, const FrameState& frame_state, View view, Point at, float height) const;
    void draw_status(Canvas& canvas, const FrameState& frame_state) const;
    void draw_combat(Canvas& canvas, const FrameState& frame_state, View view) const;
    void draw_level_score(Canvas& canvas, const rules::World& world, View view) const;
    void draw_messages(Canvas& canvas, const FrameState& frame_state, View view, Rect legend) const;

    const rules::Story& story_;
    ModeFeatures contents_;
    const settings::Settings& settings_;
    const Tutorial& tutorial_;
    std::optional<int> turn_;  // as last presented
    MessageLog messages_;
    ThreatMarkers threats_;
    DamageNumbers damage_numbers_;  // over the view: the map has its own
    EnemyBars enemy_bars_;
    std::optional<PlantHud> plant_;
    rules::Perception perception_;
    std::optional<Objective> objective_;
    std::optional<Aim> aim_;
    mutable Minimap minimap_;  // it keeps what it last drew
    TitleCards titles_;
    std::optional<Fade> score_card_;
    rules::LevelScore level_score_;  // that the score card is of
};

}  // namespace shadowlight::ui
