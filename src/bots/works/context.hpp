// All that the works bot decides a turn by: its policy, its supplies and what it senses.
#pragma once

#include "bots/observation.hpp"
#include "bots/works/known_plant.hpp"

namespace shadowlight::bots {

// Each can be taken away, to show what it is worth.
struct WorksPolicy {
    bool evades = true;
    bool listens = true;
    bool holds_with_beam = true;  // at what shuns the light
    bool fights = true;           // more than what stands in its way
    bool gathers = true;          // more than fuses need
    bool throws = true;
    bool sprints = true;
    bool uses_switches = true;
    bool always_high = false;  // the light is always on high
};

inline constexpr WorksPolicy kRecklessWorksPolicy{
    .evades = false, .listens = false, .uses_switches = false, .always_high = true};

// What a bot makes of its pack at one moment. Worth is in the strides that a thing is worth going out of the way for.
class Supplies {
public:
    Supplies(const rules::Mode& mode, const WorksPolicy& policy, const Status& status, int generators_lacking);

    int count_of(rules::Effect effect) const;
    // The first kind with this effect of which it has any.
    const rules::GearKind* carried(rules::Effect effect) const;
    int total_power() const { return status_.power + status_.batteries * mode_.full_power; }
    // In the pack, or in parts.
    bool has_fuse() const { return potential_fuses_ > 0; }

    // Whether it is a fuse, or a part of one.
    bool makes_fuses(char sign) const;
    int worth_of(const levels::Item& item) const;
    int worth_of_seam() const;
    // On average, for its drop and for being rid of it.
    int worth_of_killing(const rules::CreatureKind& kind) const;

    // The sign of what it would make, given a quiet turn.
    std::optional<char> next_to_craft() const;

private:
    int held(char sign) const;
    int worth_of_gear(char sign) const;
    int worth_of_product(const rules::GearKind& kind) const;
    int mean_worth_of(std::string_view signs) const;
    bool should_craft(const rules::GearKind& kind) const;
    bool spares_a_battery(const rules::GearKind& kind) const;

    const rules::Mode& mode_;
    const WorksPolicy& policy_;
    const Status& status_;
    int generators_lacking_;
    int potential_fuses_ = 0;
};

// All that a bot in a plant goes by in choosing one turn's act.
struct WorksContext {
    const rules::Mode& mode;
    const WorksPolicy& policy;
    const Status& status;
    const KnownPlant& known_plant;
    const Supplies& supplies;
    const std::vector<SeenCreature>& foes;  // seen in this turn
    const std::vector<rules::Noise>& noises;
    int returns = 0;        // to this cell, of late
    int turns_in_room = 0;  // over all its visits

    const rules::CreatureKind& kind_of(const SeenCreature& foe) const { return mode.creatures[foe.kind]; }
    bool is_occupied(Cell cell) const { return std::ranges::count(foes, cell, &SeenCreature::cell) > 0; }
    // A creature stands still, and out of a throw's reach, unless the player is in its room or at a door of it.
    bool shares_room(const SeenCreature& foe, Cell cell) const {
        const std::optional<int> room = known_plant.room_at(foe.cell);
        return !room || known_plant.rooms()[*room].with_walls().contains(cell);
    }
    // Whether a blow from this cell would drive it over an edge.
    bool would_fall(const SeenCreature& foe, Cell striker) const {
        return mode.moves.strikes && !kind_of(foe).flies &&
               known_plant.at(foe.cell + (foe.cell - striker)) == levels::Tile::Chasm;
    }
};

}  // namespace shadowlight::bots
