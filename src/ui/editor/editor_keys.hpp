// What each key and button does in the editor, and the help that lists them.
#pragma once

#include "input/input_event.hpp"
#include "input/prompts.hpp"

namespace shadowlight {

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
    LastBrush,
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
    NextMark,
    Save,
    SaveAs,
    Open,
    Try,
    Menu,
};

constexpr bool repeats(Edit edit) { return edit <= Edit::Redo; }

// It also ends a playtest, from within the game.
inline constexpr auto kTrialKey = static_cast<Control>(static_cast<int>(Control::F1) + 4);

struct Modifiers {
    bool ctrl = false;
    bool shift = false;
};

// A letter or a mark goes by what is printed on its key, so that Ctrl+Z is Undo on any keyboard.
std::optional<Edit> edit_for(const Pressed& pressed, Modifiers held, const Prompts& prompts);

enum class EditingHand : std::uint8_t { OnMouse, OnKeys, OnPad };

std::vector<HelpLine> editor_help(EditingHand hand);

// What the player is told as a playtest begins.
std::string way_back_to_editor(InputDevice device);

}  // namespace shadowlight
