#include "input/alarm.hpp"

namespace shadowlight {

bool Alarm::is_raised_by(const World& world, const Events& events) {
    constexpr int kTurnsRemembered = 12;
    std::erase_if(last_turn_known_, [&](const auto& known) { return world.turn - known.second > kTurnsRemembered; });

    bool raised = false;
    for (const Event& event : events) {
        if (const auto* sighted = std::get_if<CreatureSighted>(&event)) {
            raised |= last_turn_known_.insert_or_assign(sighted->creature.id, world.turn).second;
        }
        raised |= std::holds_alternative<CreatureStruck>(event) || std::holds_alternative<Climbed>(event);
    }
    for (const Creature& creature : world.floor().creatures) {
        const auto known = last_turn_known_.find(creature.id);
        if (known != last_turn_known_.end() && creature.temper == Temper::Hunting) known->second = world.turn;
    }
    return raised;
}

}  // namespace shadowlight
