#pragma once

#include "cave/cave_shape.hpp"
#include "scene/easing.hpp"
#include "scene/footwork.hpp"
#include "scene/pose.hpp"
#include "scene/set_piece.hpp"
#include "scene/walk.hpp"
#include "settings/settings.hpp"

namespace shadowlight {

// The camera: where the player's head is as they walk, breathe, stumble and are struck.
class Head {
public:
    Head(glm::vec2 place, float yaw) : walk_(place), yaw_(yaw) {}

    void aim(float yaw, float pitch);
    void put_at(glm::vec2 place);
    void walk_to(glm::vec2 place) { walk_.step_to(place); }
    // With no footfall.
    void slide_to(glm::vec2 place);
    void leap(const LeapArc& arc) { footwork_.leap(arc, walk_); }
    void sprint(Cell from, Cell to) { footwork_.sprint(from, to, walk_); }
    void teeter(glm::vec2 toward) { footwork_.teeter(toward, walk_); }
    // The shoulders go with the left arm; `force` is 1 for a full swing.
    void swing(float force);
    void bump(glm::vec2 toward);
    void reel();
    // The ground shakes; `force` is 1 for a wall that gives way close by.
    void tremble(float force) { tremor_ = std::max(tremor_, force); }
    void advance(float seconds, const ComfortSettings& comfort);

    const Walk& walk() const { return walk_; }
    const Footwork& footwork() const { return footwork_; }
    float yaw() const { return yaw_; }
    // Never inside the rock.
    Pose pose(const CaveShape& cave, const Staging& staging, const ComfortSettings& comfort) const;

private:
    Walk walk_;
    Footwork footwork_;
    float yaw_;
    float pitch_ = 0.0F;
    float time_ = 0.0F;
    glm::vec2 bump_direction_{};
    float since_bump_ = kLongAgo;
    float since_blow_ = kLongAgo;
    float since_swing_ = kLongAgo;
    float swing_force_ = 0.0F;
    // These follow the latest bump, blow and swing, so that one on the heels of another does not jolt the view.
    glm::vec2 lean_{};
    float shock_ = 0.0F;
    float twist_ = 0.0F;
    float tremor_ = 0.0F;
};

}  // namespace shadowlight
