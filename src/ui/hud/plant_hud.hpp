#pragma once

#include <optional>

#include "rules/event.hpp"
#include "ui/animation.hpp"
#include "ui/hints/hint_rules.hpp"
#include "ui/hud/markers.hpp"
#include "ui/map/room_map.hpp"

namespace shadowlight::ui {

// The part of the top left corner that the status and the room map take.
inline constexpr Point kPlantCornerSize{226.0F, 296.0F};

// What a plant adds to the HUD.
class PlantHud {
public:
    void present(const rules::World& world, const rules::Events& events);
    void advance(float seconds);
    void settle();

    // Under the room's name: the kills, the generators, and the room map.
    void draw_corner(Canvas& canvas, const FrameState& frame_state) const;
    // The name of a room that is newly entered. `at` is the middle of its rule.
    void draw_title(Canvas& canvas, Point at) const;
    void draw_in_view(Canvas& canvas, const ViewCamera& camera, const FrameState& frame_state,
                      const rules::Perception& perception) const;

private:
    std::optional<int> turn_;  // that the room map and the objective are of
    RoomMap room_map_;
    std::string objective_;
    bool is_lift_ready_ = false;
    std::string title_;
    Fade title_fade_{.fade_in = 0.0F, .fade_out = 0.0F};
    WorldMarkers markers_;
};

// The chasm or the fixture that the player is at, and the control for it.
std::optional<Hint> prompt_in_plant(const FrameState& frame_state, View view);

}  // namespace shadowlight::ui
