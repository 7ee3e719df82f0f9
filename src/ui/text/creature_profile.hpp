// The sketches and the messages of each kind of creature.
#pragma once

#include <string>

#include "rules/mode.hpp"
#include "ui/draw/pen.hpp"

namespace shadowlight::ui {

// How the interface draws and speaks of a kind of creature.
struct CreatureProfile {
    using Sketch = void (*)(const Pen&, Colour pale);

    Sketch awake = nullptr;
    Sketch asleep = nullptr;  // null if it looks the same
    std::string notices;
    std::string warns;  // {} is the side that it is on
    std::string strikes;
    std::string burns;
    std::string is_thrown;
    std::string is_destroyed;  // by the beam
    std::string is_slain;      // by a weapon
    std::string stirs;
    std::string wakes;
    std::string killed_you;
};

// That of its shape, under its own name. An unknown shape gets a shadow's sketch, and words that suit anything.
CreatureProfile profile_of(const rules::CreatureKind& kind);

// The sketches and the words for each shape of creature.

// In the words, @ stands for the kind's name, and always follows an article.
CreatureProfile profile_of_shape(std::string_view shape);

}  // namespace shadowlight::ui
