#include "rules/reckoning.hpp"

#include <limits>

#include "rules/gear.hpp"

namespace shadowlight {

Reckoning reckoning_of(const World& world) {
    Reckoning reckoning{.level_number = world.level_number, .percent = percent_from(world, Effect::Bounty)};
    std::int64_t points = 0;
    for (int kind = 0; kind < std::ssize(world.mode.creatures); ++kind) {
        Outcome outcome{.kind = kind};
        for (const Creature& creature : world.floor().creatures)
            if (creature.kind == kind) (creature.has_hurt ? outcome.hurt_you : outcome.evaded) += 1;
        const auto began = std::ranges::count(world.level().spawns, world.mode.creatures[kind].sign, &Spawn::sign);
        outcome.slain = std::max(0, static_cast<int>(began) - outcome.evaded - outcome.hurt_you);
        if (outcome.evaded + outcome.hurt_you + outcome.slain > 0) reckoning.outcomes.push_back(outcome);
        points += std::int64_t{outcome.evaded} * world.mode.creatures[kind].points;
    }
    reckoning.points =
        static_cast<int>(std::min<std::int64_t>(points * reckoning.percent / 100, std::numeric_limits<int>::max()));
    return reckoning;
}

}  // namespace shadowlight
