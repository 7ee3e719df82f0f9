// The bulkheads' leaves and the shutters' lattices, `seconds` after the tile was opened, if it has been.
#pragma once

#include "scene/stage.hpp"

namespace shadowlight {

// The wheel is spun, and then the leaf slides.
inline constexpr float kBulkheadUnlatchSeconds = 0.25F;
inline constexpr float kBulkheadAjarSeconds = 0.75F;  // the leaf has cleared the middle of the way
inline constexpr float kBulkheadOpenSeconds = 1.1F;
inline constexpr float kShutterRiseSeconds = 1.6F;

void stage_bulkhead(Cell door, float seconds, Stage& stage);
void stage_shutter(Cell shutter, float seconds, Stage& stage);

}  // namespace shadowlight
