#include "bots/reckless.hpp"

#include "bots/bearings.hpp"
#include "grid/arc.hpp"

namespace shadowlight {
namespace {

std::optional<int> heading_to_nearest(const std::vector<SeenCreature>& creatures, Cell from) {
    const auto nearest = std::ranges::min_element(
        creatures, {}, [&](const SeenCreature& creature) { return squared_distance(creature.cell, from); });
    if (nearest == creatures.end()) return std::nullopt;
    return heading_of(direction_of(nearest->cell - from));
}

}  // namespace

Commands RecklessBot::decide(const Observation& observation) {
    const Status& status = observation.status;
    if (!memory_ || memory_->level_number != status.level_number)
        memory_ = Memory{.level_number = status.level_number, .chart = Chart(observation)};
    memory_->chart.update(observation);

    const bool is_flat = status.power == 0 && status.batteries == 0;
    if (is_flat && mode_.crank_power > 0) return {Crank{}};
    if (!is_flat && status.light != Light::High) return {BrightenLight{}};

    const Appraisal appraisal(mode_, {}, status);
    const std::optional<Direction> onward =
        best_step(memory_->pathfinder.plot({mode_, observation, memory_->chart, appraisal}), status.cell);
    const bool is_blocked = !onward || std::ranges::any_of(observation.creatures, [&](const SeenCreature& creature) {
        return creature.cell == status.cell + *onward && mode_.creatures[creature.kind].solid;
    });
    if (is_blocked) {
        const int heading = heading_to_nearest(observation.creatures, status.cell).value_or(status.heading);
        return {Look{degrees_between(status.heading, heading)}, Wait{}};
    }
    return {
        Step{*onward, heading_to_nearest(observation.creatures, status.cell + *onward).value_or(heading_of(*onward))}};
}

}  // namespace shadowlight
