#include "terrain/dressing/plant_parts.hpp"

namespace shadowlight::terrain {

std::vector<PlantWall> walls_round(const Site& site) {
    constexpr float kToChamfer = 0.2F;
    const auto is_walled = [&](Cell cell) { return is_wall_overhead(site.tile_at(cell)); };
    const Cell offset = site.cell() - site.room().first;
    std::vector<PlantWall> walls;
    for (const Direction side : kStraightDirections) {
        const Cell wall = site.cell() + side;
        if (!is_walled(wall)) continue;
        const auto reach_toward = [&](int turn) { return is_walled(wall + rotated(side, turn)) ? 0.5F : kToChamfer; };
        const bool is_outer = !site.room().contains(wall);
        const bool is_under_lamps = offset_of(side).x == 0 ? is_lamp_row(site.style(), offset.x, site.room().width())
                                                           : is_lamp_row(site.style(), offset.y, site.room().height());
        walls.push_back({.model = site.at_side(side),
                         .side = side,
                         .is_doorway = levels::is_doorway(site.tile_at(wall)),
                         .is_outer = is_outer,
                         .has_pier = is_outer && is_under_lamps,
                         .flat = {-reach_toward(-2), reach_toward(2)}});
    }
    return walls;
}

void add_painted_patch(const MeshBuilder& model, glm::vec2 middle, glm::vec2 half_size) {
    const glm::vec2 low = middle - half_size;
    const glm::vec2 high = middle + half_size;
    model.add_face(std::array<glm::vec3, 4>{{{low, 0.0F}, {high.x, low.y, 0.0F}, {high, 0.0F}, {low.x, high.y, 0.0F}}});
}

void add_worn_stripes(const MeshBuilder& model, glm::vec2 half_size, VisualRng& rng, const Material& paint) {
    constexpr float kStripe = 0.1F;
    const auto corner = [&](int stripe, float up) {
        const float x = kStripe * static_cast<float>(up > 0.0F ? stripe + 1 : stripe);
        return glm::vec3(glm::clamp(x, -half_size.x, half_size.x), up * half_size.y, 0.0F);
    };
    const auto each_way = static_cast<int>(std::lround(half_size.x / kStripe));
    for (int stripe = -each_way - 1; stripe < each_way; ++stripe) {
        std::vector corners{corner(stripe, -1), corner(stripe + 1, -1), corner(stripe + 1, 1), corner(stripe, 1)};
        corners.erase(std::unique(corners.begin(), corners.end()), corners.end());
        Material worn = stripe % 2 == 0 ? paint : kTarPaint;
        worn.colour = glm::mix(worn.colour, kGirderSteel.colour, rng.between(0.0F, rng.chance(0.3F) ? 0.9F : 0.4F));
        if (corners.size() > 2) model.of(worn).add_face(corners);
    }
}

void add_rolled_joist(const MeshBuilder& model, float half_length, glm::vec2 half_section) {
    constexpr float kPlate = 0.009F;
    model.box({}, {half_length, half_section.y, kPlate});
    for (const float side : {-1.0F, 1.0F})
        model.box(side * half_section.y * kUp, {half_length, kPlate, half_section.x});
}

}  // namespace shadowlight::terrain
