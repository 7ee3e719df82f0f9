#pragma once

#include <functional>
#include <map>
#include <vector>

#include "app/window/system_keymap.hpp"
#include "input/input_event.hpp"
#include "input/keyboard_layout.hpp"

namespace shadowlight::app {

// Makes input events of GLFW's keys and characters. GLFW must be initialised for as long as it lasts.
class KeyTranslator {
public:
    // A key that is bound by its place keeps that name, if the system's remapping has left the name to no key.
    void keep_names_of(std::function<bool(settings::Control)> is_bound) { is_bound_ = std::move(is_bound); }

    // Each adds to `events`.
    void on_key(int key, int scancode, int action, int modifiers, std::vector<input::InputEvent>& events);
    void on_character(char32_t character, std::vector<input::InputEvent>& events);
    // For a loss of focus, when GLFW releases only the keys that it has names for.
    void release_all(std::vector<input::InputEvent>& events);

    input::KeyboardLayout layout();

private:
    std::optional<settings::Control> control_at(int key, int scancode) const;

    SystemKeymap keymap_;
    std::function<bool(settings::Control)> is_bound_;
    std::map<int, std::optional<settings::Control>> held_;  // by scancode, what each press was reported as
    std::optional<int> typing_;                             // the scancode of a press whose character has yet to come
    char32_t reported_ = 0;                                 // what that press was said to type
};

}  // namespace shadowlight::app
