#include "terrain/dressing/site.hpp"

#include "levels/plant_rooms.hpp"
#include "terrain/outline.hpp"

namespace shadowlight::terrain {

Site::Site(const levels::Level& level, Cell cell, std::uint64_t seed, Dressing& dressing, const Landform& landform)
    : level_(level),
      cell_(cell),
      plant_room_(levels::plant_room_at(level, cell)),
      style_(plant_room_ ? room_style_of(level.plant_rooms[*plant_room_]) : RoomStyle{}),
      shape_(level, cell, cell, landform),
      form_(landform.form_at(middle_of(cell))),
      rng_(cell, seed),
      dressing_(dressing) {}

std::optional<float> Site::passage() const {
    using enum Direction;
    if (is_wall(East) && is_wall(West) && !is_wall(North) && !is_wall(South)) return 0.0F;
    if (is_wall(North) && is_wall(South) && !is_wall(East) && !is_wall(West)) return 90.0F;
    return std::nullopt;
}

std::optional<float> Site::any_wall() {
    const int first = rng_.int_between(0, 3);
    for (int turn = 0; turn < 4; ++turn) {
        const Direction side = kStraightDirections[(first + turn) % 4];
        if (is_wall(side)) return static_cast<float>(heading_of(side));
    }
    return std::nullopt;
}

glm::vec2 Site::any_spot() {
    const glm::vec2 outward = toward_bearing(rng_.spread(180.0F));
    return middle() + outward * rng_.between(0.26F, 0.52F);
}

std::optional<glm::vec2> Site::open_corner() {
    const auto is_special = [&](Cell cell) {
        return tile_at(cell) != levels::Tile::Floor && !levels::is_rock(tile_at(cell));
    };
    if (!Area{cell_ - Cell{1, 1}, cell_}.cells_where(is_special).empty()) return std::nullopt;
    return vector_of(cell_) + plan_of(rng_.spread(glm::vec3(0.17F)));
}

std::optional<glm::vec3> Site::roof_at(glm::vec2 spot) const {
    const glm::vec3 head = at_height(spot, kLowestHanging);
    const float limit = landform().ground_at(spot).lower(kFieldTop) - kLowestHanging;
    const float rise = shape_.raycast(head, kUp, limit);
    if (rise < 0.08F || rise >= limit) return std::nullopt;
    return head + rise * kUp;
}

std::optional<float> Site::roof_over(glm::vec2 spot, float radius) const {
    std::optional<float> highest;
    for (const float bearing : {0.0F, 120.0F, 240.0F})
        if (const std::optional<glm::vec3> roof = roof_at(spot + radius * toward_bearing(bearing)))
            highest = std::max(highest.value_or(0.0F), roof->y);
    return highest;
}

glm::vec3 Site::wall_at(float bearing, float sideways, float height) const {
    const glm::vec3 from = at_height(middle() + sideways * toward_bearing(bearing + 90.0F), height);
    const glm::vec3 outward = at_height(toward_bearing(bearing), 0.0F);
    return from + outward * shape_.raycast(from, outward, 0.8F);
}

float Site::room_at(glm::vec2 spot) const {
    // A walker goes freely, or from tile to tile.
    constexpr float kRoundFreeHead = 0.1F;
    constexpr float kRoundPath = 0.15F;
    return std::min(depth_in_verge(level_, spot, levels::is_rock) - kRoundFreeHead,
                    shape_.plan().to_path(spot) - kRoundPath);
}

float Site::tallest_at(glm::vec2 spot) const {
    constexpr float kKneeHeight = 0.4F;
    const float room = room_at(spot);
    return room > 0.0F ? kFieldTop : glm::mix(kHighestUnderfoot, kKneeHeight, glm::smoothstep(-0.25F, -0.05F, room));
}

std::optional<VergeSpot> Site::any_verge_spot(float radius) {
    constexpr float kNearest = 0.3F;
    constexpr float kStride = 0.04F;
    constexpr int kStrides = 14;
    const int first = rng_.int_between(0, 7);
    for (int turn = 0; turn < 8; ++turn) {
        const Direction side = rotated(Direction::North, first + 3 * turn);
        if (!is_wall(side)) continue;
        const float bearing = static_cast<float>(heading_of(side)) + rng_.spread(22.0F);
        for (int stride = 0; stride < kStrides; ++stride) {
            const glm::vec2 spot =
                middle() + (kNearest + kStride * static_cast<float>(stride)) * toward_bearing(bearing);
            if (room_at(spot) < radius) continue;
            const bool shows = shape_.distance(at_height(spot, 0.6F)) > -0.3F * radius;
            if (shows && shape_.plan().into_chasm(spot) < -2.0F * radius - 0.1F) return VergeSpot{spot, bearing};
            break;
        }
    }
    return std::nullopt;
}

std::optional<PillarSpot> Site::any_pillar_spot(float radius) {
    const std::optional<VergeSpot> verge = any_verge_spot(radius);
    if (!verge) return std::nullopt;
    const std::optional<float> roof = roof_over(verge->place, 1.5F * radius);
    if (!roof) return std::nullopt;
    return PillarSpot{*verge, std::max(*roof, roof_at(verge->place).value_or(glm::vec3()).y)};
}

MeshBuilder Site::at_side(Direction side) const {
    return model().at(at_height(middle(), 0.0F)).turned(static_cast<float>(heading_of(side))).at({0.0F, 0.0F, -0.5F});
}

Material Site::rock() const {
    const Geology& geology = shape_.geology();
    return {.colour = 0.62F * form_.tint * glm::mix(geology.stone, geology.ground, 0.5F),
            .gloss = 0.25F * geology.wetness,
            .roughness = 1.0F,
            .surface = Surface::Roof};
}

Material weathered_timber(VisualRng& rng) {
    Material timber = kTimber;
    timber.colour = glm::mix(timber.colour, glm::vec3(0.11F), rng.between(0.0F, 0.6F));
    return timber;
}

}  // namespace shadowlight::terrain
