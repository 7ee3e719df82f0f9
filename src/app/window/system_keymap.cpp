#include "app/window/system_keymap.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <utility>

#ifdef SHADOWLIGHT_HAS_XCB
#include <X11/keysym.h>
#include <xcb/xcb.h>
#endif

namespace shadowlight::app {

#ifdef SHADOWLIGHT_HAS_XCB

namespace {

using KeysymFunction = std::pair<std::uint32_t, settings::Control>;

// clang-format off
constexpr auto kKeysymFunctions = std::to_array<KeysymFunction>({
    {XK_Escape, settings::Control::Escape}, {XK_Return, settings::Control::Enter}, {XK_Tab, settings::Control::Tab}, {XK_space, settings::Control::Space},
    {XK_BackSpace, settings::Control::Backspace}, {XK_Insert, settings::Control::Insert}, {XK_Delete, settings::Control::Delete},
    {XK_Right, settings::Control::Right}, {XK_Left, settings::Control::Left}, {XK_Down, settings::Control::Down}, {XK_Up, settings::Control::Up},
    {XK_Page_Up, settings::Control::PageUp}, {XK_Page_Down, settings::Control::PageDown}, {XK_Home, settings::Control::Home}, {XK_End, settings::Control::End},
    {XK_Caps_Lock, settings::Control::CapsLock}, {XK_Scroll_Lock, settings::Control::ScrollLock}, {XK_Num_Lock, settings::Control::NumLock},
    {XK_Print, settings::Control::PrintScreen}, {XK_Pause, settings::Control::Break}, {XK_Menu, settings::Control::MenuKey},
    {XK_Shift_L, settings::Control::LeftShift}, {XK_Shift_R, settings::Control::RightShift},
    {XK_Control_L, settings::Control::LeftCtrl}, {XK_Control_R, settings::Control::RightCtrl},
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

std::optional<settings::Control> SystemKeymap::function_of(int keycode) const {
    const std::uint32_t keysym = keysym_of(keycode, 0);
    if (keysym >= XK_F1 && keysym <= XK_F25)
        return static_cast<settings::Control>(static_cast<std::uint32_t>(settings::Control::F1) + keysym - XK_F1);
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
std::optional<settings::Control> SystemKeymap::function_of(int /*keycode*/) const { return std::nullopt; }
bool SystemKeymap::is_unbindable_modifier(int /*keycode*/) const { return false; }

#endif

bool SystemKeymap::has_key_for(settings::Control function) const {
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

}  // namespace shadowlight::app
