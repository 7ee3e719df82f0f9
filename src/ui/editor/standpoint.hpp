// Games made from a draft as it stands: one for the preview, and one for a playtest.
#pragma once

#include "rules/world.hpp"
#include "ui/editor/draft.hpp"

namespace shadowlight {

struct Standpoint {
    Cell cell;
    Direction facing = Direction::North;

    friend bool operator==(const Standpoint&, const Standpoint&) = default;
};

// From where the cursor can be seen: a few tiles back from it, facing as nearly the `wanted` way as the ground allows.
// Nothing if it is deep in rock.
std::optional<Standpoint> standpoint_on(const Draft& draft, Cell cursor, Direction wanted);

// The part of the draft that can be seen from there, with nothing in it that was not drawn.
World preview_world(const Draft& draft, const Mode& mode, Standpoint eye);

// The cursor itself if it can be stood on, and otherwise where it is seen from.
std::optional<Standpoint> trial_start(const Draft& draft, Cell cursor, Direction wanted);
World trial_world(const Draft& draft, const Mode& mode, Standpoint start);

}  // namespace shadowlight
