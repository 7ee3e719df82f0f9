#include "terrain/dressing/site.hpp"

#include "levels/plant_rooms.hpp"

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

std::optional<glm::vec3> Site::roof_at(glm::vec2 spot) const {
    const glm::vec3 head = at_height(spot, kLowestHanging);
    const float limit = landform().ground_at(spot).lower(kFieldTop) - kLowestHanging;
    const float rise = shape_.raycast(head, kUp, limit);
    if (rise < 0.08F || rise >= limit) return std::nullopt;
    return head + rise * kUp;
}

glm::vec3 Site::wall_at(float bearing, float sideways, float height) const {
    const glm::vec3 from = at_height(middle() + sideways * toward_bearing(bearing + 90.0F), height);
    const glm::vec3 outward = at_height(toward_bearing(bearing), 0.0F);
    return from + outward * shape_.raycast(from, outward, 0.8F);
}

bool Site::is_out_of_the_way(glm::vec2 spot, float radius) const {
    return shape_.plan().to_path(spot) > radius + 0.24F;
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

}  // namespace shadowlight::terrain
