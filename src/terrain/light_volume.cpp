#include "terrain/light_volume.hpp"

#include <algorithm>
#include <utility>

#include "terrain/architecture.hpp"

namespace shadowlight::terrain {
namespace {

constexpr float kTexelSize = 1.0F / LightVolume::kTexelsPerTile;
constexpr float kMachineHeight = 0.55F;
constexpr float kBounced = 0.075F;
constexpr float kBeyondAnyHeight = 99.0F;
constexpr glm::u8vec4 kFromNowhere{128, 128, 128, 0};

Area tiles_reached_by(const RoomLight& light) { return Area::around(cell_at(plan_of(light.position)), light.reach); }

Area texels_of(Area tiles) {
    return {tiles.first * LightVolume::kTexelsPerTile,
            (tiles.last + Cell{1, 1}) * LightVolume::kTexelsPerTile - Cell{1, 1}};
}

std::size_t column_index_of(Cell texel) {
    constexpr int kMask = LightVolume::kSide - 1;
    return (static_cast<std::size_t>(texel.y & kMask) * LightVolume::kSide + (texel.x & kMask)) * LightVolume::kLayers;
}

std::uint64_t obstacle_hash(const levels::Level& level, const RoomLight& light) {
    std::uint64_t signature = 0;
    tiles_reached_by(light).for_each_cell(
        [&](Cell cell) { signature = signature * 0x100000001b3ULL + static_cast<std::uint64_t>(level.tile_at(cell)); });
    return signature;
}

// The lowest and the highest point over `place` that has a clear line to `source`.
glm::vec2 heights_lit(const levels::Level& level, glm::vec2 place, glm::vec3 source) {
    glm::vec2 lit(-kBeyondAnyHeight, kBeyondAnyHeight);
    const int strides = 1 + static_cast<int>(4.0F * glm::distance(place, plan_of(source)));
    for (int stride = 0; stride < strides; ++stride) {
        const float share = static_cast<float>(stride) / static_cast<float>(strides);
        const Cell cell = cell_at(glm::mix(place, plan_of(source), share));
        const levels::Tile tile = level.tile_at(cell);
        const auto in_line_with = [&](float height) { return (height - source.y * share) / (1.0F - share); };
        if (levels::is_opaque(tile)) return glm::vec2(kBeyondAnyHeight);
        if (levels::is_doorway(tile)) lit.y = std::min(lit.y, in_line_with(kPlantLintel));
        if (levels::is_furniture(tile) && cell != cell_at(place)) lit.x = std::max(lit.x, in_line_with(kMachineHeight));
    }
    return lit;
}

LightVolume::Column light_over(const levels::Level& level, glm::vec2 place, const RoomLight& light) {
    LightVolume::Column column{};
    const glm::vec2 toward = plan_of(light.position) - place;
    const float left = 1.0F - glm::dot(toward, toward) / static_cast<float>(light.reach * light.reach);
    if (left <= 0.0F || levels::is_opaque(level.tile_at(cell_at(place)))) return column;

    // Two lines, to either side of the light, soften its shadows.
    const glm::vec3 aside = 0.25F * glm::vec3(-toward.y, 0.0F, toward.x) / (glm::length(toward) + 0.01F);
    const std::array lines{heights_lit(level, place, light.position + aside),
                           heights_lit(level, place, light.position - aside)};
    const bool is_in_room = light.room.contains(cell_at(place));
    for (int layer = 0; layer < LightVolume::kLayers; ++layer) {
        const float y = LightVolume::kBottom + (static_cast<float>(layer) + 0.5F) * kTexelSize;
        const glm::vec3 way = glm::normalize(light.position - at_height(place, y));
        float clear = 0.0F;
        for (const glm::vec2 lit : lines)
            clear += 0.5F * glm::smoothstep(-0.25F, 0.15F, std::min(y - lit.x, lit.y - y));
        const float direct = clear * light.direct_at(at_height(place, y));
        const float bounced = kBounced * left * (is_in_room ? 1.0F : clear) / (1.0F + 0.06F * y * y);
        column.at(layer) = {way * direct, direct + bounced};
    }
    return column;
}

// Each face of a wall takes the light of the air beside it, so that reading between texels does not darken it.
void light_wall_faces(const levels::Level& level, Cell first, Grid<LightVolume::Column>& columns) {
    const auto is_solid = [&](Cell texel) {
        return levels::is_opaque(level.tile_at(cell_at(middle_of(first + texel) * kTexelSize)));
    };
    constexpr std::size_t kAtHeadHeight = 3;
    for (const Cell texel : columns.area().cells_where(is_solid)) {
        Area::around(texel, 1).clipped_to(columns.area()).for_each_cell([&](Cell near) {
            if (columns[near][kAtHeadHeight].w > columns[texel][kAtHeadHeight].w && !is_solid(near))
                columns[texel] = columns[near];
        });
    }
}

}  // namespace

float RoomLight::direct_at(glm::vec3 point) const {
    const glm::vec3 offset = position - point;
    const float left = 1.0F - glm::dot(plan_of(offset), plan_of(offset)) / static_cast<float>(reach * reach);
    if (left <= 0.0F) return 0.0F;
    const float steepness = offset.y / (glm::length(offset) + 1e-6F);
    const float thrown =
        is_shaded ? glm::smoothstep(0.05F, 0.6F, steepness) * (0.24F + 1.25F * std::pow(steepness, 6.0F)) : 1.0F;
    return thrown * std::min(2.0F * left, 1.0F) * 4.5F / (0.9F + glm::dot(offset, offset));
}

std::size_t LightVolume::index_of(glm::vec3 point) {
    const int layer = std::clamp(static_cast<int>((point.y - kBottom) / kTexelSize), 0, kLayers - 1);
    return column_index_of(cell_at(plan_of(point) / kTexelSize)) + layer;
}

bool LightVolume::update(const levels::Level& level, glm::vec2 centre, std::span<const RoomLight> lights) {
    std::vector<CachedLight> before = std::exchange(cached_lights_, {});
    const std::optional<Cell> last_home = std::exchange(home_, cell_at(centre));
    bool has_changed = !last_home || before.size() != lights.size() || (last_home != home_ && !lights.empty());
    for (const RoomLight& light : lights) {
        const std::uint64_t obstacles = obstacle_hash(level, light);
        const auto kept = std::ranges::find_if(before, [&](const CachedLight& cached) {
            return cached.light.position == light.position && cached.light.reach == light.reach &&
                   cached.obstacles == obstacles;
        });
        has_changed |= kept == before.end() || kept->light != light;
        if (kept != before.end()) {
            cached_lights_.push_back({light, obstacles, kept->first, std::move(kept->columns)});
            before.erase(kept);
            continue;
        }
        const Area texels = texels_of(tiles_reached_by(light));
        Grid<Column> columns(texels.width(), texels.height());
        columns.for_each_cell([&](Cell texel) {
            columns[texel] = light_over(level, middle_of(texels.first + texel) * kTexelSize, light);
        });
        light_wall_faces(level, texels.first, columns);
        cached_lights_.push_back({light, obstacles, texels.first, std::move(columns)});
    }
    if (has_changed) accumulate();
    return has_changed;
}

void LightVolume::accumulate() {
    amounts_.assign(kTexels, glm::u8vec4(0));
    directions_.assign(kTexels, kFromNowhere);
    texels_of(Area::around(home_.value(), FieldWindow::kTiles / 2 - 1)).for_each_cell([&](Cell texel) {
        std::array<glm::vec3, kLayers> colours{};
        Column sums{};
        for (const CachedLight& cached : cached_lights_) {
            if (!cached.columns.contains(texel - cached.first)) continue;
            const Column& column = cached.columns[texel - cached.first];
            const float weight = glm::dot(cached.light.colour, glm::vec3(1.0F));
            for (std::size_t layer = 0; layer < kLayers; ++layer) {
                colours[layer] += cached.light.colour * column[layer].w;
                sums[layer] += weight * column[layer];
            }
        }
        for (std::size_t layer = 0; layer < kLayers; ++layer) {
            if (sums[layer].w <= 0.0F) continue;
            const std::size_t index = column_index_of(texel) + layer;
            amounts_[index] =
                glm::u8vec4(255.0F * glm::sqrt(glm::min(colours[layer] / kMaxBrightness, 1.0F)) + 0.5F, 0);
            directions_[index] = glm::u8vec4(128.0F + 127.0F * sums[layer] / sums[layer].w);
        }
    });
}

}  // namespace shadowlight::terrain
