#include "bots/baseline_bots.hpp"

#include "bots/bearings.hpp"
#include "grid/arc.hpp"
#include "rules/combat/missiles.hpp"

namespace shadowlight::bots {
namespace {

std::optional<int> heading_to_nearest(const std::vector<SeenCreature>& creatures, Cell from) {
    const auto nearest = std::ranges::min_element(
        creatures, {}, [&](const SeenCreature& creature) { return squared_distance(creature.cell, from); });
    if (nearest == creatures.end()) return std::nullopt;
    return heading_of(direction_of(nearest->cell - from));
}

}  // namespace

RandomBot::RandomBot(const rules::Mode& mode, std::uint64_t seed) : random_(mix_bits(seed)) {
    for (const Direction direction : kDirections) keys_.emplace_back(rules::Step{direction, heading_of(direction)});
    if (mode.descends) keys_.insert(keys_.end(), {rules::Climb{.down = true}, rules::Climb{.down = false}});
    for (const Direction direction : kStraightDirections) {
        if (mode.moves.leaps) keys_.emplace_back(rules::Leap{direction, heading_of(direction)});
        if (mode.moves.sprints) keys_.emplace_back(rules::Sprint{direction, heading_of(direction)});
    }
    if (mode.moves.strikes) keys_.emplace_back(rules::Strike{});
    if (rules::has_throwables(mode)) keys_.emplace_back(rules::Shoot{});
    for (const rules::GearKind& gear : mode.gear) {
        if (rules::is_thrown(gear.effect)) keys_.emplace_back(rules::Prefer{gear.sign});
        if (!gear.recipe.empty()) keys_.emplace_back(rules::Craft{gear.sign});
    }
    if (mode.objects.empty()) return;
    keys_.emplace_back(rules::Shoot{});
    for (const rules::Verb verb : {rules::Verb::Wear, rules::Verb::TakeOff, rules::Verb::Drop, rules::Verb::Destroy,
                                   rules::Verb::Use, rules::Verb::Take})
        keys_.emplace_back(rules::Handle{verb});
}

Commands RandomBot::decide(const Observation& /*observation*/) {
    rules::Command command = random_.pick(keys_);
    if (rules::Handle* handle = std::get_if<rules::Handle>(&command)) handle->slot = random_.below(rules::kWornSlots);
    return {command};
}

Commands RecklessBot::decide(const Observation& observation) {
    const Status& status = observation.status;
    if (!memory_ || memory_->level_number != status.level_number)
        memory_ = Memory{.level_number = status.level_number, .known_map = KnownMap(observation)};
    memory_->known_map.update(observation);

    const bool is_flat = status.power == 0 && status.batteries == 0;
    if (is_flat && mode_.crank_power > 0) return {rules::Crank{}};
    if (!is_flat && status.light != rules::Light::High) return {rules::BrightenLight{}};

    const CostModel cost_model(mode_, {}, status);
    const std::optional<Direction> onward =
        best_step(memory_->planner.plan_route({mode_, observation, memory_->known_map, cost_model}), status.cell);
    const bool is_blocked = !onward || std::ranges::any_of(observation.creatures, [&](const SeenCreature& creature) {
        return creature.cell == status.cell + *onward && mode_.creatures[creature.kind].solid;
    });
    if (is_blocked) {
        const int heading = heading_to_nearest(observation.creatures, status.cell).value_or(status.heading);
        return {rules::Look{degrees_between(status.heading, heading)}, rules::Wait{}};
    }
    return {rules::Step{
        *onward, heading_to_nearest(observation.creatures, status.cell + *onward).value_or(heading_of(*onward))}};
}

}  // namespace shadowlight::bots
