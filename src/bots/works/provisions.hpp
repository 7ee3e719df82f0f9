#pragma once

#include "bots/observation.hpp"
#include "bots/works/fitter_habits.hpp"

namespace shadowlight {

// What a bot makes of its pack at one moment. Worth is in the strides that a thing is worth going out of the way for.
class Provisions {
public:
    Provisions(const Mode& mode, const FitterHabits& habits, const Status& status, int generators_lacking);

    int count_of(Effect effect) const;
    // The first kind with this effect of which it has any.
    const GearKind* carried(Effect effect) const;
    int power_in_hand() const { return status_.power + status_.batteries * mode_.full_power; }
    // In the pack, or in parts.
    bool has_fuse() const { return fuses_in_prospect_ > 0; }

    // Whether it is a fuse, or a part of one.
    bool makes_fuses(char sign) const;
    int worth_of(const Item& item) const;
    int worth_of_seam() const;
    // On average, for its drop and for being rid of it.
    int worth_of_killing(const CreatureKind& kind) const;

    // The sign of what it would make, given a quiet turn.
    std::optional<char> next_to_craft() const;

private:
    int held(char sign) const;
    int worth_of_gear(char sign) const;
    int worth_of_product(const GearKind& kind) const;
    int mean_worth_of(std::string_view signs) const;
    bool should_craft(const GearKind& kind) const;
    bool spares_a_battery(const GearKind& kind) const;

    const Mode& mode_;
    const FitterHabits& habits_;
    const Status& status_;
    int generators_lacking_;
    int fuses_in_prospect_ = 0;
};

}  // namespace shadowlight
