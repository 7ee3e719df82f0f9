// What all built places share, and the shape of a plant's lined rooms.
#pragma once

#include <algorithm>
#include <optional>

#include "levels/level.hpp"
#include "terrain/floor_plan.hpp"
#include "terrain/space.hpp"

namespace shadowlight::terrain {

// How much is cut from a corner that juts: a step may pass straight over it.
inline constexpr float kChamfer = 0.2F;
inline constexpr float kStairRadius = 0.46F;

inline constexpr float kPlantLintel = 1.15F;
inline constexpr float kLiningTop = 2.3F;  // as in shaders/lining.glsl
inline constexpr float kPlantRoof = 3.6F;

constexpr bool is_wall_overhead(levels::Tile tile) { return levels::is_rock(tile) || levels::is_doorway(tile); }

// One upright line through a plant's rooms, cut into rock and lined. The lining lies on the grid's lines, with a
// chamfer on each corner that juts; above it the rock is left as it was hewn. Each length is positive in the open.
struct PlantColumn {
    float wall = 0.0F;
    float wall_overhead = 0.0F;  // above the doorways
    float roof = 0.0F;
    float shaft = 0.0F;
    float chasm = 0.0F;
    float dip = 0.0F;  // how far the relief is raised, in voxels

    float highest() const { return roof; }

    // Free of branches, so that baking can work on several layers at once.
    [[gnu::always_inline]] float distance_at(float y, float relief) const {
        constexpr float kLiningThickness = 0.16F;
        const float lining = std::max(std::min(wall, std::max(wall_overhead, kPlantLintel - y)), y - kLiningTop);
        const float hewn =
            std::max(std::min(wall_overhead + kLiningThickness, roof - y) + relief, kLiningTop - 0.3F - y);
        return std::min(std::max(std::min(lining, hewn), shaft), std::max(y, chasm));
    }
};

// None in solid rock.
std::optional<PlantColumn> plant_column_at(const FloorPlan& plan, glm::vec2 point);

}  // namespace shadowlight::terrain
