#include "app/window/gamepads.hpp"

#include <GLFW/glfw3.h>

#include <utility>

#include "content/words/words.hpp"
#include "files/file_io.hpp"
#include "files/text.hpp"
#include "platform/system.hpp"

namespace shadowlight::app {
namespace {

constexpr std::size_t kMostMappingsBytes = std::size_t{8} << 20U;
constexpr int kFewestPadAxes = 2;
constexpr int kFewestPadButtons = 8;
constexpr std::size_t kFirstTrigger = GLFW_GAMEPAD_BUTTON_LAST + 1;
// Some pads report half way until a trigger is first touched.
constexpr float kTriggerClosesAbove = 0.7F;
constexpr float kTriggerOpensBelow = 0.55F;

constexpr settings::Control pad_button(std::size_t index) {
    return static_cast<settings::Control>(static_cast<std::size_t>(settings::Control::PadA) + index);
}
static_assert(pad_button(GLFW_GAMEPAD_BUTTON_START) == settings::Control::PadStart &&
              pad_button(kFirstTrigger) == settings::Control::PadLeftTrigger);

Joystick read_joystick(int slot) {
    if (GLFWgamepadstate state{}; glfwGetGamepadState(slot, &state) == GLFW_TRUE) {
        Joystick pad{.kind = Joystick::Kind::Pad};
        for (std::size_t button = 0; button < kFirstTrigger; ++button) {
            pad.buttons[button] = state.buttons[button] == GLFW_PRESS;
        }
        pad.sticks = {.left = {state.axes[GLFW_GAMEPAD_AXIS_LEFT_X], state.axes[GLFW_GAMEPAD_AXIS_LEFT_Y]},
                      .right = {state.axes[GLFW_GAMEPAD_AXIS_RIGHT_X], state.axes[GLFW_GAMEPAD_AXIS_RIGHT_Y]}};
        pad.triggers = {(state.axes[GLFW_GAMEPAD_AXIS_LEFT_TRIGGER] + 1.0F) / 2.0F,
                        (state.axes[GLFW_GAMEPAD_AXIS_RIGHT_TRIGGER] + 1.0F) / 2.0F};
        return pad;
    }
    int axes = 0;
    int buttons = 0;
    glfwGetJoystickAxes(slot, &axes);
    glfwGetJoystickButtons(slot, &buttons);
    const char* const name = glfwGetJoystickName(slot);
    if (name == nullptr) return {};
    const bool is_like_pad = axes >= kFewestPadAxes && buttons >= kFewestPadButtons;
    return {.kind = is_like_pad ? Joystick::Kind::UnknownPad : Joystick::Kind::Other,
            .name = files::sanitised_text(name)};
}

void keep_stronger(input::InputVector& kept, input::InputVector other) {
    if (other.length() > kept.length()) kept = other;
}

}  // namespace

Joysticks read_joysticks() {
    Joysticks joysticks;
    for (int slot = GLFW_JOYSTICK_1; slot <= GLFW_JOYSTICK_LAST; ++slot) joysticks.at(slot) = read_joystick(slot);
    return joysticks;
}

void Gamepads::load_mappings() {
    try {
        if (std::error_code absent; std::filesystem::exists(mappings_file_, absent)) {
            glfwUpdateGamepadMappings(files::read_text(mappings_file_, kMostMappingsBytes).c_str());
        }
    } catch (const files::FileError& error) {
        notices_.emplace_back(error.what());
    }
    if (const auto mappings = platform::environment_variable("SDL_GAMECONTROLLERCONFIG"))
        glfwUpdateGamepadMappings(*mappings);
}

void Gamepads::update(const Joysticks& joysticks, std::vector<input::InputEvent>& events) {
    Joystick all;
    for (std::size_t slot = 0; slot < joysticks.size(); ++slot) {
        const Joystick& joystick = joysticks[slot];
        note_change(std::exchange(kinds_[slot], joystick.kind), joystick, events);
        if (joystick.kind != Joystick::Kind::Pad) continue;
        all.kind = joystick.kind;
        all.buttons |= joystick.buttons;
        for (std::size_t side = 0; side < joystick.triggers.size(); ++side) {
            const std::size_t button = kFirstTrigger + side;
            if (joystick.triggers[side] > (down_[button] ? kTriggerOpensBelow : kTriggerClosesAbove))
                all.buttons.set(button);
        }
        keep_stronger(all.sticks.left, joystick.sticks.left);
        keep_stronger(all.sticks.right, joystick.sticks.right);
    }
    for (std::size_t button = 0; button < down_.size(); ++button) {
        if (all.buttons[button] && !down_[button]) events.emplace_back(input::Pressed{pad_button(button)});
        if (!all.buttons[button] && down_[button]) events.emplace_back(input::Released{pad_button(button)});
    }
    down_ = all.buttons;
    if (all.kind == Joystick::Kind::Pad) events.emplace_back(all.sticks);
}

std::vector<std::string> Gamepads::take_notices() { return std::exchange(notices_, {}); }

void Gamepads::note_change(Joystick::Kind was, const Joystick& joystick, std::vector<input::InputEvent>& events) {
    if (joystick.kind == was) return;
    if (was == Joystick::Kind::Pad) events.emplace_back(input::PadLost{});
    if (joystick.kind == Joystick::Kind::Pad) events.emplace_back(input::PadFound{});
    if (joystick.kind == Joystick::Kind::UnknownPad) {
        notices_.push_back(
            content::tr("notice.pad_unknown", {{"pad", joystick.name}, {"file", mappings_file_.string()}}));
    }
}

}  // namespace shadowlight::app
