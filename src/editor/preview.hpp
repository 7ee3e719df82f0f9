// Games made from a draft as it stands: one for the preview, and one for a playtest.
#pragma once

#include "editor/draft.hpp"
#include "rules/world.hpp"

namespace shadowlight::editor {

struct Viewpoint {
    Cell cell;
    Direction facing = Direction::North;

    friend bool operator==(const Viewpoint&, const Viewpoint&) = default;
};

// From where the cursor can be seen: a few tiles back from it, facing as nearly the `wanted` way as the ground allows.
// Nothing if it is deep in rock.
std::optional<Viewpoint> viewpoint_on(const Draft& draft, Cell cursor, Direction wanted);

// The part of the draft that can be seen from there, with nothing in it that was not drawn.
rules::World make_preview_world(const Draft& draft, const rules::Mode& mode, Viewpoint eye);

// The cursor itself if it can be stood on, and otherwise where it is seen from.
std::optional<Viewpoint> playtest_start(const Draft& draft, Cell cursor, Direction wanted);
rules::World make_playtest_world(const Draft& draft, const rules::Mode& mode, Viewpoint start);

}  // namespace shadowlight::editor
