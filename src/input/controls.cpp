#include "input/controls.hpp"

#include <algorithm>
#include <cmath>

namespace shadowlight {
namespace {

constexpr float kDegreesPerMouseCount = 0.1F;
constexpr float kStickDegreesPerSecond = 200.0F;
constexpr float kStickPitchShare = 0.6F;
constexpr float kLongestStickSweepSeconds = 0.25F;  // a stalled frame must not spin the player round
constexpr float kLeastAimingPush = 0.3F;            // a stick springing back points anywhere
constexpr float kLeastAimingPixels = 8.0F;
constexpr float kKeyDegreesPerSecond = 140.0F;
constexpr float kKeyTapDegrees = 2.0F;  // a tap may begin and end within one frame
constexpr float kSnapsAbove = 0.6F;
constexpr float kSnapsAgainBelow = 0.2F;
constexpr double kSnapRepeatSeconds = 0.4;
constexpr double kMenuDelaySeconds = 0.45;
constexpr double kMenuRepeatSeconds = 0.12;

bool is_menu_move(Action action) { return action >= Action::MenuUp && action <= Action::MenuRight; }

Action menu_move_for(Tilt tilt) {
    if (std::abs(tilt.x) > std::abs(tilt.y)) return tilt.x < 0.0F ? Action::MenuLeft : Action::MenuRight;
    return tilt.y < 0.0F ? Action::MenuUp : Action::MenuDown;
}

}  // namespace

void Controls::begin_game(const World& world) {
    pilot_ = Pilot(world.mode);
    moves_ = world.mode.moves;
    has_stairs_ = world.mode.descends;
    face(world.player.heading);
}

void Controls::set_context(InputContext context) {
    if (context == context_) return;
    context_ = context;
    menu_repeat_.reset();
    turning_keys_.clear();
    pilot_.release_beam();
    pilot_.intents().stop_repeating();  // the keys that are down meant something else
    if (context != InputContext::Menu) return;
    pilot_.intents().keep_taps(0);
    pilot_.intents().disarm_sprint();
}

void Controls::advance(float seconds) {
    now_ += seconds;
    follow_right_stick(seconds);
    follow_turning_keys(seconds);
    pilot_.gaze().advance(seconds);
}

void Controls::handle(const InputEvent& event) {
    const bool is_news_of_device = std::holds_alternative<FocusChanged>(event) ||
                                   std::holds_alternative<PadFound>(event) || std::holds_alternative<PadLost>(event);
    if (focused_ || is_news_of_device) std::visit([this](const auto& happened) { on(happened); }, event);
}

void Controls::point_beam(Tilt offset) {
    if (!focused_ || context_ != InputContext::Map || offset.length() < kLeastAimingPixels) return;
    pilot_.aim_beam(offset.bearing(), now_);
}

std::optional<Action> Controls::take_interface_action() {
    if (!interface_actions_.empty()) {
        const Action action = interface_actions_.front();
        interface_actions_.pop_front();
        return action;
    }
    if (!menu_repeat_ || now_ < menu_repeat_->at) return std::nullopt;
    menu_repeat_->at = now_ + kMenuRepeatSeconds;
    return menu_repeat_->action;
}

std::optional<Command> Controls::take_command(const World& world) {
    if (context_ == InputContext::Menu || !focused_) return std::nullopt;
    pilot_.let_waiting_take_stairs(waiting_takes_stairs(settings_.controls.keymap, device_));
    return pilot_.next_command(world, now_, settings_.comfort.step_seconds);
}

void Controls::on(const Pressed& pressed) {
    device_ = device_of(pressed.control);
    const std::optional<Action> action = action_for(pressed);
    if (!action) return;
    const bool turns_left = action == Action::TurnLeft || action == Action::AimLeft;
    const bool turns = turns_left || action == Action::TurnRight || action == Action::AimRight;
    if (is_for_interface(*action)) {
        press_for_interface(pressed.control, *action);
    } else if (turns && settings_.controls.key_turning == Turning::Smooth) {
        turning_keys_[pressed.control] = turns_left ? -1.0F : 1.0F;
        look(turning_keys_[pressed.control] * kKeyTapDegrees, 0.0F);
    } else {
        pilot_.intents().press(pressed.control, *action, now_);
    }
}

void Controls::on(const Released& released) {
    if (menu_repeat_ && menu_repeat_->control == released.control) menu_repeat_.reset();
    turning_keys_.erase(released.control);
    pilot_.intents().release(released.control, now_);
}

void Controls::on(const MouseTurned& turned) {
    device_ = InputDevice::Keyboard;
    if (context_ != InputContext::FirstPerson) return;
    const float degrees = kDegreesPerMouseCount * settings_.controls.mouse_sensitivity;
    look(turned.counts.x * degrees, turned.counts.y * degrees);
}

void Controls::on(const PointerMoved& /*moved*/) { device_ = InputDevice::Keyboard; }

// A free pointer has nothing to click on the map, so where a blow goes by the aim its button is as in first person.
void Controls::on(const PointerClicked& /*clicked*/) {
    device_ = InputDevice::Keyboard;
    if (context_ == InputContext::Map && moves_.strikes) on(Pressed{Control::MouseLeft});
}

void Controls::on(const SticksMoved& moved) {
    sticks_ = moved;
    if (beyond_dead_zone(moved.right, settings_.controls.dead_zone).length() > kLeastAimingPush) {
        device_ = InputDevice::Gamepad;
    }
    follow_left_stick();
}

void Controls::on(const PadFound& /*found*/) { device_ = InputDevice::Gamepad; }

void Controls::on(const PadLost& /*lost*/) {
    if (device_ == InputDevice::Gamepad) interrupt();
    device_ = InputDevice::Keyboard;
    on(SticksMoved{});
}

void Controls::on(const FocusChanged& changed) {
    if (focused_ && !changed.focused) interrupt();
    focused_ = changed.focused;
}

// On Dvorak, Shift and a walking key type < or >. With no stairs to take, that is still a step.
std::optional<Action> Controls::action_for(const Pressed& pressed) const {
    const Control chord = chord_of(pressed);
    const std::optional<Action> action = action_with(moves_, settings_.controls, context_, chord, pressed.typed);
    const bool is_useless = !has_stairs_ && (action == Action::Descend || action == Action::Ascend);
    return is_useless ? action_with(moves_, settings_.controls, context_, chord) : action;
}

void Controls::press_for_interface(Control control, Action action) {
    interface_actions_.push_back(action);
    if (is_menu_move(action)) menu_repeat_ = {control, action, now_ + kMenuDelaySeconds};
}

void Controls::follow_left_stick() {
    const bool was_closed = left_stick_.is_closed();
    left_stick_.update(sticks_.left, settings_.controls.dead_zone, now_);
    if (!left_stick_.is_closed()) {
        if (was_closed && context_ == InputContext::Menu) on(Released{Control::PadLeftStick});
        pilot_.intents().lean(std::nullopt, now_);
        return;
    }
    if (!was_closed) device_ = InputDevice::Gamepad;
    if (context_ == InputContext::Menu) {
        if (!was_closed) press_for_interface(Control::PadLeftStick, menu_move_for(sticks_.left));
        return;
    }
    const auto frame = context_ == InputContext::Map ? Stride::Frame::Compass : Stride::Frame::Gaze;
    pilot_.intents().lean(Stride{sticks_.left.bearing(), frame, true}, now_);
}

void Controls::follow_right_stick(float seconds) {
    const Tilt push = beyond_dead_zone(sticks_.right, settings_.controls.dead_zone);
    if (context_ == InputContext::Map && push.length() > kLeastAimingPush) pilot_.aim_beam(push.bearing(), now_);
    if (context_ != InputContext::FirstPerson) return;
    // The rate goes by the square of the push, which leaves room for fine aim.
    const float degrees = push.length() * kStickDegreesPerSecond * settings_.controls.stick_sensitivity *
                          std::min(seconds, kLongestStickSweepSeconds);
    const bool snaps = settings_.controls.stick_turning == Turning::Snap;
    look(snaps ? 0.0F : push.x * degrees, push.y * degrees * kStickPitchShare);
    if (snaps) snap_by_right_stick(push.x);
}

void Controls::snap_by_right_stick(float push) {
    if (std::abs(push) < kSnapsAgainBelow) next_snap_at_.reset();
    if (std::abs(push) < kSnapsAbove || (next_snap_at_ && now_ < *next_snap_at_)) return;
    next_snap_at_ = now_ + kSnapRepeatSeconds;
    pilot_.gaze().turn(std::copysign(kSnapTurnDegrees, push));
}

void Controls::follow_turning_keys(float seconds) {
    if (context_ == InputContext::Map && !turning_keys_.empty()) pilot_.hold_beam(now_);
    float way = 0.0F;
    for (const auto& [control, side] : turning_keys_) way += side;
    look(std::clamp(way, -1.0F, 1.0F) * kKeyDegreesPerSecond * std::min(seconds, kLongestStickSweepSeconds), 0.0F);
}

void Controls::look(float rightward, float downward) {
    pilot_.gaze().look(rightward, settings_.controls.invert_look ? downward : -downward);
}

// The player's hands have left the game: let go of everything, and pause.
void Controls::interrupt() {
    sticks_ = {};
    left_stick_ = {};
    turning_keys_.clear();
    menu_repeat_.reset();
    pilot_.intents().stop_repeating();
    pilot_.intents().keep_taps(0);
    pilot_.intents().lean(std::nullopt, now_);
    pilot_.intents().disarm_sprint();
    if (context_ != InputContext::Menu) interface_actions_.push_back(Action::Pause);
}

}  // namespace shadowlight
