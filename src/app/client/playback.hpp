#pragma once

#include <deque>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "app/client/smooth_track.hpp"
#include "input/player_input.hpp"

namespace shadowlight::app {

// Gives a bot's or a replay's commands a person's timing, and a body and a gaze to go with them. It plays a few moves
// ahead in a world of its own, so it can walk a straight line through a staircase of tiles, and slow for a stop.
class Playback {
public:
    // Returns the next command for a world that has obeyed all before it, or nothing if there are no more. It is told
    // the events of the one before.
    using Source = std::function<std::optional<rules::Command>(const rules::World&, const rules::Events&)>;

    // `world` is the one that is shown. It and the settings must outlive the playback.
    Playback(const rules::World& world, const settings::Settings& settings, Source source);

    void advance(float seconds);
    // The next command that has fallen due, which must then be given.
    std::optional<rules::Command> take_command();

    // After a climb or a restart no command falls due, until this has put the body where the rules have the player.
    void arrive();
    bool awaits_arrival() const { return is_cut_ && scheduled_.empty() && foreseen_.empty(); }

    // Nothing in a leap, which the camera makes by itself.
    std::optional<input::BodyPlace> body() const;
    float yaw() const { return gaze_.at(now_).x; }
    float pitch() const { return gaze_.at(now_).y; }

private:
    using Gait = rules::PlayerMoved::How;

    struct Waypoint {
        glm::vec2 home{};  // a tile's middle, or half way between two
        glm::vec2 place{};
        Gait gait = Gait::Walked;
        float delay = 0.0F;  // seconds more than its gait takes to get here
    };

    struct Cue {
        rules::Command command;
        glm::vec2 gaze{};   // the yaw and the pitch that it leaves the player with
        bool aims = false;  // whether the shown gaze is to go there
    };

    // A command that takes time, after all those that lead up to it and take none.
    struct Move {
        std::vector<Cue> cues;
        std::vector<Waypoint> waypoints;
        float seconds_in_place = 0.0F;  // of one that goes nowhere
        bool faces_its_way = false;
        bool warns = false;
        bool awaits_wind_up = false;
        bool is_clocks_wait = false;

        bool is_leap() const { return !waypoints.empty() && waypoints.front().gait == Gait::Leapt; }
        bool is_walk() const { return !waypoints.empty() && !is_leap(); }
    };

    struct Scheduled {
        double time = 0.0;
        rules::Command command;
    };

    struct Span {
        double from = 0.0;
        double to = 0.0;
    };

    void foresee_move();
    bool foresee_command(const rules::Command& command, Move& move);
    static std::vector<Waypoint> waypoints_of(const rules::Events& events);
    void creep_through_wait();
    void leave_out_sweeps(Move& move, glm::vec2 first_gaze);
    static float degrees_turned(glm::vec2 gaze, std::span<const Cue> cues);
    glm::vec2 gaze_ahead() const { return {yaw_ahead_, ahead_.player.tilt}; }

    void straighten_path();
    void schedule(Move move);
    void schedule_cues(const std::vector<Cue>& cues, double moment);
    void schedule_walk(const std::vector<Waypoint>& waypoints);
    float seconds_to(const Waypoint& waypoint) const;

    const rules::World& shown_;
    const settings::Settings& settings_;
    Source source_;

    rules::World ahead_;
    rules::Events latest_events_;
    float yaw_ahead_ = 0.0F;  // its player's heading, not wrapped
    bool is_cut_ = false;     // by a climb or a restart
    bool has_run_out_ = false;
    std::deque<Move> foreseen_;

    // Times are in seconds since the latest arrival.
    double now_ = 0.0;
    double latest_moment_ = 0.0;  // of the last command that is scheduled
    double busy_until_ = 0.0;
    double wound_up_at_ = 0.0;
    std::deque<Scheduled> scheduled_;
    SmoothTrack place_;
    SmoothTrack gaze_;  // yaw and pitch
    std::deque<Span> leaps_;
    std::deque<Span> rides_;  // on belts
};

}  // namespace shadowlight::app
