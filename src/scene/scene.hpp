#pragma once

#include <functional>

#include "rules/event.hpp"
#include "scene/air.hpp"
#include "scene/arms.hpp"
#include "scene/chests.hpp"
#include "scene/doors.hpp"
#include "scene/eyes.hpp"
#include "scene/flashlight.hpp"
#include "scene/head.hpp"
#include "scene/lair.hpp"
#include "scene/phantom.hpp"
#include "scene/piles.hpp"
#include "scene/plant/lamps.hpp"
#include "scene/plant/machinery.hpp"
#include "scene/previews.hpp"
#include "scene/surroundings.hpp"
#include "scene/throws.hpp"
#include "scene/traps.hpp"
#include "scene/troupe.hpp"
#include "scene/worn_light.hpp"

namespace shadowlight {

// The world as it looks from moment to moment. The world moves a turn at a time; the scene never stops.
class Scene {
public:
    // Both must outlive the scene.
    Scene(const World& world, const Settings& settings);
    Scene(const Scene&) = delete;
    Scene& operator=(const Scene&) = delete;

    // Starts with the player waking on the floor. Their first turn cuts it short.
    void begin_opening();
    // To be called after every `step`, with what it returned.
    void present(const Events& events);
    void advance(float seconds);
    // Finishes all that is in motion, and lets the eyes adapt.
    void settle();

    void aim(float yaw, float pitch);
    // The ways of the leap and the sprint that the player is poised for, whose ends are then marked.
    void intend(std::optional<Direction> leap, std::optional<Direction> sprint) { previews_.intend(leap, sprint); }
    // Puts the camera at a point of the plan, whatever the player's tile.
    void place(float x, float z);

    // It lags the world's through the first half of a climb, and until a door has fallen.
    const Level& shown_level() const { return chambers_.level(); }
    const Surroundings& surroundings() const { return surroundings_; }
    const Pose& eye() const { return eye_; }
    const Lamp& lamp() const { return lamp_; }
    // True during a climb, and from being caught until waking: no command should be given.
    bool is_in_transit() const;
    // True once a death or an escape has played out.
    bool has_ended() const;
    // How much of the view is hidden by a fade, 0 to 1.
    float curtain() const { return staging().curtain; }

    // What a view of this width over height shows now. It holds until the scene is next used.
    const Stage& stage(float aspect);

private:
    struct Motions;

    // What the rules have done, and is not to be seen until a blow, a missile or the player has landed.
    struct Sequel {
        float seconds_left = 0.0F;
        std::function<void(Scene&)> act;
    };

    void act_out(const Events& events);
    void begin(SetPiece piece);
    void advance_set_piece(float seconds);
    void arrive();
    void follow_world();
    void follow_head();
    void advance_doors(float seconds);
    void fill_in_behind();
    void advance_light(float seconds);
    void advance_sequels(float seconds);
    void advance_creatures(float seconds);
    Staging staging() const;
    void stage_figures(std::span<const Cell> tiles);
    void stage_glows(std::span<const Cell> tiles);

    const World& world_;
    const Settings& settings_;
    float time_ = 0.0F;
    float stillness_ = 0.0F;  // 1 while time is stopped
    float haste_ = 0.0F;
    std::optional<Events> on_arrival_;  // what has happened on a level that is not yet shown
    SetPiece set_piece_ = SetPiece::None;
    float set_piece_seconds_ = 0.0F;
    float set_piece_speed_ = 1.0F;
    bool leaves_by_door_ = false;

    Chambers chambers_;
    Head head_;
    Flashlight flashlight_;
    Eyes eyes_;
    Troupe troupe_;
    std::vector<Sequel> sequels_;
    std::vector<Figure> left_behind_;  // gone from the world, but not yet from sight
    std::optional<Figure> catcher_;
    float catcher_pitch_ = 0.0F;
    Phantom phantom_;
    Air air_;
    Surroundings surroundings_;
    Doors doors_;
    Chests chests_;
    Traps traps_;
    Arms arms_;
    Throws throws_;
    Previews previews_;
    Piles piles_;
    BossLair lair_;
    WornLight worn_light_;
    Machinery machinery_;
    Lamps lamps_;
    std::optional<CaveShape> cave_;  // round the camera
    Cell cave_middle_;

    Pose eye_;
    Lamp lamp_;
    Glow bounce_;
    Stage stage_;
};

}  // namespace shadowlight
