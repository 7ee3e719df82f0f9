#include "terminal/helm.hpp"

#include <utility>

#include "grid/arc.hpp"
#include "input/gaze.hpp"
#include "input/pilot.hpp"
#include "input/repertoire.hpp"
#include "input/steering.hpp"
#include "terminal/keyboard.hpp"

namespace shadowlight {

Helm::Helm(const Mode& mode) : holds_beam_(is_aimed_with_care(mode)) {}

std::optional<Command> Helm::command_for(Action action, const World& world) {
    constexpr int kAimingStep = static_cast<int>(kAimingStepDegrees);
    const int heading = world.player.heading;
    const std::optional<Direction> way = compass_step_of(action);
    if (std::exchange(awaits_facing_, false)) {
        if (!way || heading_of(*way) == heading) return std::nullopt;
        return Look{180 - wrap_heading(heading - heading_of(*way) + 180)};
    }
    if (way) return Step{*way, holds_beam_ ? heading : heading_of(*way)};
    if (action == Action::AimLeft) return Look{-kAimingStep};
    if (action == Action::AimRight) return Look{kAimingStep};
    if (action == Action::Strike) {
        const std::optional<Direction> target = way_to_strike(world, static_cast<float>(heading));
        return target ? std::optional<Command>(Step{*target, heading}) : std::nullopt;
    }
    return plain_command_for(world, action);
}

}  // namespace shadowlight
