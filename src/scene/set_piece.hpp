#pragma once

#include <cstdint>

namespace shadowlight {

enum class SetPiece : std::uint8_t { None, Opening, ClimbUp, ClimbDown, Caught, Death, Escape, Triumph, Lift };

// What a cutscene does to the ordinary view at one moment.
struct Staging {
    float rise = 0.0F;  // added to the eye's height
    float roll = 0.0F;
    float pitch = 0.0F;
    float hold = 0.0F;  // how far `pitch` replaces the player's own
    float yaw = 0.0F;
    float turn = 0.0F;     // and how far `yaw` does
    float winding = 0.0F;  // degrees round a stair
    float quake = 0.0F;    // as Head::tremble has it
    float lamp = 1.0F;     // the share of its light
    float hand = 1.0F;     // 0 when it is out of sight
    float curtain = 0.0F;
    float curtain_shade = 0.0F;
    bool outside = false;
};

float seconds_of(SetPiece piece);
Staging staging_of(SetPiece piece, float seconds);

}  // namespace shadowlight
