// What lies on a plant's floor, and is painted on it.
#include "terrain/dressing/features.hpp"
#include "terrain/dressing/plant_parts.hpp"

namespace shadowlight::terrain {
namespace {

constexpr float kAboveFloor = 0.005F;
constexpr float kSpalledFloors = 0.1F;
constexpr float kLitteredFloors = 0.06F;

// Clear of every edge that may have broken away.
bool is_sound_floor(const Site& site) {
    const auto is_chasm = [&](Cell cell) { return site.tile_at(cell) == levels::Tile::Chasm; };
    return is_bare_floor(site.tile_at(site.cell())) && Area::around(site.cell(), 1).cells_where(is_chasm).empty();
}

}  // namespace

void add_gangway_lines(Site& site) {
    if (!is_sound_floor(site)) return;
    for (const PlantWall& wall : walls_round(site)) {
        if (!wall.is_outer) continue;
        const MeshBuilder floor = wall.model.at(kAboveFloor * kUp).tipped(-90.0F);
        if (wall.is_doorway) {
            add_worn_stripes(floor.at(-0.16F * kUp), {0.5F, 0.06F}, site.rng());
            continue;
        }
        const Material& paint = site.style().is_plated ? kStencilPaint : kWarningPaint;
        const float from = site.is_wall(rotated(wall.side, -2)) ? 0.4F : -0.5F;
        const float to = site.is_wall(rotated(wall.side, 2)) ? -0.4F : 0.5F;
        const float worn = site.rng().chance(0.4F) ? site.rng().between(0.0F, 0.3F) * (to - from) : 0.0F;
        if (to > from)
            add_painted_patch(floor.of(paint), {0.5F * (from + to - worn), -0.9F}, {0.5F * (to - from - worn), 0.025F});
    }
}

void add_floor_drain(Site& site) {
    if (is_sound_floor(site)) site.place("plant/drain", Frame().at(at_height(site.any_spot(), 0.0F)));
}

void add_litter(Site& site) {
    VisualRng& rng = site.rng();
    if (is_sound_floor(site) && rng.chance(kSpalledFloors)) add_rubble(site);
    if (is_sound_floor(site) && site.tile_at(site.cell()) == levels::Tile::Floor && rng.chance(kLitteredFloors))
        site.place("plant/litter", on_tile(site.cell()).turned(rng.spread(180.0F)));
}

}  // namespace shadowlight::terrain
