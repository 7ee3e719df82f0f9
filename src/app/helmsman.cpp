#include "app/helmsman.hpp"

#include "input/repertoire.hpp"

namespace shadowlight {
namespace {

constexpr float kPointerRest = 0.2F;  // from the player, as a share of the window's shorter side

}  // namespace

Helmsman::Helmsman(Booth& booth, Theatre& theatre, Listeners listeners)
    : window_(booth.window()), controls_(booth.controls()), theatre_(theatre), listeners_(std::move(listeners)) {
    controls_.face(theatre_.world().player.heading);
}

void Helmsman::begin_game() {
    controls_.begin_game(theatre_.world());
    must_face_arrival_ = false;
}

void Helmsman::observe(const Events& events) {
    controls_.observe(theatre_.world(), events);
    must_face_arrival_ = theatre_.is_leaving_level();
}

// An event may change the screen, and with it what the next event means.
void Helmsman::take_input(const std::vector<InputEvent>& events) {
    pass_actions_to_interface();
    for (const InputEvent& event : events) {
        if (const auto requests = controls_.has_focus() ? theatre_.ui().intercept(event) : std::nullopt) {
            listeners_.fulfil(*requests);
        } else {
            controls_.handle(event);
            follow_pointer(event);
        }
        pass_actions_to_interface();
    }
    give_commands();
}

void Helmsman::follow_pointer(const InputEvent& event) {
    if (!controls_.has_focus()) return;
    if (const auto* moved = std::get_if<PointerMoved>(&event)) {
        const glm::vec2 pointer(moved->pixel.x, moved->pixel.y);
        const glm::vec2 offset = pointer - theatre_.ui().player_on_map();
        controls_.point_beam({offset.x, offset.y});
        pointer_aim_ = controls_.gaze().aim();
        listeners_.fulfil(theatre_.ui().point_at(pointer));
    } else if (const auto* clicked = std::get_if<PointerClicked>(&event)) {
        listeners_.fulfil(theatre_.ui().click({clicked->pixel.x, clicked->pixel.y}));
    }
}

void Helmsman::pass_actions_to_interface() {
    controls_.set_context(theatre_.ui().input_context());
    while (const std::optional<Action> action = controls_.take_interface_action()) {
        give_commands();  // those pressed before it
        const View view = theatre_.ui().view();
        const Requests requests = theatre_.ui().handle(*action);
        if (theatre_.ui().view() != view) listeners_.on_change_of_view();
        listeners_.fulfil(requests);
        controls_.set_context(theatre_.ui().input_context());
    }
}

void Helmsman::give_commands() {
    if (must_face_arrival_ && !theatre_.is_leaving_level()) {
        controls_.face(theatre_.world().player.heading);
        must_face_arrival_ = false;
    }
    while (!is_watching() && !must_face_arrival_ && !theatre_.scene().is_in_transit()) {
        const std::optional<Command> command = controls_.take_command(theatre_.world());
        if (!command) return;
        listeners_.fulfil({GiveCommand{*command}});
    }
    controls_.stand_by();
}

// Or the first nudge of the mouse would swing the beam across the map, to wherever the pointer had been left.
void Helmsman::lay_pointer_in_beam(glm::ivec2 size) {
    if (theatre_.ui().input_context() != InputContext::Map || theatre_.is_leaving_level()) return pointer_aim_.reset();
    const float aim = controls_.gaze().aim();
    const bool is_at_rest = std::abs(turn_between(controls_.gaze().yaw(), aim)) < 1.0F;
    if (!is_aimed_with_care(theatre_.world().mode) || is_watching() || !is_at_rest || pointer_aim_ == aim) return;
    pointer_aim_ = aim;
    const float distance = kPointerRest * static_cast<float>(std::min(size.x, size.y));
    window_.place_pointer(theatre_.ui().player_on_map() + distance * toward(aim));
}

}  // namespace shadowlight
