#pragma once

#include "grid/arc.hpp"
#include "grid/field_of_view.hpp"
#include "rules/event.hpp"
#include "rules/light/lamplight.hpp"

namespace shadowlight::rules {

// Lines of sight from the player, whatever the light. What is opaque stops them.
FieldOfView view_from_player(const World& world, int radius);

// From this many degrees off level, the beam is on the floor or the roof.
inline constexpr int kLoweredFromDegrees = 35;

// In tiles, at its present tilt.
int beam_reach_of(const World& world);

// What the player's eyes and beam reach from where they stand. What a lamp or a flare lights is seen from afar.
class Eyesight {
public:
    // With a `sweep`, all that they reach in turning by that many degrees.
    explicit Eyesight(const World& world, int sweep = 0);

    bool lights(Cell cell) const;       // with the beam
    bool has_in_core(Cell cell) const;  // the part of the beam that burns
    bool sees(Cell cell) const;

    // In reading order, and only cells of the level.
    std::vector<Cell> seen_cells() const;

private:
    Cell eye_;
    Area level_area_;
    int all_round_;
    std::optional<int> beam_reach_;  // nothing while the light is off
    Arc beam_arc_;
    std::optional<Arc> core_arc_;  // nothing while it passes over or under what stands on the floor
    Lamplight lamplight_;
    FieldOfView view_;
};

// Whether the beam, the player's worn light, a lamp or a flare is on the cell.
bool is_in_light(const World& world, Cell cell);

// Adds what the player sees to the map, disturbs the sleepers that the beam falls on, and reports the creatures newly
// sighted or newly in the beam.
void observe(World& world, Events& events, int sweep = 0);

}  // namespace shadowlight::rules
