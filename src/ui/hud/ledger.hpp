#pragma once

#include <functional>

#include "rules/world.hpp"
#include "ui/contents.hpp"
#include "ui/draw/pen.hpp"
#include "ui/draw/text.hpp"

namespace shadowlight {

// What stands between the player and the door.
enum class NextTask : std::uint8_t { FindKey, OpenChest, OpenDoor, GoThrough };

// Nothing where the exit is not a door. It reads every tile.
std::optional<NextTask> errand_in(const World& world, const Contents& contents);
std::string_view errand_in_words(NextTask errand);

// How far the status panel reaches below the level's name; 0 where it has nothing to show.
float ledger_height(const World& world);

// A sketch and a few words, on the baseline `y`.
void draw_ledger_line(Canvas& canvas, float y, const std::function<void(const Pen&)>& sketch, std::string_view words,
                      TextStyle style);

// Under the level's number: the score, the points at stake, the objective, and the boons at work.
void draw_ledger(Canvas& canvas, const World& world, std::optional<NextTask> errand);

}  // namespace shadowlight
