// What lies on a plant's floor, and is painted on it.
#include "terrain/dressing/features.hpp"
#include "terrain/dressing/parts.hpp"
#include "terrain/dressing/plant_parts.hpp"

namespace shadowlight::terrain {
namespace {

constexpr float kAboveFloor = 0.005F;
constexpr float kSpalledFloors = 0.1F;
constexpr float kLitteredFloors = 0.03F;
constexpr Material kSoddenPaper{{0.42F, 0.39F, 0.3F}, 0.0F, 0.0F, 1.2F};
constexpr Material kHelmetPaint{{0.3F, 0.2F, 0.04F}, 0.4F, 0.0F, 0.9F};

// Clear of every edge that may have broken away.
bool is_sound_floor(const Site& site) {
    const auto is_chasm = [&](Cell cell) { return site.tile_at(cell) == levels::Tile::Chasm; };
    return is_bare_floor(site.tile_at(site.cell())) && Area::around(site.cell(), 1).cells_where(is_chasm).empty();
}

void add_strewn_papers(const MeshBuilder& floor, VisualRng& rng) {
    for (int sheet = rng.int_between(4, 7); sheet > 0; --sheet) {
        const MeshBuilder place = floor.at(rng.spread({0.27F, 0.0F, 0.27F}) + 0.012F * kUp).turned(rng.spread(90.0F));
        add_painted_patch(place.tipped(rng.spread(7.0F) - 90.0F).of(kSoddenPaper), {}, {0.05F, 0.07F});
    }
}

void add_fallen_slats(const MeshBuilder& floor, VisualRng& rng) {
    for (const float y : {0.01F, 0.025F, 0.04F})
        floor.at(rng.spread({0.1F, 0.0F, 0.1F}) + y * kUp)
            .turned(rng.spread(50.0F))
            .of(weathered_timber(rng))
            .beam({-0.25F, 0.0F, 0.0F}, {rng.between(0.1F, 0.25F), 0.0F, 0.0F}, {0.008F, 0.035F});
}

void add_lost_helmet(const MeshBuilder& floor, VisualRng& rng) {
    floor.at({0.15F, 0.012F, 0.1F})
        .rolled(rng.spread(9.0F))
        .of(kHelmetPaint)
        .lathe({{0.085F, 0.0F}, {0.062F, 0.012F}, {0.058F, 0.045F}, {0.035F, 0.072F}, {0.0F, 0.08F}}, 9);
    add_long_bone(floor, {-0.2F, 0.012F, -0.1F}, {0.0F, 0.012F, rng.spread(0.2F)});
}

void add_spilt_tins(const MeshBuilder& floor, VisualRng& rng) {
    for (int tin = rng.int_between(2, 4); tin > 0; --tin)
        floor.at(rng.spread({0.25F, 0.0F, 0.25F}) + 0.035F * kUp)
            .turned(rng.spread(180.0F))
            .rolled(90.0F)
            .of(kGirderSteel)
            .lathe({{0.0F, -0.05F}, {0.035F, -0.05F}, {0.035F, -0.05F}, {0.035F, 0.05F}, {0.03F, -0.03F}}, 7);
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
    if (!is_sound_floor(site)) return;
    const MeshBuilder grate = site.model().at(at_height(site.any_spot(), kAboveFloor)).tipped(-90.0F);
    add_painted_patch(grate.of(kGirderSteel), {}, {0.13F, 0.13F});
    for (const float x : {-0.08F, -0.04F, 0.0F, 0.04F, 0.08F})
        add_painted_patch(grate.at({0.0F, 0.0F, 0.002F}).of(kTarPaint), {x, 0.0F}, {0.012F, 0.1F});
}

void add_litter(Site& site) {
    constexpr std::array kLitter{add_strewn_papers, add_fallen_slats, add_lost_helmet, add_spilt_tins};
    VisualRng& rng = site.rng();
    if (is_sound_floor(site) && rng.chance(kSpalledFloors)) add_rubble(site);
    if (is_sound_floor(site) && site.tile_at(site.cell()) == levels::Tile::Floor && rng.chance(kLitteredFloors))
        kLitter.at(rng.int_between(0, kLitter.size() - 1))(
            site.model().at(at_height(site.middle(), 0.0F)).turned(rng.spread(180.0F)), rng);
}

}  // namespace shadowlight::terrain
