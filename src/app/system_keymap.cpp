#include "app/system_keymap.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <utility>

#ifdef SHADOWLIGHT_HAS_XCB
#include <X11/keysym.h>
#include <xcb/xcb.h>
#endif

namespace shadowlight {

#ifdef SHADOWLIGHT_HAS_XCB

namespace {

using KeysymFunction = std::pair<std::uint32_t, Control>;

// clang-format off
constexpr auto kKeysymFunctions = std::to_array<KeysymFunction>({
    {XK_Escape, Control::Escape}, {XK_Return, Control::Enter}, {XK_Tab, Control::Tab}, {XK_space, Control::Space},
    {XK_BackSpace, Control::Backspace}, {XK_Insert, Control::Insert}, {XK_Delete, Control::Delete},
    {XK_Right, Control::Right}, {XK_Left, Control::Left}, {XK_Down, Control::Down}, {XK_Up, Control::Up},
    {XK_Page_Up, Control::PageUp}, {XK_Page_Down, Control::PageDown}, {XK_Home, Control::Home}, {XK_End, Control::End},
    {XK_Caps_Lock, Control::CapsLock}, {XK_Scroll_Lock, Control::ScrollLock}, {XK_Num_Lock, Control::NumLock},
    {XK_Print, Control::PrintScreen}, {XK_Pause, Control::Break}, {XK_Menu, Control::MenuKey},
    {XK_Shift_L, Control::LeftShift}, {XK_Shift_R, Control::RightShift},
    {XK_Control_L, Control::LeftCtrl}, {XK_Control_R, Control::RightCtrl},
});
// clang-format on

template <typename Reply>
std::unique_ptr<Reply, void (*)(void*)> owned_reply(Reply* reply) {
    return {reply, std::free};
}

}  // namespace

// A connection of its own, by xcb, which unlike Xlib does not end the program if the server goes.
SystemKeymap::SystemKeymap() : connection_(xcb_connect(nullptr, nullptr), xcb_disconnect) { refresh(); }

void SystemKeymap::refresh() {
    xcb_connection_t* const connection = connection_.get();
    bool is_stale = keysyms_.empty();
    while (owned_reply(xcb_poll_for_event(connection))) is_stale = true;  // only MappingNotify comes unasked
    if (!is_stale || xcb_connection_has_error(connection) != 0) return;

    const xcb_setup_t& setup = *xcb_get_setup(connection);
    const auto count = static_cast<std::uint8_t>(setup.max_keycode - setup.min_keycode + 1);
    const auto reply = owned_reply(xcb_get_keyboard_mapping_reply(
        connection, xcb_get_keyboard_mapping(connection, setup.min_keycode, count), nullptr));
    if (!reply) return;
    const xcb_keysym_t* const keysyms = xcb_get_keyboard_mapping_keysyms(reply.get());
    keysyms_.assign(keysyms, keysyms + xcb_get_keyboard_mapping_keysyms_length(reply.get()));
    first_keycode_ = setup.min_keycode;
    columns_ = reply->keysyms_per_keycode;
}

std::optional<Control> SystemKeymap::function_of(int keycode) const {
    const std::uint32_t keysym = keysym_of(keycode, 0);
    if (keysym >= XK_F1 && keysym <= XK_F25)
        return static_cast<Control>(static_cast<std::uint32_t>(Control::F1) + keysym - XK_F1);
    const auto* const found = std::ranges::find(kKeysymFunctions, keysym, &KeysymFunction::first);
    return found != kKeysymFunctions.end() ? std::optional(found->second) : std::nullopt;
}

bool SystemKeymap::is_unbindable_modifier(int keycode) const {
    const std::uint32_t keysym = keysym_of(keycode, 0);
    return (keysym >= XK_Meta_L && keysym <= XK_Hyper_R) || keysym == XK_ISO_Level3_Shift;
}

#else

SystemKeymap::SystemKeymap() = default;
void SystemKeymap::refresh() {}
std::optional<Control> SystemKeymap::function_of(int /*keycode*/) const { return std::nullopt; }
bool SystemKeymap::is_unbindable_modifier(int /*keycode*/) const { return false; }

#endif

bool SystemKeymap::has_key_for(Control function) const {
    constexpr int kKeycodes = 256;
    for (int keycode = first_keycode_; keycode < kKeycodes; ++keycode)
        if (function_of(keycode) == function) return true;
    return false;
}

char SystemKeymap::character_of(int keycode, int group, bool with_shift) const {
    const std::uint32_t keysym = keysym_of(keycode, 2 * group + (with_shift ? 1 : 0));
    return keysym > ' ' && keysym <= '~' ? static_cast<char>(keysym) : '\0';
}

std::uint32_t SystemKeymap::keysym_of(int keycode, int column) const {
    const int index = (keycode - first_keycode_) * columns_ + column;
    return keycode >= first_keycode_ && column < columns_ && index < std::ssize(keysyms_) ? keysyms_[index] : 0;
}

}  // namespace shadowlight
