#pragma once

#include <string_view>

#include "rules/mode.hpp"
#include "ui/draw/pen.hpp"

namespace shadowlight {

// How the interface draws and speaks of a kind of creature.
struct Portrait {
    using Sketch = void (*)(const Pen&, Colour pale);

    Sketch awake = nullptr;
    Sketch asleep = nullptr;  // null if it looks the same
    std::string_view notices;
    std::string_view warns;  // {} is the side that it is on
    std::string_view strikes;
    std::string_view burns;
    std::string_view is_thrown;
    std::string_view is_destroyed;
    std::string_view stirs;
    std::string_view wakes;
    std::string_view killed_you;
};

// By its name. A kind that a player has added gets a shadow's shape, and words that suit anything.
const Portrait& portrait_of(const CreatureKind& kind);

}  // namespace shadowlight
