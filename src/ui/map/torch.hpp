// Light on the map.
#pragma once

#include "ui/map/sheet.hpp"
#include "ui/map/survey.hpp"
#include "ui/situation.hpp"

namespace shadowlight {

// A wash over the floor that the beam falls on.
void draw_beam(Canvas& canvas, const MapSheet& sheet, const Survey& survey, const Situation& situation);

// The same for the lamps of rooms that have power, and for flares.
void draw_lamplight(Canvas& canvas, const MapSheet& sheet, const Survey& survey, const World& world);

// For a player who remembers nothing: blacks out all of `frame` but what the beam lights, and the walls that stop it.
void draw_dark_round_beam(Canvas& canvas, const MapSheet& sheet, Rect frame, const Survey& survey,
                          const Situation& situation);

}  // namespace shadowlight
