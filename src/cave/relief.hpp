#pragma once

#include <span>
#include <vector>

#include <glm/glm.hpp>

#include "cave/geology.hpp"

namespace shadowlight {

inline constexpr int kVoxelsPerTile = 16;

// The blocks, beds and folds of a scenery's rock: a repeating volume of offsets to its surface, in tiles.
// It has the distance field's own voxels, so that baking reads it instead of computing noise.
class Relief {
public:
    static constexpr int kTiles = 4;
    static constexpr int kSide = kTiles * kVoxelsPerTile;

    // Made on first use, by whichever thread that is, and kept.
    static const Relief& of(Scenery scenery);

    // One upright line of voxels.
    std::span<const float, kSide> column(int voxel_x, int voxel_z) const;
    // Between voxels; `voxel` is in voxels.
    float at(glm::vec3 voxel) const;

private:
    explicit Relief(const Geology& geology);

    std::vector<float> offsets_;
};

}  // namespace shadowlight
