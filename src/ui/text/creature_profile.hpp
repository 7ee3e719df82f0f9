// The sketches of each kind of creature.
#pragma once

#include "rules/mode.hpp"
#include "ui/draw/pen.hpp"

namespace shadowlight::ui {

// How the interface draws a kind of creature.
struct CreatureProfile {
    using Sketch = void (*)(const Pen&, Colour pale);

    Sketch awake = nullptr;
    Sketch asleep = nullptr;  // null if it looks the same
};

// That of its shape. An unknown shape gets a shadow's.
CreatureProfile profile_of(const rules::CreatureKind& kind);

}  // namespace shadowlight::ui
