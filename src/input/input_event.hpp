// What the input devices report.
#pragma once

#include <cmath>
#include <numbers>
#include <variant>

#include "settings/control.hpp"

namespace shadowlight::input {

inline constexpr float kDegreesPerRadian = 180.0F / std::numbers::pi_v<float>;

// A stick's deflection or a pointer's travel: x to the right and y down, as on the screen and on the map.
struct InputVector {
    float x = 0.0F;
    float y = 0.0F;

    float length() const { return std::hypot(x, y); }
    // In degrees clockwise from straight up.
    float bearing() const { return std::atan2(x, -y) * kDegreesPerRadian; }
};

// The shorter way round from one bearing to another: -180 to 180 degrees.
inline float turn_between(float from, float to) { return std::remainder(to - from, 360.0F); }

// What the devices report, in the order that it happened. The system's auto-repeat is not reported.
// clang-format off
struct Pressed { settings::Control control; bool with_shift = false; char32_t typed = 0; };  // 0 for none, or not known
struct Released { settings::Control control; };
struct MouseTurned { InputVector counts; };   // the pointer is captured
struct PointerMoved { InputVector pixel; };   // it is free: where it is, in the framebuffer
struct PointerClicked { InputVector pixel; };
struct PointerReleased {};
struct Typed { char32_t character; };  // follows the Pressed of its key, and does repeat
struct SticksMoved { InputVector left; InputVector right; };  // every frame, while there is a pad
struct PadFound {};
struct PadLost {};
struct FocusChanged { bool focused; };
// clang-format on

// As the bindings know it.
constexpr settings::Control chord_of(Pressed pressed) {
    return pressed.with_shift ? settings::shifted(pressed.control) : pressed.control;
}

using InputEvent = std::variant<Pressed, Released, MouseTurned, PointerMoved, PointerClicked, PointerReleased, Typed,
                                SticksMoved, PadFound, PadLost, FocusChanged>;

}  // namespace shadowlight::input
