#pragma once

#include <glm/gtc/type_precision.hpp>

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "terrain/distance_field.hpp"

namespace shadowlight::terrain {

// Keeps the distance field baked round a moving point, a chunk at a time. The field wraps: tile x is stored at
// x mod kTiles, so walking replaces only the chunks left behind, whatever the size of the level.
class FieldWindow {
public:
    static constexpr int kTiles = 32;
    static constexpr int kChunkTiles = 2;
    static constexpr int kChunkVoxels = kChunkTiles * kVoxelsPerTile;

    struct Chunk {
        Cell voxel;  // where its first column belongs in the field
        // y fastest, then x, then z; 0 is kMinDistance and 65535 kMaxDistance.
        std::vector<std::uint16_t> distances;
        // One for each column, as shaders/ground.glsl reads them.
        std::vector<glm::vec4> ground;
        std::vector<glm::u8vec4> tints;
    };
    using Upload = std::function<void(const Chunk&)>;

    // On a new level, fills the whole window. After that it bakes every chunk in view of `centre` that is missing, and
    // a few more: those that digging has changed, or else the next to come into view. Rock too deep for a ray to reach
    // is left as it was. If shut doors keep the view within an `enclosure`, what changes outside it is in no hurry.
    void update(const levels::Level& level, const Landform& landform, glm::vec2 centre, const Upload& upload,
                std::optional<Area> enclosure = {});

    // Whether any of what is baked has one.
    bool has_chasm() const;
    // The height in the world of the highest water that is baked on a tile, if there is any.
    std::optional<float> water_top_at(Cell tile) const {
        return water_tops_[{tile.x & (kTiles - 1), tile.y & (kTiles - 1)}];
    }

private:
    static constexpr int kInfluenceTiles = 3;  // how far one tile's influence reaches
    static constexpr int kSourceTiles = kChunkTiles + 2 * kInfluenceTiles;

    // All that a chunk's voxels depend on.
    struct Source {
        Cell chunk;
        levels::Scenery scenery{};
        std::uint64_t landform = 0;
        std::uint64_t chambers = 0;
        std::array<levels::Tile, std::size_t{kSourceTiles} * kSourceTiles> tiles{};
        bool has_chasm = false;

        bool is_open_within(int margin) const;
        bool is_in_same_place_as(const Source& other) const;
        bool is_similar_to(const Source& other) const;
        // Whether the chunk would look the same from inside the area, if `baked` were left in its place.
        bool looks_same_from(Area area, const std::optional<Source>& baked) const;
        bool operator==(const Source&) const = default;
    };

    static Source source_of(const levels::Level& level, const Landform& landform, Cell chunk);
    static Chunk bake(const levels::Level& level, const Landform& landform, const Source& source);
    // Bakes on every core, and uploads on the calling thread.
    void refresh(const levels::Level& level, const Landform& landform, std::span<const Source> sources,
                 const Upload& upload);
    void find_water_tops(const Chunk& chunk);

    // Only to tell a new level by.
    const levels::Level* level_ = nullptr;
    std::uint64_t landform_hash_ = 0;
    Grid<std::optional<Source>> baked_{kTiles / kChunkTiles, kTiles / kChunkTiles};
    Grid<std::optional<float>> water_tops_{kTiles, kTiles};
};

}  // namespace shadowlight::terrain
