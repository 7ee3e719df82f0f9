#pragma once

#include <optional>

#include "cave/cave_shape.hpp"
#include "rules/world.hpp"
#include "scene/easing.hpp"
#include "scene/models/hand.hpp"
#include "scene/set_piece.hpp"
#include "scene/stage.hpp"
#include "scene/walk.hpp"
#include "settings/settings.hpp"

namespace shadowlight {

// The flashlight and the hand that holds it: they trail the gaze, and the bulb warms, browns and gutters.
class Flashlight {
public:
    void press_switch() { since_switch_ = 0.0F; }
    void crank() { since_crank_ = 0.0F; }
    void change_battery() { since_battery_ = 0.0F; }
    // For a while it all but goes out, whatever its charge.
    void falter() { since_falter_ = 0.0F; }
    void advance(const World& world, const Pose& eye, const Walk& walk, float seconds, const ComfortSettings& comfort);

    // Never inside the rock.
    Lamp lamp(const World& world, const Pose& eye, const CaveShape& cave, const Staging& staging) const;
    void model_hand(const Pose& eye, const Lamp& lamp, const Staging& staging, Mesh& mesh);

private:
    // Modelled about its own middle, and again only when its pose changes.
    Mesh hand_;
    std::optional<HandPose> hand_pose_;

    float time_ = 0.0F;
    float yaw_ = 0.0F;
    float pitch_ = 0.0F;
    glm::vec2 sway_{};    // degrees
    float shake_ = 0.0F;  // degrees, while cranking
    float strength_ = 0.0F;
    float focus_ = 0.0F;
    float failing_ = 0.0F;
    float gutter_ = 0.0F;
    bool is_moved_by_set_pieces_ = true;
    float since_switch_ = kLongAgo;
    float since_crank_ = kLongAgo;
    float since_battery_ = kLongAgo;
    float since_falter_ = kLongAgo;
};

}  // namespace shadowlight
