// The fair bot's policy, and what it takes things to be worth.
#pragma once

#include "bots/observation.hpp"
#include "rules/world.hpp"

namespace shadowlight::bots {

// How the fair bot plays. The defaults are its best; the rest are there to measure what each part of the game is worth.
struct FairPolicy {
    std::optional<rules::Light> avoided_light;  // a setting that it never chooses
    bool cranks = true;
    bool listens = true;
    std::optional<rules::Light> flicks_to;  // with nothing hunting it, has this setting on every other turn
    bool camps = false;                     // when hurt and alone, stands cranking and healing
    bool walks_backward = false;            // faces away from every step

    bool allows(rules::Light light) const { return light != avoided_light; }
};

// A bot prices everything in hundredths of a point of sanity.
inline constexpr int kSanityPrice = 100;

// What things are worth to a bot as it stands, from the mode's numbers.
class CostModel {
public:
    // The mode must outlive it.
    CostModel(const rules::Mode& mode, const FairPolicy& policy, Status status);

    // Of one unit.
    int power() const { return power_; }
    // Of being one step farther from where it is going.
    int step() const { return step_; }
    // Of a turn at that setting.
    int light(rules::Light light) const;
    // Of one turn of the crank, noise and time aside. Below zero when power is short.
    int crank() const;
    // What it gains by taking one.
    int item(const levels::Item& item) const;

    int strike(const rules::CreatureKind& kind) const;
    // Of being hunted by one, from the first sight to the last.
    int encounter(const rules::CreatureKind& kind) const;
    // The turns in the beam that get rid of one. Nothing if the beam never will.
    std::optional<int> burns_to_repel(const rules::CreatureKind& kind) const;
    // Whether there is no being rid of one, by the beam or by hiding.
    bool is_relentless(const rules::CreatureKind& kind) const {
        return kind.traits.telepathic && !burns_to_repel(kind);
    }

private:
    int price_of_power() const;

    const rules::Mode& mode_;
    FairPolicy policy_;
    Status status_;
    int power_;
    int step_;
};

}  // namespace shadowlight::bots
