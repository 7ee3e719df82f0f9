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
    const bool sprints = std::exchange(awaits_sprint_, action == Action::Sprint && !awaits_sprint_);
    if (awaits_facing_ || action == Action::AimLeft || action == Action::AimRight) last_step_.reset();
    if (std::exchange(awaits_facing_, false)) {
        if (!way || heading_of(*way) == heading) return std::nullopt;
        return Look{180 - wrap_heading(heading - heading_of(*way) + 180)};
    }
    if (way) last_step_ = way;
    if (way && sprints) return Sprint{*way, heading_for(*way, world)};
    if (way) return Step{*way, heading_for(*way, world)};
    if (action == Action::Leap) return leap_or_wait(world);
    if (action == Action::AimLeft) return Look{-kAimingStep};
    if (action == Action::AimRight) return Look{kAimingStep};
    if (action == Action::Strike) {
        if (world.mode.moves.strikes) return Strike{};
        const std::optional<Direction> target = way_to_strike(world, static_cast<float>(heading));
        if (target) return Step{*target, heading};
        return world.mode.fights ? std::optional<Command>(Strike{}) : std::nullopt;
    }
    return plain_command_for(world, action);
}

int Helm::heading_for(Direction way, const World& world) const {
    return holds_beam_ ? world.player.heading : heading_of(way);
}

Command Helm::leap_or_wait(const World& world) const {
    const std::optional<Direction> way = way_to_leap(world, last_step_, static_cast<float>(world.player.heading));
    if (!way) return Wait{};
    return Leap{*way, heading_for(*way, world)};
}

}  // namespace shadowlight
