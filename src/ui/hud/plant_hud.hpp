#pragma once

#include <optional>

#include "rules/event.hpp"
#include "ui/hints/lessons.hpp"
#include "ui/hud/fade.hpp"
#include "ui/hud/view_marks.hpp"
#include "ui/room_plan.hpp"

namespace shadowlight {

// The part of the top left corner that the status and the room map take.
inline constexpr Point kPlantCornerSize{226.0F, 296.0F};

// What a plant adds to the HUD.
class PlantHud {
public:
    void present(const World& world, const Events& events);
    void advance(float seconds);
    void settle();

    // Under the room's name: the kills, the generators, and the room map.
    void draw_corner(Canvas& canvas, const Situation& situation) const;
    // The name of a room that is newly entered. `at` is the middle of its rule.
    void draw_title(Canvas& canvas, Point at) const;
    void draw_in_view(Canvas& canvas, const Lens& lens, const Situation& situation, const Perception& perception) const;

private:
    std::optional<int> turn_;  // that the room map and the objective are of
    PlanOfRooms plan_;
    std::string errand_;
    bool is_lift_ready_ = false;
    std::string title_;
    Fade title_fade_{.rise = 0.0F, .fall = 0.0F};
    ViewMarks marks_;
};

// The chasm or the fixture that the player is at, and the control for it.
std::optional<Hint> prompt_in_plant(const Situation& situation, View view);

}  // namespace shadowlight
