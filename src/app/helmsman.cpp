#include "app/helmsman.hpp"

#include <glm/geometric.hpp>

#include "input/repertoire.hpp"

namespace shadowlight {
namespace {

constexpr float kPointerRest = 0.2F;  // from the player, as a share of the window's shorter side
constexpr float kPointerRange = 0.45F;

float shorter_side_of(const Window& window) {
    const glm::ivec2 size = window.framebuffer_size();
    return static_cast<float>(std::max(1, std::min(size.x, size.y)));
}

}  // namespace

Helmsman::Helmsman(Booth& booth, Theatre& theatre, Listeners listeners)
    : window_(booth.window()),
      settings_(booth.settings()),
      controls_(booth.controls()),
      theatre_(theatre),
      listeners_(std::move(listeners)) {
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
    lay_pointer_in_beam();
    const bool shows_pointer = has_own_pointer() && controls_.device() == InputDevice::Keyboard;
    theatre_.ui().set_own_pointer(shows_pointer ? std::optional(own_pointer_) : std::nullopt);
}

bool Helmsman::captures_mouse() {
    return has_own_pointer() || (theatre_.ui().input_context() == InputContext::FirstPerson && !is_watching());
}

bool Helmsman::has_own_pointer() {
    return theatre_.ui().input_context() == InputContext::Map && is_aimed_with_care(theatre_.world().mode) &&
           !is_watching();
}

void Helmsman::follow_pointer(const InputEvent& event) {
    if (!controls_.has_focus()) return;
    if (const auto* moved = std::get_if<PointerMoved>(&event)) {
        const glm::vec2 pointer(moved->pixel.x, moved->pixel.y);
        const glm::vec2 offset = pointer - theatre_.ui().player_on_map();
        if (!has_own_pointer()) controls_.point_beam({offset.x, offset.y});
        listeners_.fulfil(theatre_.ui().point_at(pointer));
    } else if (const auto* clicked = std::get_if<PointerClicked>(&event)) {
        listeners_.fulfil(theatre_.ui().click({clicked->pixel.x, clicked->pixel.y}));
    } else if (const auto* turned = std::get_if<MouseTurned>(&event); turned != nullptr && has_own_pointer()) {
        move_own_pointer(turned->counts);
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
void Helmsman::lay_pointer_in_beam() {
    if (!has_own_pointer()) return pointer_aim_.reset();
    const float aim = controls_.gaze().aim();
    if (std::exchange(pointer_aim_, aim) != aim) own_pointer_ = kPointerRest * shorter_side_of(window_) * toward(aim);
}

void Helmsman::move_own_pointer(Tilt counts) {
    lay_pointer_in_beam();
    own_pointer_ += glm::vec2(counts.x, counts.y) * settings_.controls.mouse_sensitivity;
    own_pointer_ /= std::max(1.0F, glm::length(own_pointer_) / (kPointerRange * shorter_side_of(window_)));
    controls_.point_beam({own_pointer_.x, own_pointer_.y});
    pointer_aim_ = controls_.gaze().aim();
}

}  // namespace shadowlight
