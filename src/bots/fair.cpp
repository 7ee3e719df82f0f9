#include "bots/fair.hpp"

#include "bots/lookout.hpp"
#include "bots/switching.hpp"

namespace shadowlight {
namespace {

constexpr int kHastePerVisit = 40;  // per cent: pacing to and fro makes it bolder
constexpr int kMostVisitsCounted = 200;
constexpr int kCampsBelow = 80;  // sanity
constexpr int kCampTurns = 20;   // and as many again walking

// It turns at the dimmer setting, or in the dark if that spares a sleeper. A step turns it by itself.
Commands commands_for(const Move& move, const Predicament& predicament) {
    const Status& status = predicament.status;
    const int degrees = degrees_between(status.heading, move.heading);
    Commands commands;
    Light light = status.light;
    if (degrees != 0 && (!move.step || (light == Light::Off && move.light != Light::Off))) {
        const bool is_wary = predicament.habits.allows(Light::Off) && waking_bearings(predicament) != 0;
        light = is_wary && status.power > 0 ? Light::Off : std::min(light, move.light);
        add_switching(commands, status.light, light);
        commands.emplace_back(Look{degrees});
    }
    add_switching(commands, light, move.light);
    if (move.step) {
        commands.emplace_back(Step{*move.step, move.heading});
    } else {
        commands.push_back(move.cranks ? Command(Crank{}) : Command(Wait{}));
    }
    return commands;
}

Observation deafened(Observation observation) {
    observation.noises.clear();
    std::erase_if(observation.cries, [&](const Cry& cry) {
        return cry.deed == Deed::Noticed && std::ranges::count(observation.creatures, cry.id, &SeenCreature::id) == 0;
    });
    return observation;
}

bool is_hunted(const Predicament& predicament) {
    return std::ranges::any_of(predicament.contacts, [](const Contact& contact) {
        return contact.temper != Temper::Asleep && contact.temper != Temper::Idle;
    });
}

}  // namespace

Commands FairBot::decide(const Observation& observation) {
    return habits_.listens ? decide_on(observation) : decide_on(deafened(observation));
}

Commands FairBot::decide_on(const Observation& observation) {
    const Status& status = observation.status;
    if (!memory_ || memory_->level_number != status.level_number) {
        memory_ = Memory{.level_number = status.level_number,
                         .chart = Chart(observation),
                         .visits = {observation.map_area.width(), observation.map_area.height()}};
    }
    auto& [level_number, chart, tracker, pathfinder, visits] = *memory_;
    chart.update(observation);
    const FieldOfView view(status.cell, mode_.beam.reach + 2,
                           [&known = chart](Cell cell) { return known.is_known_rock(cell); });
    tracker.update(observation, mode_, chart, view);

    const Appraisal appraisal(mode_, habits_, status);
    const Predicament predicament{mode_, habits_, beam_, status, chart, view, appraisal, tracker.contacts()};
    if (Commands look = look_about(predicament); !look.empty()) return look;

    const std::vector<Fee> hazards = hazards_of(predicament, tracker.lairs());
    const RouteMap& routes = pathfinder.plot({mode_, observation, chart, appraisal, hazards});
    std::uint8_t& visits_here = visits[status.cell];
    const Move move = choose_move(predicament, routes, 100 + kHastePerVisit * std::max(0, visits_here - 1));
    if (!move.cranks && visits_here < kMostVisitsCounted) visits_here += 1;
    return commands_for(with_vices(move, predicament), predicament);
}

// Once a turn. Hiding goes by the setting at the turn's end, so a glance from the dark costs only power.
Commands FairBot::look_about(const Predicament& predicament) {
    const Status& status = predicament.status;
    if (std::exchange(looked_on_, status.turn) == status.turn || (status.power == 0 && status.batteries == 0))
        return {};
    const std::optional<int> sweep = choose_sweep(predicament);
    if (!sweep) return {};
    Commands commands;
    add_switching(commands, status.light, habits_.allows(Light::Low) ? Light::Low : Light::High);
    commands.emplace_back(Look{*sweep});
    return commands;
}

Move FairBot::with_vices(Move move, const Predicament& predicament) {
    const Status& status = predicament.status;
    if ((!habits_.flicks_to && !habits_.camps) || is_hunted(predicament)) return move;
    if (habits_.flicks_to && status.turn % 2 == 1 && move.light == Light::Low) move.light = *habits_.flicks_to;
    if (habits_.camps && status.sanity < kCampsBelow && turns_camped_++ % (2 * kCampTurns) < kCampTurns) {
        const bool is_low = status.power < mode_.full_power / 2;
        return {.cranks = is_low, .light = Light::High, .heading = move.heading};
    }
    return move;
}

}  // namespace shadowlight
