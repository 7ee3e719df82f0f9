#pragma once

#include "editor/layout.hpp"
#include "editor/workspace.hpp"
#include "input/input_event.hpp"

namespace shadowlight::editor {

// Applies mouse, keys and pad to the workspace. It forwards the other edits, such as saving.
class EditorController {
public:
    // All three must outlive it.
    EditorController(Workspace& workspace, const EditorLayout& layout, const input::Prompts& prompts)
        : workspace_(workspace),
          layout_(layout),
          prompts_(prompts),
          input_method_(prompts.device == settings::InputDevice::Gamepad ? InputMethod::Gamepad : InputMethod::Mouse) {}

    // For every event, a menu's too, so that it knows where the pointer is and whether Ctrl is down.
    void watch(const input::InputEvent& event);
    // For those that are meant for the workspace.
    void handle(const input::InputEvent& event);
    void advance(float seconds);
    // Ends whatever is held.
    void release_all();
    // The same, for when releases may have gone unseen.
    void reset();
    std::vector<Edit> take_forwarded() { return std::exchange(forwarded_, {}); }

    InputMethod input_method() const { return input_method_; }
    // In units, if the mouse is what the player last used.
    std::optional<ui::Point> pointer() const { return input_method_ == InputMethod::Mouse ? pointer_ : std::nullopt; }

private:
    struct Held {
        settings::Control control;
        Edit edit;
        float seconds_to_repeat;
    };

    void press(const input::Pressed& pressed);
    void hold(settings::Control control, Edit edit);
    void release(settings::Control control);
    void press_mouse(settings::Control button);
    void click_panels();
    void follow_pointer();
    void tilt_stick(settings::Control stick, std::optional<Edit> edit);
    void perform(Edit edit);
    void zoom(float factor);
    bool is_over_board() const { return pointer_ && layout_.board.contains(*pointer_); }

    Workspace& workspace_;
    const EditorLayout& layout_;
    const input::Prompts& prompts_;
    InputMethod input_method_;
    Modifiers modifiers_;
    std::optional<ui::Point> pointer_;
    std::optional<ui::Point> scrolled_to_;  // while the board is being dragged
    std::optional<settings::Control> stroke_control_;
    std::vector<Held> held_;
    std::vector<Edit> forwarded_;
};

}  // namespace shadowlight::editor
