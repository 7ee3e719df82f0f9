// Preloaded into the game, it stands in for GLFW's first gamepad. The file that MOCK_PAD names holds what is done to
// it: pairs of a kind and a number, such as "button 0 push -1 trigger 5".
#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

#include <cstdlib>
#include <fstream>
#include <string>

extern "C" int glfwGetGamepadState(int jid, GLFWgamepadstate* state) {  // NOLINT(readability-identifier-naming)
    const char* const path = std::getenv("MOCK_PAD");
    if (jid != GLFW_JOYSTICK_1 || path == nullptr) return GLFW_FALSE;
    *state = {};
    state->axes[GLFW_GAMEPAD_AXIS_LEFT_TRIGGER] = state->axes[GLFW_GAMEPAD_AXIS_RIGHT_TRIGGER] = -1.0F;
    std::ifstream file(path);
    std::string kind;
    for (int number = 0; file >> kind >> number;) {
        if (kind == "button") state->buttons[number] = GLFW_PRESS;
        if (kind == "trigger") state->axes[number] = 1.0F;
        if (kind == "push") state->axes[GLFW_GAMEPAD_AXIS_LEFT_Y] = static_cast<float>(number);
    }
    return GLFW_TRUE;
}
