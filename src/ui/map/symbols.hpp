#pragma once

#include "rules/mode.hpp"
#include "ui/draw/canvas.hpp"

namespace shadowlight {

enum class Symbol : std::uint8_t {
    You,
    Ladder,
    Hatch,
    StairDown,
    StairUp,
    Pile,
    Gate,
    OpenGate,
    Obstacle,
    Litter,
    SpikesIn,
    SpikesArmed,
    SpikesOut,
    Chest,
    OpenChest,
    Door,
    OpenDoor,
    SealedDoor,
    Battery,
    Key,
    Relic,
    Noise,
    Draught,
    Unexplored
};

// As the map shows it; `turn` is for those that point.
void draw_symbol(Canvas& canvas, Symbol symbol, Point at, float scale = 1.0F, float turn = 0.0F);

void draw_gear_sign(Canvas& canvas, const GearKind& gear, Point at, float scale);
void draw_object_sign(Canvas& canvas, ObjectType type, Point at, float scale);
void draw_creature_sign(Canvas& canvas, const CreatureKind& kind, bool asleep, Point at, float scale);

}  // namespace shadowlight
