#include "scene/lighting.hpp"

#include <algorithm>

#include "scene/easing.hpp"

namespace shadowlight {
namespace {

constexpr float kFurthestFall = 6.0F;
constexpr glm::vec3 kSkyLight{0.78F, 0.88F, 1.0F};

}  // namespace

BeamFall beam_fall(const Lamp& lamp, const CaveShape& cave) {
    constexpr std::array<glm::vec2, 7> kRays{
        {{0, 0}, {0.25F, 0}, {-0.25F, 0}, {0.12F, 0.2F}, {-0.12F, 0.2F}, {0.12F, -0.2F}, {-0.12F, -0.2F}}};
    const glm::mat3 axes = axes_of(lamp.pose);
    glm::vec3 landing{};
    float nearness = 0.0F;
    float nearest = 0.0F;
    for (const glm::vec2 ray : kRays) {
        const glm::vec3 direction = glm::normalize(axes * glm::vec3(ray, 1.0F));
        const float range = cave.cast(lamp.pose.position, direction, kFurthestFall);
        const float weight = 1.0F / (1.2F + range * range);
        landing += weight * (lamp.pose.position + direction * range * 0.75F);
        nearness += weight;
        nearest = std::max(nearest, weight);
    }
    const glm::vec3 stone = cave.geology().stone;
    const float mean_nearness = nearness / kRays.size();
    return {.bounce = {landing / nearness, 3.2F, lamp.light * glm::sqrt(stone) * (0.035F + 0.4F * mean_nearness)},
            .glare = lamp.light.g * (0.2F + 30.0F * mean_nearness * stone.g + 9.0F * nearest * stone.g)};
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
