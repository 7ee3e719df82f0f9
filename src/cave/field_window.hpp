#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "cave/cave_shape.hpp"

namespace shadowlight {

// Keeps the distance field baked round a moving point, a chunk at a time. The field wraps: tile x is stored at
// x mod kTiles, so walking replaces only the chunks left behind, whatever the size of the level.
class FieldWindow {
public:
    static constexpr int kTiles = 32;
    static constexpr int kChunkTiles = 2;
    static constexpr int kChunkVoxels = kChunkTiles * kVoxelsPerTile;

    // A chunk's voxels, y fastest, then x, then z; 0 is kDeepInRock and 65535 kFarFromRock.
    // `voxel` is where its first column belongs in the field.
    using Upload = std::function<void(Cell voxel, std::span<const std::uint16_t> distances)>;

    // Bakes every chunk in view of `centre` that is missing or whose tiles have changed, and a few beyond.
    void update(const Level& level, glm::vec2 centre, const Upload& upload);

private:
    struct Slot {
        std::uint64_t signature = 0;  // of the place and the tiles that it was baked from
    };

    bool refresh(const Level& level, Cell chunk, const Upload& upload);
    void bake(const Level& level, Cell chunk);

    Grid<Slot> slots_{kTiles / kChunkTiles, kTiles / kChunkTiles};
    std::vector<std::uint16_t> voxels_;
};

// Differs whenever the rock within `margin` tiles of `low` to `high` would look different; kSolidRock if it is all
// rock.
std::uint64_t signature_of_tiles(const Level& level, Cell low, Cell high, int margin);
inline constexpr std::uint64_t kSolidRock = 1;

}  // namespace shadowlight
