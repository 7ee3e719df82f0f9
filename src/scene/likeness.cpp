#include "scene/likeness.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "scene/models/creatures.hpp"

namespace shadowlight {
namespace {

// In the order of Hue.
constexpr std::array<glm::vec3, 8> kGraveDyes{{
    {0.3F, 0.3F, 0.36F},   // soot
    {1.7F, 0.42F, 0.32F},  // rust
    {0.62F, 1.25F, 0.5F},  // mould
    {1.55F, 1.2F, 0.36F},  // tallow
    {0.5F, 0.75F, 1.6F},   // slate
    {1.3F, 0.5F, 1.25F},   // a bruise
    {0.5F, 1.3F, 1.25F},   // verdigris
    {1.7F, 1.7F, 1.6F},    // lime
}};

constexpr float kMiddlingHealth = 24.0F;
constexpr float kDoublingsToExtreme = 2.5F;
constexpr float kMostShrinking = 0.22F;
constexpr float kMostGrowth = 0.1F;  // the roof is low
constexpr float kMostOctaves = 0.3F;

glm::vec3 dye_of(Hue hue) { return kGraveDyes.at(static_cast<std::size_t>(hue)); }

// From -1 for the frailest to 1 for the hardiest, and 0 for a kind that has no health.
float bulk_of(const CreatureKind& kind) {
    if (kind.health.mean() <= 0) return 0.0F;
    const float doublings = std::log2(static_cast<float>(kind.health.mean()) / kMiddlingHealth);
    return glm::clamp(doublings / kDoublingsToExtreme, -1.0F, 1.0F);
}

}  // namespace

Figure likeness_of(const CreatureKind& kind) {
    Figure figure{.shape = std::string(kind.shape())};
    if (kind.shape() == kind.name) return figure;
    const float bulk = bulk_of(kind);
    figure.stature += bulk * (bulk < 0.0F ? kMostShrinking : kMostGrowth);
    if (!kind.colours.empty()) figure.tint = {dye_of(kind.colours.front()), dye_of(kind.colours.back())};
    return figure;
}

float height_of_face(const CreatureKind& kind) {
    Figure figure = likeness_of(kind);
    float highest = 0.0F;
    for (int pose = 0; pose <= kAttitudes; ++pose) {
        figure.attitude = pose % kAttitudes;
        figure.alert = pose > 0 ? 1.0F : 0.0F;
        figure.wind_up = pose == kAttitudes ? 1.0F : 0.0F;
        Mesh body;
        const Anatomy anatomy = add_creature(Modeller(body).scaled(figure.stature), figure);
        highest = std::max(highest, anatomy.eyes.empty() ? anatomy.heart.y : anatomy.eyes.front().y);
    }
    return highest;
}

float pitch_of_kind(const CreatureKind& kind) {
    return kind.voice() == kind.name ? 1.0F : std::exp2(-kMostOctaves * bulk_of(kind));
}

}  // namespace shadowlight
