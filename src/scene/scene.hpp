#pragma once

#include "rules/event.hpp"
#include "scene/pose.hpp"
#include "settings/settings.hpp"

namespace shadowlight {

// The world as it looks from moment to moment. The world moves a turn at a time; the scene never stops.
class Scene {
public:
    // Both must outlive the scene.
    Scene(const World& world, const Settings& settings);

    // Starts with the player waking on the floor. Their first command cuts it short.
    void begin_opening();
    // To be called after every `step`, with what it returned.
    void present(const Events& events);
    void advance(float seconds);
    // Finishes all that is in motion, and lets the eyes adapt.
    void settle();

    void aim(float yaw, float pitch);
    // Puts the camera at a point of the plan, whatever the player's tile.
    void place(float x, float z);

    const Pose& eye() const;
    // True during a climb, when no command should be given.
    bool is_climbing() const;
    // True once a death or an escape has played out.
    bool has_ended() const;
    // How much of the view is hidden by a fade, 0 to 1.
    float curtain() const;
};

}  // namespace shadowlight
