#pragma once

#include "bots/works/plant_notes.hpp"
#include "bots/works/provisions.hpp"

namespace shadowlight {

// All that a bot in a plant goes by in choosing one turn's act.
struct Shift {
    const Mode& mode;
    const FitterHabits& habits;
    const Status& status;
    const PlantNotes& notes;
    const Provisions& provisions;
    const std::vector<SeenCreature>& foes;  // seen in this turn
    const std::vector<Noise>& noises;
    int returns = 0;        // to this cell, of late
    int turns_in_room = 0;  // over all its visits

    const CreatureKind& kind_of(const SeenCreature& foe) const { return mode.creatures[foe.kind]; }
    bool is_taken(Cell cell) const { return std::ranges::count(foes, cell, &SeenCreature::cell) > 0; }
    // A creature stands still, and out of a throw's reach, unless the player is in its room or at a door of it.
    bool shares_room(const SeenCreature& foe, Cell cell) const {
        const std::optional<int> room = notes.room_at(foe.cell);
        return !room || notes.rooms()[*room].with_walls().contains(cell);
    }
    // Whether a blow from this cell would drive it over an edge.
    bool would_fall(const SeenCreature& foe, Cell striker) const {
        return mode.moves.strikes && !kind_of(foe).flies && notes.at(foe.cell + (foe.cell - striker)) == Tile::Chasm;
    }
};

}  // namespace shadowlight
