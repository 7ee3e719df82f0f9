#include "bots/random.hpp"

#include "rules/missiles.hpp"

namespace shadowlight {

RandomBot::RandomBot(const Mode& mode, std::uint64_t seed) : random_(scramble(seed)) {
    for (const Direction direction : kDirections) keys_.emplace_back(Step{direction, heading_of(direction)});
    if (mode.descends) keys_.insert(keys_.end(), {Climb{.down = true}, Climb{.down = false}});
    for (const Direction direction : kStraightDirections) {
        if (mode.moves.leaps) keys_.emplace_back(Leap{direction, heading_of(direction)});
        if (mode.moves.sprints) keys_.emplace_back(Sprint{direction, heading_of(direction)});
    }
    if (mode.moves.strikes) keys_.emplace_back(Strike{});
    if (has_things_to_throw(mode)) keys_.emplace_back(Shoot{});
    for (const GearKind& gear : mode.gear) {
        if (is_thrown(gear.effect)) keys_.emplace_back(Prefer{gear.sign});
        if (!gear.recipe.empty()) keys_.emplace_back(Craft{gear.sign});
    }
    if (mode.objects.empty()) return;
    keys_.emplace_back(Shoot{});
    for (const Verb verb : {Verb::Wear, Verb::TakeOff, Verb::Drop, Verb::Destroy, Verb::Use, Verb::Take})
        keys_.emplace_back(Handle{verb});
}

Commands RandomBot::decide(const Observation& /*observation*/) {
    Command command = random_.pick(keys_);
    if (Handle* handle = std::get_if<Handle>(&command)) handle->slot = random_.below(kWornSlots);
    return {command};
}

}  // namespace shadowlight
