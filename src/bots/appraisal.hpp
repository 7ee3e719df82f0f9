#pragma once

#include "bots/habits.hpp"
#include "bots/observation.hpp"

namespace shadowlight {

// A bot prices everything in hundredths of a point of sanity.
inline constexpr int kSanityPrice = 100;

// What things are worth to a bot as it stands, from the mode's numbers.
class Appraisal {
public:
    // The mode must outlive it.
    Appraisal(const Mode& mode, const Habits& habits, Status status);

    // Of one unit.
    int power() const { return power_; }
    // Of being one step farther from where it is going.
    int step() const { return step_; }
    // Of a turn at that setting.
    int light(Light light) const;
    // Of one turn of the crank, noise and time aside. Below zero when power is short.
    int crank() const;
    // What it gains by taking one.
    int item(const Item& item) const;

    int strike(const CreatureKind& kind) const;
    // Of being hunted by one, from the first sight to the last.
    int encounter(const CreatureKind& kind) const;
    // The turns in the beam that get rid of one. Nothing if the beam never will.
    std::optional<int> burns_to_banish(const CreatureKind& kind) const;
    // Whether there is no being rid of one, by the beam or by hiding.
    bool is_relentless(const CreatureKind& kind) const { return kind.traits.telepathic && !burns_to_banish(kind); }

private:
    int price_of_power() const;

    const Mode& mode_;
    Habits habits_;
    Status status_;
    int power_;
    int step_;
};

}  // namespace shadowlight
