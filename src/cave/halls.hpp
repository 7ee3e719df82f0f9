#pragma once

#include <algorithm>
#include <optional>

#include "cave/floor_plan.hpp"

namespace shadowlight {

inline constexpr float kHallLintel = 1.15F;
inline constexpr float kLiningTop = 2.3F;  // as in shaders/lining.glsl
inline constexpr float kHallRoof = 3.6F;

constexpr bool is_walled_aloft(Tile tile) { return is_rock(tile) || is_doorway(tile); }

// One upright line through a plant's rooms, cut into rock and lined. The lining lies on the grid's lines, with a
// chamfer on each corner that juts; above it the rock is left as it was hewn. Each length is positive in the open.
struct HallColumn {
    float wall = 0.0F;
    float wall_aloft = 0.0F;  // above the doorways
    float roof = 0.0F;
    float shaft = 0.0F;
    float chasm = 0.0F;
    float dip = 0.0F;  // how far the relief is raised, in voxels

    // Free of branches, so that baking can work on several layers at once.
    [[gnu::always_inline]] float distance_at(float y, float relief) const {
        constexpr float kLiningThickness = 0.16F;
        const float lining = std::max(std::min(wall, std::max(wall_aloft, kHallLintel - y)), y - kLiningTop);
        const float hewn = std::max(std::min(wall_aloft + kLiningThickness, roof - y) + relief, kLiningTop - 0.3F - y);
        return std::min(std::max(std::min(lining, hewn), shaft), std::max(y, chasm));
    }
};

// None in solid rock.
std::optional<HallColumn> hall_column_at(const FloorPlan& plan, glm::vec2 point);

}  // namespace shadowlight
