#pragma once

#include <functional>

#include "app/booth.hpp"
#include "app/theatre.hpp"

namespace shadowlight {

// Routes the player's input to the client's interface, and finds in it the commands for the game.
class Helmsman {
public:
    struct Listeners {
        std::function<void(const Requests&)> fulfil;  // which includes the giving of each command
        std::function<void()> on_change_of_view;
    };

    // The devices and the client must outlive it.
    Helmsman(Booth& booth, Theatre& theatre, Listeners listeners);

    void begin_game();
    void take_input(const std::vector<InputEvent>& events);
    // To be called after every `step`, with what it returned.
    void observe(const Events& events);
    // Whether the mouse is to report its travel, and not where its pointer is.
    bool captures_mouse();

private:
    bool is_watching() { return theatre_.ui().lobby().is_watching; }
    bool has_own_pointer();
    void lay_pointer_in_beam();
    void move_own_pointer(Tilt counts);
    void follow_pointer(const InputEvent& event);
    void pass_actions_to_interface();
    void give_commands();

    Window& window_;
    const Settings& settings_;
    Controls& controls_;
    Theatre& theatre_;
    Listeners listeners_;
    bool must_face_arrival_ = false;
    // Where the beam is aimed with care, the map has a pointer of its own: not every desktop lets the real one be
    // moved.
    glm::vec2 own_pointer_{};           // in pixels from the player
    std::optional<float> pointer_aim_;  // the bearing that it is known to lie on
};

}  // namespace shadowlight
