#include "scene/creatures/wall_contact.hpp"

namespace shadowlight::scene {

std::optional<WallPlane> wall_near(const levels::Level& level, glm::vec2 place, glm::vec2 eye, float side) {
    constexpr float kFurthestWall = 0.95F;
    constexpr float kLeastFacing = 0.05F;  // as a cosine
    const glm::vec2 rightward = terrain::toward_bearing(terrain::bearing_along(place - eye) + 90.0F);
    const auto is_rock = [&](Cell cell) { return levels::is_rock(level.tile_at(cell)); };

    std::optional<WallPlane> best;
    float best_score = 0.0F;
    Area::around(terrain::cell_at(place), 1).for_each_cell([&](Cell rock) {
        if (!is_rock(rock)) return;
        for (const Direction way : kStraightDirections) {
            if (is_rock(rock + way)) continue;
            const glm::vec2 normal = terrain::vector_of(offset_of(way));
            const glm::vec2 middle = terrain::middle_of(rock) + 0.5F * normal;
            const glm::vec2 half_face = 0.5F * glm::abs(glm::vec2(normal.y, normal.x));
            const glm::vec2 point = glm::clamp(place, middle - half_face, middle + half_face);
            const float gap = glm::distance(place, point);
            const bool is_before_it = glm::length((place - point) * half_face) < 0.1F;
            const float facing = glm::dot(normal, eye - point) / (glm::distance(eye, point) + 1e-3F);
            const float score = kFurthestWall - gap + facing - 0.3F * side * glm::dot(normal, rightward) + 0.3F;
            if (gap > kFurthestWall || !is_before_it || facing < kLeastFacing || score <= best_score) continue;
            best = {point, normal};
            best_score = score;
        }
    });
    return best;
}

}  // namespace shadowlight::scene
