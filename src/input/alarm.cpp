#include "input/alarm.hpp"

namespace shadowlight {
namespace {

bool is_startling(const World& world, const Event& event) {
    if (const auto* stirred = std::get_if<CreatureStirred>(&event)) return world.kind_of(stirred->creature).catches;
    return moves_player_elsewhere(event) || std::holds_alternative<DoorSlammed>(event) ||
           std::holds_alternative<CreatureStruck>(event) || std::holds_alternative<Defended>(event) ||
           std::holds_alternative<SpikesStruck>(event) || std::holds_alternative<CreatureMissed>(event) ||
           std::holds_alternative<BossRoused>(event) || std::holds_alternative<BulkheadOpened>(event) ||
           std::holds_alternative<LiftStalled>(event);
}

}  // namespace

bool moves_player_elsewhere(const Event& event) {
    return std::holds_alternative<Climbed>(event) || std::holds_alternative<Restarted>(event);
}

bool Alarm::is_raised_by(const World& world, const Events& events) {
    constexpr int kTurnsRemembered = 12;
    std::erase_if(last_turn_known_, [&](const auto& known) { return world.turn - known.second > kTurnsRemembered; });

    bool raised = false;
    for (const Event& event : events) {
        if (const auto* sighted = std::get_if<CreatureSighted>(&event)) {
            raised |= last_turn_known_.insert_or_assign(sighted->creature.id, world.turn).second;
        }
        raised |= is_startling(world, event);
    }
    for (const Creature& creature : world.floor().creatures) {
        const auto known = last_turn_known_.find(creature.id);
        if (known != last_turn_known_.end() && creature.temper == Temper::Hunting) known->second = world.turn;
    }
    return raised;
}

}  // namespace shadowlight
