// The edges and sides of a chasm in a plant. Nothing reaches far enough to be taken for a way across.
#include "terrain/dressing/features.hpp"
#include "terrain/dressing/plant_parts.hpp"

namespace shadowlight::terrain {
namespace {

constexpr float kKerbedEdges = 0.45F;
// There is a little radium in it, so that an edge shows with the light off.
constexpr Material kEdgePaint{{0.46F, 0.32F, 0.07F}, 0.1F, 0.025F, 1.2F, Surface::Roof};

void add_kerb(const MeshBuilder& edge, VisualRng& rng) {
    edge.of(kGirderSteel).box({0.0F, -0.05F, 0.07F}, {0.5F, 0.058F, 0.08F});
    add_worn_stripes(edge.at({0.0F, 0.012F, 0.07F}).tipped(-90.0F), {0.5F, 0.055F}, rng, kEdgePaint);
    add_worn_stripes(edge.at({0.0F, -0.025F, -0.014F}).turned(180.0F), {0.5F, 0.025F}, rng, kEdgePaint);
}

void add_torn_edge(const MeshBuilder& edge, VisualRng& rng) {
    add_worn_stripes(edge.at({0.0F, 0.006F, 0.19F}).tipped(-90.0F), {0.5F, 0.04F}, rng, kEdgePaint);
    for (const float x : {-0.4F, -0.2F, 0.0F, 0.2F, 0.4F}) {
        if (!rng.chance(0.75F)) continue;
        const glm::vec3 root(x, -0.06F, 0.15F);
        const glm::vec3 bend(x + rng.spread(0.02F), -0.06F, -0.03F);
        const glm::vec3 tip =
            bend + glm::vec3(rng.spread(0.07F), rng.between(-0.2F, 0.04F), -rng.between(0.03F, 0.14F));
        edge.of(kGirderSteel).tube({{root, 0.008F}, {bend, 0.008F}, {tip, 0.007F}}, 4);
    }
}

// `face` is at floor height, with the chasm toward +z.
void add_buried_works(const MeshBuilder& face, VisualRng& rng) {
    for (const float y : {-0.62F, -1.5F, -2.5F}) face.of(kGalvanised).box(y * kUp, {0.5F, 0.035F, 0.025F});
    const MeshBuilder broken = face.at({rng.spread(0.3F), -rng.between(0.3F, 1.3F), 0.0F});
    switch (rng.int_between(0, 3)) {
        case 0:
            add_rolled_joist(broken.turned(90.0F).rolled(rng.between(0.0F, 25.0F)).of(kGirderSteel), 0.3F,
                             {0.05F, 0.07F});
            break;
        case 1:
            broken.tipped(100.0F)
                .of(kGalvanised)
                .lathe({{0.08F, -0.2F}, {0.08F, 0.2F}, {0.08F, 0.2F}, {0.06F, 0.2F}, {0.06F, 0.2F}, {0.05F, -0.1F}}, 8);
            break;
        case 2:
            broken.of(kGirderSteel)
                .tube({{{0.0F, 0.1F, -0.15F}, 0.04F},
                       {{0.0F, 0.1F, 0.05F}, 0.04F},
                       {{0.0F, 0.0F, 0.09F}, 0.04F},
                       {{0.0F, -1.0F, 0.09F}, 0.04F},
                       {{0.0F, -3.0F, 0.09F}, 0.04F}},
                      6);
            break;
        default: break;
    }
}

}  // namespace

void add_brink(Site& site) {
    const levels::Tile own = site.tile_at(site.cell());
    for (const Direction side : kStraightDirections) {
        if ((site.tile_at(site.cell() + side) == levels::Tile::Chasm) == (own == levels::Tile::Chasm)) continue;
        // Two edges cross at a corner, and one must lie over the other.
        const MeshBuilder edge = site.at_side(side).at((offset_of(side).x == 0 ? 0.005F : 0.0F) * kUp);
        if (own == levels::Tile::Chasm)
            add_buried_works(edge, site.rng());
        else if (site.style().is_plated || !is_bare_floor(own) || site.rng().chance(kKerbedEdges))
            add_kerb(edge, site.rng());
        else
            add_torn_edge(edge, site.rng());
    }
}

}  // namespace shadowlight::terrain
