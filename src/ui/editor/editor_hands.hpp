#pragma once

#include "input/input_event.hpp"
#include "ui/editor/editor_layout.hpp"
#include "ui/editor/workbench.hpp"

namespace shadowlight {

// Applies mouse, keys and pad to the workspace. It forwards the other edits, such as saving.
class EditorHands {
public:
    // All three must outlive it.
    EditorHands(Workbench& bench, const EditorLayout& layout, const Prompts& prompts)
        : bench_(bench),
          layout_(layout),
          prompts_(prompts),
          hand_(prompts.device == InputDevice::Gamepad ? EditingHand::OnPad : EditingHand::OnMouse) {}

    // For every event, a menu's too, so that it knows where the pointer is and whether Ctrl is down.
    void watch(const InputEvent& event);
    // For those that are meant for the workspace.
    void take(const InputEvent& event);
    void advance(float seconds);
    // Ends whatever is held.
    void let_go();
    // The same, for when releases may have gone unseen.
    void start_afresh();
    std::vector<Edit> take_passed_on() { return std::exchange(passed_on_, {}); }

    EditingHand hand() const { return hand_; }
    // In units, if the mouse is what the player last used.
    std::optional<Point> pointer() const { return hand_ == EditingHand::OnMouse ? pointer_ : std::nullopt; }

private:
    struct Held {
        Control control;
        Edit edit;
        float seconds_to_repeat;
    };

    void press(const Pressed& pressed);
    void hold(Control control, Edit edit);
    void release(Control control);
    void press_mouse(Control button);
    void click_beside_board();
    void follow_pointer();
    void lean(Control stick, std::optional<Edit> edit);
    void perform(Edit edit);
    void zoom(float factor);
    bool is_over_board() const { return pointer_ && layout_.board.contains(*pointer_); }

    Workbench& bench_;
    const EditorLayout& layout_;
    const Prompts& prompts_;
    EditingHand hand_;
    Modifiers modifiers_;
    std::optional<Point> pointer_;
    std::optional<Point> scrolled_to_;  // while the board is being dragged
    std::optional<Control> stroke_control_;
    std::vector<Held> held_;
    std::vector<Edit> passed_on_;
};

}  // namespace shadowlight
