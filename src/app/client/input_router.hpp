#pragma once

#include <functional>

#include "app/client/game_client.hpp"
#include "app/window/devices.hpp"
#include "session/clock.hpp"

namespace shadowlight::app {

// Routes the player's input to the client's interface, and finds in it the commands for the game.
class InputRouter {
public:
    struct Callbacks {
        std::function<void(const ui::Requests&)> on_requests;  // which includes the giving of each command
        std::function<void()> on_change_of_view;
    };

    // The devices and the client must outlive it.
    InputRouter(Devices& devices, GameClient& client, Callbacks callbacks);

    void begin_game();
    void take_input(const std::vector<input::InputEvent>& events, float seconds);
    // To be called after every `step`, with what it returned.
    void observe(const rules::Events& events);
    // Whether the mouse is to report its travel, and not where its pointer is.
    bool captures_mouse();

private:
    bool is_watching() { return client_.ui().menu_model().is_watching; }
    bool has_own_pointer();
    void align_pointer_with_beam();
    void move_own_pointer(input::InputVector counts);
    void follow_pointer(const input::InputEvent& event);
    void pass_actions_to_interface();
    bool may_command();
    bool is_clock_on();
    void send_commands();

    Window& window_;
    const settings::Settings& settings_;
    input::Controls& controls_;
    GameClient& client_;
    Callbacks callbacks_;
    session::TurnClock clock_;
    bool must_face_arrival_ = false;
    // Where the beam is aimed with care, the map has a pointer of its own: not every desktop lets the real one be
    // moved.
    glm::vec2 own_pointer_{};           // in pixels from the player
    std::optional<float> pointer_aim_;  // the bearing that it is known to lie on
};

}  // namespace shadowlight::app
