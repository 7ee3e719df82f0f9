// Chooses the hint to show, and draws it.
#pragma once

#include <map>
#include <optional>
#include <set>

#include "ui/animation.hpp"
#include "ui/draw/canvas.hpp"
#include "ui/frame_state.hpp"
#include "ui/help/help_data.hpp"

namespace shadowlight::ui {

// By a creature that is in sight.
bool is_hunted(const rules::Perception& perception);

// Chooses the one hint to show. It outlasts a game, so that nothing is taught twice while the program runs.
class Tutorial {
public:
    // Both must outlive it.
    explicit Tutorial(const settings::Settings& settings, const HelpData& data = help_data())
        : settings_(settings), data_(data) {}

    void begin_game(const rules::World& world);
    void present(const rules::World& world, const rules::Perception& perception, const rules::Events& events,
                 const CreatureNotes& notes);
    // Until the next `present`.
    void silence();
    void screen_opened(HintScreen screen);
    // By name, to carry over to a continued game. An unknown name is passed over.
    std::vector<std::string> learnt() const;
    void restore(const std::vector<std::string>& names);
    void advance(float seconds);
    // In place of `advance`, while the hint cannot be shown.
    void hold_back();
    // Finishes the fades.
    void settle();
    void take_as_read();

    std::optional<Hint> hint(const FrameState& frame_state, View view) const;
    std::optional<Urgency> urgency() const;
    float opacity() const { return active_ ? active_->fade.opacity() : 0.0F; }

private:
    struct ActiveHint {
        const HintRule* rule = nullptr;
        int first_turn = 0;
        Fade fade;
        bool read = false;
        bool leaving = false;
    };

    void update_active();
    void dismiss();
    void choose_next();

    const settings::Settings& settings_;
    const HelpData& data_;
    ModeFeatures features_;
    std::vector<const HintRule*>
        listed_;  // by the mode. Of several that are needed at once, the first is taught first.
    std::set<const HintRule*> learnt_;
    std::set<const HintRule*> needed_;                // as of the latest command
    std::map<const HintRule*, float> seconds_shown_;  // in all, since one may be shown for only a moment at a time
    std::optional<ActiveHint> active_;
    int turn_ = 0;
    int heading_ = 0;
    bool in_danger_ = false;
};

// A hint on the screen: its keys as key caps, then its words, on a dark label.

// The size of its label, which is at most `width` wide.
Point measure_hint(Canvas& canvas, const Hint& hint, float width);

void draw_hint(Canvas& canvas, const Hint& hint, Rect label, float opacity);

}  // namespace shadowlight::ui
