#include "editor/controller.hpp"

namespace shadowlight::editor {
namespace {

constexpr float kFirstRepeatSeconds = 0.32F;
constexpr float kMoveRepeatSeconds = 0.07F;
constexpr float kOtherRepeatSeconds = 0.2F;
constexpr float kZoomStep = 1.3F;
constexpr float kMinTilt = 0.55F;
constexpr int kLongStride = 5;

// The sticks repeat as held buttons do, under names that no button has.
constexpr auto kLeftStick = static_cast<settings::Control>(0);
constexpr auto kRightStick = static_cast<settings::Control>(1);

bool is_mouse_control(settings::Control control) {
    return control >= settings::Control::WheelUp && control <= settings::Control::Mouse5;
}

// `edits` are for up, right, down and left.
std::optional<Edit> edit_for_tilt(input::InputVector tilt, const std::array<Edit, 4>& edits) {
    if (tilt.length() < kMinTilt) return std::nullopt;
    if (std::abs(tilt.x) > std::abs(tilt.y)) return edits[tilt.x > 0.0F ? 1 : 3];
    return edits[tilt.y > 0.0F ? 2 : 0];
}

}  // namespace

void EditorController::watch(const input::InputEvent& event) {
    const auto note_key = [this](settings::Control control, bool is_down) {
        if (control == settings::Control::LeftCtrl || control == settings::Control::RightCtrl)
            modifiers_.ctrl = is_down;
        if (control == settings::Control::LeftShift || control == settings::Control::RightShift)
            modifiers_.shift = is_down;
    };
    const auto note_pointer = [this](input::InputVector pixel) {
        pointer_ = ui::Point(pixel.x, pixel.y) / layout_.pixels_per_unit;
        input_method_ = InputMethod::Mouse;
    };
    if (const auto* pressed = std::get_if<input::Pressed>(&event)) {
        note_key(pressed->control, true);
        if (is_mouse_control(pressed->control)) input_method_ = InputMethod::Mouse;
        if (settings::device_of(pressed->control) == settings::InputDevice::Gamepad)
            input_method_ = InputMethod::Gamepad;
    } else if (const auto* released = std::get_if<input::Released>(&event)) {
        note_key(released->control, false);
    } else if (const auto* moved = std::get_if<input::PointerMoved>(&event)) {
        note_pointer(moved->pixel);
    } else if (const auto* clicked = std::get_if<input::PointerClicked>(&event)) {
        note_pointer(clicked->pixel);
    } else if (std::holds_alternative<input::FocusChanged>(event) || std::holds_alternative<input::PadLost>(event)) {
        reset();
    }
}

void EditorController::handle(const input::InputEvent& event) {
    if (const auto* pressed = std::get_if<input::Pressed>(&event)) {
        press(*pressed);
    } else if (const auto* released = std::get_if<input::Released>(&event)) {
        release(released->control);
    } else if (const auto* sticks = std::get_if<input::SticksMoved>(&event)) {
        tilt_stick(kLeftStick, edit_for_tilt(sticks->left, {Edit::North, Edit::East, Edit::South, Edit::West}));
        tilt_stick(kRightStick,
                   edit_for_tilt(sticks->right, {Edit::ZoomIn, Edit::TurnRight, Edit::ZoomOut, Edit::TurnLeft}));
    } else if (std::holds_alternative<input::PointerMoved>(event)) {
        follow_pointer();
    } else if (std::holds_alternative<input::PointerClicked>(event)) {
        press_mouse(settings::Control::MouseLeft);
    } else if (std::holds_alternative<input::PointerReleased>(event)) {
        release(settings::Control::MouseLeft);
    }
}

void EditorController::advance(float seconds) {
    for (Held& held : held_) {
        held.seconds_to_repeat -= seconds;
        if (held.seconds_to_repeat > 0.0F) continue;
        held.seconds_to_repeat = held.edit <= Edit::West ? kMoveRepeatSeconds : kOtherRepeatSeconds;
        perform(held.edit);
    }
}

void EditorController::release_all() {
    held_.clear();
    scrolled_to_.reset();
    stroke_control_.reset();
    workspace_.end_stroke();
}

void EditorController::reset() {
    modifiers_ = {};
    release_all();
}

void EditorController::press(const input::Pressed& pressed) {
    const settings::Control control = pressed.control;
    if (is_mouse_control(control)) return press_mouse(control);
    const std::optional<Edit> edit = edit_for(pressed, modifiers_, prompts_);
    if (!edit) return;
    if (settings::device_of(control) == settings::InputDevice::Keyboard &&
        (*edit <= Edit::West || input_method_ == InputMethod::Gamepad))
        input_method_ = InputMethod::Keyboard;
    hold(control, *edit);
}

void EditorController::hold(settings::Control control, Edit edit) {
    if (repeats(edit)) held_.push_back({control, edit, kFirstRepeatSeconds});
    if (edit == Edit::Paint || edit == Edit::Erase) stroke_control_ = control;
    perform(edit);
}

void EditorController::release(settings::Control control) {
    std::erase_if(held_, [&](const Held& held) { return held.control == control; });
    if (is_mouse_control(control)) scrolled_to_.reset();
    if (stroke_control_ != control) return;
    stroke_control_.reset();
    workspace_.end_stroke();
}

void EditorController::press_mouse(settings::Control button) {
    if (button == settings::Control::WheelUp || button == settings::Control::WheelDown) {
        const bool is_up = button == settings::Control::WheelUp;
        if (!is_over_board()) return perform(is_up ? Edit::PreviousBrush : Edit::NextBrush);
        return perform(is_up ? Edit::ZoomIn : Edit::ZoomOut);
    }
    if (!is_over_board()) return button == settings::Control::MouseLeft ? click_panels() : void();
    follow_pointer();
    if (button == settings::Control::MouseMiddle || modifiers_.shift) {
        scrolled_to_ = pointer_;
    } else if (workspace_.draft().signs.contains(workspace_.viewport.cell_under(*pointer_))) {
        if (button == settings::Control::MouseLeft) hold(button, modifiers_.ctrl ? Edit::Pick : Edit::Paint);
        if (button == settings::Control::MouseRight) hold(button, Edit::Erase);
    }
}

void EditorController::click_panels() {
    for (const EditorButton& button : layout_.buttons)
        if (button.rect.contains(*pointer_)) return perform(button.edit);
    for (std::size_t index = 0; index < std::min(layout_.swatches.size(), workspace_.brushes().size()); ++index)
        if (layout_.swatches[index].contains(*pointer_)) workspace_.brush = workspace_.brushes()[index];
    if (layout_.preview.contains(*pointer_))
        perform(pointer_->x < layout_.preview.centre().x ? Edit::TurnLeft : Edit::TurnRight);
}

void EditorController::follow_pointer() {
    if (scrolled_to_) return workspace_.viewport.pan(*pointer_ - *std::exchange(scrolled_to_, pointer_));
    if (!is_over_board() && !workspace_.is_in_stroke()) return;
    workspace_.move_cursor(
        workspace_.viewport.cell_under(glm::clamp(*pointer_, layout_.board.low, layout_.board.high)));
}

void EditorController::tilt_stick(settings::Control stick, std::optional<Edit> edit) {
    const auto held = std::ranges::find(held_, stick, &Held::control);
    if (held != held_.end() && held->edit == edit) return;
    release(stick);
    if (!edit) return;
    input_method_ = InputMethod::Gamepad;
    hold(stick, *edit);
}

void EditorController::perform(Edit edit) {
    const auto select_tool = [this](std::size_t index) {
        workspace_.end_stroke();
        workspace_.tool = kTools[index % kTools.size()];
    };
    switch (edit) {
        case Edit::North:
        case Edit::East:
        case Edit::South:
        case Edit::West: {
            const Cell step = offset_of(kStraightDirections[static_cast<std::size_t>(edit)]);
            workspace_.move_cursor(workspace_.cursor() + step * (modifiers_.shift ? kLongStride : 1));
            return workspace_.viewport.reveal(workspace_.cursor());
        }
        case Edit::TurnLeft: workspace_.facing = rotated(workspace_.facing, -1); return;
        case Edit::TurnRight: workspace_.facing = rotated(workspace_.facing, 1); return;
        case Edit::ZoomIn: return zoom(kZoomStep);
        case Edit::ZoomOut: return zoom(1.0F / kZoomStep);
        case Edit::PreviousBrush: return workspace_.step_brush(-1);
        case Edit::NextBrush: return workspace_.step_brush(1);
        case Edit::Undo: return workspace_.undo();
        case Edit::Redo: return workspace_.redo();
        case Edit::Paint: return workspace_.begin_stroke(workspace_.brush);
        case Edit::Erase: return workspace_.begin_stroke(std::nullopt);
        case Edit::Pick: return workspace_.pick();
        case Edit::Pencil:
        case Edit::Line:
        case Edit::Box:
        case Edit::Fill: return select_tool(static_cast<std::size_t>(edit) - static_cast<std::size_t>(Edit::Pencil));
        case Edit::NextTool: return select_tool(static_cast<std::size_t>(workspace_.tool) + 1);
        case Edit::ShowAll: return workspace_.viewport.show_all();
        case Edit::NextIssue:
        case Edit::Save:
        case Edit::SaveAs:
        case Edit::Open:
        case Edit::Playtest:
        case Edit::Menu: forwarded_.push_back(edit);
    }
}

void EditorController::zoom(float factor) {
    Viewport& viewport = workspace_.viewport;
    if (pointer() && is_over_board()) return viewport.zoom(factor, *pointer_);
    viewport.zoom(factor, viewport.point_of(ui::centre_of_tile(workspace_.cursor())));
    viewport.reveal(workspace_.cursor());
}

}  // namespace shadowlight::editor
