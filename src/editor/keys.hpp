// What each key and button does in the editor, and the help that lists them.
#pragma once

#include "input/input_event.hpp"
#include "input/prompts.hpp"

namespace shadowlight::editor {

enum class Edit : std::uint8_t {
    // These repeat while they are held.
    North,
    East,
    South,
    West,
    TurnLeft,
    TurnRight,
    ZoomIn,
    ZoomOut,
    PreviousBrush,
    NextBrush,
    Undo,
    Redo,
    // These make a stroke that lasts while they are held.
    Paint,
    Erase,

    Pick,
    Pencil,  // in the order of Tool
    Line,
    Box,
    Fill,
    NextTool,
    ShowAll,
    NextIssue,
    Save,
    SaveAs,
    Open,
    Playtest,
    Menu,
};

constexpr bool repeats(Edit edit) { return edit <= Edit::Redo; }

// It also ends a playtest, from within the game.
inline constexpr auto kPlaytestKey = static_cast<settings::Control>(static_cast<int>(settings::Control::F1) + 4);

struct Modifiers {
    bool ctrl = false;
    bool shift = false;
};

// A letter or a mark goes by what is printed on its key, so that Ctrl+Z is Undo on any keyboard.
std::optional<Edit> edit_for(const input::Pressed& pressed, Modifiers held, const input::Prompts& prompts);

enum class InputMethod : std::uint8_t { Mouse, Keyboard, Gamepad };

std::vector<input::HelpLine> editor_help(InputMethod input_method);

// What the player is told as a playtest begins.
std::string end_playtest_hint(settings::InputDevice device);

}  // namespace shadowlight::editor
