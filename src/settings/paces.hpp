// How long the moves last, in steps of the player's chosen length. The controls and the camera both keep this time.
#pragma once

namespace shadowlight {

// `tiles` is the distance to where the move ends.
constexpr float steps_in_leap(int tiles) { return 0.85F + 0.42F * static_cast<float>(tiles); }
constexpr float steps_in_sprint(int tiles) { return 0.5F * static_cast<float>(tiles); }

}  // namespace shadowlight
