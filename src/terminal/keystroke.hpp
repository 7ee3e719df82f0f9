#pragma once

namespace shadowlight {

// The character that a key typed or, beyond all characters, one of those below.
using Keystroke = char32_t;

namespace keystrokes {

inline constexpr Keystroke kNone = 0;  // a key that means nothing to the game
inline constexpr Keystroke kBackspace = U'\b';
inline constexpr Keystroke kTab = U'\t';
inline constexpr Keystroke kEnter = U'\n';
inline constexpr Keystroke kEscape = 0x1B;

inline constexpr Keystroke kUp = 0x110000;
inline constexpr Keystroke kDown = kUp + 1;
inline constexpr Keystroke kLeft = kUp + 2;
inline constexpr Keystroke kRight = kUp + 3;
inline constexpr Keystroke kHome = kUp + 4;
inline constexpr Keystroke kEnd = kUp + 5;
inline constexpr Keystroke kPageUp = kUp + 6;
inline constexpr Keystroke kPageDown = kUp + 7;
inline constexpr Keystroke kCentre = kUp + 8;  // of the number pad
inline constexpr Keystroke kF1 = kUp + 9;

}  // namespace keystrokes

}  // namespace shadowlight
