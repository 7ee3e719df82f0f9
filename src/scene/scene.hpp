#pragma once

#include "rules/event.hpp"
#include "scene/air.hpp"
#include "scene/eyes.hpp"
#include "scene/flashlight.hpp"
#include "scene/head.hpp"
#include "scene/phantom.hpp"
#include "scene/surroundings.hpp"
#include "scene/troupe.hpp"

namespace shadowlight {

// The world as it looks from moment to moment. The world moves a turn at a time; the scene never stops.
class Scene {
public:
    // Both must outlive the scene.
    Scene(const World& world, const Settings& settings);

    // Starts with the player waking on the floor. Their first turn cuts it short.
    void begin_opening();
    // To be called after every `step`, with what it returned.
    void present(const Events& events);
    void advance(float seconds);
    // Finishes all that is in motion, and lets the eyes adapt.
    void settle();

    void aim(float yaw, float pitch);
    // Puts the camera at a point of the plan, whatever the player's tile.
    void place(float x, float z);

    const Level& shown_level() const { return world_.floor_of(shown_level_).level; }
    const Pose& eye() const { return eye_; }
    const Lamp& lamp() const { return lamp_; }
    // True during a climb, when no command should be given.
    bool is_climbing() const;
    // True once a death or an escape has played out.
    bool has_ended() const;
    // How much of the view is hidden by a fade, 0 to 1.
    float curtain() const { return staging().curtain; }

    // What a view of this width over height shows now. It holds until the scene is next used.
    const Stage& stage(float aspect);

private:
    struct Motions;

    void begin(SetPiece piece);
    void advance_set_piece(float seconds);
    void arrive();
    void follow_head();
    Staging staging() const { return staging_of(set_piece_, set_piece_seconds_); }
    void stage_figures(std::span<const Cell> tiles);

    const World& world_;
    const Settings& settings_;
    float time_ = 0.0F;
    int shown_level_;                   // lags the world's through the first half of a climb
    std::optional<Events> on_arrival_;  // through that half, what has happened on the level not yet shown
    SetPiece set_piece_ = SetPiece::None;
    float set_piece_seconds_ = 0.0F;
    float set_piece_speed_ = 1.0F;

    Head head_;
    Flashlight flashlight_;
    Eyes eyes_;
    Troupe troupe_;
    Phantom phantom_;
    Air air_;
    Surroundings surroundings_;
    std::optional<CaveShape> cave_;  // round the head
    Cell cave_middle_;

    Pose eye_;
    Lamp lamp_;
    Glow bounce_;
    Stage stage_;
};

}  // namespace shadowlight
