// The shape of the flashlight's beam, and what stands between it and a creature.
#pragma once

#include <optional>

#include "grid/arc.hpp"
#include "levels/level.hpp"
#include "rules/mode.hpp"

namespace shadowlight::rules {

// Places here are finer than tiles: so many units to a tile, counted from the middle of tile (0, 0).
inline constexpr int kFineUnits = 32;
constexpr Cell fine_middle_of(Cell cell) { return cell * kFineUnits; }

// From this many degrees off level, the beam is on the floor or the roof.
inline constexpr int kLoweredFromDegrees = 35;
// The tilt that a key lowers the lamp to.
inline constexpr int kLoweredTilt = -55;

enum class Exposure : std::uint8_t { Dark, Spill, Core };

enum class Posture : std::uint8_t { Upright, Lying };

struct Aim {
    int heading = 0;
    int tilt = 0;

    friend constexpr bool operator==(Aim, Aim) = default;
};

// A beam with no core is a flat wedge, all of which burns. One with a core is a cone, which a tilt takes over or under
// what stands on the floor.
class Beam {
public:
    // With a `sweep`, all that it covers in turning by that many degrees.
    Beam(const BeamRules& rules, Aim aim, int sweep = 0);

    int reach() const;  // in tiles
    bool is_lowered() const;

    // Whether it points at a body this many fine units from the lamp, however far off that is.
    bool covers(Cell offset, Posture posture = Posture::Upright) const;
    Exposure exposure_at(Cell offset, Posture posture = Posture::Upright) const;

private:
    BeamRules rules_;
    Aim aim_;
    int sweep_;
    Arc level_arc_;
};

// A creature inside rock shows at a face: that of this open tile, which is the one best placed for the player.
std::optional<Cell> open_face_of(const levels::Level& level, Cell rock, Cell player);

// Whether a lamp at the fine place `lamp` has a clear line to a creature's middle or to one of its flanks, past rock
// whose corners are worn as they are drawn.
bool is_in_line_of_lamp(const levels::Level& level, Cell lamp, Cell creature, Cell player);

}  // namespace shadowlight::rules
