#include "bots/fair/fair_bot.hpp"

#include "bots/bot.hpp"
#include "bots/fair/tactics.hpp"

namespace shadowlight::bots {
namespace {

constexpr int kHastePerVisit = 40;  // per cent: pacing to and fro makes it bolder
constexpr int kMaxVisitsCounted = 200;
constexpr int kCampsBelow = 80;  // sanity
constexpr int kCampTurns = 20;   // and as many again walking

// It turns at the dimmer setting, or in the dark if that spares a sleeper. A step turns it by itself.
Commands commands_for(const Move& move, const FairContext& context) {
    const Status& status = context.status;
    const int degrees = degrees_between(status.heading, move.heading);
    Commands commands;
    rules::Light light = status.light;
    if (degrees != 0 && (!move.step || (light == rules::Light::Off && move.light != rules::Light::Off))) {
        const bool is_wary = context.policy.allows(rules::Light::Off) && waking_bearings(context) != 0;
        light = is_wary && status.power > 0 ? rules::Light::Off : std::min(light, move.light);
        add_light_commands(commands, status.light, light);
        commands.emplace_back(rules::Look{degrees});
    }
    add_light_commands(commands, light, move.light);
    if (move.step) {
        commands.emplace_back(rules::Step{*move.step, move.heading});
    } else {
        commands.push_back(move.cranks ? rules::Command(rules::Crank{}) : rules::Command(rules::Wait{}));
    }
    return commands;
}

Observation without_sounds(Observation observation) {
    observation.noises.clear();
    std::erase_if(observation.heard_events, [&](const HeardEvent& event) {
        return event.action == CreatureAction::Noticed &&
               std::ranges::count(observation.creatures, event.id, &SeenCreature::id) == 0;
    });
    return observation;
}

bool is_hunted(const FairContext& context) {
    return std::ranges::any_of(context.contacts, [](const Contact& contact) {
        return contact.temper != rules::Temper::Asleep && contact.temper != rules::Temper::Idle;
    });
}

}  // namespace

Commands FairBot::decide(const Observation& observation) {
    return policy_.listens ? decide_on(observation) : decide_on(without_sounds(observation));
}

Commands FairBot::decide_on(const Observation& observation) {
    const Status& status = observation.status;
    if (!memory_ || memory_->level_number != status.level_number) {
        memory_ = Memory{.level_number = status.level_number,
                         .known_map = KnownMap(observation),
                         .visits = {observation.map_area.width(), observation.map_area.height()}};
    }
    auto& [level_number, known_map, tracker, planner, visits] = *memory_;
    known_map.update(observation);
    const FieldOfView view(status.cell, mode_.beam.reach + 2,
                           [&known = known_map](Cell cell) { return known.is_known_rock(cell); });
    tracker.update(observation, mode_, known_map, view);

    const CostModel cost_model(mode_, policy_, status);
    const FairContext context{mode_, policy_, beam_, status, known_map, view, cost_model, tracker.contacts()};
    if (Commands look = look_around(context); !look.empty()) return look;

    const std::vector<CellCost> hazards = hazards_of(context, tracker.idle_spots());
    const RouteMap& routes = planner.plan_route({mode_, observation, known_map, cost_model, hazards});
    std::uint8_t& visits_here = visits[status.cell];
    const Move move = choose_move(context, routes, 100 + kHastePerVisit * std::max(0, visits_here - 1));
    if (!move.cranks && visits_here < kMaxVisitsCounted) visits_here += 1;
    return commands_for(with_bad_habits(move, context), context);
}

// Once a turn. Hiding goes by the setting at the turn's end, so a glance from the dark costs only power.
Commands FairBot::look_around(const FairContext& context) {
    const Status& status = context.status;
    if (std::exchange(looked_on_, status.turn) == status.turn || (status.power == 0 && status.batteries == 0))
        return {};
    const std::optional<int> sweep = choose_sweep(context);
    if (!sweep) return {};
    Commands commands;
    add_light_commands(commands, status.light,
                       policy_.allows(rules::Light::Low) ? rules::Light::Low : rules::Light::High);
    commands.emplace_back(rules::Look{*sweep});
    return commands;
}

Move FairBot::with_bad_habits(Move move, const FairContext& context) {
    const Status& status = context.status;
    if ((!policy_.flicks_to && !policy_.camps) || is_hunted(context)) return move;
    if (policy_.flicks_to && status.turn % 2 == 1 && move.light == rules::Light::Low) move.light = *policy_.flicks_to;
    if (policy_.camps && status.sanity < kCampsBelow && turns_camped_++ % (2 * kCampTurns) < kCampTurns) {
        const bool is_low = status.power < mode_.full_power / 2;
        return {.cranks = is_low, .light = rules::Light::High, .heading = move.heading};
    }
    return move;
}

}  // namespace shadowlight::bots
