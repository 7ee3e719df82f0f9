#pragma once

#include <optional>

#include "render/marked_cells.hpp"
#include "render/strips.hpp"

namespace shadowlight {

inline constexpr int kConePixels = 16;
inline constexpr int kHazePixels = 14;
inline constexpr int kShadowConePixels = 4;

// All that the passes draw into, for a view of one size.
struct ViewTargets {
    ViewTargets(glm::ivec2 size, int shadow_map_size);

    // The eye's cones, with the lamp's to their right. Either alone is too small for llvmpipe to share among threads.
    glm::ivec2 eye_cones;
    glm::ivec2 lamp_cones;
    Target cones;

    Target shadow_map;
    Target haze;
    Target lattice;
    Target view;
    Target smoothed;
    MarkedCells cells;
    std::optional<Strips> strips;  // on llvmpipe
};

}  // namespace shadowlight
