#pragma once

#include <functional>

#include "app/client/game_client.hpp"
#include "bots/playout.hpp"
#include "input/gaze.hpp"
#include "session/replay_cursor.hpp"

namespace shadowlight::app {

// Applies a bot's or a replay's commands at a person's pace, and turns the camera to suit them.
class CommandPacer {
public:
    explicit CommandPacer(const rules::World& world);

    // Once a frame.
    void advance(GameClient& client, float seconds);
    bool is_due(GameClient& client) const;
    rules::Events apply(GameClient& client, const rules::Command& command, float step_seconds);

    const input::Gaze& gaze() const { return gaze_; }

private:
    input::Gaze gaze_;
    float seconds_to_next_ = 0.0F;
    float degrees_to_turn_ = 0.0F;
    int applied_in_frame_ = 0;
    bool must_face_arrival_ = false;
};

// A bot that plays in the window, at a person's pace.
class BotDriver {
public:
    BotDriver(bots::BotKind bot, const rules::World& world);

    // Gives the commands that fall due in this frame.
    void update(GameClient& client, float seconds, float step_seconds);
    // Leaves the game as it stands.
    void stop(const rules::World& world) { result_ = bots::result_of(world); }

    const input::Gaze& gaze() const { return pacer_.gaze(); }
    int digs_seen() const { return digs_; }
    // Nothing until the game's end has been on show for a while.
    std::optional<bots::GameResult> result() const { return result_; }

private:
    void apply_next_command(GameClient& client, float step_seconds);

    bots::BotController seat_;
    CommandPacer pacer_;
    float seconds_since_end_ = 0.0F;
    int digs_ = 0;
    std::optional<bots::GameResult> result_;
};

// Plays a replay in the window, as fast as the interface's replay bar says.
class ReplayPlayer {
public:
    // The client must have begun the replay's first world, and must outlive this.
    ReplayPlayer(GameClient& client, session::ReplayCursor cursor);

    // Gives the commands that fall due in this frame, and calls `after_each` with each one's events.
    void update(float seconds, float step_seconds, const std::function<void(const rules::Events&)>& after_each);

    // How many times faster than life the picture is to move.
    float time_scale() const { return bar_.speed(); }
    const input::Gaze& gaze() const { return pacer_.gaze(); }

private:
    void check_against_recording();

    GameClient& client_;
    ui::ReplayBar& bar_;
    session::ReplayCursor cursor_;
    CommandPacer pacer_;
    bool has_diverged_ = false;
};

}  // namespace shadowlight::app
