#pragma once

#include "rules/mode.hpp"
#include "settings/settings.hpp"

namespace shadowlight::content {

// From a creature's warning to the soonest strike that the clock may bring: long enough to notice it, and to turn right
// round with a stick.
inline constexpr float kWindUpSeconds = 1.25F;

// Whether the clock is on in the window, so that what hunts the player does not wait for them.
inline bool is_live(const rules::Mode& mode, const settings::Settings& settings) {
    return settings.controls.pace == settings::Pace::Live && mode.presentation.turn_milliseconds > 0;
}

}  // namespace shadowlight::content
