#pragma once

#include "bots/bot.hpp"

namespace shadowlight {

// Adds the presses that take the flashlight from one setting to another, a notch at a time.
inline void add_switching(Commands& commands, Light from, Light to) {
    const int notches = static_cast<int>(to) - static_cast<int>(from);
    commands.insert(commands.end(), std::abs(notches), notches > 0 ? Command(BrightenLight{}) : Command(DimLight{}));
}

}  // namespace shadowlight
