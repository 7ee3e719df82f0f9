// What each scenery's rock is like, and the relief of its surface.
#pragma once

#include <glm/vec3.hpp>

#include "levels/level.hpp"

namespace shadowlight {

// Standing water fills whatever floor lies below this height.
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
    float pools;       // about the share of the floor under water
    glm::vec3 stone;   // the rock's colour,
    glm::vec3 stain;   // that of its bands and streaks,
    glm::vec3 ground;  // and the floor's
    float wetness;     // 0 to 1
    bool is_built;     // its shape is Masonry's, and the relief shows only where that is broken
    bool is_lined;     // its shape is a plant's rooms, and the relief shows only above their lining

    // How much further apart the distance field's layers are than its columns. As in shaders/field.glsl.
    float loft() const { return is_lined ? 1.5F : 1.0F; }
};

const Geology& geology_of(Scenery scenery);

}  // namespace shadowlight
