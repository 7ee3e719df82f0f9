#include "terrain/distance_field.hpp"

#include <algorithm>
#include <array>

namespace shadowlight::terrain {
namespace {

constexpr float kHighestRoof = kFieldTop - kSkyDepth - 0.05F;  // less what a ray may overstep
// Relief makes the distance change faster than a true one would; rays must not overstep.
constexpr float kSafetyFactor = 0.8F;

[[gnu::always_inline]] inline float kept(float distance) {
    return glm::clamp(kSafetyFactor * distance, kMinDistance, kMaxDistance);
}

// Where the ground sags, a local distance is longer than the world's.
float shortening_of(Ground ground) { return 1.0F - 0.6F * std::max(ground.sag, 0.0F); }

constexpr float kDeep = 0.7F;

// Outside these, all is deep in rock, and need not be worked out.
struct Layers {
    int first = 0;
    int end = kFieldLayers;
};

int layer_at(float world_y) {
    return std::clamp(static_cast<int>((world_y - kFieldBottom) / kLayerHeight), 0, kFieldLayers);
}

template <typename BuiltColumn>
Layers layers_of(const BuiltColumn& column, Ground /*ground*/) {
    return {0, column.shaft > -kDeep ? kFieldLayers : layer_at(column.highest() + 1.6F * kDeep)};
}

Layers layers_of(const CaveColumn& column, Ground ground) {
    return {
        column.chasm > -kDeep ? 0 : layer_at(ground.lift(-kDeep)),
        column.shaft > -kDeep ? kFieldLayers : layer_at(ground.lift(column.roof + 2.0F * kDeep / column.roof_cosine))};
}

template <typename Distance>
float march(glm::vec3 from, glm::vec3 direction, float limit, const Distance& distance) {
    constexpr float kMinStep = 0.02F;
    float travelled = 0.0F;
    while (travelled < limit) {
        const float room = distance(from + direction * travelled);
        if (room < 0.004F) return std::max(travelled + room, 0.0F);
        travelled += std::max(room, kMinStep);
    }
    return limit;
}

}  // namespace

DistanceField::DistanceField(const levels::Level& level, Cell low, Cell high, const Landform& landform)
    : plan_(level, low, high),
      geology_(&landform.geology(level.scenery)),
      landform_(&landform),
      relief_(&Relief::of(level.scenery)) {
    if (geology_->is_built) masonry_.emplace(level, low, high, landform);
}

float DistanceField::floor_height(glm::vec2 point) const {
    return geology_->is_natural() ? bed_height_at(place_at(point)) : 0.0F;
}

std::optional<DistanceField::BuiltColumn> DistanceField::built_column_at(glm::vec2 point) const {
    std::optional<Masonry::Column> column = masonry().column_at(point);
    if (!column) return std::nullopt;
    column->chasm = plan_.into_chasm(point);
    return BuiltColumn{*column, column->ruin > 0.0F ? plan_.to_path(point) : 0.5F};
}

[[gnu::always_inline]] inline float DistanceField::BuiltColumn::distance_at(float y, float relief) const {
    return std::max(Column::distance_at(y, relief), head_room(path, y));
}

template <typename AnyColumn>
float DistanceField::distance_up(const std::optional<AnyColumn>& column, Ground ground, glm::vec3 point,
                                 float scale) const {
    if (!column) return kMinDistance;
    const float world_y = std::max(ground.lift(point.y), height_of_layer(0));
    const glm::vec3 voxel(point.x * kVoxelsPerTile, (world_y - kFieldBottom) / kLayerHeight + column->dip,
                          point.z * kVoxelsPerTile);
    return kept(scale * column->distance_at(ground.lower(world_y), relief_->at(voxel - 0.5F)));
}

float DistanceField::built_distance(glm::vec3 point) const {
    return masonry_ ? distance_up(built_column_at(plan_of(point)), {}, point)
                    : distance_up(plant_column_at(plan_, plan_of(point)), {}, point);
}

float DistanceField::distance(glm::vec3 point) const {
    if (!geology_->is_natural()) return built_distance(point);
    const CavePlace place = place_at(plan_of(point));
    return distance_up(cave_column_at(place, kHighestRoof), place.ground, point);
}

float DistanceField::distance_in_world(glm::vec3 point) const {
    if (!geology_->is_natural()) return built_distance(point);
    const CavePlace place = place_at(plan_of(point));
    return distance_up(cave_column_at(place, kHighestRoof), place.ground,
                       at_height(place.point, place.ground.lower(point.y)), shortening_of(place.ground));
}

template <typename AnyColumn>
void DistanceField::bake(const std::optional<AnyColumn>& column, Ground ground, Cell voxel,
                         std::span<float, kFieldLayers> distances) const {
    const float shortening = shortening_of(ground);
    std::ranges::fill(distances, kMinDistance);
    if (!column) return;

    // The relief repeats, and three times over is enough for any dip.
    std::array<float, std::size_t{3} * Relief::kSide> repeated;  // NOLINT(*-member-init): filled at once
    for (auto next = repeated.begin(); next != repeated.end(); next += Relief::kSide)
        std::ranges::copy(relief_->column(voxel.x, voxel.y), next);
    const float* relief = &repeated[static_cast<int>(std::floor(column->dip)) & (Relief::kSide - 1)];
    const float part = glm::fract(column->dip);
    const AnyColumn line = *column;  // a copy cannot overlap the distances, which lets the loop be vectorised
    const Layers layers = layers_of(line, ground);
    for (int layer = layers.first; layer < layers.end; ++layer)
        distances[layer] = kept(shortening * line.distance_at(ground.lower(height_of_layer(layer)),
                                                              glm::mix(relief[layer], relief[layer + 1], part)));
}

GroundSample DistanceField::bake_column(int voxel_x, int voxel_z, std::span<float, kFieldLayers> distances) const {
    constexpr float kDry = -0.1F;
    const Cell voxel{voxel_x, voxel_z};
    const CavePlace place = place_at(middle_of(voxel) / float{kVoxelsPerTile});
    GroundSample sample{.water_depth = kDry, .tint = place.form.tint, .damp = place.form.damp};
    if (masonry_) {
        bake(built_column_at(place.point), {}, voxel, distances);
    } else if (geology_->is_lined) {
        bake(plant_column_at(plan_, place.point), {}, voxel, distances);
    } else {
        const std::optional<CaveColumn> column = cave_column_at(place, kHighestRoof);
        bake(column, place.ground, voxel, distances);
        sample.ground = place.ground;
        if (column) sample.water_depth = kWaterLevel - column->bed;
    }
    return sample;
}

glm::vec3 DistanceField::normal(glm::vec3 point) const {
    constexpr float kReach = 0.05F;
    glm::vec3 slope(0.0F, 1e-6F, 0.0F);
    for (const glm::vec3 corner : {glm::vec3(1, -1, -1), glm::vec3(-1, -1, 1), glm::vec3(-1, 1, -1), glm::vec3(1)})
        slope += corner * distance(point + kReach * corner);
    return glm::normalize(slope);
}

float DistanceField::raycast(glm::vec3 from, glm::vec3 direction, float limit) const {
    if (direction == kUp && geology_->is_natural()) {
        // It stays in one column, which is most of the work.
        const CavePlace place = place_at(plan_of(from));
        const std::optional<CaveColumn> column = cave_column_at(place, kHighestRoof);
        return march(from, direction, limit, [&](glm::vec3 point) { return distance_up(column, place.ground, point); });
    }
    return march(from, direction, limit, [&](glm::vec3 point) { return distance(point); });
}

float DistanceField::raycast_in_world(glm::vec3 from, glm::vec3 direction, float limit) const {
    return march(from, direction, limit, [&](glm::vec3 point) { return distance_in_world(point); });
}

glm::vec3 DistanceField::slide_clear(glm::vec3 point, float room) const {
    // Each probe that is short of room pushes away from itself. Between two walls the pushes cancel, where
    // following the slope would rattle from side to side.
    constexpr float kProbe = 0.14F;
    if (distance(point) > room + kProbe) return point;
    glm::vec3 push{};
    for (const Direction direction : kStraightDirections) {
        const glm::vec3 outward = at_height(vector_of(offset_of(direction)), 0.0F);
        push -= outward * std::max(room - kProbe - distance(point + kProbe * outward), 0.0F);
    }
    return point + 0.6F * push;
}

}  // namespace shadowlight::terrain
