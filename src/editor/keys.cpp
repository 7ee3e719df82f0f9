#include "editor/keys.hpp"

#include <algorithm>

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
    if (input_method == InputMethod::Gamepad)
        return {{"Left stick", "Move"},
                {"A", "Paint"},
                {"B", "Erase"},
                {"X", "Pick up as brush"},
                {"Y", "Next tool"},
                {"Bumpers", "Change brush"},
                {"Triggers", "Undo, redo"},
                {"Right stick", "Look round, zoom"},
                {"R stick in", "Show it all"},
                {"L stick in", "Next mark"},
                {"Back", "Play from here"},
                {"Start", "Menu"}};
    std::vector<input::HelpLine> lines{
        {"Left drag", "Paint"}, {"Right drag", "Erase"},  {"Ctrl+click", "Pick up as brush"},
        {"Wheel", "Zoom"},      {"Shift+drag", "Scroll"}, {"Arrows", "Move by keys"}};
    if (input_method == InputMethod::Keyboard)
        lines = {{"Arrows", "Move; Shift is faster"}, {"Space", "Paint"},      {"X", "Erase"},
                 {"I", "Pick up as brush"},           {"Tab", "Change brush"}, {"+ - Home", "Zoom"}};
    lines.insert(lines.end(), {{"P L B F", "Tools"},
                               {"Q E", "Look round"},
                               {"N", "Next mark"},
                               {"Ctrl+Z Y", "Undo, redo"},
                               {"Ctrl+S", "Save"},
                               {"F5", "Play from here"},
                               {"Esc", "Menu"}});
    return lines;
}

std::string end_playtest_hint(settings::InputDevice device) {
    return device == settings::InputDevice::Gamepad ? "The pause menu leads back to the editor."
                                                    : "F5 goes back to the editor.";
}

}  // namespace shadowlight::editor
