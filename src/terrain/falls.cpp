#include "terrain/falls.hpp"

#include <algorithm>

#include "terrain/geology.hpp"
#include "terrain/noise.hpp"

namespace shadowlight::terrain {

std::optional<Fall> fall_at(const levels::Level& level, Cell cell, const Landform& landform) {
    constexpr float kChanceOfFall = 0.14F;    // where a form has the usual amount
    constexpr float kFootFromMiddle = 0.14F;  // clear of a wall that bulges
    const levels::Tile tile = level.tile_at(cell);
    if (tile != levels::Tile::Floor && tile != levels::Tile::Chasm) return std::nullopt;
    if ((cell.x + cell.y) % 2 != 0 || !geology_of(level.scenery).is_natural()) return std::nullopt;

    const auto is_rock = [&](Direction side) { return levels::is_rock(level.tile_at(cell + side)); };
    const auto wall = std::ranges::find_if(kStraightDirections, is_rock);
    if (wall == kStraightDirections.end()) return std::nullopt;

    const float amount = landform.form_at(middle_of(cell)).falls;
    VisualRng rng(cell, landform.hash() + 1);
    if (!rng.chance(kChanceOfFall * amount)) return std::nullopt;
    // One that filled a passage would hide what is beyond it.
    const float most_flow = is_rock(rotated(*wall, 4)) ? 0.3F : 1.0F;
    return Fall{.wall = *wall,
                .foot = middle_of(cell) + kFootFromMiddle * vector_of(offset_of(*wall)),
                .flow = std::min(rng.between(0.1F, 0.4F + 0.25F * amount), most_flow)};
}

}  // namespace shadowlight::terrain
