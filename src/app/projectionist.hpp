#pragma once

#include <functional>

#include "app/pacer.hpp"
#include "run/replay_cursor.hpp"

namespace shadowlight {

// Plays a replay in the window, as fast as the interface's replay bar says.
class Projectionist {
public:
    // The client must have begun the replay's first world, and must outlive this.
    Projectionist(Theatre& theatre, ReplayCursor cursor);

    // Gives the commands that fall due in this frame, and calls `after_each` with each one's events.
    void perform(float seconds, float step_seconds, const std::function<void(const Events&)>& after_each);

    // How many times faster than life the picture is to move.
    float haste() const { return bar_.speed(); }
    const Gaze& gaze() const { return pacer_.gaze(); }

private:
    void check_against_recording();

    Theatre& theatre_;
    ReplayBar& bar_;
    ReplayCursor cursor_;
    Pacer pacer_;
    bool has_strayed_ = false;
};

}  // namespace shadowlight
