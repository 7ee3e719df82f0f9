#pragma once

#include <variant>

#include "grid/cell.hpp"

namespace shadowlight {

// The heading is apart from the direction, so that backing away keeps the beam on a pursuer.
struct Step {
    Direction direction = Direction::North;
    int heading = 0;
};

// Free. Turns by `degrees` (clockwise if positive), and the beam covers all of the arc between.
struct Look {
    int degrees = 0;
};

struct Wait {};
struct Crank {};

// Free, all three. Cycling goes off, low, high, off; the other two stop at their end.
struct CycleLight {};
struct BrightenLight {};
struct DimLight {};

// An arrow, along the heading.
struct Shoot {};

// Free. Makes the defence with this sign the first to be used.
struct Prefer {
    char sign = ' ';
};

// By the stair that the player stands on, where the mode descends.
struct Climb {
    bool down = true;
};

// To wear, take off and use each take a turn. The rest are free.
enum class Verb : std::uint8_t { Wear, TakeOff, Drop, Destroy, Use, Take };

struct Handle {
    Verb verb = Verb::Use;
    int slot = 0;  // from 0: a worn slot to take off, a place in the pile underfoot to take, or else a carry slot
};

using Command =
    std::variant<Step, Look, Wait, Crank, CycleLight, BrightenLight, DimLight, Shoot, Prefer, Climb, Handle>;

// Whether the world moves on after a command.
enum class Cost : std::uint8_t { Free, Turn };

}  // namespace shadowlight
