#include "app/window/key_translator.hpp"

#include <GLFW/glfw3.h>

#include <algorithm>
#include <utility>

namespace shadowlight::app {
namespace {

// Under Wayland a scancode is the kernel's, and X's is 8 more. Esc, the first key, shows which GLFW has.
int x_keycode_of(int scancode) { return glfwGetKeyScancode(GLFW_KEY_ESCAPE) == 1 ? scancode + 8 : scancode; }

// Empty if it is not known.
std::string plain_character_of(settings::Control key) {
    const bool has_name = settings::is_printable(key) && !settings::standard_name(key).empty() &&
                          !settings::is_character_control(key) && glfwGetKeyScancode(static_cast<int>(key)) >= 0;
    const char* const name = has_name ? glfwGetKeyName(static_cast<int>(key), 0) : nullptr;
    return name != nullptr ? name : "";
}

}  // namespace

void KeyTranslator::on_key(int key, int scancode, int action, int modifiers, std::vector<input::InputEvent>& events) {
    if (action == GLFW_RELEASE) {
        const auto held = held_.extract(scancode);
        if (held && held.mapped()) events.emplace_back(input::Released{*held.mapped()});
        return;
    }
    // A key that GLFW has no name for repeats as more presses.
    if (action != GLFW_PRESS || (key == GLFW_KEY_UNKNOWN && held_.contains(scancode))) return;
    keymap_.refresh();
    const bool is_for_desktop = (modifiers & (GLFW_MOD_ALT | GLFW_MOD_SUPER)) != 0;  // Alt+Tab is not the map
    const std::optional<settings::Control> control = is_for_desktop ? std::nullopt : control_at(key, scancode);
    held_[scancode] = control;
    typing_ = scancode;
    reported_ = 0;
    if (!control) return;
    input::Pressed pressed{*control, (modifiers & GLFW_MOD_SHIFT) != 0};
    // No character comes with Ctrl held, and through an input method it may come a frame late.
    if (settings::is_printable(*control)) pressed.typed = layout().typed_by(input::chord_of(pressed));
    reported_ = pressed.typed;
    events.emplace_back(pressed);
}

// A character comes just after the press of its key. One that comes alone is from a key that GLFW has no name for, or
// by way of an input method.
void KeyTranslator::on_character(char32_t character, std::vector<input::InputEvent>& events) {
    const std::optional<int> scancode = std::exchange(typing_, std::nullopt);
    const std::optional<settings::Control> by_character = settings::character_control(character);
    input::Pressed* const pressed = scancode && !events.empty() ? std::get_if<input::Pressed>(&events.back()) : nullptr;
    if (pressed != nullptr && held_.contains(*scancode) && held_[*scancode] == pressed->control) {
        const bool is_by_altgr =
            !pressed->with_shift && settings::is_printable(pressed->control) && pressed->typed != character;
        if (by_character && is_by_altgr) held_[*scancode] = pressed->control = *by_character;
        pressed->typed = character;
    } else if (scancode && by_character && reported_ != character) {
        events.emplace_back(input::Pressed{.control = *by_character, .typed = character});
        events.emplace_back(input::Released{*by_character});
    }
    events.emplace_back(input::Typed{character});
}

void KeyTranslator::release_all(std::vector<input::InputEvent>& events) {
    for (const auto& [scancode, control] : std::exchange(held_, {}))
        if (control) events.emplace_back(input::Released{*control});
}

// GLFW gives the plain characters of the layout in use. The shifted ones are those of the system's group that agrees.
input::KeyboardLayout KeyTranslator::layout() {
    keymap_.refresh();
    input::KeyboardLayout::Characters characters;
    std::map<settings::Control, int> keycodes;
    for (int key = GLFW_KEY_APOSTROPHE; key <= GLFW_KEY_WORLD_2; ++key) {
        const auto control = static_cast<settings::Control>(key);
        const std::string plain = plain_character_of(control);
        if (plain.empty()) continue;
        characters[control] = plain;
        keycodes[control] = x_keycode_of(glfwGetKeyScancode(key));
    }
    for (int group = 0; group < SystemKeymap::kGroups; ++group) {
        const auto agrees = [&](const auto& entry) {
            const char plain = keymap_.character_of(entry.second, group, false);
            const char actual = characters.at(entry.first)[0];
            return plain == actual || (plain == 0 && (actual < 'a' || actual > 'z'));
        };
        if (!std::ranges::all_of(keycodes, agrees)) continue;
        for (const auto& [key, keycode] : keycodes)
            if (const char character = keymap_.character_of(keycode, group, true))
                characters[settings::shifted(key)] = {character};
        break;
    }
    return input::KeyboardLayout(std::move(characters));
}

// GLFW names every key for its place. That is right for the printable ones, but the key that is Esc is the one that
// the system has made so.
std::optional<settings::Control> KeyTranslator::control_at(int key, int scancode) const {
    const std::optional<settings::Control> place =
        key != GLFW_KEY_UNKNOWN ? std::optional(static_cast<settings::Control>(key)) : std::nullopt;
    const int keycode = x_keycode_of(scancode);
    const std::optional<settings::Control> function = keymap_.function_of(keycode);
    if (function == place || (place && is_bound_ && is_bound_(*place) && !keymap_.has_key_for(*place))) return place;
    if (function) return function;
    return keymap_.is_unbindable_modifier(keycode) ? std::nullopt : place;
}

}  // namespace shadowlight::app
