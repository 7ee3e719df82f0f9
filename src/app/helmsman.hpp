#pragma once

#include <functional>

#include "app/booth.hpp"
#include "app/theatre.hpp"

namespace shadowlight {

// Carries the player's input to the theatre's interface, and finds in it the commands for the game.
class Helmsman {
public:
    struct Listeners {
        std::function<void(const Requests&)> fulfil;  // which includes the giving of each command
        std::function<void()> on_change_of_view;
    };

    // The booth and the theatre must outlive it.
    Helmsman(Booth& booth, Theatre& theatre, Listeners listeners);

    void begin_game();
    void take_input(const std::vector<InputEvent>& events);
    // To be called after every `step`, with what it returned.
    void observe(const Events& events);
    // To be called once the map has been drawn.
    void lay_pointer_in_beam(glm::ivec2 size);

private:
    bool is_watching() { return theatre_.ui().lobby().is_watching; }
    void follow_pointer(const InputEvent& event);
    void pass_actions_to_interface();
    void give_commands();

    Window& window_;
    Controls& controls_;
    Theatre& theatre_;
    Listeners listeners_;
    bool must_face_arrival_ = false;
    std::optional<float> pointer_aim_;  // on the map, the bearing that the pointer is known to lie on
};

}  // namespace shadowlight
