// Where the miners kept their tackle.
#include "terrain/dressing/features.hpp"
#include "terrain/dressing/parts.hpp"
#include "terrain/mesh.hpp"
#include "terrain/themes/decor.hpp"

namespace shadowlight::terrain {
namespace {

constexpr Material kHemp{{0.2F, 0.155F, 0.085F}, 0.0F, 0.0F, 1.0F};
constexpr Material kOre{{0.035F, 0.035F, 0.04F}, 0.7F, 0.0F, 1.0F, Surface::Roof};
constexpr Material kTubIron{{0.12F, 0.065F, 0.04F}, 0.2F, 0.0F, 1.3F, Surface::Roof};

void add_sack(const MeshBuilder& model) {
    model.of(kHemp).lathe(
        {{0.08F, -0.01F}, {0.115F, 0.06F}, {0.1F, 0.17F}, {0.025F, 0.24F}, {0.045F, 0.28F}, {0.0F, 0.27F}}, 7);
}

// Its handle runs along y.
void add_miners_pick(const MeshBuilder& model) {
    model.of(kTimber).rod({}, 0.46F * kUp, 0.012F, 5);
    model.of(kSteel).tube({{{-0.16F, 0.39F, 0}, 0.0F},
                           {{-0.07F, 0.435F, 0}, 0.013F},
                           {{0.0F, 0.445F, 0}, 0.02F},
                           {{0.07F, 0.435F, 0}, 0.013F},
                           {{0.16F, 0.39F, 0}, 0.0F}},
                          4);
}

void add_ore_tub(Site& site, const MeshBuilder& model) {
    const MeshBuilder tub = model.rolled(site.rng().spread(5.0F)).of(kTubIron);
    for (const float side : {-1.0F, 1.0F}) {
        tub.at({0.21F * side, 0.27F, 0.0F}).rolled(10.0F * side).box({}, {0.012F, 0.15F, 0.32F});
        tub.at({0.0F, 0.27F, 0.31F * side}).tipped(8.0F * side).box({}, {0.225F, 0.15F, 0.012F});
        const MeshBuilder iron = tub.of(kRustyIron);
        iron.box({0.24F * side, 0.42F, 0.0F}, {0.02F, 0.016F, 0.35F});
        iron.box({0.0F, 0.42F, 0.335F * side}, {0.25F, 0.015F, 0.02F});
        for (const float z : {-0.18F, 0.18F}) {
            iron.beam({0.195F * side, 0.13F, z}, {0.243F * side, 0.41F, z}, {0.01F, 0.02F});
            iron.at({0.19F * side, 0.08F, z})
                .rolled(90.0F * side)
                .lathe({{0.1F, 0.0F}, {0.082F, 0.04F}, {0.06F, 0.02F}, {0.02F, 0.025F}, {0.0F, 0.06F}}, 10);
        }
    }
    tub.of(kOre).box({0.0F, 0.25F, 0.0F}, {0.18F, 0.13F, 0.29F});
    for (int lump = 0; lump < 7; ++lump)
        tub.of(kOre).stone(0.4F * kUp + site.rng().spread({0.12F, 0.02F, 0.22F}), {0.1F, 0.07F, 0.1F}, site.rng());
}

void add_crate_stack(Site& site, const MeshBuilder& model) {
    VisualRng& rng = site.rng();
    for (const glm::vec3 place :
         {glm::vec3(-0.17F, 0.14F, -0.14F), glm::vec3(0.16F, 0.14F, -0.12F), glm::vec3(-0.08F, 0.14F, 0.19F)})
        add_crate(model.at(place).turned(rng.spread(12.0F)).scaled(1.3F), rng);
    add_crate(model.at({-0.03F, 0.395F, -0.03F}).turned(rng.spread(45.0F)).scaled({1.3F, 0.9F, 1.1F}), rng);
    add_sack(model.at({0.22F, 0.0F, 0.18F}).rolled(-8.0F));
}

void add_barrel_huddle(Site& site, const MeshBuilder& model) {
    VisualRng& rng = site.rng();
    for (const float bearing : {0.0F, 120.0F, 240.0F})
        add_barrel(model.turned(bearing).at({0.0F, 0.0F, -0.2F}).scaled({1.22F, rng.between(1.05F, 1.35F), 1.22F}),
                   rng);
}

void add_rope_coil(Site& site, const MeshBuilder& model) {
    constexpr int kBends = 26;
    std::vector<Joint> rope{{{0.38F, 0.015F, -0.25F}, 0.012F}, {{0.2F, 0.015F, -0.18F}, 0.012F}};
    for (int bend = 0; bend < kBends; ++bend) {
        const auto along = static_cast<float>(bend);
        const glm::vec2 spot = toward_bearing(90.0F + 45.0F * along) * (0.17F - 0.003F * along);
        rope.push_back({at_height(spot, 0.02F + 0.0012F * along) + site.rng().spread({0.008F, 0.0F, 0.008F}), 0.012F});
    }
    model.of(kHemp).tube(rope, 4);
}

void add_dropped_tools(Site& site, const MeshBuilder& model) {
    add_miners_pick(model.at({-0.1F, 0.03F, 0.22F}).tipped(-90.0F));
    const MeshBuilder shovel = model.at({0.14F, 0.025F, 0.0F}).turned(site.rng().between(20.0F, 70.0F));
    shovel.of(kTimber).rod({0.0F, 0.015F, -0.3F}, {0.0F, 0.0F, 0.12F}, 0.011F, 5);
    shovel.of(kTubIron).ball({0.0F, 0.0F, 0.19F}, {0.065F, 0.01F, 0.1F}, 6);
}

void add_spilt_ore(Site& site, const MeshBuilder& model) {
    VisualRng& rng = site.rng();
    add_sack(model.at({0.0F, 0.02F, 0.3F}).scaled({1.1F, 0.35F, 1.1F}).tipped(-90.0F));
    for (int lump = 0; lump < 8; ++lump)
        model.of(kOre).stone(glm::vec3(0.0F, 0.02F, -0.12F) + rng.spread({0.2F, 0.0F, 0.16F}),
                             glm::vec3(rng.between(0.02F, 0.04F)), rng);
}

void add_shelving(Site& site, const MeshBuilder& model) {
    VisualRng& rng = site.rng();
    const MeshBuilder wood = model.of(weathered_timber(rng));
    for (const float x : {-0.36F, 0.36F}) wood.beam({x, -0.05F, -0.02F}, {x, 1.15F, 0.0F}, {0.024F, 0.024F});
    for (const float y : {0.3F, 0.62F, 0.94F}) {
        const MeshBuilder shelf = wood.at(y * kUp).rolled(rng.spread(3.0F));
        shelf.beam({-0.42F, 0.0F, 0.05F}, {0.42F, 0.0F, 0.05F}, {0.012F, 0.11F});
        for (const float x : {-0.22F, 0.0F, 0.22F}) {
            const MeshBuilder place = shelf.at({x + rng.spread(0.04F), 0.012F, 0.01F});
            const float top = rng.between(0.08F, 0.16F);
            if (rng.chance(0.3F))
                place.of(weathered_timber(rng)).box(0.05F * kUp, {0.07F, 0.05F, 0.05F});
            else if (rng.chance(0.6F))
                place.of(rng.chance(0.5F) ? kSteel : kTubIron)
                    .lathe({{0.04F, 0.0F}, {0.04F, top}, {0.012F, top + 0.03F}, {0.0F, top + 0.06F}}, 6);
        }
    }
}

void add_tool_rack(Site& site, const MeshBuilder& model) {
    VisualRng& rng = site.rng();
    const MeshBuilder wood = model.of(weathered_timber(rng));
    for (const float x : {-0.34F, 0.34F}) wood.beam({x, -0.05F, 0.0F}, {x, 1.0F, 0.02F}, {0.028F, 0.028F});
    wood.beam({-0.42F, 0.86F, -0.01F}, {0.42F, 0.86F, -0.01F}, {0.04F, 0.014F});
    for (const float x : {-0.17F, 0.15F}) add_miners_pick(model.at({x, 0.42F, -0.045F}).rolled(rng.spread(7.0F)));
    add_sack(model.at({rng.spread(0.2F), 0.0F, 0.02F}));
}

void add_lit_post(Site& site, const MeshBuilder& model) {
    model.of(weathered_timber(site.rng())).beam(-0.05F * kUp, {0.0F, 1.7F, 0.05F}, {0.045F, 0.045F});
    add_hung_lantern(site, model.at({0.0F, 1.25F, -0.03F}).turned(180.0F));
}

}  // namespace

Decor store_decor() {
    return {.obstacles = {add_ore_tub, add_crate_stack, add_barrel_huddle},
            .decorations = {add_rope_coil, add_dropped_tools, add_spilt_ore},
            .fittings = {add_shelving, add_tool_rack, add_lit_post},
            .features = {{add_close_timbers, 1.0F}, {add_hoist, 0.05F}, {add_boulders, 0.2F}},
            .piers = {{add_pit_prop, 0.6F}}};
}

}  // namespace shadowlight::terrain
