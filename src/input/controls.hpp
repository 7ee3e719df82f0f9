// Turns device events into commands and interface actions.
#pragma once

#include <deque>
#include <map>
#include <optional>

#include "input/input_event.hpp"
#include "input/mode_actions.hpp"
#include "input/player_input.hpp"
#include "settings/settings.hpp"

namespace shadowlight::input {

// The deflection beyond the dead zone, stretched so that its length runs from 0 to 1.
InputVector beyond_dead_zone(InputVector axes, float dead_zone);

// Makes a button of a stick. It closes well outside the dead zone and opens only near it, so that neither drift nor a
// trembling thumb works it.
class StickButton {
public:
    void update(InputVector axes, float dead_zone, double now);
    bool is_closed() const { return state_ == State::Closed; }

private:
    enum class State { Open, Closing, Closed };

    State state_ = State::Open;
    double closing_since_ = 0.0;
};

// The way in to the input layer: device events go in, and commands, interface actions and a gaze come out.
// Each frame: `advance`, then `handle` each event, then take the actions and the commands until there are none.
class Controls {
public:
    // The settings must outlive it. It starts in a menu, without the focus.
    explicit Controls(const settings::Settings& settings) : settings_(settings) {}

    void begin_game(const rules::World& world);
    void set_context(settings::InputContext context);

    void advance(float seconds);
    void handle(const InputEvent& event);
    // On the map: the pointer has moved, and is this far from the player.
    void point_beam(InputVector offset);

    std::optional<settings::Action> take_interface_action();
    // For `wind_up_left` seconds, nothing that is only being held gives a command that would bring a strike.
    std::optional<rules::Command> take_command(const rules::World& world, float wind_up_left = 0.0F);
    // To be called after every `step`, with what it returned.
    void observe(const rules::World& world, const rules::Events& events) { player_.observe(world, events); }

    // For each frame in which no command may be given. Only the last tap is kept for afterwards.
    void stand_by() { player_.stand_by(); }
    // For when the rules have put the player somewhere, as on arriving at a level.
    void arrive(const rules::World& world) { player_.arrive(world); }

    // Nothing while the player goes from tile to tile.
    std::optional<BodyPlace> body() const { return player_.body(); }
    const Gaze& gaze() const { return player_.gaze(); }
    MovePreview move_preview(const rules::World& world) const { return player_.move_preview(world); }
    settings::InputDevice device() const { return device_; }
    bool has_focus() const { return focused_; }

private:
    struct MenuRepeat {
        settings::Control control;
        settings::Action action;
        double at;
    };

    void on(const Pressed& pressed);
    void on(const Released& released);
    void on(const MouseTurned& turned);
    void on(const PointerMoved& moved);
    void on(const PointerClicked& clicked);
    void on(const PointerReleased& /*released*/) {}
    void on(const Typed& /*typed*/) { device_ = settings::InputDevice::Keyboard; }
    void on(const SticksMoved& moved);
    void on(const PadFound& found);
    void on(const PadLost& lost);
    void on(const FocusChanged& changed);

    std::optional<settings::Action> action_for(const Pressed& pressed) const;
    bool walks_freely(settings::InputDevice device) const;
    void press_for_interface(settings::Control control, settings::Action action);
    void follow_left_stick();
    void follow_right_stick(float seconds);
    void snap_by_right_stick(float push);
    void follow_turning_keys(float seconds);
    void look(float rightward, float downward);
    void release_all_and_pause();

    const settings::Settings& settings_;
    PlayerInput player_;
    ActionSet actions_;
    bool strikes_by_aim_ = false;
    settings::InputContext context_ = settings::InputContext::Menu;
    settings::InputDevice device_ = settings::InputDevice::Keyboard;
    bool focused_ = false;
    double now_ = 0.0;
    SticksMoved sticks_{};
    StickButton left_stick_;
    std::optional<double> next_snap_at_;               // while the right stick is held over
    std::map<settings::Control, float> turning_keys_;  // that are down, with smooth turning: -1 for left, 1 for right
    std::deque<settings::Action> interface_actions_;
    std::optional<MenuRepeat> menu_repeat_;
};

}  // namespace shadowlight::input
