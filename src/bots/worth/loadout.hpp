#pragma once

#include "bots/observation.hpp"
#include "rules/combat/stats.hpp"

namespace shadowlight::bots {

// What a bot makes of the items that it carries and wears.
class Loadout {
public:
    // The mode and the status must outlive it.
    Loadout(const rules::Mode& mode, const Status& status);

    const rules::CombatStats& combat_stats() const { return combat_stats_; }

    bool has_room() const { return std::ssize(status_.inventory.carried) < rules::kCarrySlots; }

    // The carry slot of one of this type: the first, or the one that does most.
    std::optional<int> first(rules::ItemType type) const;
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
    std::optional<Exchange> exchange_for(const std::vector<rules::Item>& pile) const;

private:
    const rules::ItemKind& kind_of(const rules::Item& item) const { return mode_.items[item.kind]; }
    std::int64_t strength_with(const rules::Item& item) const;
    int worth_of(const rules::Item& item) const;

    template <typename Score>
    std::optional<int> best_carried(Score score) const;

    const rules::Mode& mode_;
    const Status& status_;
    rules::Player wearer_;  // only what `combat_stats_of` and `melee_dice_of` read
    rules::CombatStats combat_stats_;
};

}  // namespace shadowlight::bots
