// What the depths bot wears and carries, and how it fights.
#pragma once

#include "bots/observation.hpp"
#include "rules/command.hpp"
#include "rules/prowess.hpp"

namespace shadowlight {

// What the depths bot makes of the things that it carries and wears.
class Kit {
public:
    // The mode and the status must outlive it.
    Kit(const Mode& mode, const Status& status);

    const Prowess& prowess() const { return prowess_; }

    // The carry slot of one of this type: the first, or the one that does most.
    std::optional<int> first(ObjectType type) const;
    std::optional<int> strongest_wand() const;
    std::optional<int> strongest_flask_within(int sanity) const;

    // The mean damage of each, in halves of a point, should it hit. 0 if it lacks the means.
    int blow() const;
    int shot() const;
    int bolt() const;

    // The carry slot of what would be the most gain to wear.
    std::optional<int> best_to_wear() const;

    // With a full pack, the carry slot to give up for the best of `pile`; and the place of that in the pile.
    struct Exchange {
        int carried = 0;
        int lying = 0;
    };
    std::optional<Exchange> exchange_for(const std::vector<Object>& pile) const;

private:
    const ObjectKind& kind_of(const Object& object) const { return mode_.objects[object.kind]; }
    std::int64_t might_with(const Object& object) const;
    int worth_of(const Object& object) const;

    template <typename Score>
    std::optional<int> best_carried(Score score) const;

    const Mode& mode_;
    const Status& status_;
    Player wearer_;  // only what `prowess_of` and `blow_of` read
    Prowess prowess_;
};

}  // namespace shadowlight
