// Turns the player's intents into commands, and stops held keys when something happens.
#pragma once

#include <map>

#include "rules/event.hpp"

namespace shadowlight {

// True of a climb and of a restart, after which the player stands and faces where the rules have put them.
bool moves_player_elsewhere(const Event& event);

// Decides when a held key should stop repeating: for a creature that is news, a strike, a new level, a restart, or the
// stirring of what could cause one. A pursuer that comes in and out of sight does not stop a flight.
class Alarm {
public:
    // To be called after every `step`, with what it returned.
    bool is_raised_by(const World& world, const Events& events);

private:
    std::map<CreatureId, int> last_turn_known_;
};

}  // namespace shadowlight
