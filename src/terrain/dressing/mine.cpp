// What the miners built.
#include "terrain/dressing/features.hpp"
#include "terrain/dressing/parts.hpp"
#include "terrain/mesh.hpp"

namespace shadowlight::terrain {

void add_timber_set(Site& site) {
    const std::optional<float> passage = site.passage();
    if (!passage || (site.cell().x + site.cell().y) % 2 != 0) return;
    VisualRng& rng = site.rng();
    const MeshBuilder set = site.model().at(at_height(site.middle(), 0.0F)).turned(*passage).of(weathered_timber(rng));
    const float sag = rng.spread(0.035F);
    set.beam({-0.9F, 1.19F - sag, 0.0F}, {0.9F, 1.19F + sag, 0.0F}, {0.055F, 0.06F});
    for (const float side : {-1.0F, 1.0F}) {
        set.beam({0.44F * side, -0.08F, rng.spread(0.03F)}, {0.4F * side, 1.17F, 0.0F}, {0.048F, 0.05F});
        set.beam({0.41F * side, 0.92F, 0.0F}, {0.2F * side, 1.17F, 0.0F}, {0.026F, 0.032F});
        set.of(kRustyIron).box({0.403F * side, 1.08F, 0.0F}, {0.053F, 0.014F, 0.055F});
    }
    for (const float x : {-0.24F, 0.02F, 0.26F})
        if (rng.chance(0.7F)) set.beam({x, 1.26F, -0.55F}, {x + rng.spread(0.05F), 1.27F, 0.55F}, {0.06F, 0.012F});
}

void add_pit_prop(Site& site) {
    const std::optional<float> wall = site.any_wall();
    if (!wall || site.passage()) return;
    VisualRng& rng = site.rng();
    const glm::vec2 spot = site.middle() + 0.39F * toward_bearing(*wall);
    if (!site.is_out_of_the_way(spot, 0.05F)) return;
    const MeshBuilder prop = site.model().at(at_height(spot, 0.0F)).turned(*wall).of(weathered_timber(rng));
    const float lean = rng.spread(0.06F);
    prop.beam({-lean, -0.08F, 0.0F}, {lean, 1.9F, 0.0F}, {0.05F, 0.05F});
    prop.beam({0.6F * lean, 1.02F, 0.0F}, {lean, 1.95F, 0.6F}, {0.035F, 0.035F});
    for (const float y : {0.35F, 1.0F}) {
        prop.of(kRustyIron).box({0.0F, y, 0.0F}, {0.06F, 0.016F, 0.054F});
        prop.of(kRustyIron).rod({0.0F, y, 0.0F}, {0.0F, y, 0.066F}, 0.009F, 5);
    }
}

void add_roof_beam(Site& site) {
    // Each tile of a column adds a length, so that one beam spans the chamber.
    if (site.passage() || site.cell().x % 3 != 1) return;
    constexpr float kHeight = 1.42F;
    const MeshBuilder beam = site.model().at(at_height(site.middle(), kHeight)).of(kTimber);
    beam.beam({0.0F, 0.0F, site.is_wall(Direction::North) ? -0.9F : -0.5F},
              {0.0F, 0.0F, site.is_wall(Direction::South) ? 0.9F : 0.5F}, {0.055F, 0.065F});
    beam.of(kRustyIron).box({}, {0.06F, 0.07F, 0.02F});
    if (site.rng().chance(0.6F)) beam.beam({}, {0.0F, 1.0F, site.rng().spread(0.3F)}, {0.04F, 0.04F});
}

void add_rails(Site& site) {
    // A whole passage has track or has none, and one row in five carries it across a chamber.
    std::optional<float> passage = site.passage();
    if (passage && (*passage == 0.0F ? site.cell().x : site.cell().y) % 3 == 0) return;
    if (!passage && site.cell().y % 5 == 0 && !site.is_wall(Direction::East) && !site.is_wall(Direction::West))
        passage = 90.0F;
    if (!passage) return;
    VisualRng& rng = site.rng();
    const MeshBuilder track = site.model().at(at_height(site.middle(), 0.02F)).turned(*passage);
    for (const float z : {-0.333F, 0.0F, 0.333F})
        track.of(weathered_timber(rng))
            .beam({-0.27F, -0.01F, z}, {0.27F, -0.01F, z + rng.spread(0.03F)}, {0.026F, 0.038F});
    for (const float x : {-0.16F, 0.16F}) track.of(kRustyIron).box({x, 0.03F, 0.0F}, {0.011F, 0.015F, 0.498F});
}

void add_planks(Site& site) {
    VisualRng& rng = site.rng();
    const MeshBuilder pile = site.model().at(site.floor_at(site.any_spot()));
    for (int count = rng.int_between(1, 3); count > 0; --count) {
        const MeshBuilder plank = pile.turned(rng.spread(180.0F));
        plank.of(weathered_timber(rng))
            .beam({0.0F, 0.005F, -0.25F}, {0.0F, 0.025F * static_cast<float>(count), 0.25F}, {0.045F, 0.009F});
    }
}

void add_lantern(Site& site) {
    const std::optional<float> wall = site.any_wall();
    if (wall) add_hung_lantern(site, site.model().at(site.wall_at(*wall, 0.0F, 1.05F)).turned(*wall));
}

void add_hung_lantern(Site& site, const MeshBuilder& model) {
    const MeshBuilder hook = model.of(kRustyIron);
    hook.rod({0.0F, 0.0F, -0.1F}, {0.0F, 0.02F, 0.14F}, 0.007F, 4);
    const MeshBuilder lantern = hook.at({0.0F, -0.19F, 0.12F});
    lantern.lathe({{0.0F, 0.0F}, {0.042F, 0.0F}, {0.042F, 0.0F}, {0.04F, 0.03F}, {0.0F, 0.036F}}, 8);
    lantern.lathe({{0.0F, 0.115F}, {0.042F, 0.115F}, {0.042F, 0.115F}, {0.015F, 0.15F}, {0.0F, 0.155F}}, 8);
    lantern.at(0.175F * kUp).rolled(90.0F).ring(0.028F, 0.003F, 8);
    for (const float bearing : {45.0F, 135.0F, 225.0F, 315.0F})
        lantern.turned(bearing).beam({0.0F, 0.02F, 0.036F}, {0.0F, 0.12F, 0.036F}, {0.003F, 0.003F});
    lantern.of({kFlame.colour, 0.5F, 1.3F, 0.6F}).ball(0.074F * kUp, {0.028F, 0.046F, 0.028F});
    site.add(PointLight{lantern.to_world({0.0F, 0.05F, 0.1F}), 2.2F, 0.55F * glm::vec3(1.0F, 0.5F, 0.17F)});
}

void add_stores(Site& site) {
    const std::optional<float> wall = site.any_wall();
    if (!wall) return;
    VisualRng& rng = site.rng();
    const MeshBuilder corner =
        site.model().at(site.floor_at(site.middle() + 0.37F * toward_bearing(*wall))).turned(*wall);
    add_barrel(corner.at({-0.2F, 0.0F, 0.0F}), rng);
    add_crate(corner.at({0.17F, 0.11F, 0.0F}).turned(rng.spread(20.0F)), rng);
}

}  // namespace shadowlight::terrain
