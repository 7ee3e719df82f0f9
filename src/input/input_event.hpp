#pragma once

#include <variant>

#include "input/tilt.hpp"
#include "settings/control.hpp"

namespace shadowlight {

// What the devices report, in the order that it happened. The system's auto-repeat is not reported.
// clang-format off
struct Pressed { Control control; bool with_shift = false; char32_t typed = 0; };  // 0 for none, or not known
struct Released { Control control; };
struct MouseTurned { Tilt counts; };   // the pointer is captured
struct PointerMoved { Tilt pixel; };   // it is free: where it is, in the framebuffer
struct PointerClicked { Tilt pixel; };
struct PointerReleased {};
struct Typed { char32_t character; };  // follows the Pressed of its key, and does repeat
struct SticksMoved { Tilt left; Tilt right; };  // every frame, while there is a pad
struct PadFound {};
struct PadLost {};
struct FocusChanged { bool focused; };
// clang-format on

// As the bindings know it.
constexpr Control chord_of(Pressed pressed) { return pressed.with_shift ? shifted(pressed.control) : pressed.control; }

using InputEvent = std::variant<Pressed, Released, MouseTurned, PointerMoved, PointerClicked, PointerReleased, Typed,
                                SticksMoved, PadFound, PadLost, FocusChanged>;

}  // namespace shadowlight
