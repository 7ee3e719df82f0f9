#pragma once

#include <functional>

#include "rules/world.hpp"
#include "ui/draw/pen.hpp"
#include "ui/draw/text.hpp"
#include "ui/mode_features.hpp"

namespace shadowlight::ui {

// What stands between the player and the door.
enum class Objective : std::uint8_t { FindKey, OpenChest, OpenDoor, GoThrough };

// Nothing where the exit is not a door. It reads every tile.
std::optional<Objective> objective_in(const rules::World& world, const ModeFeatures& contents);
std::string_view objective_text(Objective objective);

// How far the status panel reaches below the level's name; 0 where it has nothing to show.
float status_panel_height(const rules::World& world);

// A sketch and a few words, on the baseline `y`.
void draw_status_line(Canvas& canvas, float y, const std::function<void(const Pen&)>& sketch, std::string_view words,
                      TextStyle style);

// Under the level's number: the score, the points at stake, the objective, and the boons at work.
void draw_status_panel(Canvas& canvas, const rules::World& world, std::optional<Objective> objective);

}  // namespace shadowlight::ui
