#pragma once

#include "app/pacer.hpp"
#include "bots/trial.hpp"

namespace shadowlight {

// A bot that plays in the window, at a person's pace.
class Understudy {
public:
    Understudy(BotKind bot, const World& world);

    // Gives the commands that fall due in this frame.
    void perform(Theatre& theatre, float seconds, float step_seconds);
    // Leaves the game as it stands.
    void stand_down(const World& world) { result_ = result_of(world); }

    const Gaze& gaze() const { return pacer_.gaze(); }
    int digs_witnessed() const { return digs_; }
    // Nothing until the game's end has been on show for a while.
    std::optional<GameResult> result() const { return result_; }

private:
    void give_command(Theatre& theatre, float step_seconds);

    Seat seat_;
    Pacer pacer_;
    float seconds_since_end_ = 0.0F;
    int digs_ = 0;
    std::optional<GameResult> result_;
};

}  // namespace shadowlight
