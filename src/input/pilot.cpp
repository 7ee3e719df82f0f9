#include "input/pilot.hpp"

#include "rules/perception.hpp"

namespace shadowlight {
namespace {

constexpr double kBeamHeldSeconds = 2.0;

bool is_thud(const Event& event) {
    return std::holds_alternative<Bumped>(event) || std::holds_alternative<GateRattled>(event) ||
           std::holds_alternative<ChestRattled>(event) || std::holds_alternative<DoorRattled>(event);
}

// The last of those in hand comes to the front, so that each has its turn there.
std::optional<Command> next_defence(const World& world) {
    std::optional<Command> prefer;
    for (const Stack& stack : world.player.pack) {
        const GearKind& gear = world.mode.gear[stack.gear];
        if (is_defence(gear.effect) && stack.count > 0) prefer = Prefer{gear.sign};
    }
    return prefer;
}

}  // namespace

std::optional<Command> plain_command_for(const World& world, Action action) {
    switch (action) {
        case Action::NextDefence: return next_defence(world);
        case Action::Shoot: return Shoot{};
        case Action::Descend:
        case Action::Ascend:
            if (has_use_for(world.mode, action)) return Climb{.down = action == Action::Descend};
            return std::nullopt;
        case Action::CycleLight: return CycleLight{};
        case Action::BrightenLight: return BrightenLight{};
        case Action::DimLight: return DimLight{};
        case Action::Crank: return Crank{};
        case Action::Wait: return Wait{};
        default: return std::nullopt;
    }
}

void Pilot::aim_beam(float bearing, double now) {
    gaze_.turn_to(bearing);
    hold_beam(now);
}

void Pilot::face(int heading) {
    gaze_.reset(heading);
    untold_sweeps_.clear();
}

void Pilot::stand_by() {
    intents_.keep_taps(1);
    const int degrees = aims_with_care_ ? gaze_.take_shown_turn() : 0;
    if (degrees == 0) return;
    if (untold_sweeps_.empty() || (untold_sweeps_.back() < 0) != (degrees < 0)) untold_sweeps_.push_back(0);
    untold_sweeps_.back() += degrees;
}

std::optional<Command> Pilot::next_command(const World& world, double now, double pace) {
    if (world.over) return std::nullopt;
    if (auto look = untold_look()) return look;
    const std::optional<Intent> intent = intents_.take(now, pace);
    if (!intent) return std::nullopt;
    if (const auto* stride = std::get_if<Stride>(&intent->wish)) {
        return command_for(world, *stride, intent->is_repeat, now);
    }
    const Action action = std::get<Action>(intent->wish);
    if (action == Action::Wait && waiting_takes_stairs_ && !intent->is_repeat)
        if (const std::optional<Climb> climb = stair_underfoot(world)) return *climb;
    return command_for(world, action, now);
}

void Pilot::observe(const World& world, const Events& events) {
    if (alarm_.is_raised_by(world, events)) intents_.stop_repeating();
    for (const Event& event : events) {
        if (is_thud(event)) has_bumped_ = true;
        if (std::holds_alternative<Walked>(event)) has_bumped_ = false;
        if (moves_player_elsewhere(event)) intents_.keep_taps(0);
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

    const Cell next = world.player.cell + direction;
    if (is_repeat && (would_be_impaled(world, next) || would_attack(world, next))) {
        intents_.stop_repeating();
        intents_.cancel_wait();
        return std::nullopt;
    }

    if (!by_compass || aims_with_care_ || holds_beam(world, now)) return Step{direction, world.player.heading};
    gaze_.follow_step(heading_of(direction));
    return Step{direction, heading_of(direction)};
}

std::optional<Command> Pilot::command_for(const World& world, Action action, double now) {
    switch (action) {
        case Action::TurnLeft: return turn_by(-kSnapTurnDegrees);
        case Action::TurnRight: return turn_by(kSnapTurnDegrees);
        case Action::AimLeft: hold_beam(now); return turn_by(-kAimingStepDegrees);
        case Action::AimRight: hold_beam(now); return turn_by(kAimingStepDegrees);
        case Action::Shoot:
            if (has_use_for(world.mode, action)) return Shoot{};
            intents_.cancel_wait();
            return std::nullopt;
        case Action::Strike: return strike_ahead(world);
        default: return plain_command_for(world, action);
    }
}

std::optional<Command> Pilot::strike_ahead(const World& world) {
    if (const std::optional<Direction> way = way_to_strike(world, gaze_.aim())) return Step{*way, world.player.heading};
    intents_.cancel_wait();
    return std::nullopt;
}

std::optional<Command> Pilot::turn_by(float degrees) {
    gaze_.turn(degrees);
    return untold_look();
}

std::optional<Command> Pilot::untold_look() {
    if (!untold_sweeps_.empty()) {
        const Look sweep{untold_sweeps_.front()};
        untold_sweeps_.pop_front();
        return sweep;
    }
    const int degrees = aims_with_care_ ? gaze_.take_shown_turn() : gaze_.take_untold_turn();
    if (degrees == 0) return std::nullopt;
    return Look{degrees};
}

bool Pilot::holds_beam(const World& world, double now) {
    if (aimed_at_ && now - *aimed_at_ > kBeamHeldSeconds && perceive(world).creatures.empty()) release_beam();
    return aimed_at_.has_value();
}

}  // namespace shadowlight
