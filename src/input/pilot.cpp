#include "input/pilot.hpp"

#include "rules/perception.hpp"
#include "settings/paces.hpp"

namespace shadowlight {
namespace {

constexpr double kBeamHeldSeconds = 2.0;

bool is_thud(const Event& event) {
    if (const auto* refused = std::get_if<Refused>(&event)) return refused->hindrance == Hindrance::NoPower;
    return std::holds_alternative<Bumped>(event) || std::holds_alternative<GateRattled>(event) ||
           std::holds_alternative<ChestRattled>(event) || std::holds_alternative<DoorRattled>(event) ||
           std::holds_alternative<Teetered>(event);
}

// A compass key names its tile exactly.
bool is_exact(const Stride& stride) { return stride.frame == Stride::Frame::Compass && !stride.by_stick; }

// The last of those in hand comes to the front, so that each has its turn there.
std::optional<Command> next_gear(const World& world) {
    std::optional<Command> prefer;
    for (const Stack& stack : world.player.pack) {
        const GearKind& gear = world.mode.gear[stack.gear];
        if (is_kept_ready(gear.effect) && stack.count > 0) prefer = Prefer{gear.sign};
    }
    return prefer;
}

}  // namespace

std::optional<Command> plain_command_for(const World& world, Action action) {
    switch (action) {
        case Action::NextGear: return next_gear(world);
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

float steps_in(const Events& events) {
    for (const Event& event : events) {
        if (const auto* leapt = std::get_if<Leapt>(&event))
            return steps_in_leap(steps_between(leapt->from, leapt->path.landing));
        if (const auto* sprinted = std::get_if<Sprinted>(&event))
            return steps_in_sprint(steps_between(sprinted->from, sprinted->to));
    }
    return 1.0F;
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
    pace_ = pace;
    const std::optional<Intent> intent = intents_.take(now, pace);
    if (!intent) return std::nullopt;
    if (const auto* stride = std::get_if<Stride>(&intent->wish)) {
        return command_for(world, *stride, intent->is_repeat, now);
    }
    const Action action = std::get<Action>(intent->wish);
    if (action == Action::Wait || action == Action::Leap) return leap_or_wait(world, action, intent->is_repeat, now);
    return command_for(world, action, now);
}

void Pilot::observe(const World& world, const Events& events) {
    if (alarm_.is_raised_by(world, events)) intents_.stop_repeating();
    for (const Event& event : events) {
        if (is_thud(event)) has_bumped_ = true;
        if (std::holds_alternative<Walked>(event) || std::holds_alternative<Leapt>(event)) has_bumped_ = false;
        if (moves_player_elsewhere(event)) intents_.keep_taps(0);
        if (std::holds_alternative<Teetered>(event)) intents_.cancel_wait();  // the leap may follow at once
    }
    intents_.prolong_wait((steps_in(events) - 1.0F) * pace_);
}

Poise Pilot::poise(const World& world) const {
    Poise poise{.leap = chasm_to_leap(world)};
    if (!intents_.is_sprint_armed()) return poise;
    const Stride stride = intents_.held_stride().value_or(Stride{});
    const float bearing = bearing_of(stride);
    poise.sprint = is_exact(stride) ? nearest_direction(bearing) : Steering().choose(world, bearing);
    return poise;
}

std::optional<Command> Pilot::command_for(const World& world, const Stride& stride, bool is_repeat, double now) {
    if (!is_repeat || stride.sprints) steering_.begin_walk();  // a sprint goes where it was shown to
    const bool by_compass = stride.frame == Stride::Frame::Compass;
    const float bearing = bearing_of(stride);
    const Direction direction = is_exact(stride) ? nearest_direction(bearing) : steering_.choose(world, bearing);
    compass_step_ = by_compass ? std::optional(direction) : std::nullopt;
    if (is_repeat && holds_back_from(world, world.player.cell + direction)) {
        intents_.cancel_wait();
        return std::nullopt;
    }
    const int heading = heading_for(world, direction, by_compass, now);
    if (stride.sprints) return Sprint{direction, heading};
    return Step{direction, heading};
}

float Pilot::bearing_of(const Stride& stride) const {
    return stride.frame == Stride::Frame::Compass ? stride.bearing : gaze_.aim() + stride.bearing;
}

int Pilot::heading_for(const World& world, Direction direction, bool by_compass, double now) {
    if (!by_compass || aims_with_care_ || holds_beam(world, now)) return world.player.heading;
    gaze_.follow_step(heading_of(direction));
    return heading_of(direction);
}

bool Pilot::holds_back_from(const World& world, Cell cell) {
    // One thud is enough: after it, a held key waits for a way to open.
    if (has_bumped_ && is_obstructed(world, cell)) return true;
    const bool needs_a_press = would_be_impaled(world, cell) || would_attack(world, cell) || would_tamper(world, cell);
    if (needs_a_press) intents_.stop_repeating();
    return needs_a_press;
}

std::optional<Direction> Pilot::chasm_to_leap(const World& world) const {
    return way_to_leap(world, compass_step_, gaze_.aim());
}

// Each leap, like each stair, is a press of its own.
std::optional<Command> Pilot::leap_or_wait(const World& world, Action action, bool is_repeat, double now) {
    if (is_repeat) return Wait{};
    if (const std::optional<Direction> way = action == Action::Leap ? chasm_to_leap(world) : std::nullopt) {
        intents_.stop_repeating(Action::Leap);
        return Leap{*way, heading_for(world, *way, compass_step_ == way, now)};
    }
    if (const std::optional<Climb> climb = waiting_takes_stairs_ ? stair_underfoot(world) : std::nullopt) return *climb;
    return Wait{};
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
        case Action::Strike: return strike(world);
        default: return plain_command_for(world, action);
    }
}

std::optional<Command> Pilot::strike(const World& world) {
    if (world.mode.moves.strikes) return Strike{};
    if (const std::optional<Direction> way = way_to_strike(world, gaze_.aim())) return Step{*way, world.player.heading};
    if (world.mode.fights) return Strike{};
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
    compass_step_.reset();
    return Look{degrees};
}

bool Pilot::holds_beam(const World& world, double now) {
    if (aimed_at_ && now - *aimed_at_ > kBeamHeldSeconds && perceive(world).creatures.empty()) release_beam();
    return aimed_at_.has_value();
}

}  // namespace shadowlight
