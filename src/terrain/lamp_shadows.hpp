// The shadows that moving things cast from room lights. The light volume is too coarse for them, and too slow to
// change.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "terrain/light_volume.hpp"

namespace shadowlight::terrain {

struct ShadowCaster {
    std::vector<glm::vec3> corners;  // of its triangles, three by three
    float opacity = 1.0F;
};

// One thing's outline, as one light sees it.
struct LampShadow {
    static constexpr int kSide = 64;

    // Mirrors LampShadow in shaders/lamplight.glsl. For a point at `offset` from the light, its depth is
    // dot(offset, forward), and its place in the mask, from 0 to 1, is dot(offset, across or down) / depth.
    struct Projection {
        glm::vec3 source{};
        float inverse_reach2 = 0.0F;
        glm::vec3 forward{};
        float caster_depth = 0.0F;  // of its nearest part
        glm::vec3 across{};
        float is_shaded = 0.0F;
        glm::vec3 down{};
        float padding = 0.0F;
        glm::vec4 light{};  // what the caster stops
    };
    struct Texel {
        std::uint8_t cover = 0;
        std::uint8_t extent = 0;  // how far the light would have gone before a wall, as a share of its reach
    };

    Projection projection;
    std::array<Texel, std::size_t{kSide} * kSide> mask{};
};

inline constexpr std::size_t kMostLampShadows = 6;

// Those that show most from `eye`. One that is about to give up its place to another has faded first.
std::vector<LampShadow> cast_lamp_shadows(const levels::Level& level, std::span<const RoomLight> lights,
                                          std::span<const ShadowCaster> casters, glm::vec3 eye);

// Whether a creature's shadow may fall on any of the tiles, though it stands on none of them.
bool may_cast_shadow_on(std::span<const Cell> tiles, const levels::Level& level, std::span<const RoomLight> lights,
                        glm::vec2 place);

}  // namespace shadowlight::terrain
