// The names of the models that a mode file may ask for.
#pragma once

#include <array>
#include <string_view>

namespace shadowlight::scene {

// The shapes that a mode's items may have. Any other is drawn as a plain bundle.
inline constexpr std::array<std::string_view, 16> kItemShapes{
    "tonic",     "boots", "helmet", "idol", "arrows", "shield",  "sword",  "bomb",
    "hourglass", "scrap", "wire",   "cell", "fuse",   "battery", "rivets", "flare"};

}  // namespace shadowlight::scene
