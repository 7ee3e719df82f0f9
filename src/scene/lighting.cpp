#include "scene/lighting.hpp"

#include <algorithm>

#include "scene/easing.hpp"

namespace shadowlight {
namespace {

constexpr float kFurthestFall = 6.0F;
constexpr glm::vec3 kSkyLight{0.78F, 0.88F, 1.0F};

float range_to(const Shutter& shutter, glm::vec3 from, glm::vec3 direction) {
    constexpr float kHalfWidth = 0.8F;
    const float closing = glm::dot(plan_of(direction), shutter.normal);
    const float gap = glm::dot(plan_of(shutter.foot - from), shutter.normal);
    if (gap * closing <= 0.0F) return kFurthestFall;
    const glm::vec3 miss = from + direction * (gap / closing) - shutter.foot;
    return miss.y > 0.0F && glm::length(plan_of(miss)) < kHalfWidth ? gap / closing : kFurthestFall;
}

}  // namespace

BeamFall beam_fall(const Lamp& lamp, const CaveShape& cave, std::span<const Shutter> shutters) {
    constexpr std::array<glm::vec2, 7> kRays{
        {{0, 0}, {0.25F, 0}, {-0.25F, 0}, {0.12F, 0.2F}, {-0.12F, 0.2F}, {0.12F, -0.2F}, {-0.12F, -0.2F}}};
    const glm::mat3 axes = axes_of(lamp.pose);
    glm::vec3 landing{};
    float nearness = 0.0F;
    float nearest = 0.0F;
    for (const glm::vec2 ray : kRays) {
        const glm::vec3 direction = glm::normalize(axes * glm::vec3(ray, 1.0F));
        float range = cave.cast(lamp.pose.position, direction, kFurthestFall);
        for (const Shutter& shutter : shutters)
            range = std::min(range, range_to(shutter, lamp.pose.position, direction));
        const float weight = 1.0F / (1.2F + range * range);
        landing += weight * (lamp.pose.position + direction * range * 0.75F);
        nearness += weight;
        nearest = std::max(nearest, weight);
    }
    const glm::vec3 stone = cave.geology().stone;
    const float mean_nearness = nearness / kRays.size();
    const float reach = lamp.is_only_light ? 0.001F : 3.2F;  // the hand has it, however short
    return {.bounce = {landing / nearness, reach, lamp.light * glm::sqrt(stone) * (0.035F + 0.4F * mean_nearness)},
            .glare = lamp.light.g * (0.2F + 30.0F * mean_nearness * stone.g + 9.0F * nearest * stone.g)};
}

void light_by_rules(float lit, Apparition& body, std::span<Particle> particles) {
    body.lit = lit;
    for (Particle& particle : particles) {
        particle.glow *= lit;
        particle.reflectance *= lit;
    }
}

void choose_glows(Stage& stage, std::span<const Cell> tiles) {
    std::vector<Glow>& glows = stage.glows;
    if (stage.daylight.y > 0.0F) {
        const glm::vec2 shaft = plan_of(stage.daylight);
        glows.push_back({at_height(shaft, 2.5F), 1.5F, 3.0F * stage.daylight.y * kSkyLight});
        glows.push_back({at_height(shaft, 0.45F), 3.4F, 0.6F * stage.daylight.y * kSkyLight});
    }
    std::erase_if(glows, [&](const Glow& glow) {
        return std::ranges::none_of(tiles, [&](Cell tile) {
            return glm::distance(middle_of(tile), plan_of(glow.position)) < 0.5F * glow.reach + 0.5F;
        });
    });
    const auto remoteness = [&](const Glow& glow) {
        return glm::distance(glow.position, stage.eye.position) / glow.reach;
    };
    std::ranges::sort(glows, {}, remoteness);
    if (glows.size() <= kMostGlows) return;

    // Those about to lose their place are dimmed, so that none goes out at a stroke.
    const float first_left_out = remoteness(glows[kMostGlows]);
    glows.resize(kMostGlows);
    for (Glow& glow : glows) glow.colour *= ramp(first_left_out, 0.8F * first_left_out, remoteness(glow));
}

}  // namespace shadowlight
