#pragma once

#include "grid/field_of_view.hpp"
#include "rules/event.hpp"
#include "rules/light/beam.hpp"
#include "rules/light/lamplight.hpp"

namespace shadowlight::rules {

// Lines of sight from the player, whatever the light. What is opaque stops them.
FieldOfView view_from_player(const World& world, int radius);

// As the player holds it, lit or not.
Beam beam_of(const World& world, int sweep = 0);

// Of whatever is on the cell: a sleeper lies low, so that a raised beam passes over it.
Posture posture_at(const World& world, Cell cell);

// In tiles, at its present tilt.
int beam_reach_of(const World& world);

// What the player's eyes and beam reach from where they stand. What a lamp or a flare lights is seen from afar.
class Eyesight {
public:
    // With a `sweep`, all that they reach in turning by that many degrees.
    explicit Eyesight(const World& world, int sweep = 0);

    bool lights(Cell cell) const;  // with the beam
    bool sees(Cell cell) const;

    // The same for a creature, which rock can hide though a part of its tile is lit.
    Exposure exposure_of(Cell creature) const;
    bool sees_creature(Cell creature) const;

    // In reading order, and only cells of the level.
    std::vector<Cell> seen_cells() const;

private:
    bool sees_without_beam(Cell cell) const;

    const World& world_;
    Cell eye_;
    int all_round_;
    Beam beam_;
    std::optional<int> beam_reach_;  // nothing while the light is off
    Lamplight lamplight_;
    FieldOfView view_;
};

// Whether the beam, the player's worn light, a lamp or a flare is on a creature that stands there.
bool is_in_light(const World& world, Cell cell);

// Adds what the player sees to the map, disturbs the sleepers that the beam falls on, and reports the creatures newly
// sighted or newly in the beam.
void observe(World& world, Events& events, int sweep = 0);

}  // namespace shadowlight::rules
