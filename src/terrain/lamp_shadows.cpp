#include "terrain/lamp_shadows.hpp"

#include <algorithm>
#include <numeric>

namespace shadowlight::terrain {
namespace {

constexpr int kMaskSide = LampShadow::kSide;
constexpr float kMaskMargin = 4.0F;  // texels: room for the blur, and an empty rim to clamp to
constexpr int kTexelsPerExtent = 4;
constexpr float kWidestTangent = 2.5F;
constexpr float kLeastDepth = 0.05F;
constexpr float kFaintestShadow = 0.012F;
constexpr float kShadowStride = 0.25F;

using Coverage = std::array<std::array<std::uint16_t, kMaskSide>, kMaskSide>;

struct ShadowCandidate {
    const ShadowCaster* caster;
    const RoomLight* light;
    glm::vec3 middle;
    float opacity;
    float weight;
};

glm::vec3 centroid_of(std::span<const glm::vec3> points) {
    return std::accumulate(points.begin(), points.end(), glm::vec3()) / static_cast<float>(points.size());
}

// How far a ray goes before it is in a wall, up to `limit`.
float range_to_wall(const levels::Level& level, glm::vec3 from, glm::vec3 way, float limit) {
    float range = 0.0F;
    while (range < limit && !levels::is_opaque(level.tile_at(cell_at(plan_of(from + way * range)))))
        range += kShadowStride;
    return std::min(range, limit);
}

// What comes straight from a light to a point, or nothing past a wall.
float light_falling_on(const levels::Level& level, const RoomLight& light, glm::vec3 point) {
    const float direct = light.direct_at(point) * glm::dot(light.colour, glm::vec3(1.0F / 3.0F));
    const float range = glm::distance(point, light.position);
    if (direct < kFaintestShadow || range < kLeastDepth) return 0.0F;
    return range_to_wall(level, light.position, (point - light.position) / range, range) < range ? 0.0F : direct;
}

std::vector<ShadowCandidate> candidates_of(const levels::Level& level, std::span<const RoomLight> lights,
                                           std::span<const ShadowCaster> casters, glm::vec3 eye) {
    std::vector<ShadowCandidate> candidates;
    for (const ShadowCaster& caster : casters) {
        if (caster.corners.empty()) continue;
        const glm::vec3 middle = centroid_of(caster.corners);
        const float nearness = 1.0F / (1.0F + 0.04F * glm::dot(middle - eye, middle - eye));
        for (const RoomLight& light : lights) {
            // No one view holds the outline of what stands on a flare.
            const float opacity = caster.opacity * glm::smoothstep(0.3F, 0.6F, glm::distance(middle, light.position));
            const float weight = opacity * nearness * light_falling_on(level, light, middle);
            if (weight > kFaintestShadow) candidates.push_back({&caster, &light, middle, opacity, weight});
        }
    }
    std::ranges::stable_sort(candidates, std::greater(), &ShadowCandidate::weight);
    return candidates;
}

float cross_of(glm::vec2 a, glm::vec2 b) { return a.x * b.y - a.y * b.x; }

// Either way round. Its corners are in texels, within the mask.
void fill_triangle(Coverage& coverage, glm::vec2 a, glm::vec2 b, glm::vec2 c) {
    const glm::ivec2 first(glm::min(a, glm::min(b, c)) + 0.5F);
    const glm::ivec2 last(glm::max(a, glm::max(b, c)) - 0.5F);
    for (int y = first.y; y <= last.y; ++y) {
        for (int x = first.x; x <= last.x; ++x) {
            const glm::vec2 point = middle_of({x, y});
            const glm::vec3 sides(cross_of(b - a, point - a), cross_of(c - b, point - b), cross_of(a - c, point - c));
            if (std::min({sides.x, sides.y, sides.z}) >= 0.0F || std::max({sides.x, sides.y, sides.z}) <= 0.0F)
                coverage[y][x] = 255;
        }
    }
}

// Blurs the rows and transposes them, so that doing it twice blurs both ways.
Coverage blurred_across(const Coverage& coverage) {
    Coverage blurred{};
    for (int y = 0; y < kMaskSide; ++y) {
        const auto& row = coverage[y];
        for (int x = 2; x < kMaskSide - 2; ++x)
            blurred[x][y] = (row[x - 2] + 4 * row[x - 1] + 6 * row[x] + 4 * row[x + 1] + row[x + 2]) / 16;
    }
    return blurred;
}

// Or a shadow would go through a wall, and darken the next room's own light.
void mark_extents(const levels::Level& level, const RoomLight& light, LampShadow& shadow) {
    constexpr float kIntoWall = 0.7F;
    const LampShadow::Projection& view = shadow.projection;
    const glm::mat3 to_offset = glm::inverse(glm::transpose(glm::mat3(view.across, view.down, view.forward)));
    const auto reach = static_cast<float>(light.reach);
    constexpr int kBlocks = kMaskSide / kTexelsPerExtent;
    Area{{0, 0}, {kBlocks - 1, kBlocks - 1}}.for_each_cell([&](Cell block) {
        const glm::vec3 way = to_offset * glm::vec3(middle_of(block) / float{kBlocks}, 1.0F);
        const glm::vec3 level_way = at_height(plan_of(way) / (glm::length(plan_of(way)) + 1e-6F), 0.0F);
        const float range = range_to_wall(level, light.position, level_way, reach) + kIntoWall;
        const auto extent = static_cast<std::uint8_t>(255.0F * std::min(range / reach, 1.0F));
        for (int y = 0; y < kTexelsPerExtent; ++y)
            for (int x = 0; x < kTexelsPerExtent; ++x)
                shadow.mask[(block.y * kTexelsPerExtent + y) * kMaskSide + block.x * kTexelsPerExtent + x].extent =
                    extent;
    });
}

void draw_outline(const ShadowCandidate& candidate, LampShadow& shadow) {
    const std::vector<glm::vec3>& corners = candidate.caster->corners;
    LampShadow::Projection& view = shadow.projection;
    view.forward = glm::normalize(candidate.middle - view.source);
    const glm::vec3 right =
        glm::normalize(glm::cross(view.forward, std::abs(view.forward.y) < 0.99F ? kUp : glm::vec3(1, 0, 0)));
    const glm::vec3 down = glm::cross(view.forward, right);

    std::vector<glm::vec2> places;
    places.reserve(corners.size());
    glm::vec2 low(kWidestTangent);
    glm::vec2 high(-kWidestTangent);
    view.caster_depth = glm::distance(candidate.middle, view.source);
    for (const glm::vec3 corner : corners) {
        // What is under the floor casts nothing on it.
        const glm::vec3 offset = at_height(plan_of(corner), std::max(corner.y, 0.0F)) - view.source;
        const float depth = std::max(glm::dot(offset, view.forward), kLeastDepth);
        const glm::vec2 tangents = glm::vec2(glm::dot(offset, right), glm::dot(offset, down)) / depth;
        places.push_back(glm::clamp(tangents, -kWidestTangent, kWidestTangent));
        low = glm::min(low, places.back());
        high = glm::max(high, places.back());
        view.caster_depth = std::min(view.caster_depth, depth);
    }
    const glm::vec2 scale = (kMaskSide - 2.0F * kMaskMargin) / (high - low + 1e-4F);
    const glm::vec2 shift = kMaskMargin - low * scale;
    view.across = (right * scale.x + view.forward * shift.x) / float{kMaskSide};
    view.down = (down * scale.y + view.forward * shift.y) / float{kMaskSide};
    for (glm::vec2& place : places) place = place * scale + shift;

    Coverage coverage{};
    for (std::size_t index = 0; index < places.size(); index += 3)
        fill_triangle(coverage, places[index], places[index + 1], places[index + 2]);
    coverage = blurred_across(blurred_across(coverage));
    for (int y = 0; y < kMaskSide; ++y)
        for (int x = 0; x < kMaskSide; ++x)
            shadow.mask[y * kMaskSide + x].cover = static_cast<std::uint8_t>(coverage[y][x]);
}

}  // namespace

std::vector<LampShadow> cast_lamp_shadows(const levels::Level& level, std::span<const RoomLight> lights,
                                          std::span<const ShadowCaster> casters, glm::vec3 eye) {
    const std::vector<ShadowCandidate> candidates = candidates_of(level, lights, casters, eye);
    const float cut_off = candidates.size() > kMostLampShadows ? candidates[kMostLampShadows].weight : kFaintestShadow;
    std::vector<LampShadow> shadows(std::min(candidates.size(), kMostLampShadows));
    for (std::size_t index = 0; index < shadows.size(); ++index) {
        const ShadowCandidate& candidate = candidates[index];
        const RoomLight& light = *candidate.light;
        const float fade = glm::smoothstep(cut_off, 1.5F * cut_off, candidate.weight);
        shadows[index].projection = {.source = light.position,
                                     .inverse_reach2 = 1.0F / static_cast<float>(light.reach * light.reach),
                                     .is_shaded = light.is_shaded ? 1.0F : 0.0F,
                                     .light = {light.colour * candidate.opacity * fade, 0.0F}};
        draw_outline(candidate, shadows[index]);
        mark_extents(level, light, shadows[index]);
    }
    return shadows;
}

bool may_cast_shadow_on(std::span<const Cell> tiles, const levels::Level& level, std::span<const RoomLight> lights,
                        glm::vec2 place) {
    constexpr float kTallestCaster = 1.25F;
    return std::ranges::any_of(lights, [&](const RoomLight& light) {
        if (light_falling_on(level, light, at_height(place, 0.5F * kTallestCaster)) == 0.0F) return false;
        const glm::vec2 away = place - plan_of(light.position);
        const float range = glm::length(away) + 1e-3F;
        const float to_floor = range * kTallestCaster / std::max(light.position.y - kTallestCaster, 1e-3F);
        const glm::vec3 way = at_height(away / range, 0.0F);
        const float length = range_to_wall(level, at_height(place, 0.0F), way,
                                           std::min(to_floor, static_cast<float>(light.reach) - range));
        return std::ranges::any_of(tiles, [&](Cell tile) {
            const glm::vec2 offset = middle_of(tile) - place;
            const float along = glm::clamp(glm::dot(offset, plan_of(way)), 0.0F, std::max(length, 0.0F));
            return glm::distance(offset, along * plan_of(way)) < 0.75F;
        });
    });
}

}  // namespace shadowlight::terrain
