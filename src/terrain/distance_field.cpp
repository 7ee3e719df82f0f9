#include "terrain/distance_field.hpp"

#include <algorithm>
#include <array>

#include "terrain/noise.hpp"

namespace shadowlight::terrain {
namespace {

constexpr float kWidening = 0.07F;
constexpr float kHeadRoom = 0.19F;    // round every step's line
constexpr float kCoreRadius = 0.24F;  // of the rock that nothing wears away
constexpr float kShaftRadius = 0.44F;
constexpr float kHighestRoof = kFieldTop - kSkyDepth - 0.05F;  // less what a ray may overstep
constexpr float kPoolDepth = 0.07F;
// Relief makes the distance change faster than a true one would; rays must not overstep.
constexpr float kSafetyFactor = 0.8F;

float smooth_min(float a, float b, float blend) {
    const float overlap = std::max(blend - std::abs(a - b), 0.0F);
    return std::min(a, b) - overlap * overlap * (0.25F / blend);
}

float smooth_max(float a, float b, float blend) { return -smooth_min(-a, -b, blend); }

// Inside the room that is left for a head, at `path` from the line of a step.
[[gnu::always_inline]] inline float head_room(float path, float y) {
    const float beyond_body = std::max(std::abs(y - kEyeHeight + 0.15F) - 0.3F, 0.0F);
    return kHeadRoom - std::sqrt(path * path + beyond_body * beyond_body);
}

}  // namespace

DistanceField::DistanceField(const levels::Level& level, Cell low, Cell high)
    : plan_(level, low, high), geology_(&geology_of(level.scenery)), relief_(&Relief::of(level.scenery)) {
    if (geology_->is_built) masonry_.emplace(level, low, high);
}

float DistanceField::floor_height(glm::vec2 point) const {
    if (masonry_ || geology_->is_lined) return 0.0F;
    const float swell = noise(point * 0.62F, 11) + 0.35F * noise(point * 1.9F, 12);
    if (geology_->pools == 0.0F) return 0.035F * swell;
    const float by_exit =
        std::min(plan_.to_tile(point, levels::Tile::Hatch), plan_.to_tile(point, levels::Tile::Ladder));
    const float basin = glm::smoothstep(-0.25F, 0.25F, geology_->pools - 0.5F - swell);
    return 0.02F * swell + 0.015F - kPoolDepth * basin * glm::smoothstep(0.6F, 1.3F, by_exit);
}

std::optional<DistanceField::Column> DistanceField::column_at(glm::vec2 point) const {
    const float to_wall = plan_.to_wall(point);
    if (to_wall < -0.75F) return std::nullopt;
    const float vault = geology_->vaulting * glm::clamp(to_wall - 0.2F, 0.0F, 1.3F);
    const float roof = geology_->roof + vault + geology_->meander * (1.0F + 1.6F * noise(point * 0.49F, 15));
    return Column{
        .wall = to_wall + kWidening + geology_->meander * noise(point * 0.83F, 13),
        .lean = 1.7F * geology_->meander * noise(point * 0.57F, 14),
        .floor = floor_height(point),
        .roof = smooth_min(roof, kHighestRoof - 0.1F, 0.5F),  // with room above for its relief
        .core = plan_.to_core(point) - kCoreRadius,
        .path = to_wall > 0.9F ? 0.5F : plan_.to_path(point),
        .shaft = kShaftRadius - plan_.to_tile(point, levels::Tile::Ladder),
        .chasm = plan_.into_chasm(point),
        .dip = kVoxelsPerTile * (1.0F + 0.9F * noise(point * 0.19F, 16)),
    };
}

std::optional<DistanceField::BuiltColumn> DistanceField::built_column_at(glm::vec2 point) const {
    std::optional<Masonry::Column> column = masonry().column_at(point);
    if (!column) return std::nullopt;
    column->chasm = plan_.into_chasm(point);
    return BuiltColumn{*column, column->ruin > 0.0F ? plan_.to_path(point) : 0.5F};
}

[[gnu::always_inline]] inline float DistanceField::distance_in(const BuiltColumn& column, float y, float relief) {
    const float open = std::max(Masonry::distance_in(column, y, relief), head_room(column.path, y));
    return glm::clamp(kSafetyFactor * open, kMinDistance, kMaxDistance);
}

[[gnu::always_inline]] inline float DistanceField::distance_in(const PlantColumn& column, float y, float relief) {
    return glm::clamp(kSafetyFactor * column.distance_at(y, relief), kMinDistance, kMaxDistance);
}

// Inline and free of branches, so that baking can work on several layers at once.
[[gnu::always_inline]] inline float DistanceField::distance_in(const Column& column, float y, float relief) const {
    const float above_eye = y - kEyeHeight;
    const float bend = std::min(above_eye, 0.7F);
    const float wall = column.wall + column.lean * bend - geology_->arch * bend * bend;
    float open = smooth_min(wall, column.roof - y, 0.3F + geology_->arch) + relief;
    open = std::min(open, kHighestRoof - y);
    open = smooth_min(open, column.core + 0.3F * relief, 0.06F);
    open = smooth_max(open, column.shaft + 0.4F * relief, 0.15F);
    open = smooth_max(open, head_room(column.path, y), 0.08F);

    const float ground = std::max(y - column.floor + 0.08F * relief, column.chasm);
    return glm::clamp(kSafetyFactor * smooth_min(open, ground, 0.14F), kMinDistance, kMaxDistance);
}

template <typename AnyColumn>
float DistanceField::distance_up(const std::optional<AnyColumn>& column, glm::vec3 point) const {
    if (!column) return kMinDistance;
    const float y = std::max(point.y, height_of_layer(*geology_, 0));
    const glm::vec3 voxel =
        glm::vec3(point.x, (y - kFieldBottom) / geology_->loft(), point.z) * float{kVoxelsPerTile} - 0.5F;
    return distance_in(*column, y, relief_->at(voxel + column->dip * kUp));
}

float DistanceField::distance(glm::vec3 point) const {
    if (masonry_) return distance_up(built_column_at(plan_of(point)), point);
    if (geology_->is_lined) return distance_up(plant_column_at(plan_, plan_of(point)), point);
    return distance_up(column_at(plan_of(point)), point);
}

template <typename AnyColumn>
void DistanceField::bake(const std::optional<AnyColumn>& column, Cell voxel,
                         std::span<float, kFieldLayers> distances) const {
    if (!column) {
        std::fill(distances.begin(), distances.end(), kMinDistance);
        return;
    }
    const auto repeating = relief_->column(voxel.x, voxel.y);
    const int raised = static_cast<int>(std::floor(column->dip)) & (Relief::kSide - 1);
    std::array<float, Relief::kSide> relief{};
    std::ranges::rotate_copy(repeating, repeating.begin() + raised, relief.begin());
    const float part = glm::fract(column->dip);
    const float layer_height = geology_->loft() / kVoxelsPerTile;
    for (int layer = 0; layer < kFieldLayers; ++layer) {
        const float y = kFieldBottom + (static_cast<float>(layer) + 0.5F) * layer_height;
        distances[layer] = distance_in(*column, y, glm::mix(relief[layer], relief[layer + 1], part));
    }
}

void DistanceField::bake_column(int voxel_x, int voxel_z, std::span<float, kFieldLayers> distances) const {
    const Cell voxel{voxel_x, voxel_z};
    const glm::vec2 point = middle_of(voxel) / float{kVoxelsPerTile};
    if (masonry_)
        bake(built_column_at(point), voxel, distances);
    else if (geology_->is_lined)
        bake(plant_column_at(plan_, point), voxel, distances);
    else
        bake(column_at(point), voxel, distances);
}

glm::vec3 DistanceField::normal(glm::vec3 point) const {
    constexpr float kReach = 0.05F;
    glm::vec3 slope(0.0F, 1e-6F, 0.0F);
    for (const glm::vec3 corner : {glm::vec3(1, -1, -1), glm::vec3(-1, -1, 1), glm::vec3(-1, 1, -1), glm::vec3(1)})
        slope += corner * distance(point + kReach * corner);
    return glm::normalize(slope);
}

float DistanceField::raycast(glm::vec3 from, glm::vec3 direction, float limit) const {
    constexpr float kMinStep = 0.02F;
    float travelled = 0.0F;
    while (travelled < limit) {
        const float room = distance(from + direction * travelled);
        if (room < 0.004F) return std::max(travelled + room, 0.0F);
        travelled += std::max(room, kMinStep);
    }
    return limit;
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
