// What each scenery's rock is like, and the relief of its surface.
#pragma once

#include <glm/glm.hpp>
#include <glm/vec3.hpp>

#include <span>
#include <vector>

#include "levels/level.hpp"

namespace shadowlight::terrain {

// Water fills whatever floor lies below this height. As in shaders/water.glsl.
inline constexpr float kWaterLevel = -0.02F;

// What the rock of one kind of scenery is like. Lengths are in tiles, colours linear.
struct Geology {
    float roof;        // height over a narrow passage
    float vaulting;    // how much higher for each tile from a wall
    float arch;        // how far the walls lean in, above and below the eye
    float meander;     // how far they stray from the grid's lines
    float blocks;      // depth of relief from jointed blocks,
    float beds;        // from level beds,
    float flutes;      // from upright folds of flowstone,
    float lumps;       // and from shapeless wear
    glm::vec3 stone;   // the rock's colour,
    glm::vec3 stain;   // that of its bands and streaks,
    glm::vec3 ground;  // and the floor's
    float wetness;     // 0 to 1
    bool is_built;     // its shape is Masonry's, and the relief shows only where that is broken
    bool is_lined;     // its shape is a plant's rooms, and the relief shows only above their lining

    bool is_natural() const { return !is_built && !is_lined; }
};

const Geology& geology_of(levels::Scenery scenery);

inline constexpr int kVoxelsPerTile = 16;

// The blocks, beds and folds of a scenery's rock: a repeating volume of offsets to its surface, in tiles.
// It has the distance field's own voxels, so that baking reads it instead of computing noise.
class Relief {
public:
    static constexpr int kTiles = 4;
    static constexpr int kSide = kTiles * kVoxelsPerTile;

    // Made on first use, by whichever thread that is, and kept.
    static const Relief& of(levels::Scenery scenery);

    // One upright line of voxels.
    std::span<const float, kSide> column(int voxel_x, int voxel_z) const;
    // Between voxels; `voxel` is in voxels.
    float at(glm::vec3 voxel) const;

private:
    explicit Relief(const Geology& geology);

    std::vector<float> offsets_;
};

}  // namespace shadowlight::terrain
