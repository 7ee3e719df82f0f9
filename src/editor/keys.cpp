#include "editor/keys.hpp"

#include <algorithm>

#include "content/words/words.hpp"

namespace shadowlight::editor {
namespace {

struct KeyBinding {
    settings::Control control;
    Edit edit;
    Modifiers with;
};

constexpr settings::Control key_marked(char mark) { return static_cast<settings::Control>(mark); }

// The first that is held in full is the one meant.
// clang-format off
constexpr auto kKeyBindings = std::to_array<KeyBinding>({
    {settings::Control::S, Edit::SaveAs, {.ctrl = true, .shift = true}}, {settings::Control::S, Edit::Save, {.ctrl = true}},
    {settings::Control::Z, Edit::Redo, {.ctrl = true, .shift = true}},   {settings::Control::Z, Edit::Undo, {.ctrl = true}},
    {settings::Control::Y, Edit::Redo, {.ctrl = true}},                  {settings::Control::O, Edit::Open, {.ctrl = true}},
    {settings::Control::Tab, Edit::PreviousBrush, {.shift = true}},          {settings::Control::Tab, Edit::NextBrush},
    {settings::Control::Up, Edit::North}, {settings::Control::Right, Edit::East}, {settings::Control::Down, Edit::South}, {settings::Control::Left, Edit::West},
    {settings::Control::Space, Edit::Paint}, {settings::Control::X, Edit::Erase}, {settings::Control::Delete, Edit::Erase}, {settings::Control::I, Edit::Pick},
    {settings::Control::P, Edit::Pencil}, {settings::Control::L, Edit::Line}, {settings::Control::B, Edit::Box}, {settings::Control::F, Edit::Fill},
    {settings::Control::Q, Edit::TurnLeft}, {settings::Control::E, Edit::TurnRight}, {settings::Control::N, Edit::NextIssue},
    {key_marked('='), Edit::ZoomIn},  {settings::Control::NumPlus, Edit::ZoomIn},   {settings::Control::PageUp, Edit::ZoomIn},
    {key_marked('-'), Edit::ZoomOut}, {settings::Control::NumMinus, Edit::ZoomOut}, {settings::Control::PageDown, Edit::ZoomOut},
    {settings::Control::Home, Edit::ShowAll}, {kPlaytestKey, Edit::Playtest}, {settings::Control::Escape, Edit::Menu},

    {settings::Control::PadUp, Edit::North},   {settings::Control::PadRight, Edit::East},
    {settings::Control::PadDown, Edit::South}, {settings::Control::PadLeft, Edit::West},
    {settings::Control::PadA, Edit::Paint}, {settings::Control::PadB, Edit::Erase}, {settings::Control::PadX, Edit::Pick},
    {settings::Control::PadY, Edit::NextTool}, {settings::Control::PadBack, Edit::Playtest}, {settings::Control::PadStart, Edit::Menu},
    {settings::Control::PadLeftBumper, Edit::PreviousBrush}, {settings::Control::PadRightBumper, Edit::NextBrush},
    {settings::Control::PadLeftTrigger, Edit::Undo},     {settings::Control::PadRightTrigger, Edit::Redo},
    {settings::Control::PadLeftStick, Edit::NextIssue},   {settings::Control::PadRightStick, Edit::ShowAll},
});
// clang-format on

struct HelpRow {
    std::optional<InputMethod> input_method;  // none for both the mouse and the keyboard
    std::string_view controls_key;
    std::string_view meaning_key;
};

constexpr auto kHelpRows = std::to_array<HelpRow>({
    {InputMethod::Gamepad, "control.left_stick", "editor.help.move"},
    {InputMethod::Gamepad, "button.A", "editor.help.paint"},
    {InputMethod::Gamepad, "button.B", "editor.help.erase"},
    {InputMethod::Gamepad, "button.X", "editor.help.pick_up_as_brush"},
    {InputMethod::Gamepad, "button.Y", "editor.help.next_tool"},
    {InputMethod::Gamepad, "editor.control.bumpers", "editor.help.change_brush"},
    {InputMethod::Gamepad, "editor.control.triggers", "editor.help.undo_redo"},
    {InputMethod::Gamepad, "control.right_stick", "editor.help.look_round_zoom"},
    {InputMethod::Gamepad, "editor.control.r_stick_in", "editor.help.show_it_all"},
    {InputMethod::Gamepad, "editor.control.l_stick_in", "editor.help.next_mark"},
    {InputMethod::Gamepad, "button.Back", "editor.help.play_from_here"},
    {InputMethod::Gamepad, "button.Start", "editor.help.menu"},
    {InputMethod::Mouse, "editor.control.left_drag", "editor.help.paint"},
    {InputMethod::Mouse, "editor.control.right_drag", "editor.help.erase"},
    {InputMethod::Mouse, "editor.control.ctrl_click", "editor.help.pick_up_as_brush"},
    {InputMethod::Mouse, "control.wheel", "editor.help.zoom"},
    {InputMethod::Mouse, "editor.control.shift_drag", "editor.help.scroll"},
    {InputMethod::Mouse, "editor.control.arrows", "editor.help.move_by_keys"},
    {InputMethod::Keyboard, "editor.control.arrows", "editor.help.move_shift_is_faster"},
    {InputMethod::Keyboard, "key.Space", "editor.help.paint"},
    {InputMethod::Keyboard, "editor.control.erase_key", "editor.help.erase"},
    {InputMethod::Keyboard, "editor.control.pick_key", "editor.help.pick_up_as_brush"},
    {InputMethod::Keyboard, "key.Tab", "editor.help.change_brush"},
    {InputMethod::Keyboard, "editor.control.zoom_keys", "editor.help.zoom"},
    {std::nullopt, "editor.control.tool_keys", "editor.help.tools"},
    {std::nullopt, "editor.control.look_keys", "editor.help.look_round"},
    {std::nullopt, "editor.control.issue_key", "editor.help.next_mark"},
    {std::nullopt, "editor.control.undo_keys", "editor.help.undo_redo"},
    {std::nullopt, "editor.control.save_key", "editor.help.save"},
    {std::nullopt, "editor.control.playtest_key", "editor.help.play_from_here"},
    {std::nullopt, "key.Esc", "editor.help.menu"},
});

// The control in the table that has this key's legend, or the + or - that it typed. A key whose US legend the layout
// has nowhere keeps that too.
std::optional<settings::Control> as_printed(const input::Pressed& pressed, const input::KeyboardLayout& layout) {
    if (!settings::is_printable(pressed.control)) return pressed.control;
    const std::string legend = layout.legend_of(pressed.control);
    const char32_t printed = legend.size() == 1 ? static_cast<char32_t>(legend[0]) : 0;
    for (const char32_t mark : {pressed.typed, printed}) {
        if (mark == U'+' || mark == U'=') return key_marked('=');
        if (mark == U'-') return key_marked('-');
    }
    if (printed >= U'A' && printed <= U'Z') return key_marked(legend[0]);
    const bool is_elsewhere = std::ranges::any_of(layout.characters(), [&](const auto& entry) {
        return !settings::is_shifted(entry.first) &&
               layout.legend_of(entry.first) == settings::standard_name(pressed.control);
    });
    return is_elsewhere ? std::nullopt : std::optional(pressed.control);
}

}  // namespace

std::optional<Edit> edit_for(const input::Pressed& pressed, Modifiers held, const input::Prompts& prompts) {
    const std::optional<settings::Control> printed = as_printed(pressed, prompts.layout);
    for (const KeyBinding& key : kKeyBindings)
        if (key.control == printed && (held.ctrl || !key.with.ctrl) && (held.shift || !key.with.shift)) return key.edit;
    return std::nullopt;
}

std::vector<input::HelpLine> editor_help(InputMethod input_method) {
    std::vector<input::HelpLine> lines;
    for (const HelpRow& row : kHelpRows)
        if (row.input_method ? row.input_method == input_method : input_method != InputMethod::Gamepad)
            lines.push_back(input::help_line(content::tr(row.controls_key), row.meaning_key));
    return lines;
}

std::string end_playtest_hint(settings::InputDevice device) {
    return content::tr(device == settings::InputDevice::Gamepad ? "editor.playtest.end_by_pad"
                                                                : "editor.playtest.end_by_key");
}

}  // namespace shadowlight::editor
