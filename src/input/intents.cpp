#include "input/intents.hpp"

#include <algorithm>

#include "grid/cell.hpp"
#include "input/tilt.hpp"

namespace shadowlight {
namespace {

constexpr double kChordSeconds = 0.06;
constexpr double kLongestTapSeconds = 0.25;
constexpr double kTurnRepeatSeconds = 0.3;
constexpr double kAimRepeatSeconds = 0.1;
constexpr double kMostCatchingUpSeconds = 0.1;
constexpr int kMostWaitingTurns = 3;
constexpr std::size_t kMostWaitingTaps = 12;

bool is_aim(Action action) { return action == Action::AimLeft || action == Action::AimRight; }
bool is_turn(Action action) { return action == Action::TurnLeft || action == Action::TurnRight || is_aim(action); }
bool passes_time(Action action) { return action == Action::Wait || action == Action::Leap || action == Action::Crank; }

bool takes_turn(const Intent& intent) {
    const Action* action = std::get_if<Action>(&intent.wish);
    return action == nullptr || passes_time(*action) || *action == Action::Shoot || *action == Action::Strike;
}

Cell offset_of_step(Action step) {
    switch (step) {
        case Action::Forward: return offset_of(Direction::North);
        case Action::Back: return offset_of(Direction::South);
        case Action::StepLeft: return offset_of(Direction::West);
        case Action::StepRight: return offset_of(Direction::East);
        default: return offset_of(kDirections[static_cast<int>(step) - static_cast<int>(Action::North)]);
    }
}

// The newest step decides between gaze and compass. Nothing, if the steps cancel out.
std::optional<Stride> combine_steps(const std::vector<Action>& steps) {
    if (steps.empty()) return std::nullopt;
    const bool by_compass = is_compass_step(steps.back());
    Cell sum;
    for (const Action step : steps) {
        if (is_compass_step(step) == by_compass) sum = sum + offset_of_step(step);
    }
    if (sum == Cell{}) return std::nullopt;
    const Tilt way{static_cast<float>(std::clamp(sum.x, -1, 1)), static_cast<float>(std::clamp(sum.y, -1, 1))};
    return Stride{way.bearing(), by_compass ? Stride::Frame::Compass : Stride::Frame::Gaze};
}

bool make_diagonal(Action first, Action second) {
    const Cell a = offset_of_step(first);
    const Cell b = offset_of_step(second);
    return is_compass_step(first) == is_compass_step(second) && squared_distance(a, b) == 2;
}

Stride sprinting_if(bool sprints, Stride stride) {
    stride.sprints = sprints;
    return stride;
}

}  // namespace

void Intents::press(Control control, Action action, double now) {
    if (action == Action::Sprint) return press_sprint(control);
    if (chord_ && is_step(action) && chord_->steps.size() == 1 && make_diagonal(chord_->steps.front(), action)) {
        chord_->steps.push_back(action);
    } else {
        close_chord();
        if (is_step(action)) {
            chord_ = Chord{{action}, now, is_sprint_armed()};
        } else {
            add_tap({action});
        }
    }
    held_.push_back({control, action, now + (is_turn(action) ? kTurnRepeatSeconds : kLongestTapSeconds)});
}

void Intents::release(Control control, double now) {
    std::erase(sprint_keys_, control);
    const auto held = std::ranges::find(held_, control, &Held::control);
    if (held == held_.end()) return;
    if (chord_ && std::ranges::count(chord_->steps, held->action) > 0) close_chord();
    // The two keys of a diagonal never come up together, and the later one must not make a straight step.
    if (is_step(held->action)) {
        steady_at_ = now + kChordSeconds;
        is_sprint_latched_ = false;
    }
    held_.erase(held);
}

void Intents::lean(std::optional<Stride> stride, double now) {
    if (stride && !lean_) {
        add_tap({sprinting_if(is_sprint_armed(), *stride)});
        lean_repeats_at_ = now + kLongestTapSeconds;
    }
    if (!stride && lean_) is_sprint_latched_ = false;
    lean_ = stride;
}

bool Intents::is_sprint_armed() const { return is_sprint_latched_ || !sprint_keys_.empty(); }

std::optional<Stride> Intents::held_stride() const {
    const std::optional<Stride> by_keys = combine_steps(held_steps());
    return by_keys ? by_keys : lean_;
}

std::optional<Intent> Intents::take(double now, double pace) {
    if (chord_ && now - chord_->since >= kChordSeconds) close_chord();
    if (taps_.empty() && !chord_) {
        if (auto turn = take_free_repeat(now)) return turn;
    }
    std::optional<Intent> intent = taps_.empty() ? held_turn_taker(now) : taps_.front();
    if (!intent) return std::nullopt;
    if (takes_turn(*intent)) {
        if (now < ready_at_) return std::nullopt;
        // Counting from when the step was due keeps a walk even, whatever the frame rate.
        const bool on_time = now - ready_at_ < std::min(kMostCatchingUpSeconds, pace);
        ready_at_ = (on_time ? ready_at_ : now) + pace;
    }
    if (!intent->is_repeat) taps_.pop_front();
    return intent;
}

void Intents::stop_repeating() {
    close_chord();
    held_.clear();
    lean_repeats_at_.reset();
}

void Intents::stop_repeating(Action action) {
    std::erase_if(held_, [&](const Held& held) { return held.action == action; });
}

void Intents::disarm_sprint() {
    sprint_keys_.clear();
    is_sprint_latched_ = false;
}

void Intents::keep_taps(std::size_t count) {
    close_chord();
    while (taps_.size() > count) taps_.pop_front();
}

void Intents::press_sprint(Control control) {
    if (device_of(control) == InputDevice::Gamepad) {
        is_sprint_latched_ = !is_sprint_latched_;
    } else {
        sprint_keys_.push_back(control);
    }
    if (chord_) chord_->sprints = is_sprint_armed();  // two fingers that mean to land together seldom do
}

std::vector<Action> Intents::held_steps() const {
    std::vector<Action> steps;
    for (const Held& held : held_) {
        if (is_step(held.action)) steps.push_back(held.action);
    }
    return steps;
}

// Keys that were down before the chord, and still are, join it: a tap sideways during a walk goes diagonally.
void Intents::close_chord() {
    if (!chord_) return;
    const std::optional<Stride> with_held = combine_steps(held_steps());
    add_tap({sprinting_if(chord_->sprints, with_held ? *with_held : combine_steps(chord_->steps).value())});
    chord_.reset();
}

void Intents::add_tap(const Intent& intent) {
    if (takes_turn(intent) && std::ranges::count_if(taps_, takes_turn) >= kMostWaitingTurns) return;
    if (taps_.size() < kMostWaitingTaps) taps_.push_back(intent);
}

std::optional<Intent> Intents::take_free_repeat(double now) {
    for (Held& held : held_) {
        if (!is_turn(held.action) || now < held.repeats_at) continue;
        held.repeats_at = now + (is_aim(held.action) ? kAimRepeatSeconds : kTurnRepeatSeconds);
        return Intent{held.action, true};
    }
    return std::nullopt;
}

std::optional<Intent> Intents::held_turn_taker(double now) const {
    if (chord_ || now < steady_at_) return std::nullopt;
    bool is_walking = false;
    std::optional<Action> pastime;
    for (const Held& held : held_) {
        const bool is_due = now >= held.repeats_at;
        if (is_step(held.action) && is_due) is_walking = true;
        if (passes_time(held.action) && is_due) pastime = held.action;
    }
    const auto walk_on = [this](const Stride& stride) { return Intent{sprinting_if(is_sprint_armed(), stride), true}; };
    if (const auto stride = combine_steps(held_steps()); stride && is_walking) return walk_on(*stride);
    if (lean_ && lean_repeats_at_ && now >= *lean_repeats_at_) return walk_on(*lean_);
    if (pastime) return Intent{*pastime, true};
    return std::nullopt;
}

}  // namespace shadowlight
