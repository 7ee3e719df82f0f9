#include "bots/endless/runner.hpp"

#include <limits>

#include "bots/bearings.hpp"
#include "bots/switching.hpp"

namespace shadowlight {
namespace {

// All in the units of a risk.
constexpr int kPriceOfStep = 35;
constexpr int kPriceOfPower = 2;
constexpr int kPriceOfArrow = 350;
constexpr int kPriceOfAttention = 8;   // for each tile from which high beam is noticed
constexpr int kPriceOfDarkness = 150;  // for each point of sanity, which is sure to be lost
// A step's price grows by as much again each time so many turns pass on a level, so that no stand-off lasts.
constexpr int kTurnsOfPatience = 20;

constexpr int kTollOfSpikes = 2;
constexpr int kLongestRoute = 400;

bool has_arrow(const Mode& mode, const Status& status) {
    return std::ranges::any_of(status.pack, [&](const Stack& stack) {
        return stack.count > 0 && mode.gear[stack.gear].effect == Effect::Arrows;
    });
}

}  // namespace

Commands RunnerBot::decide(const Observation& observation) {
    const Status& status = observation.status;
    if (!memory_ || memory_->level_number != status.level_number)
        memory_ = Memory{status.level_number, status.turn, Chart(observation), Errand{}, Perils(mode_)};
    Memory& memory = *memory_;
    memory.chart.update(observation);
    memory.errand.update(observation);
    memory.perils.update(observation);

    if (std::exchange(looked_on_, status.turn) == status.turn) return act(status, memory);
    Commands look_round;
    add_switching(look_round, status.light, habits_.dazzles ? Light::High : Light::Low);
    look_round.emplace_back(Look{360});
    return look_round;
}

Commands RunnerBot::act(const Status& status, Memory& memory) const {
    const std::optional<Cell> goal =
        memory.errand.goal(mode_, status, memory.chart, costs_from(status.cell, memory), habits_.fetches_gear);
    const Choice choice = best_choice(status, memory, goal);
    const Cell to = choice.step ? status.cell + *choice.step : status.cell;
    const std::optional<Perils::Worst> worst = memory.perils.worst_at(to);

    const bool is_safe_here = memory.perils.risk_of_spikes(status.cell) == 0;
    if (worst && worst->risk > kPriceOfArrow && is_safe_here && habits_.shoots && has_arrow(mode_, status))
        return {Look{degrees_between(status.heading, heading_toward(worst->creature.cell - status.cell))}, Shoot{}};
    const bool is_calm = is_safe_here && memory.perils.risk_at(status.cell, Light::Low) < kRiskOfOnePoint;
    if (status.power == 0 && mode_.crank_power > 0 && is_calm) return {Crank{}};

    Commands commands;
    add_switching(commands, status.light, choice.light);
    const int ahead = choice.step ? heading_of(*choice.step) : status.heading;
    const int heading = worst ? heading_toward(worst->creature.cell - to) : ahead;
    if (choice.step) {
        commands.emplace_back(Step{*choice.step, heading});
    } else {
        commands.insert(commands.begin(), Look{degrees_between(status.heading, heading)});
        commands.emplace_back(Wait{});
    }
    return commands;
}

DistanceMap RunnerBot::costs_from(Cell source, const Memory& memory) const {
    const auto toll_of = [&](Cell cell) {
        const Tile tile = memory.chart.at(cell).value_or(Tile::Rock);
        if (!is_open(tile) || tile == Tile::Hatch) return 0;
        return 1 + (tile == Tile::Spikes ? kTollOfSpikes : 0) + (habits_.evades ? memory.perils.toll_at(cell) : 0);
    };
    return {memory.chart.area(), source, kWalkMetric, toll_of, kLongestRoute};
}

// Nothing for a setting that it cannot, or does not, use.
std::optional<int> RunnerBot::cost_of_light(const Status& status, Light light) const {
    const Light usual = habits_.dazzles ? Light::High : Light::Low;
    if (status.power == 0) return light == Light::Off ? std::optional(0) : std::nullopt;
    if (light != usual && (habits_.dazzles || !(light == Light::High ? habits_.uses_high : habits_.uses_dark)))
        return std::nullopt;
    const LightRules& rules = mode_.lights[static_cast<std::size_t>(light)];
    const int attention = rules.noticed_within * (light == Light::High ? kPriceOfAttention : 0);
    return rules.sanity_cost * kPriceOfDarkness + rules.power_cost * kPriceOfPower + attention;
}

RunnerBot::Choice RunnerBot::best_choice(const Status& status, const Memory& memory, std::optional<Cell> goal) const {
    const DistanceMap to_go = goal ? costs_from(*goal, memory) : DistanceMap();
    const int price_of_step = kPriceOfStep + kPriceOfStep * (status.turn - memory.arrived_on) / kTurnsOfPatience;
    Choice best{.light = status.light, .cost = std::numeric_limits<int>::max()};
    const auto weigh = [&](std::optional<Direction> step) {
        const Cell toward = step ? status.cell + *step : status.cell;
        const bool walks = is_open(memory.chart.at(toward).value_or(Tile::Rock));
        if ((!walks && toward != goal) || (step && memory.perils.is_taken(toward))) return;
        const Cell cell = walks ? toward : status.cell;
        const int spikes = habits_.times_spikes ? memory.perils.risk_of_spikes(cell) : 0;
        // However late it is, spikes are worth waiting out.
        const int steps = to_go.at(toward).value_or(kLongestRoute) + (spikes > 0 ? mode_.spikes.turns_out : 0);
        const int fixed = steps * price_of_step + spikes;
        for (const Light light : {Light::Low, Light::High, Light::Off}) {
            const std::optional<int> upkeep = cost_of_light(status, light);
            const int cost = fixed + upkeep.value_or(0) + (habits_.evades ? memory.perils.risk_at(cell, light) : 0);
            if (upkeep && cost < best.cost) best = {step, light, cost};
        }
    };
    for (const Direction direction : kDirections) weigh(direction);
    weigh(std::nullopt);
    return best;
}

}  // namespace shadowlight
