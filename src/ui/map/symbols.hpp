// The map's symbols, for tiles and for what is on them.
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
    Unexplored,
    Chasm,
    Seam,
    Switch,
    ThrownSwitch,
    Generator,
    RunningGenerator,
    BurningFlare,
    Machinery,  // this and those after it fill their tiles
    Belt,
    Bulkhead,
    OpenBulkhead,
    Shutter,
    OpenShutter,
    Lift,
};

// In units, at a scale of one.
inline constexpr float kSymbolRadius = 10.5F;

// Whether it is drawn to the edges of its tile, and so keeps to the scale of the map.
constexpr bool fills_tile(Symbol symbol) { return symbol >= Symbol::Machinery; }

// As the map shows it; `turn` is for those that point.
void draw_symbol(Canvas& canvas, Symbol symbol, Point at, float scale = 1.0F, float turn = 0.0F);

void draw_item_sign(Canvas& canvas, const Mode& mode, const Item& item, Point at, float scale);
void draw_gear_sign(Canvas& canvas, const GearKind& gear, Point at, float scale);
void draw_object_sign(Canvas& canvas, ObjectType type, Point at, float scale);
void draw_creature_sign(Canvas& canvas, const CreatureKind& kind, bool asleep, Point at, float scale);

}  // namespace shadowlight
