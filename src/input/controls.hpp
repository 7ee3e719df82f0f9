#pragma once

#include <deque>
#include <map>
#include <optional>

#include "input/input_event.hpp"
#include "input/pilot.hpp"
#include "input/stick.hpp"
#include "settings/settings.hpp"

namespace shadowlight {

// The way in to the input layer: device events go in, and commands, interface actions and a gaze come out.
// Each frame: `advance`, then `handle` each event, then take the actions and the commands until there are none.
class Controls {
public:
    // The settings must outlive it. It starts in a menu, without the focus.
    explicit Controls(const Settings& settings) : settings_(settings) {}

    void begin_game(const World& world);
    void set_context(InputContext context);

    void advance(float seconds);
    void handle(const InputEvent& event);
    // On the map: the pointer has moved, and is this far from the player.
    void point_beam(Tilt offset);

    std::optional<Action> take_interface_action();
    std::optional<Command> take_command(const World& world);
    // To be called after every `step`, with what it returned.
    void observe(const World& world, const Events& events) { pilot_.observe(world, events); }

    // For each frame in which no command may be given. Only the last tap is kept for afterwards.
    void stand_by() { pilot_.stand_by(); }
    // For when the rules have turned the player, as on arriving at a level.
    void face(int heading) { pilot_.face(heading); }

    const Gaze& gaze() const { return pilot_.gaze(); }
    Poise poise(const World& world) const { return pilot_.poise(world); }
    InputDevice device() const { return device_; }
    bool has_focus() const { return focused_; }

private:
    struct MenuRepeat {
        Control control;
        Action action;
        double at;
    };

    void on(const Pressed& pressed);
    void on(const Released& released);
    void on(const MouseTurned& turned);
    void on(const PointerMoved& moved);
    void on(const PointerClicked& clicked);
    void on(const PointerReleased& /*released*/) {}
    void on(const Typed& /*typed*/) { device_ = InputDevice::Keyboard; }
    void on(const SticksMoved& moved);
    void on(const PadFound& found);
    void on(const PadLost& lost);
    void on(const FocusChanged& changed);

    std::optional<Action> action_for(const Pressed& pressed) const;
    void press_for_interface(Control control, Action action);
    void follow_left_stick();
    void follow_right_stick(float seconds);
    void snap_by_right_stick(float push);
    void follow_turning_keys(float seconds);
    void look(float rightward, float downward);
    void interrupt();

    const Settings& settings_;
    Pilot pilot_;
    MoveRules moves_;
    bool has_stairs_ = false;
    InputContext context_ = InputContext::Menu;
    InputDevice device_ = InputDevice::Keyboard;
    bool focused_ = false;
    double now_ = 0.0;
    SticksMoved sticks_{};
    StickSwitch left_stick_;
    std::optional<double> next_snap_at_;     // while the right stick is held over
    std::map<Control, float> turning_keys_;  // that are down, with smooth turning: -1 for left, 1 for right
    std::deque<Action> interface_actions_;
    std::optional<MenuRepeat> menu_repeat_;
};

}  // namespace shadowlight
