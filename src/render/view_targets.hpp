#pragma once

#include "render/target.hpp"

namespace shadowlight {

inline constexpr int kCellPixels = 4;  // between the lattice's rays
inline constexpr int kConePixels = 16;
inline constexpr int kHazePixels = 14;
inline constexpr int kShadowConePixels = 4;

// One point for each cell of a view, for marked_cells.vert.
class CellPoints {
public:
    explicit CellPoints(glm::ivec2 view_size);
    void draw() const;

private:
    GlVertexArray layout_;
    GlBuffer points_;
    GLsizei count_ = 0;
};

// All that the passes draw into, for a view of one size.
struct ViewTargets {
    ViewTargets(glm::ivec2 size, int shadow_map_size);

    Target lamp_cones;
    Target shadow_map;
    Target cones;
    Target haze;
    Target lattice;
    Target marks;
    Target view;
    Target smoothed;
    CellPoints cells;
};

}  // namespace shadowlight
