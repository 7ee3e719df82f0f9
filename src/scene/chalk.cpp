#include "scene/chalk.hpp"

#include "scene/easing.hpp"

namespace shadowlight {

void Chalk::stroke(const std::vector<glm::vec3>& points, int salt) const {
    constexpr float kGrainsPerTile = 110.0F;
    constexpr float kHalfWidth = 0.012F;
    Dice dice(static_cast<std::uint64_t>(salt));
    for (std::size_t index = 1; index < points.size(); ++index) {
        const float grains = std::ceil(kGrainsPerTile * glm::distance(points[index - 1], points[index]));
        for (int grain = 0; grain < static_cast<int>(grains); ++grain) {
            const float along = static_cast<float>(grain) / grains;
            const glm::vec3 place =
                glm::mix(points[index - 1], points[index], along) + dice.spread({kHalfWidth, 0.004F, kHalfWidth});
            // The hand bears harder and lighter as it goes.
            const float pressure = 0.7F + 0.4F * noise(2.3F * (static_cast<float>(index) + along), salt);
            Chalk{stage, strength * pressure * dice.between(0.35F, 0.9F), colour}.mote(place,
                                                                                       dice.between(0.005F, 0.013F));
        }
    }
}

void Chalk::ring(glm::vec3 middle, glm::vec3 across, glm::vec3 along, int salt) const {
    constexpr int kCorners = 18;
    std::vector<glm::vec3> points;
    // As by hand: it overshoots, and its ends do not meet.
    for (int corner = 0; corner <= kCorners; ++corner) {
        const float share = static_cast<float>(corner) / kCorners;
        const glm::vec2 way = toward_bearing(50.0F + 385.0F * share) * (0.95F + 0.12F * share);
        points.push_back(middle + way.x * across + way.y * along);
    }
    stroke(points, salt);
}

void Chalk::cross(glm::vec3 middle, glm::vec3 across, glm::vec3 along, int salt) const {
    stroke({middle - across - along, middle + 0.06F * along, middle + across + 1.1F * along}, salt);
    stroke({middle - across + along, middle - 0.05F * across, middle + 1.1F * across - along}, salt + 1);
}

void Chalk::mote(glm::vec3 place, float radius) const {
    const float range = glm::distance(place, stage.eye.position);
    const float shown = strength * ramp(0.35F, 0.7F, range);
    if (shown < 0.01F) return;
    stage.particles.push_back({.position = place,
                               .radius = radius * (0.7F + 0.2F * range),
                               .glow = 0.5F * shown * colour,
                               .opacity = 0.3F * shown});
}

}  // namespace shadowlight
