// The first-person camera, and what the player's moves add to it.
#pragma once

#include <deque>

#include "scene/easing.hpp"
#include "scene/leap_arc.hpp"
#include "scene/pose.hpp"
#include "scene/walk.hpp"

namespace shadowlight {

// What leaping, sprinting and teetering add to the camera. Each move goes by how far the walk has come along its
// segment, and not by the clock, so that it keeps its place however the walk is hurried.
class Footwork {
public:
    // Each adds its segment to the walk.
    void leap(const LeapArc& arc, Walk& walk);
    void sprint(Cell from, Cell to, Walk& walk);

    // Over the edge that lies this way, until the walk moves on.
    void teeter(glm::vec2 toward, const Walk& walk);
    void advance(const Walk& walk, float seconds);

    bool is_leaping() const { return !leaps_.empty(); }
    // In degrees of view.
    float widening() const { return widening_; }
    Pose applied_to(Pose pose, const Walk& walk) const;

private:
    struct Leaping {
        int leg = 0;
        LeapArc arc;
        float flight = -1.0F;
    };

    void advance_leap(const Walk& walk);

    std::deque<Leaping> leaps_;
    std::deque<int> sprint_legs_;
    glm::vec2 toward_edge_{};
    glm::vec2 teeter_place_{};
    float since_teeter_ = kLongAgo;
    float since_push_ = kLongAgo;  // off the air or the wall
    float since_landing_ = kLongAgo;
    float landing_force_ = 0.0F;
    // These are eased, so that a move that cuts another short does not jolt the view.
    glm::vec2 overhang_{};
    float crouch_ = 0.0F;
    float running_ = 0.0F;
    float widening_ = 0.0F;
};

}  // namespace shadowlight
