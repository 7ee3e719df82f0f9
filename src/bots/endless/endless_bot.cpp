#include "bots/endless/endless_bot.hpp"

#include <limits>

#include "bots/bearings.hpp"
#include "bots/bot.hpp"

namespace shadowlight::bots {
namespace {

// Once set out for, a thing is worth this many times as much, so that a passing creature does not make the bot dither.
constexpr int kCommitment = 2;

// In the steps that it is worth going for.
int worth_in_steps(const rules::GearKind& gear) {
    switch (gear.effect) {
        case rules::Effect::Soothe:
        case rules::Effect::Arrows:
        case rules::Effect::Block:
        case rules::Effect::Slay:
        case rules::Effect::Blast: return 40;
        case rules::Effect::Haste:
        case rules::Effect::Freeze: return 10;
        case rules::Effect::Armour:
        case rules::Effect::Part:
        case rules::Effect::Fuse:
        case rules::Effect::Missile:
        case rules::Effect::Flare:
        case rules::Effect::Spare:
        case rules::Effect::Bounty: return 5;
    }
    return 0;
}

// Of a tile that can be walked into, if not on to.
std::optional<int> cost_to_touch(const DistanceMap& costs, Cell cell) {
    std::optional<int> least = costs.at(cell);
    for (const Direction side : kDirections)
        if (const std::optional<int> cost = costs.at(cell + side))
            least = std::min(least.value_or(*cost + 1), *cost + 1);
    return least;
}

std::optional<Cell> cheapest_of(const std::vector<Cell>& cells, const DistanceMap& costs) {
    std::optional<Cell> best;
    int least = kUnlimitedReach;
    for (const Cell cell : cells) {
        const int cost = cost_to_touch(costs, cell).value_or(kUnlimitedReach);
        if (cost < least) best = cell;
        least = std::min(least, cost);
    }
    return best;
}

// All in the units of a risk.
constexpr int kPriceOfStep = 35;
constexpr int kPriceOfPower = 2;
constexpr int kPriceOfArrow = 350;
constexpr int kPriceOfAttention = 8;   // for each tile from which high beam is noticed
constexpr int kPriceOfDarkness = 150;  // for each point of sanity, which is sure to be lost
// A step's price grows by as much again each time so many turns pass on a level, so that no stand-off lasts.
constexpr int kTurnsOfPatience = 20;

constexpr int kSpikesWeight = 2;
constexpr int kLongestRoute = 400;

bool has_arrow(const rules::Mode& mode, const Status& status) {
    return std::ranges::any_of(status.pack, [&](const rules::Stack& stack) {
        return stack.count > 0 && mode.gear[stack.gear].effect == rules::Effect::Arrows;
    });
}

}  // namespace

void ChamberGoals::update(const Observation& observation) {
    for (const SeenTile seen : observation.tiles) {
        if (seen.tile == levels::Tile::Chest && std::ranges::count(chests_, seen.cell) == 0)
            chests_.push_back(seen.cell);
        if (seen.tile == levels::Tile::OpenChest) std::erase(chests_, seen.cell);
        if (seen.tile == levels::Tile::Door && !door_) door_ = seen.cell;
        if (seen.tile == levels::Tile::OpenDoor && (!open_door_ || seen.cell == door_) && seen.cell != open_door_) {
            open_door_ = seen.cell;
            beyond_door_ = seen.cell * 2 - observation.status.cell;
        }
    }
}

std::optional<Cell> ChamberGoals::goal(const rules::Mode& mode, const Status& status, const KnownMap& known_map,
                                       const DistanceMap& costs, bool fetches_gear) {
    std::vector<Cell> worthwhile;
    for (const levels::Item& item : known_map.items()) {
        const std::optional<int> gear =
            item.kind == levels::ItemKind::Gear ? mode.gear_with_sign(item.sign) : std::nullopt;
        if (!gear || !fetches_gear || beyond_door_) continue;
        const int worth = worth_in_steps(mode.gear[*gear]) * (item.cell == fetching_ ? kCommitment : 1);
        if (costs.at(item.cell).value_or(kUnlimitedReach) <= worth) worthwhile.push_back(item.cell);
    }
    if (!fetching_ || std::ranges::count(worthwhile, *fetching_) == 0) fetching_ = cheapest_of(worthwhile, costs);
    if (fetching_) return fetching_;
    const std::optional<Cell> stop = next_stop(status, known_map, costs);
    return stop ? stop : cheapest_of(known_map.frontier(), costs);
}

std::optional<Cell> ChamberGoals::next_stop(const Status& status, const KnownMap& known_map,
                                            const DistanceMap& costs) const {
    if (known_map.ladder()) return cheapest_of({*known_map.ladder()}, costs);
    if (open_door_ && costs.at(*open_door_)) return status.cell == open_door_ ? beyond_door_ : open_door_;
    if (status.amulets > 0) return door_ ? cheapest_of({*door_}, costs) : std::nullopt;
    if (status.keys > 0) return cheapest_of(chests_, costs);
    std::vector<Cell> keys;
    for (const levels::Item& item : known_map.items())
        if (item.kind == levels::ItemKind::Key) keys.push_back(item.cell);
    return cheapest_of(keys, costs);
}

Commands EndlessBot::decide(const Observation& observation) {
    const Status& status = observation.status;
    if (!memory_ || memory_->level_number != status.level_number)
        memory_ = Memory{status.level_number, status.turn, KnownMap(observation), ChamberGoals{}, ThreatMap(mode_)};
    Memory& memory = *memory_;
    memory.known_map.update(observation);
    memory.goals.update(observation);
    memory.threats.update(observation);

    if (std::exchange(looked_on_, status.turn) == status.turn) return act(status, memory);
    Commands look_round;
    add_light_commands(look_round, status.light, policy_.always_high ? rules::Light::High : rules::Light::Low);
    look_round.emplace_back(rules::Look{360});
    return look_round;
}

Commands EndlessBot::act(const Status& status, Memory& memory) const {
    const std::optional<Cell> goal =
        memory.goals.goal(mode_, status, memory.known_map, costs_from(status.cell, memory), policy_.fetches_gear);
    const Choice choice = best_choice(status, memory, goal);
    const Cell to = choice.step ? status.cell + *choice.step : status.cell;
    const std::optional<ThreatMap::Worst> worst = memory.threats.worst_at(to);

    const bool is_safe_here = memory.threats.risk_of_spikes(status.cell) == 0;
    if (worst && worst->risk > kPriceOfArrow && is_safe_here && policy_.shoots && has_arrow(mode_, status))
        return {rules::Look{degrees_between(status.heading, heading_toward(worst->creature.cell - status.cell))},
                rules::Shoot{}};
    const bool is_calm = is_safe_here && memory.threats.risk_at(status.cell, rules::Light::Low) < kRiskOfOnePoint;
    if (status.power == 0 && mode_.crank_power > 0 && is_calm) return {rules::Crank{}};

    Commands commands;
    add_light_commands(commands, status.light, choice.light);
    const int ahead = choice.step ? heading_of(*choice.step) : status.heading;
    const int heading = worst ? heading_toward(worst->creature.cell - to) : ahead;
    if (choice.step) {
        commands.emplace_back(rules::Step{*choice.step, heading});
    } else {
        commands.insert(commands.begin(), rules::Look{degrees_between(status.heading, heading)});
        commands.emplace_back(rules::Wait{});
    }
    return commands;
}

DistanceMap EndlessBot::costs_from(Cell source, const Memory& memory) const {
    const auto weight_of = [&](Cell cell) {
        const levels::Tile tile = memory.known_map.at(cell).value_or(levels::Tile::Rock);
        if (!levels::is_open(tile) || tile == levels::Tile::Hatch) return 0;
        return 1 + (tile == levels::Tile::Spikes ? kSpikesWeight : 0) +
               (policy_.evades ? memory.threats.weight_at(cell) : 0);
    };
    return {memory.known_map.area(), source, kWalkMetric, weight_of, kLongestRoute};
}

// Nothing for a setting that it cannot, or does not, use.
std::optional<int> EndlessBot::cost_of_light(const Status& status, rules::Light light) const {
    const rules::Light usual = policy_.always_high ? rules::Light::High : rules::Light::Low;
    if (status.power == 0) return light == rules::Light::Off ? std::optional(0) : std::nullopt;
    if (light != usual &&
        (policy_.always_high || !(light == rules::Light::High ? policy_.uses_high : policy_.uses_dark)))
        return std::nullopt;
    const rules::LightRules& rules = mode_.lights[static_cast<std::size_t>(light)];
    const int attention = rules.noticed_within * (light == rules::Light::High ? kPriceOfAttention : 0);
    return rules.sanity_cost * kPriceOfDarkness + rules.power_cost * kPriceOfPower + attention;
}

EndlessBot::Choice EndlessBot::best_choice(const Status& status, const Memory& memory, std::optional<Cell> goal) const {
    const DistanceMap to_go = goal ? costs_from(*goal, memory) : DistanceMap();
    const int price_of_step = kPriceOfStep + kPriceOfStep * (status.turn - memory.arrived_on) / kTurnsOfPatience;
    Choice best{.light = status.light, .cost = std::numeric_limits<int>::max()};
    const auto weigh = [&](std::optional<Direction> step) {
        const Cell toward = step ? status.cell + *step : status.cell;
        const bool walks = levels::is_open(memory.known_map.at(toward).value_or(levels::Tile::Rock));
        if ((!walks && toward != goal) || (step && memory.threats.is_occupied(toward))) return;
        const Cell cell = walks ? toward : status.cell;
        const int spikes = policy_.times_spikes ? memory.threats.risk_of_spikes(cell) : 0;
        // However late it is, spikes are worth waiting out.
        const int steps = to_go.at(toward).value_or(kLongestRoute) + (spikes > 0 ? mode_.spikes.turns_out : 0);
        const int fixed = steps * price_of_step + spikes;
        for (const rules::Light light : {rules::Light::Low, rules::Light::High, rules::Light::Off}) {
            const std::optional<int> upkeep = cost_of_light(status, light);
            const int cost = fixed + upkeep.value_or(0) + (policy_.evades ? memory.threats.risk_at(cell, light) : 0);
            if (upkeep && cost < best.cost) best = {step, light, cost};
        }
    };
    for (const Direction direction : kDirections) weigh(direction);
    weigh(std::nullopt);
    return best;
}

}  // namespace shadowlight::bots
