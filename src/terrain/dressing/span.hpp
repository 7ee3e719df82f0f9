// What reaches from wall to wall is built a tile at a time, since a tile is drawn only when it is in view.
#pragma once

#include <optional>
#include <vector>

#include "levels/level.hpp"
#include "terrain/space.hpp"

namespace shadowlight::terrain {

// The open tiles in line with this one, `way` being east or south. Every one of them has the same span. There is none
// along a passage, through a gate or a ladder's shaft, or where the walls are too far apart.
std::optional<Area> span_through(const levels::Level& level, Cell cell, Direction way);

// A tile's part of a span, for what curves from wall to wall. It is on every `spacing`th line, and at least 3 long.
struct SpanPart {
    glm::vec2 from;  // the span's ends, inside the rock
    glm::vec2 to;
    float start;  // the shares of the way between them that are this tile's
    float end;

    float length() const { return glm::distance(from, to); }
    // The share of the whole span at `part` of this tile's.
    float share_at(float part) const { return glm::mix(start, end, part); }
    glm::vec2 place_at(float share) const { return glm::mix(from, to, share); }
};
// Those that run east and south over the tile.
std::vector<SpanPart> span_parts_over(const levels::Level& level, Cell cell, int spacing);

// Differs when either of the tile's spans does, however far off the change.
std::uint64_t hash_of_spans(const levels::Level& level, Cell cell);

}  // namespace shadowlight::terrain
