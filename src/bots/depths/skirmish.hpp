#pragma once

#include "bots/bot.hpp"
#include "bots/depths/floor_notes.hpp"
#include "bots/depths/kit.hpp"

namespace shadowlight {

// One turn of the depths bot's fight with what it sees.
class Skirmish {
public:
    // All must outlive it. `winding_up` are those that had already given their warning a turn ago.
    Skirmish(const Mode& mode, const Observation& observation, const FloorNotes& notes, const Kit& kit,
             const std::vector<CreatureId>& winding_up);

    // Nothing if there is none that it can, or need, harm from where it stands.
    std::optional<Commands> choose() const;

private:
    const CreatureKind& kind_of(const SeenCreature& creature) const { return mode_.creatures[creature.kind]; }
    int worst_this_turn() const;
    bool is_worth_a_bolt(const SeenCreature& foe) const;

    std::optional<Commands> drink() const;
    std::optional<Commands> step_back() const;
    std::optional<Commands> aim_at(const SeenCreature& foe) const;
    Commands strike(const SeenCreature& foe) const;
    Commands facing(const SeenCreature& foe, Command command) const;

    const Mode& mode_;
    const Status& status_;
    const FloorNotes& notes_;
    const Kit& kit_;
    const std::vector<CreatureId>& winding_up_;
    std::vector<SeenCreature> foes_;  // the nearest first, and of those the weakest
};

}  // namespace shadowlight
