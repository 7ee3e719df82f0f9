#include "rules/light/beam.hpp"

#include <cstdlib>

namespace shadowlight::rules {
namespace {

// A creature, in fine units. Its height is measured from the lamp's.
constexpr int kBodyRadius = 8;
constexpr int kUpToHead = 11;
constexpr int kDownToBack = 10;  // of one that is lying
constexpr int kDownToKnees = 13;
constexpr int kDownToFeet = 21;
constexpr int kOutFromRock = 19;  // from the middle of the tile that it is inside

// However wide a beam is, what is further above or below its axis is out of the picture.
constexpr int kTallestBeamDegrees = 60;

// A tile of rock is an octagon: nothing of it is further from its middle than this, along both axes added together.
constexpr int kWornCorner = 22;

int floor_sqrt(int value) {
    int root = 0;
    for (int bit = 1 << 14; bit > 0; bit /= 2)
        if ((root + bit) * (root + bit) <= value) root += bit;
    return root;
}

int length_of(Cell offset) { return floor_sqrt(squared_distance(offset, {})); }

// The arc tangent of `size / distance`, to the nearest degree, by a rational approximation.
int degrees_subtended(int size, int distance) {
    if (distance <= 0) return 90;
    const std::int64_t shared = std::int64_t{3} * size * distance;
    const std::int64_t toward = shared + std::int64_t{5} * size * size;
    const std::int64_t whole = toward + shared + std::int64_t{5} * distance * distance;
    return static_cast<int>((90 * toward + whole / 2) / whole);
}

// In degrees above level.
int top_of_body(int distance, Posture posture) {
    return posture == Posture::Lying ? -degrees_subtended(kDownToBack, distance + kBodyRadius)
                                     : degrees_subtended(kUpToHead, distance - kBodyRadius);
}

// How many degrees wide a cone is where it passes nearest to a body, which goes `down` below the lamp. Nothing if all
// of it passes over or under.
std::optional<int> width_across_body(int angle, int tilt, int distance, int down, Posture posture) {
    const int tallness = std::min(angle, kTallestBeamDegrees);
    const int miss = 2 * (tilt > 0 ? tilt - top_of_body(distance, posture)
                                   : -tilt - degrees_subtended(down, distance - kBodyRadius));
    if (miss <= 0) return angle;
    if (miss >= tallness) return std::nullopt;
    return floor_sqrt(angle * angle * (tallness * tallness - miss * miss)) / tallness;
}

// By separating axes: the octagon's four, and the line's own normal. Both ends are measured from the tile's middle.
bool line_meets_rock(Cell from, Cell to) {
    const auto passes_by = [](int first, int second, int extent) {
        return std::min(first, second) > extent || std::max(first, second) < -extent;
    };
    constexpr int kHalfTile = kFineUnits / 2;
    if (passes_by(from.x, to.x, kHalfTile) || passes_by(from.y, to.y, kHalfTile) ||
        passes_by(from.x + from.y, to.x + to.y, kWornCorner) || passes_by(from.x - from.y, to.x - to.y, kWornCorner))
        return false;
    const int longer = steps_between(from, to);
    const int shorter = std::min(std::abs(to.x - from.x), std::abs(to.y - from.y));
    return std::abs(from.x * to.y - from.y * to.x) <= kHalfTile * longer + (kWornCorner - kHalfTile) * shorter;
}

Cell cell_at_fine(Cell place) {
    return {(place.x + kFineUnits / 2) / kFineUnits, (place.y + kFineUnits / 2) / kFineUnits};
}

// The tile that it begins in does not count, and nor does `last`.
bool is_clear_line(const levels::Level& level, Cell from, Cell to, Cell last) {
    const Cell first = cell_at_fine(from);
    const Cell end = cell_at_fine(to);
    for (int y = std::min(first.y, end.y); y <= std::max(first.y, end.y); ++y) {
        for (int x = std::min(first.x, end.x); x <= std::max(first.x, end.x); ++x) {
            const Cell cell{x, y};
            if (cell != first && cell != last && levels::is_opaque(level.tile_at(cell)) &&
                line_meets_rock(from - fine_middle_of(cell), to - fine_middle_of(cell)))
                return false;
        }
    }
    return true;
}

}  // namespace

Beam::Beam(const BeamRules& rules, Aim aim, int sweep)
    : rules_(rules), aim_(aim), sweep_(sweep), level_arc_(aim.heading, rules.angle, sweep) {}

bool Beam::is_lowered() const { return rules_.lowered_reach > 0 && std::abs(aim_.tilt) >= kLoweredFromDegrees; }

int Beam::reach() const { return is_lowered() ? std::min(rules_.lowered_reach, rules_.reach) : rules_.reach; }

bool Beam::covers(Cell offset, Posture posture) const {
    if (!level_arc_.contains(offset)) return false;
    if (aim_.tilt == 0 || rules_.core == 0) return true;
    const std::optional<int> width =
        width_across_body(rules_.angle, aim_.tilt, length_of(offset), kDownToFeet, posture);
    return width && Arc(aim_.heading, *width, sweep_).contains(offset);
}

Exposure Beam::exposure_at(Cell offset, Posture posture) const {
    if (!covers(offset, posture)) return Exposure::Dark;
    if (rules_.core == 0) return Exposure::Core;
    const int distance = length_of(offset);
    const std::optional<int> width = width_across_body(rules_.core, aim_.tilt, distance, kDownToKnees, posture);
    const int body = 2 * degrees_subtended(kBodyRadius, distance);
    return width && Arc(aim_.heading, *width + body, sweep_).contains(offset) ? Exposure::Core : Exposure::Spill;
}

std::optional<Cell> open_face_of(const levels::Level& level, Cell rock, Cell player) {
    const auto cost = [&](Cell open) { return squared_distance(open, player) + 2 * squared_distance(open, rock); };
    std::optional<Cell> face;
    for (const Direction direction : kDirections) {
        const Cell next = rock + direction;
        if (!levels::is_rock(level.tile_at(next)) && (!face || cost(next) < cost(*face))) face = next;
    }
    return face;
}

bool is_in_line_of_lamp(const levels::Level& level, Cell lamp, Cell creature, Cell player) {
    Cell middle = fine_middle_of(creature);
    Cell standing = creature;
    if (levels::is_rock(level.tile_at(creature))) {
        const std::optional<Cell> face = open_face_of(level, creature, player);
        if (!face) return false;
        middle = middle + (*face - creature) * kOutFromRock;
        standing = *face;
    }
    const Cell along = middle - lamp;
    const int length = std::max(length_of(along), 1);
    const Cell flank{-along.y * kBodyRadius / length, along.x * kBodyRadius / length};
    return std::ranges::any_of(std::array{middle, middle + flank, middle - flank},
                               [&](Cell target) { return is_clear_line(level, lamp, target, standing); });
}

}  // namespace shadowlight::rules
