// Where the miners broke into a hollow full of crystal.
#include "terrain/dressing/features.hpp"
#include "terrain/themes/decor.hpp"

namespace shadowlight::terrain {
namespace {

// Both grow along y.
void add_cluster(Site& site, const Frame& root, float length) {
    site.place("geode/cluster", root.turned(site.rng().spread(180.0F)).scaled(length));
}

void add_spar(Site& site, const Frame& root, float length, float radius) {
    constexpr glm::vec3 kModelSize{0.15F, 2.0F, 0.15F};
    site.place("geode/giant_spar",
               root.turned(site.rng().spread(180.0F)).scaled(glm::vec3(radius, length, radius) / kModelSize));
}

void add_spar_seam(Site& site, float wall) {
    const float slope = site.rng().spread(1.0F);
    for (const float along : {-0.33F, 0.0F, 0.33F})
        add_cluster(site, Frame().at(site.wall_at(wall, along, 0.75F + slope * along)).turned(wall).tipped(80.0F),
                    0.19F);
}

void add_hanging_spars(Site& site) {
    const std::optional<glm::vec3> roof = site.roof_at(site.any_spot());
    if (!roof) return;
    site.rock_model().at(*roof).tipped(180.0F).stone({}, {0.26F, 0.12F, 0.26F}, site.rng());
    add_cluster(site, Frame().at(*roof).tipped(180.0F),
                std::min(roof->y - kLowestHanging, site.rng().between(0.3F, 0.7F)));
}

// As long as the roof is high, and slanting.
void add_giant_spar(Site& site) {
    VisualRng& rng = site.rng();
    const glm::vec2 spot = site.any_spot();
    const std::optional<float> roof = site.roof_over(spot, 0.3F);
    if (!roof) return;
    const float drop = *roof - kLowestHanging - rng.between(0.02F, 0.3F);
    if (drop < 0.3F) return;
    // It leans no further than the next tile, or it would vanish when its own is out of view.
    const float lean = std::atan(rng.between(0.4F, 0.9F) / std::max(drop, 0.8F));
    const float length = drop / std::cos(lean);
    const Frame root = Frame().at(at_height(spot, *roof + 0.1F)).turned(rng.spread(180.0F));
    add_spar(site, root.tipped(180.0F - glm::degrees(lean)), length, 0.07F + 0.05F * length);
    add_cluster(site, root.tipped(180.0F), std::min(0.55F * drop, 0.9F));
}

void add_spar_pillar(Site& site) {
    const std::optional<PillarSpot> spot = site.any_pillar_spot(0.14F);
    if (!spot) return;
    const Frame foot = Frame().at(site.floor_at(spot->place)).turned(spot->bearing);
    add_spar(site, foot.rolled(site.rng().spread(2.5F)), spot->roof + 0.4F, 0.12F);
    add_cluster(site, foot, 0.3F);
}

}  // namespace

Decor geode_decor() {
    return {.obstacles = "geode.obstacles",
            .decorations = "geode.decorations",
            .fittings = "geode.fittings",
            .wall_growth = add_spar_seam,
            .features = {{add_giant_spar, 0.08F}, {add_hanging_spars, 0.3F}, {add_boulders, 0.3F}},
            .piers = {{add_spar_pillar, 0.25F}}};
}

}  // namespace shadowlight::terrain
