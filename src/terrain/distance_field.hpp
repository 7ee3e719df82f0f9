#pragma once

#include <span>

#include "terrain/architecture.hpp"
#include "terrain/floor_plan.hpp"
#include "terrain/geology.hpp"

namespace shadowlight::terrain {

// The heights between which the rock has a shape. A ladder's shaft leaves by the top, and a chasm by the bottom, whose
// shape it keeps all the way down. A scenery's `loft` raises the top.
inline constexpr float kFieldBottom = -0.25F;
inline constexpr int kFieldLayers = 3 * kVoxelsPerTile;
inline constexpr float kFieldTop = kFieldBottom + float{kFieldLayers} / kVoxelsPerTile;
// Whatever is open within this of the top is drawn as the sky at the head of a shaft, so every roof stays below it.
inline constexpr float kSkyDepth = 0.2F;  // as in shaders/field.glsl

inline float height_of_layer(const Geology& geology, int layer) {
    return kFieldBottom + (static_cast<float>(layer) + 0.5F) * (geology.loft() / kVoxelsPerTile);
}

// Distances are kept between these two.
inline constexpr float kMinDistance = -0.25F;
inline constexpr float kMaxDistance = 1.0F;

// All that the rock's shape depends on: whatever merely stands on a tile leaves it floor.
inline levels::Tile bare_tile(const levels::Level& level, Cell cell) {
    const levels::Tile tile = level.tile_at(cell);
    if (tile == kBreachTile && geology_of(level.scenery).is_built) return tile;
    if (levels::is_doorway(tile) && geology_of(level.scenery).is_lined) return levels::Tile::Bulkhead;
    return levels::is_rock(tile) || tile == levels::Tile::Ladder || tile == levels::Tile::Hatch ||
                   tile == levels::Tile::Chasm
               ? tile
               : levels::Tile::Floor;
}

// The rock over part of a level, as the distance to it: negative inside. A point has the same distance in every
// part that covers it. Room for a head is always left along every possible step, and no wall or pillar is
// ever worn through.
class DistanceField {
public:
    DistanceField(const levels::Level& level, Cell low, Cell high);

    float distance(glm::vec3 point) const;
    // The distance at each voxel of one upright line, from the bottom.
    void bake_column(int voxel_x, int voxel_z, std::span<float, kFieldLayers> distances) const;

    // The direction out of the rock.
    glm::vec3 normal(glm::vec3 point) const;
    // How far a ray goes before it meets rock, up to `limit`.
    float raycast(glm::vec3 from, glm::vec3 direction, float limit) const;
    // `point`, moved sideways until it has `room` round it, or as much as there is.
    glm::vec3 slide_clear(glm::vec3 point, float room) const;
    // The height of the ground, under any water.
    float floor_height(glm::vec2 point) const;

    const FloorPlan& plan() const { return plan_; }
    const Geology& geology() const { return *geology_; }
    // Only where the scenery is built.
    const Masonry& masonry() const { return masonry_.value(); }

private:
    // All that depends on the place but not on the height.
    struct Column {
        float wall = 0.0F;
        float lean = 0.0F;
        float floor = 0.0F;
        float roof = 0.0F;
        float core = 0.0F;
        float path = 0.0F;
        float shaft = 0.0F;
        float chasm = 0.0F;
        float dip = 0.0F;  // how far the beds are raised here, in voxels
    };

    struct BuiltColumn : Masonry::Column {
        float path = 0.0F;
    };

    // None in solid rock.
    std::optional<Column> column_at(glm::vec2 point) const;
    std::optional<BuiltColumn> built_column_at(glm::vec2 point) const;
    float distance_in(const Column& column, float y, float relief) const;
    static float distance_in(const BuiltColumn& column, float y, float relief);
    static float distance_in(const PlantColumn& column, float y, float relief);
    template <typename AnyColumn>
    float distance_up(const std::optional<AnyColumn>& column, glm::vec3 point) const;
    template <typename AnyColumn>
    void bake(const std::optional<AnyColumn>& column, Cell voxel, std::span<float, kFieldLayers> distances) const;

    FloorPlan plan_;
    std::optional<Masonry> masonry_;
    const Geology* geology_;
    const Relief* relief_;
};

}  // namespace shadowlight::terrain
