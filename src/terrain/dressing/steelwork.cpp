// What holds a plant's roof up, and what hangs from it.
#include "terrain/dressing/features.hpp"
#include "terrain/dressing/plant_parts.hpp"

namespace shadowlight::terrain {
namespace {

constexpr float kTrussFoot = 2.68F;
constexpr float kTrussHead = 3.14F;
constexpr float kCraneRail = kLiningTop + 0.06F;
constexpr float kLowestHook = 1.7F;  // clear of the highest leap

// A tile's place in its room, with x along the trusses.
struct Span {
    MeshBuilder model;  // on the floor in the tile's middle
    Cell offset;
    Cell size;
};

Span span_at(const Site& site) {
    const MeshBuilder model = site.model().at(at_height(site.middle(), 0.0F)).of(kGirderSteel);
    const Cell offset = site.cell() - site.room().first;
    if (site.style().spans_east) return {model, offset, {site.room().width(), site.room().height()}};
    return {model.turned(90.0F), {offset.y, offset.x}, {site.room().height(), site.room().width()}};
}

void add_crab(const MeshBuilder& model) {
    model.of(kGirderSteel).box((kCraneRail + 0.27F) * kUp, {0.26F, 0.06F, 0.27F});
    for (const float x : {-0.05F, 0.05F})
        model.of(kTarPaint).tube({{{x, kLowestHook + 0.3F, 0.0F}, 0.008F}, {{2.0F * x, kTrussFoot, 0.0F}, 0.008F}}, 4);
    const MeshBuilder block = model.at(kLowestHook * kUp);
    block.of(kWarningPaint).ball(0.28F * kUp, {0.09F, 0.11F, 0.045F});
    block.of(kGalvanised)
        .curve({{0.2F * kUp, 0.016F},
                {{0.0F, 0.13F, 0.0F}, 0.018F},
                {{-0.05F, 0.06F, 0.0F}, 0.022F},
                {{0.0F, 0.01F, 0.0F}, 0.02F},
                {{0.055F, 0.08F, 0.0F}, 0.004F}},
               5);
}

}  // namespace

void add_truss(Site& site) {
    const Span span = span_at(site);
    if (is_lamp_row(site.style(), span.offset.x, span.size.x))
        span.model.box((kTrussHead + 0.06F) * kUp, {0.04F, 0.05F, 0.5F});
    if (!is_lamp_row(site.style(), span.offset.y, span.size.y)) return;
    for (const float y : {kTrussFoot, kTrussHead}) span.model.box(y * kUp, {0.5F, 0.035F, 0.06F});
    for (const float x : {-0.5F, 0.5F})
        span.model.tube({{{x, kTrussFoot, 0.0F}, 0.026F}, {kTrussHead * kUp, 0.026F}}, 4);
}

void add_stanchions(Site& site) {
    for (const PlantWall& wall : walls_round(site)) {
        const MeshBuilder steel = wall.model.of(kGirderSteel);
        if (wall.is_outer && (offset_of(wall.side).x != 0) == site.style().spans_east)
            add_rolled_joist(steel.at({0.0F, kCraneRail, 0.1F}), 0.5F, {0.06F, 0.07F});
        if (!wall.is_doorway && wall.flat.y - wall.flat.x < 0.5F)
            add_worn_stripes(wall.model.at({0.0F, 0.42F, 0.012F}), {0.2F, 0.06F}, site.rng());
        if (!wall.has_pier || wall.is_doorway || !wall.is_whole()) continue;
        if (site.tile_at(site.cell()) == levels::Tile::Chasm)
            continue;  // it has fallen in, and left the wall clear to kick off
        add_rolled_joist(steel.at({0.0F, 0.5F * kTrussFoot, 0.01F}).rolled(90.0F), 0.5F * kTrussFoot, {0.07F, 0.09F});
        steel.box(0.03F * kUp, {0.14F, 0.03F, 0.12F});
        steel.beam({0.0F, kLiningTop - 0.2F, 0.03F}, {0.0F, kTrussFoot, 0.45F}, {0.025F, 0.025F});
    }
}

void add_crane(Site& site) {
    const Span span = span_at(site);
    const int parked = site.style().crane;
    if (span.offset.y != parked || is_lamp_row(site.style(), parked, span.size.y)) return;
    for (const float z : {-0.2F, 0.2F})
        add_rolled_joist(span.model.at({0.0F, kCraneRail + 0.12F, z}).of(kWarningPaint), 0.5F, {0.05F, 0.1F});
    if (span.offset.x == (3 * parked + 1) % span.size.x) add_crab(span.model);
}

void add_hoist_chains(Site& site) {
    const Span span = span_at(site);
    if (!is_lamp_row(site.style(), span.offset.y, span.size.y)) return;
    for (const float x : {-0.42F, -0.33F}) {
        const float length = site.rng().between(0.6F, 0.95F);
        add_hanging_chain(site, span.model.at({x, kTrussFoot - length, 0.0F}), length);
    }
}

}  // namespace shadowlight::terrain
