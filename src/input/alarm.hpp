#pragma once

#include <map>

#include "rules/event.hpp"

namespace shadowlight {

// Decides when a held key should stop repeating: for a creature that is news, a strike or a new level. A pursuer that
// comes in and out of sight does not stop a flight.
class Alarm {
public:
    // To be called after every `step`, with what it returned.
    bool is_raised_by(const World& world, const Events& events);

private:
    std::map<CreatureId, int> last_turn_known_;
};

}  // namespace shadowlight
