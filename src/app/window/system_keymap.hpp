#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "settings/control.hpp"

struct xcb_connection_t;

namespace shadowlight::app {

// What GLFW does not tell of the keyboard: which keys the system has remapped, and what Shift types. It asks the
// X server, which under Wayland is Xwayland, with the compositor's keymap. With no X server it knows nothing.
class SystemKeymap {
public:
    static constexpr int kGroups = 2;  // of a keyboard's layouts, the core protocol reports the first two

    SystemKeymap();

    // Reads the keymap again if it has changed.
    void refresh();

    // What the key with this X keycode has been made into, if that is no character: Esc, say, or Ctrl.
    std::optional<settings::Control> function_of(int keycode) const;
    bool has_key_for(settings::Control function) const;
    // Alt, AltGr or Super.
    bool is_unbindable_modifier(int keycode) const;
    // 0 unless it is in ASCII.
    char character_of(int keycode, int group, bool with_shift) const;

private:
    std::uint32_t keysym_of(int keycode, int column) const;

    std::shared_ptr<xcb_connection_t> connection_;
    int first_keycode_ = 0;
    int columns_ = 0;
    std::vector<std::uint32_t> keysyms_;  // a row for each keycode
};

}  // namespace shadowlight::app
