#include "ui/editor/editor_hands.hpp"

namespace shadowlight {
namespace {

constexpr float kFirstRepeatSeconds = 0.32F;
constexpr float kMoveRepeatSeconds = 0.07F;
constexpr float kOtherRepeatSeconds = 0.2F;
constexpr float kZoomStep = 1.3F;
constexpr float kLeastLean = 0.55F;
constexpr int kLongStride = 5;

// The sticks repeat as held buttons do, under names that no button has.
constexpr auto kLeftLean = static_cast<Control>(0);
constexpr auto kRightLean = static_cast<Control>(1);

bool is_mouse_control(Control control) { return control >= Control::WheelUp && control <= Control::Mouse5; }

// `edits` are for up, right, down and left.
std::optional<Edit> edit_for_lean(Tilt tilt, const std::array<Edit, 4>& edits) {
    if (tilt.length() < kLeastLean) return std::nullopt;
    if (std::abs(tilt.x) > std::abs(tilt.y)) return edits[tilt.x > 0.0F ? 1 : 3];
    return edits[tilt.y > 0.0F ? 2 : 0];
}

}  // namespace

void EditorHands::watch(const InputEvent& event) {
    const auto note_key = [this](Control control, bool is_down) {
        if (control == Control::LeftCtrl || control == Control::RightCtrl) modifiers_.ctrl = is_down;
        if (control == Control::LeftShift || control == Control::RightShift) modifiers_.shift = is_down;
    };
    const auto note_pointer = [this](Tilt pixel) {
        pointer_ = Point(pixel.x, pixel.y) / layout_.pixels_per_unit;
        hand_ = EditingHand::OnMouse;
    };
    if (const auto* pressed = std::get_if<Pressed>(&event)) {
        note_key(pressed->control, true);
        if (is_mouse_control(pressed->control)) hand_ = EditingHand::OnMouse;
        if (device_of(pressed->control) == InputDevice::Gamepad) hand_ = EditingHand::OnPad;
    } else if (const auto* released = std::get_if<Released>(&event)) {
        note_key(released->control, false);
    } else if (const auto* moved = std::get_if<PointerMoved>(&event)) {
        note_pointer(moved->pixel);
    } else if (const auto* clicked = std::get_if<PointerClicked>(&event)) {
        note_pointer(clicked->pixel);
    } else if (std::holds_alternative<FocusChanged>(event) || std::holds_alternative<PadLost>(event)) {
        start_afresh();
    }
}

void EditorHands::take(const InputEvent& event) {
    if (const auto* pressed = std::get_if<Pressed>(&event)) {
        press(*pressed);
    } else if (const auto* released = std::get_if<Released>(&event)) {
        release(released->control);
    } else if (const auto* sticks = std::get_if<SticksMoved>(&event)) {
        lean(kLeftLean, edit_for_lean(sticks->left, {Edit::North, Edit::East, Edit::South, Edit::West}));
        lean(kRightLean, edit_for_lean(sticks->right, {Edit::ZoomIn, Edit::TurnRight, Edit::ZoomOut, Edit::TurnLeft}));
    } else if (std::holds_alternative<PointerMoved>(event)) {
        follow_pointer();
    } else if (std::holds_alternative<PointerClicked>(event)) {
        press_mouse(Control::MouseLeft);
    } else if (std::holds_alternative<PointerReleased>(event)) {
        release(Control::MouseLeft);
    }
}

void EditorHands::advance(float seconds) {
    for (Held& held : held_) {
        held.seconds_to_repeat -= seconds;
        if (held.seconds_to_repeat > 0.0F) continue;
        held.seconds_to_repeat = held.edit <= Edit::West ? kMoveRepeatSeconds : kOtherRepeatSeconds;
        perform(held.edit);
    }
}

void EditorHands::let_go() {
    held_.clear();
    scrolled_to_.reset();
    stroke_control_.reset();
    bench_.end_stroke();
}

void EditorHands::start_afresh() {
    modifiers_ = {};
    let_go();
}

void EditorHands::press(const Pressed& pressed) {
    const Control control = pressed.control;
    if (is_mouse_control(control)) return press_mouse(control);
    const std::optional<Edit> edit = edit_for(pressed, modifiers_, prompts_);
    if (!edit) return;
    if (device_of(control) == InputDevice::Keyboard && (*edit <= Edit::West || hand_ == EditingHand::OnPad))
        hand_ = EditingHand::OnKeys;
    hold(control, *edit);
}

void EditorHands::hold(Control control, Edit edit) {
    if (repeats(edit)) held_.push_back({control, edit, kFirstRepeatSeconds});
    if (edit == Edit::Paint || edit == Edit::Erase) stroke_control_ = control;
    perform(edit);
}

void EditorHands::release(Control control) {
    std::erase_if(held_, [&](const Held& held) { return held.control == control; });
    if (is_mouse_control(control)) scrolled_to_.reset();
    if (stroke_control_ != control) return;
    stroke_control_.reset();
    bench_.end_stroke();
}

void EditorHands::press_mouse(Control button) {
    if (button == Control::WheelUp || button == Control::WheelDown) {
        const bool is_up = button == Control::WheelUp;
        if (!is_over_board()) return perform(is_up ? Edit::LastBrush : Edit::NextBrush);
        return perform(is_up ? Edit::ZoomIn : Edit::ZoomOut);
    }
    if (!is_over_board()) return button == Control::MouseLeft ? click_beside_board() : void();
    follow_pointer();
    if (button == Control::MouseMiddle || modifiers_.shift) {
        scrolled_to_ = pointer_;
    } else if (bench_.draft().signs.contains(bench_.viewport.cell_under(*pointer_))) {
        if (button == Control::MouseLeft) hold(button, modifiers_.ctrl ? Edit::Pick : Edit::Paint);
        if (button == Control::MouseRight) hold(button, Edit::Erase);
    }
}

void EditorHands::click_beside_board() {
    for (const EditorButton& button : layout_.buttons)
        if (button.place.contains(*pointer_)) return perform(button.edit);
    for (std::size_t index = 0; index < std::min(layout_.swatches.size(), bench_.brushes().size()); ++index)
        if (layout_.swatches[index].contains(*pointer_)) bench_.brush = bench_.brushes()[index];
    if (layout_.preview.contains(*pointer_))
        perform(pointer_->x < layout_.preview.centre().x ? Edit::TurnLeft : Edit::TurnRight);
}

void EditorHands::follow_pointer() {
    if (scrolled_to_) return bench_.viewport.pan(*pointer_ - *std::exchange(scrolled_to_, pointer_));
    if (!is_over_board() && !bench_.is_in_stroke()) return;
    bench_.move_cursor(bench_.viewport.cell_under(glm::clamp(*pointer_, layout_.board.low, layout_.board.high)));
}

void EditorHands::lean(Control stick, std::optional<Edit> edit) {
    const auto held = std::ranges::find(held_, stick, &Held::control);
    if (held != held_.end() && held->edit == edit) return;
    release(stick);
    if (!edit) return;
    hand_ = EditingHand::OnPad;
    hold(stick, *edit);
}

void EditorHands::perform(Edit edit) {
    const auto take_tool = [this](std::size_t index) {
        bench_.end_stroke();
        bench_.tool = kTools[index % kTools.size()];
    };
    switch (edit) {
        case Edit::North:
        case Edit::East:
        case Edit::South:
        case Edit::West: {
            const Cell step = offset_of(kStraightDirections[static_cast<std::size_t>(edit)]);
            bench_.move_cursor(bench_.cursor() + step * (modifiers_.shift ? kLongStride : 1));
            return bench_.viewport.reveal(bench_.cursor());
        }
        case Edit::TurnLeft: bench_.facing = rotated(bench_.facing, -1); return;
        case Edit::TurnRight: bench_.facing = rotated(bench_.facing, 1); return;
        case Edit::ZoomIn: return zoom(kZoomStep);
        case Edit::ZoomOut: return zoom(1.0F / kZoomStep);
        case Edit::LastBrush: return bench_.step_brush(-1);
        case Edit::NextBrush: return bench_.step_brush(1);
        case Edit::Undo: return bench_.undo();
        case Edit::Redo: return bench_.redo();
        case Edit::Paint: return bench_.begin_stroke(bench_.brush);
        case Edit::Erase: return bench_.begin_stroke(std::nullopt);
        case Edit::Pick: return bench_.pick();
        case Edit::Pencil:
        case Edit::Line:
        case Edit::Box:
        case Edit::Fill: return take_tool(static_cast<std::size_t>(edit) - static_cast<std::size_t>(Edit::Pencil));
        case Edit::NextTool: return take_tool(static_cast<std::size_t>(bench_.tool) + 1);
        case Edit::ShowAll: return bench_.viewport.show_all();
        case Edit::NextMark:
        case Edit::Save:
        case Edit::SaveAs:
        case Edit::Open:
        case Edit::Try:
        case Edit::Menu: passed_on_.push_back(edit);
    }
}

void EditorHands::zoom(float factor) {
    DraftViewport& viewport = bench_.viewport;
    if (pointer() && is_over_board()) return viewport.zoom(factor, *pointer_);
    viewport.zoom(factor, viewport.point_of(centre_of_tile(bench_.cursor())));
    viewport.reveal(bench_.cursor());
}

}  // namespace shadowlight
