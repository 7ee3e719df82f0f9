#pragma once

#include <functional>

#include "app/client/game_client.hpp"
#include "app/client/playback.hpp"
#include "bots/playout.hpp"
#include "session/replay_cursor.hpp"

namespace shadowlight::app {

using EventsCallback = std::function<void(const rules::Events&)>;

// Gives the client the commands that fall due in this frame, calls `after_each` with each one's events, and has the
// camera follow.
void drive(GameClient& client, Playback& playback, float seconds, const EventsCallback& after_each);

// A bot that plays in the window, at a person's pace.
class BotDriver {
public:
    // The client and the settings must outlive this.
    BotDriver(GameClient& client, const settings::Settings& settings, bots::BotKind bot);
    BotDriver(const BotDriver&) = delete;
    BotDriver& operator=(const BotDriver&) = delete;

    // Once a frame.
    void update(float seconds);
    // Leaves the game as it stands.
    void stop() { result_ = bots::result_of(client_.world()); }

    int digs_seen() const { return digs_; }
    // Nothing until the game's end has been on show for a while.
    std::optional<bots::GameResult> result() const { return result_; }

private:
    std::optional<rules::Command> next_command(const rules::World& world, const rules::Events& latest);
    void count_digs(const rules::Events& events);

    GameClient& client_;
    bots::BotController controller_;
    Playback playback_;
    float seconds_since_end_ = 0.0F;
    int digs_ = 0;
    std::optional<bots::GameResult> result_;
};

// Plays a replay in the window, as fast as the interface's replay bar says.
class ReplayPlayer {
public:
    // The client must have begun the replay's first world. It and the settings must outlive this.
    ReplayPlayer(GameClient& client, const settings::Settings& settings, session::ReplayCursor cursor);
    ReplayPlayer(const ReplayPlayer&) = delete;
    ReplayPlayer& operator=(const ReplayPlayer&) = delete;

    // Once a frame. It calls `after_each` with each command's events.
    void update(float seconds, const EventsCallback& after_each);

    // How many times faster than life the picture is to move.
    float time_scale() const { return bar_.speed(); }

private:
    std::optional<rules::Command> next_command();
    void check_against_recording();

    GameClient& client_;
    ui::ReplayBar& bar_;
    session::ReplayCursor cursor_;
    std::size_t moves_read_ = 0;  // by the playback, which is ahead of the cursor
    Playback playback_;
    bool has_diverged_ = false;
};

}  // namespace shadowlight::app
