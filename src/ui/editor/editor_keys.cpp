#include "ui/editor/editor_keys.hpp"

#include <algorithm>

namespace shadowlight {
namespace {

struct EditKey {
    Control control;
    Edit edit;
    Modifiers with;
};

constexpr Control key_marked(char mark) { return static_cast<Control>(mark); }

// The first that is held in full is the one meant.
// clang-format off
constexpr auto kEditKeys = std::to_array<EditKey>({
    {Control::S, Edit::SaveAs, {.ctrl = true, .shift = true}}, {Control::S, Edit::Save, {.ctrl = true}},
    {Control::Z, Edit::Redo, {.ctrl = true, .shift = true}},   {Control::Z, Edit::Undo, {.ctrl = true}},
    {Control::Y, Edit::Redo, {.ctrl = true}},                  {Control::O, Edit::Open, {.ctrl = true}},
    {Control::Tab, Edit::LastBrush, {.shift = true}},          {Control::Tab, Edit::NextBrush},
    {Control::Up, Edit::North}, {Control::Right, Edit::East}, {Control::Down, Edit::South}, {Control::Left, Edit::West},
    {Control::Space, Edit::Paint}, {Control::X, Edit::Erase}, {Control::Delete, Edit::Erase}, {Control::I, Edit::Pick},
    {Control::P, Edit::Pencil}, {Control::L, Edit::Line}, {Control::B, Edit::Box}, {Control::F, Edit::Fill},
    {Control::Q, Edit::TurnLeft}, {Control::E, Edit::TurnRight}, {Control::N, Edit::NextMark},
    {key_marked('='), Edit::ZoomIn},  {Control::NumPlus, Edit::ZoomIn},   {Control::PageUp, Edit::ZoomIn},
    {key_marked('-'), Edit::ZoomOut}, {Control::NumMinus, Edit::ZoomOut}, {Control::PageDown, Edit::ZoomOut},
    {Control::Home, Edit::ShowAll}, {kTrialKey, Edit::Try}, {Control::Escape, Edit::Menu},

    {Control::PadUp, Edit::North},   {Control::PadRight, Edit::East},
    {Control::PadDown, Edit::South}, {Control::PadLeft, Edit::West},
    {Control::PadA, Edit::Paint}, {Control::PadB, Edit::Erase}, {Control::PadX, Edit::Pick},
    {Control::PadY, Edit::NextTool}, {Control::PadBack, Edit::Try}, {Control::PadStart, Edit::Menu},
    {Control::PadLeftBumper, Edit::LastBrush}, {Control::PadRightBumper, Edit::NextBrush},
    {Control::PadLeftTrigger, Edit::Undo},     {Control::PadRightTrigger, Edit::Redo},
    {Control::PadLeftStick, Edit::NextMark},   {Control::PadRightStick, Edit::ShowAll},
});
// clang-format on

// The control in the table that has this key's legend, or the + or - that it typed. A key whose US legend the layout
// has nowhere keeps that too.
std::optional<Control> as_printed(const Pressed& pressed, const KeyboardLayout& layout) {
    if (!is_printable(pressed.control)) return pressed.control;
    const std::string legend = layout.legend_of(pressed.control);
    const char32_t printed = legend.size() == 1 ? static_cast<char32_t>(legend[0]) : 0;
    for (const char32_t mark : {pressed.typed, printed}) {
        if (mark == U'+' || mark == U'=') return key_marked('=');
        if (mark == U'-') return key_marked('-');
    }
    if (printed >= U'A' && printed <= U'Z') return key_marked(legend[0]);
    const bool is_elsewhere = std::ranges::any_of(layout.characters(), [&](const auto& entry) {
        return !is_shifted(entry.first) && layout.legend_of(entry.first) == standard_name(pressed.control);
    });
    return is_elsewhere ? std::nullopt : std::optional(pressed.control);
}

}  // namespace

std::optional<Edit> edit_for(const Pressed& pressed, Modifiers held, const Prompts& prompts) {
    const std::optional<Control> printed = as_printed(pressed, prompts.layout);
    for (const EditKey& key : kEditKeys)
        if (key.control == printed && (held.ctrl || !key.with.ctrl) && (held.shift || !key.with.shift)) return key.edit;
    return std::nullopt;
}

std::vector<HelpLine> editor_help(EditingHand hand) {
    if (hand == EditingHand::OnPad)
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
    std::vector<HelpLine> lines{{"Left drag", "Paint"}, {"Right drag", "Erase"},  {"Ctrl+click", "Pick up as brush"},
                                {"Wheel", "Zoom"},      {"Shift+drag", "Scroll"}, {"Arrows", "Move by keys"}};
    if (hand == EditingHand::OnKeys)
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

std::string way_back_to_editor(InputDevice device) {
    return device == InputDevice::Gamepad ? "The pause menu leads back to the editor." : "F5 goes back to the editor.";
}

}  // namespace shadowlight
