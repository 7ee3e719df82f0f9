#pragma once

#include <array>
#include <bitset>
#include <filesystem>
#include <string>
#include <vector>

#include "input/input_event.hpp"

namespace shadowlight::app {

// What is in one of the system's slots, at one moment.
struct Joystick {
    enum class Kind : std::uint8_t {
        Absent,
        Pad,
        UnknownPad,  // it has sticks and buttons, but no mapping says which is which
        Other,       // some keyboards, pedals and motion sensors call themselves joysticks
    };
    using Buttons = std::bitset<17>;  // from Control::PadA on

    Kind kind = Kind::Absent;
    std::string name;
    Buttons buttons;
    input::SticksMoved sticks{};
    std::array<float, 2> triggers{};  // left and right, from 0 to 1
};

using Joysticks = std::array<Joystick, 16>;

// Needs a Window.
Joysticks read_joysticks();

// Every pad that is plugged in, at launch or since, read as one.
class Gamepads {
public:
    explicit Gamepads(std::filesystem::path mappings_file) : mappings_file_(std::move(mappings_file)) {}

    // Learns more pads from the mappings file, if there is one, and from SDL_GAMECONTROLLERCONFIG. Needs a Window.
    void load_mappings();
    // Adds what has changed since the last call to `events`.
    void update(const Joysticks& joysticks, std::vector<input::InputEvent>& events);
    // What the player should be told. Each notice is given once.
    std::vector<std::string> take_notices();

private:
    void note_change(Joystick::Kind was, const Joystick& joystick, std::vector<input::InputEvent>& events);

    std::filesystem::path mappings_file_;
    std::array<Joystick::Kind, std::tuple_size_v<Joysticks>> kinds_{};
    Joystick::Buttons down_;
    std::vector<std::string> notices_;
};

}  // namespace shadowlight::app
