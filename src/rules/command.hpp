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

using Command = std::variant<Step, Look, Wait, Crank, CycleLight, BrightenLight, DimLight, Shoot, Prefer>;

// Whether the world moves on after a command.
enum class Cost : std::uint8_t { Free, Turn };

}  // namespace shadowlight
