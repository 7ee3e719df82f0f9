#include "input/player_input.hpp"

#include "rules/items/inventory.hpp"
#include "rules/level_change.hpp"
#include "rules/player/perception.hpp"
#include "settings/settings.hpp"

namespace shadowlight::input {
namespace {

bool is_interrupting(const rules::World& world, const rules::Event& event) {
    if (const auto* roused = std::get_if<rules::CreatureRoused>(&event)) {
        const rules::CreatureKind& kind = world.kind_of(roused->creature);
        return (roused->how == rules::CreatureRoused::Stirred && kind.catches) ||
               (roused->how == rules::CreatureRoused::Woke && kind.boss);
    }
    if (const auto* attack = std::get_if<rules::CreatureAttacked>(&event))
        return attack->how == rules::CreatureAttacked::Missed || attack->how == rules::CreatureAttacked::Parried;
    if (const auto* changed = std::get_if<rules::FixtureChanged>(&event)) return levels::is_bulkhead(changed->tile);
    if (const auto* blocked = std::get_if<rules::PlayerBlocked>(&event)) return blocked->cell == world.player.cell;
    return std::holds_alternative<rules::LevelChanged>(event) || std::holds_alternative<rules::PlayerHurt>(event);
}

constexpr double kBeamHeldSeconds = 2.0;

// What is walked into to be used is not walked round.
bool is_bump(const rules::PlayerBlocked& blocked, const rules::World& world) {
    const bool lacks_fuse = blocked.tile == levels::Tile::Switch || blocked.tile == levels::Tile::Generator;
    return !lacks_fuse && blocked.cell != world.player.cell;
}

// A compass key names its tile exactly.
bool is_exact(const MoveIntent& move_intent) {
    return move_intent.frame == MoveIntent::Frame::Compass && !move_intent.by_stick;
}

// The last of those in hand comes to the front, so that each has its turn there.
std::optional<rules::Command> next_item(const rules::World& world) {
    std::optional<rules::Command> prefer;
    for (const rules::Item& stack : rules::stacks_of(world.mode, world.player.inventory, rules::is_selectable))
        if (stack.amount > 0) prefer = rules::Prefer{world.kind_of(stack).sign};
    return prefer;
}

}  // namespace

bool relocates_player(const rules::Event& event) {
    const auto* changed = std::get_if<rules::LevelChanged>(&event);
    return changed != nullptr && changed->how != rules::LevelChanged::Continued;
}

bool RepeatInterrupter::should_interrupt(const rules::World& world, const rules::Events& events) {
    constexpr int kTurnsRemembered = 12;
    std::erase_if(last_turn_known_, [&](const auto& known) { return world.turn - known.second > kTurnsRemembered; });

    bool interrupts = false;
    for (const rules::Event& event : events) {
        if (const auto* sighted = std::get_if<rules::CreatureSighted>(&event)) {
            interrupts |= last_turn_known_.insert_or_assign(sighted->creature.id, world.turn).second;
        }
        interrupts |= is_interrupting(world, event);
    }
    for (const rules::Creature& creature : world.floor().creatures) {
        const auto known = last_turn_known_.find(creature.id);
        if (known != last_turn_known_.end() && creature.temper == rules::Temper::Hunting) known->second = world.turn;
    }
    return interrupts;
}

std::optional<rules::Command> plain_command_for(const rules::World& world, settings::Action action) {
    if (!is_action_available(world.mode, action)) return std::nullopt;
    switch (action) {
        case settings::Action::NextItem: return next_item(world);
        case settings::Action::Shoot: return rules::Shoot{};
        case settings::Action::Descend:
        case settings::Action::Ascend: return rules::Climb{.down = action == settings::Action::Descend};
        case settings::Action::CycleLight: return rules::CycleLight{};
        case settings::Action::BrightenLight: return rules::BrightenLight{};
        case settings::Action::DimLight: return rules::DimLight{};
        case settings::Action::Crank: return rules::Crank{};
        case settings::Action::Wait: return rules::Wait{};
        default: return std::nullopt;
    }
}

float duration_in_steps(const rules::Events& events) {
    for (const rules::Event& event : events) {
        const auto* moved = std::get_if<rules::PlayerMoved>(&event);
        if (moved == nullptr) continue;
        const int tiles = steps_between(moved->from, moved->cell);
        if (moved->how == rules::PlayerMoved::Leapt) return settings::steps_in_leap(tiles);
        if (moved->how == rules::PlayerMoved::Sprinted) return settings::steps_in_sprint(tiles);
    }
    return 1.0F;
}

void PlayerInput::aim_beam(float bearing, double now) {
    gaze_.turn_to(bearing);
    hold_beam(now);
}

void PlayerInput::face(int heading) {
    gaze_.reset(heading);
    pending_sweeps_.clear();
}

void PlayerInput::stand_by() {
    intents_.keep_taps(1);
    const int degrees = aims_manually_ ? gaze_.take_shown_turn() : 0;
    if (degrees == 0) return;
    if (pending_sweeps_.empty() || (pending_sweeps_.back() < 0) != (degrees < 0)) pending_sweeps_.push_back(0);
    pending_sweeps_.back() += degrees;
}

std::optional<rules::Command> PlayerInput::next_command(const rules::World& world, double now, double pace) {
    if (world.over) return std::nullopt;
    if (auto look = pending_look()) return look;
    pace_ = pace;
    const std::optional<Intent> intent = intents_.take(now, pace);
    if (!intent) return std::nullopt;
    if (const auto* move_intent = std::get_if<MoveIntent>(&intent->what)) {
        return command_for(world, *move_intent, intent->is_repeat, now);
    }
    const settings::Action action = std::get<settings::Action>(intent->what);
    if (action == settings::Action::Wait || action == settings::Action::Leap)
        return leap_or_wait(world, action, intent->is_repeat, now);
    return command_for(world, action, now);
}

void PlayerInput::observe(const rules::World& world, const rules::Events& events) {
    if (interrupter_.should_interrupt(world, events)) intents_.stop_repeating();
    for (const rules::Event& event : events) {
        const auto* moved = std::get_if<rules::PlayerMoved>(&event);
        if (moved != nullptr && moved->how != rules::PlayerMoved::Conveyed) has_bumped_ = false;
        if (relocates_player(event)) intents_.keep_taps(0);
        if (const auto* blocked = std::get_if<rules::PlayerBlocked>(&event)) {
            has_bumped_ = has_bumped_ || is_bump(*blocked, world);
            if (blocked->tile == levels::Tile::Chasm) intents_.cancel_wait();  // the leap may follow at once
        }
    }
    intents_.prolong_wait((duration_in_steps(events) - 1.0F) * pace_);
}

MovePreview PlayerInput::move_preview(const rules::World& world) const {
    MovePreview move_preview{.leap = chasm_to_leap(world)};
    if (!intents_.is_sprint_armed()) return move_preview;
    const MoveIntent move_intent = intents_.held_move().value_or(MoveIntent{});
    const float bearing = bearing_of(move_intent);
    move_preview.sprint = is_exact(move_intent) ? nearest_direction(bearing) : Steering().choose(world, bearing);
    return move_preview;
}

std::optional<rules::Command> PlayerInput::command_for(const rules::World& world, const MoveIntent& move_intent,
                                                       bool is_repeat, double now) {
    if (!is_repeat || move_intent.sprints) steering_.begin_walk();  // a sprint goes where it was shown to
    const bool by_compass = move_intent.frame == MoveIntent::Frame::Compass;
    const float bearing = bearing_of(move_intent);
    const Direction direction = is_exact(move_intent) ? nearest_direction(bearing) : steering_.choose(world, bearing);
    compass_step_ = by_compass ? std::optional(direction) : std::nullopt;
    if (is_repeat && should_stop_before(world, world.player.cell + direction)) {
        intents_.cancel_wait();
        return std::nullopt;
    }
    const int heading = heading_for(world, direction, by_compass, now);
    if (move_intent.sprints) return rules::Sprint{direction, heading};
    return rules::Step{direction, heading};
}

float PlayerInput::bearing_of(const MoveIntent& move_intent) const {
    return move_intent.frame == MoveIntent::Frame::Compass ? move_intent.bearing : gaze_.aim() + move_intent.bearing;
}

int PlayerInput::heading_for(const rules::World& world, Direction direction, bool by_compass, double now) {
    if (!by_compass || aims_manually_ || holds_beam(world, now)) return world.player.heading;
    gaze_.follow_step(heading_of(direction));
    return heading_of(direction);
}

bool PlayerInput::should_stop_before(const rules::World& world, Cell cell) {
    // One thud is enough: after it, a held key waits for a way to open.
    if (has_bumped_ && is_obstructed(world, cell)) return true;
    const bool needs_a_press =
        would_hit_spikes(world, cell) || would_attack(world, cell) || would_use_fixture(world, cell);
    if (needs_a_press) intents_.stop_repeating();
    return needs_a_press;
}

std::optional<Direction> PlayerInput::chasm_to_leap(const rules::World& world) const {
    return way_to_leap(world, compass_step_, gaze_.aim());
}

// Each leap, like each stair, is a press of its own.
std::optional<rules::Command> PlayerInput::leap_or_wait(const rules::World& world, settings::Action action,
                                                        bool is_repeat, double now) {
    if (is_repeat) return rules::Wait{};
    if (const std::optional<Direction> way = action == settings::Action::Leap ? chasm_to_leap(world) : std::nullopt) {
        intents_.stop_repeating(settings::Action::Leap);
        return rules::Leap{*way, heading_for(world, *way, compass_step_ == way, now)};
    }
    if (const std::optional<rules::Climb> climb = waiting_takes_stairs_ ? rules::stair_underfoot(world) : std::nullopt)
        return *climb;
    return rules::Wait{};
}

std::optional<rules::Command> PlayerInput::command_for(const rules::World& world, settings::Action action, double now) {
    switch (action) {
        case settings::Action::TurnLeft: return turn_by(-kSnapTurnDegrees);
        case settings::Action::TurnRight: return turn_by(kSnapTurnDegrees);
        case settings::Action::AimLeft: hold_beam(now); return turn_by(-kAimingStepDegrees);
        case settings::Action::AimRight: hold_beam(now); return turn_by(kAimingStepDegrees);
        case settings::Action::Shoot:
        case settings::Action::Strike:
            if (!is_action_available(world.mode, action)) intents_.cancel_wait();
            return action == settings::Action::Strike ? strike_command(world, gaze_.aim())
                                                      : plain_command_for(world, action);
        default: return plain_command_for(world, action);
    }
}

std::optional<rules::Command> PlayerInput::turn_by(float degrees) {
    gaze_.turn(degrees);
    return pending_look();
}

std::optional<rules::Command> PlayerInput::pending_look() {
    if (!pending_sweeps_.empty()) {
        const rules::Look sweep{pending_sweeps_.front()};
        pending_sweeps_.pop_front();
        return sweep;
    }
    const int degrees = aims_manually_ ? gaze_.take_shown_turn() : gaze_.take_pending_turn();
    if (degrees == 0) return std::nullopt;
    compass_step_.reset();
    return rules::Look{degrees};
}

bool PlayerInput::holds_beam(const rules::World& world, double now) {
    if (aimed_at_ && now - *aimed_at_ > kBeamHeldSeconds && rules::perceive(world).creatures.empty()) release_beam();
    return aimed_at_.has_value();
}

}  // namespace shadowlight::input
