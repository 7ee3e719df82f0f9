// From a creature's steps between tiles, at whatever rate turns come, to an even walk.
#pragma once

#include <glm/glm.hpp>

#include <deque>
#include <optional>

#include "rules/world.hpp"
#include "scene/easing.hpp"

namespace shadowlight::scene {

// Foretells how long a turn lasts from how long the latest ones did. A player who walks sets one rate, and one who
// stands another, so it learns both, and changes over as soon as the eye starts or stops.
class TurnRate {
public:
    // Once a frame. `eye` is its place on the plan.
    void advance(const rules::World& world, glm::vec2 eye, float seconds);

    float seconds_per_turn() const { return seconds_per_turn_; }

private:
    // The latest two times between turns. Steps take turns at being straight and diagonal, so one would not do.
    struct Intervals {
        float latest = 0.0F;
        float before = 0.0F;

        void add(float seconds);
        float expected(float otherwise) const;
    };

    void count_turn(const rules::World& world);

    static constexpr float kUsualSeconds = 0.6F;

    Intervals walking_;
    Intervals standing_;
    float seconds_per_turn_ = kUsualSeconds;
    float since_turn_ = kLongAgo;
    float turns_at_once_ = 1.0F;  // the two of a sprint or a leap are shown as one long one
    std::optional<int> turn_;
    Cell player_cell_;
    glm::vec2 eye_{};
    bool was_step_ = false;     // the latest turn
    bool was_warning_ = false;  // which holds the next one back
};

// Steers a body through the tiles that it has stepped to, so as to be in the last when its next step falls due. It
// keeps to no tile's middle: it takes the straight line through a staircase of them, and while steps keep coming it
// aims a little past the last, so that a late turn does not stop it. Its time is counted in turns.
class Locomotion {
public:
    struct Step {
        glm::vec2 middle{};
        // How far from the middle it may go: to the north-west, and to the south-east.
        glm::vec2 least_offset{};
        glm::vec2 most_offset{};
        std::optional<glm::vec2> corner;  // a point that it must pass on the way
    };

    explicit Locomotion(glm::vec2 place) : place_(place), step_{place} {}

    void add(const Step& step);
    // To be called once a turn's steps are added. It acts every `turns_per_act`, and next `turns_late` into a turn.
    void schedule(float turns_per_act, float turns_late);
    // It will come to rest at the middle.
    void aim_at_middle() { offset_ = lead_ = {}; }
    // As soon as it can, and no further than `leeway` from the middle.
    void halt(float leeway);
    // Once it has no step to take, it makes slowly for this point, which is given from the middle.
    void roam(glm::vec2 offset, float turns);
    // `avoidance` is a velocity that is added to the one that it wants.
    void advance(float turns, glm::vec2 avoidance);

    glm::vec2 place() const { return place_; }
    glm::vec2 middle() const { return step_.middle; }

private:
    struct Waypoint {
        glm::vec2 place{};
        float radius = 0.0F;  // within which it counts as passed
    };

    glm::vec2 goal() const { return step_.middle + within_room(offset_ + lead_); }
    glm::vec2 within_room(glm::vec2 offset) const { return glm::clamp(offset, step_.least_offset, step_.most_offset); }
    void drop_passed_waypoints();
    glm::vec2 wanted_velocity() const;

    glm::vec2 place_;
    glm::vec2 velocity_{};
    std::deque<Waypoint> waypoints_;  // before the goal
    Step step_;                       // the latest
    glm::vec2 stride_{};              // from the middle before to its middle
    glm::vec2 offset_{};              // from its middle to the smoothed line
    glm::vec2 lead_{};                // and on along that
    float turns_left_ = -kLongAgo;    // until the next step is due
    float response_ = 1.0F;           // scales its lags: one that acts twice in a turn is twice as nimble
};

}  // namespace shadowlight::scene
