#pragma once

#include "bots/observation.hpp"

namespace shadowlight::bots {

// Risks are in hundredths of a point of sanity.
inline constexpr int kRiskOfOnePoint = 100;

// What the endless bot knows of the creatures and traps round it. The mode must outlive it.
class ThreatMap {
public:
    explicit ThreatMap(const rules::Mode& mode) : mode_(&mode) {}

    void update(const Observation& observation);

    bool is_occupied(Cell cell) const;
    // What passing a cell adds to a route, in steps.
    int weight_at(Cell cell) const;
    // Of the creatures, if the turn ends on `cell` with this light, aimed at the worst of them.
    int risk_at(Cell cell, rules::Light light) const;
    // Of the spikes there, if the turn ends on them.
    int risk_of_spikes(Cell cell) const;

    // The creature in sight that is the greatest risk at `cell`, and how great.
    struct Worst {
        SeenCreature creature;
        int risk = 0;
    };
    std::optional<Worst> worst_at(Cell cell) const;

private:
    struct Sighting {
        SeenCreature creature;
        int turn = 0;
    };

    int risk_from(const Sighting& sighting, Cell cell, rules::Light light, bool is_lit) const;
    int chance_of_strike(const SeenCreature& creature, Cell cell, rules::Light light, bool is_lit) const;

    const rules::Mode* mode_;
    Status status_;
    int haste_ = 100;
    int frozen_turns_ = 0;
    std::vector<Sighting> sightings_;
    std::vector<SeenTrap> traps_;
};

}  // namespace shadowlight::bots
