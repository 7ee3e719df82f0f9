#include "input/pilot.hpp"

#include "rules/perception.hpp"

namespace shadowlight {
namespace {

constexpr double kBeamHeldSeconds = 2.0;

}  // namespace

void Pilot::aim_beam(float bearing, double now) {
    gaze_.turn_to(bearing);
    aimed_at_ = now;
}

std::optional<Command> Pilot::next_command(const World& world, double now, double pace) {
    if (world.over) return std::nullopt;
    if (auto look = untold_look()) return look;
    const std::optional<Intent> intent = intents_.take(now, pace);
    if (!intent) return std::nullopt;
    if (const auto* stride = std::get_if<Stride>(&intent->wish)) {
        return command_for(world, *stride, intent->is_repeat, now);
    }
    return command_for(std::get<Action>(intent->wish));
}

void Pilot::observe(const World& world, const Events& events) {
    if (alarm_.is_raised_by(world, events)) intents_.stop_repeating();
    for (const Event& event : events) {
        if (std::holds_alternative<Bumped>(event) || std::holds_alternative<GateRattled>(event)) has_bumped_ = true;
        if (std::holds_alternative<Walked>(event)) has_bumped_ = false;
        if (std::holds_alternative<Climbed>(event)) intents_.keep_taps(0);
    }
}

std::optional<Command> Pilot::command_for(const World& world, const Stride& stride, bool is_repeat, double now) {
    if (!is_repeat) steering_.begin_walk();
    const bool by_compass = stride.frame == Stride::Frame::Compass;
    const float bearing = by_compass ? stride.bearing : gaze_.aim() + stride.bearing;
    // A compass key names its tile exactly.
    const Direction direction =
        by_compass && !stride.by_stick ? nearest_direction(bearing) : steering_.choose(world, bearing);

    // One thud is enough: after it, a held key waits for a way to open.
    if (is_repeat && has_bumped_ && is_obstructed(world, world.player.cell + direction)) {
        intents_.cancel_wait();
        return std::nullopt;
    }

    if (!by_compass || holds_beam(world, now)) return Step{direction, world.player.heading};
    gaze_.follow_step(heading_of(direction));
    return Step{direction, heading_of(direction)};
}

std::optional<Command> Pilot::command_for(Action action) {
    switch (action) {
        case Action::TurnLeft: gaze_.turn(-kSnapTurnDegrees); return untold_look();
        case Action::TurnRight: gaze_.turn(kSnapTurnDegrees); return untold_look();
        case Action::CycleLight: return CycleLight{};
        case Action::BrightenLight: return BrightenLight{};
        case Action::DimLight: return DimLight{};
        case Action::Crank: return Crank{};
        case Action::Wait: return Wait{};
        default: return std::nullopt;
    }
}

std::optional<Command> Pilot::untold_look() {
    const int degrees = gaze_.take_untold_turn();
    if (degrees == 0) return std::nullopt;
    return Look{degrees};
}

bool Pilot::holds_beam(const World& world, double now) {
    if (aimed_at_ && now - *aimed_at_ > kBeamHeldSeconds && perceive(world).creatures.empty()) release_beam();
    return aimed_at_.has_value();
}

}  // namespace shadowlight
