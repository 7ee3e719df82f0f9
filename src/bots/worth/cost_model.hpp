// What time, power and creatures cost a bot.
#pragma once

#include "bots/observation.hpp"
#include "bots/policy.hpp"

namespace shadowlight::bots {

// A bot prices everything in hundredths of a point of sanity.
inline constexpr int kSanityPrice = 100;

// What things are worth to a bot as it stands, from the mode's numbers.
class CostModel {
public:
    // All three must outlive it.
    CostModel(const rules::Mode& mode, const Policy& policy, const Status& status);

    // Of being one step farther from where it is going.
    int step() const { return step_; }
    // Of a turn at that setting.
    int light(rules::Light light) const;
    // Of one turn of the crank, noise and time aside. Below zero when power is short.
    int crank() const;
    // What it gains by taking one.
    int battery() const { return mode_.full_power * power_; }
    static int relic(const rules::ItemKind& kind) { return kind.amount.mean() * kSanityPrice; }
    // It stands for one that has not been seen.
    int first_relic() const {
        const std::optional<int> kind = mode_.item_with_effect(rules::Effect::Relic);
        return kind ? relic(mode_.items[*kind]) : 0;
    }

    // On average.
    int harm(const rules::CreatureKind& kind) const;
    // The same, but more if it would be the last.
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
    const Policy& policy_;
    const Status& status_;
    int power_;
    int step_;
};

}  // namespace shadowlight::bots
