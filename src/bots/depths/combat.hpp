// What the depths bot wears and carries, and how it fights.
#pragma once

#include "bots/bot.hpp"
#include "bots/depths/known_floor.hpp"
#include "bots/observation.hpp"
#include "rules/combat/stats.hpp"
#include "rules/command.hpp"

namespace shadowlight::bots {

// What the depths bot makes of the things that it carries and wears.
class Loadout {
public:
    // The mode and the status must outlive it.
    Loadout(const rules::Mode& mode, const Status& status);

    const rules::CombatStats& combat_stats() const { return combat_stats_; }

    // The carry slot of one of this type: the first, or the one that does most.
    std::optional<int> first(rules::ObjectType type) const;
    std::optional<int> strongest_wand() const;
    std::optional<int> strongest_flask_within(int sanity) const;

    // The mean damage of each, in halves of a point, should it hit. 0 if it lacks the means.
    int melee_damage() const;
    int ranged_damage() const;
    int wand_damage() const;

    // The carry slot of what would be the most gain to wear.
    std::optional<int> best_to_wear() const;

    // With a full pack, the carry slot to give up for the best of `pile`; and the place of that in the pile.
    struct Exchange {
        int carried = 0;
        int lying = 0;
    };
    std::optional<Exchange> exchange_for(const std::vector<rules::Object>& pile) const;

private:
    const rules::ObjectKind& kind_of(const rules::Object& object) const { return mode_.objects[object.kind]; }
    std::int64_t strength_with(const rules::Object& object) const;
    int worth_of(const rules::Object& object) const;

    template <typename Score>
    std::optional<int> best_carried(Score score) const;

    const rules::Mode& mode_;
    const Status& status_;
    rules::Player wearer_;  // only what `combat_stats_of` and `melee_dice_of` read
    rules::CombatStats combat_stats_;
};

// One turn of the depths bot's fight with what it sees.
class CombatPlanner {
public:
    // All must outlive it. `winding_up` are those that had already given their warning a turn ago.
    CombatPlanner(const rules::Mode& mode, const Observation& observation, const KnownFloor& known_floor,
                  const Loadout& loadout, const std::vector<rules::CreatureId>& winding_up);

    // Nothing if there is none that it can, or need, harm from where it stands.
    std::optional<Commands> choose() const;

private:
    const rules::CreatureKind& kind_of(const SeenCreature& creature) const { return mode_.creatures[creature.kind]; }
    int worst_this_turn() const;
    bool is_worth_a_bolt(const SeenCreature& foe) const;

    std::optional<Commands> drink() const;
    std::optional<Commands> step_back() const;
    std::optional<Commands> aim_at(const SeenCreature& foe) const;
    Commands strike(const SeenCreature& foe) const;
    Commands facing(const SeenCreature& foe, rules::Command command) const;

    const rules::Mode& mode_;
    const Status& status_;
    const KnownFloor& known_floor_;
    const Loadout& loadout_;
    const std::vector<rules::CreatureId>& winding_up_;
    std::vector<SeenCreature> foes_;  // the nearest first, and of those the weakest
};

}  // namespace shadowlight::bots
