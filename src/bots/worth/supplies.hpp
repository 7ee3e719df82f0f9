#pragma once

#include "bots/worth/cost_model.hpp"

namespace shadowlight::bots {

// What a bot makes of the counted things that it has, or might have. Worth is in the steps that a thing is worth going
// out of the way for.
class Supplies {
public:
    // All must outlive it.
    Supplies(const rules::Mode& mode, const Policy& policy, const Status& status, const CostModel& costs,
             int generators_lacking);

    bool has_key() const { return count_of(rules::Effect::Key) > 0; }
    // Whether it has what this takes, if it takes anything.
    bool can_use(levels::Tile fixture) const;
    // The first kind with this effect of which it has any.
    const rules::ItemKind* carried(rules::Effect effect) const;
    // In the pack, or in parts.
    bool has_fuse() const { return potential_fuses_ > 0; }

    // Whether it is a fuse, or a part of one.
    bool makes_fuses(int kind) const;
    int worth_of(int kind) const;
    int worth_of_pile() const;
    int worth_of_seam() const;
    // On average, for its drop and for being rid of it.
    int worth_of_killing(const rules::CreatureKind& kind) const;

    // The sign of what it would make, given a quiet turn.
    std::optional<char> next_to_craft() const;

private:
    int count_of(rules::Effect effect) const;
    int held(const rules::Ingredient& part) const;
    int total_worth_of(const std::vector<std::string>& names) const;
    int worth_of_product(const rules::ItemKind& kind) const;
    int mean_worth_of(const std::vector<std::string>& names) const;
    bool should_craft(const rules::ItemKind& kind) const;
    bool spares_a_battery(const rules::ItemKind& kind) const;

    const rules::Mode& mode_;
    const Policy& policy_;
    const Status& status_;
    const CostModel& costs_;
    int generators_lacking_;
    int potential_fuses_ = 0;
};

}  // namespace shadowlight::bots
