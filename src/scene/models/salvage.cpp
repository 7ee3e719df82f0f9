#include "scene/models/salvage.hpp"

#include "scene/models/ironwork.hpp"
#include "terrain/mesh.hpp"
#include "terrain/space.hpp"

namespace shadowlight::scene {
namespace {

constexpr terrain::Material kNewCopper{{0.8F, 0.22F, 0.06F}, 0.8F, 0.03F, 0.2F};
constexpr terrain::Material kNewBrass{{0.85F, 0.58F, 0.14F}, 0.8F, 0.0F, 0.2F};
constexpr terrain::Material kCutSteel{{0.55F, 0.58F, 0.64F}, 0.9F, 0.0F, 0.3F};
constexpr terrain::Material kGlaze{{0.85F, 0.84F, 0.78F}, 0.8F, 0.0F, 0.1F};
constexpr terrain::Material kLabel{{0.66F, 0.61F, 0.48F}, 0.05F, 0.0F, 0.35F};
constexpr terrain::Material kFlareRed{{0.9F, 0.03F, 0.02F}, 0.3F, 0.0F, 0.3F};
constexpr terrain::Material kCellBlue{{0.04F, 0.25F, 0.75F}, 0.7F, 0.0F, 0.3F};
constexpr terrain::Material kBakelite{glm::vec3(0.025F), 0.7F, 0.0F, 0.3F};

}  // namespace

void add_single_rivet(const terrain::MeshBuilder& model) {
    constexpr float kNeck = kRivetLength - 0.018F;
    model.of(kCutSteel).lathe({{0.0F, 0.0F},
                               {0.011F, 0.003F},
                               {0.011F, kNeck},
                               {0.024F, kNeck},
                               {0.018F, kRivetLength - 0.005F},
                               {0.0F, kRivetLength}},
                              7);
}

void add_flare_stick(const terrain::MeshBuilder& model) {
    model.of(kFlareRed).lathe({{0.0F, 0.0F}, {0.021F, 0.002F}, {0.021F, 0.01F}, {0.021F, 0.09F}}, 9);
    model.of(kLabel).lathe({{0.021F, 0.09F}, {0.021F, 0.13F}}, 9);
    model.of(kFlareRed).lathe({{0.021F, 0.13F}, {0.021F, 0.22F}}, 9);
    add_cylinder(model.of(kBakelite), 0.215F * terrain::kUp, kFlareStickLength * terrain::kUp, 0.024F, 9);
}

void add_fuse_cartridge(const terrain::MeshBuilder& model) {
    model.of(kGlaze).lathe({{0.034F, 0.06F}, {0.034F, kFuseLength - 0.06F}}, 10);
    model.of(kFlareRed).lathe({{0.035F, 0.1F}, {0.035F, kFuseLength - 0.1F}}, 10);
    for (const float end : {-1.0F, 1.0F}) {
        const terrain::MeshBuilder cap = model.at(0.5F * kFuseLength * terrain::kUp).of(kNewBrass);
        add_cylinder(cap, 0.05F * end * terrain::kUp, 0.08F * end * terrain::kUp, 0.038F, 10);
        cap.box(0.094F * end * terrain::kUp, {0.02F, 0.016F, 0.004F});
    }
}

void add_scrap(const terrain::MeshBuilder& model) {
    add_cog(model.of(kCutSteel).at({-0.02F, 0.06F, 0.0F}).tipped(52.0F), 0.085F, 0.009F, 9);
    const terrain::MeshBuilder angle =
        model.of({{0.5F, 0.2F, 0.08F}, 0.3F, 0.0F, 1.0F}).at({0.0F, 0.0F, 0.055F}).turned(-14.0F);
    angle.box({0.02F, 0.005F, 0.0F}, {0.12F, 0.005F, 0.028F});
    angle.box({0.02F, 0.036F, 0.024F}, {0.12F, 0.032F, 0.005F});
    const terrain::MeshBuilder bolt = model.of(kCutSteel).at({0.09F, 0.02F, -0.02F}).turned(25.0F);
    add_cylinder(bolt, {}, {0.0F, 0.0F, 0.02F}, 0.024F, 6);
    bolt.rod({}, {0.0F, -0.008F, -0.09F}, 0.011F, 5);
}

void add_wire(const terrain::MeshBuilder& model) {
    constexpr int kJointsInTurn = 9;
    std::vector<terrain::Joint> coil{{{-0.12F, 0.01F, -0.11F}, 0.008F}};
    for (int joint = 0; joint <= 5 * kJointsInTurn; ++joint) {
        const float turns = static_cast<float>(joint) / kJointsInTurn;
        const glm::vec2 rim = terrain::toward_bearing(360.0F * turns) * (0.08F + 0.009F * std::sin(4.0F * turns));
        coil.push_back({terrain::at_height(rim, 0.01F + turns * (0.015F + 0.06F * rim.y)), 0.009F});
    }
    coil.push_back({{0.11F, 0.1F, -0.07F}, 0.008F});
    model.of(kNewCopper).tube(coil, 4);
}

void add_cell(const terrain::MeshBuilder& model) {
    add_casting(model.of(kCellBlue), 0.055F * terrain::kUp, {0.055F, 0.055F, 0.04F});
    model.of(kLabel).box(0.055F * terrain::kUp, {0.03F, 0.022F, 0.041F});
    model.of(kBakelite).box(0.112F * terrain::kUp, {0.046F, 0.005F, 0.031F});
    for (const float x : {-0.026F, 0.026F})
        model.of(x < 0.0F ? kNewBrass : kFlareRed).rod({x, 0.11F, 0.0F}, {x, 0.14F, 0.0F}, 0.011F);
}

void add_fuse(const terrain::MeshBuilder& model) {
    add_fuse_cartridge(model.at({-0.5F * kFuseLength, 0.038F, 0.0F}).rolled(90.0F));
}

void add_battery(const terrain::MeshBuilder& model) {
    model.of({{0.7F, 0.45F, 0.03F}, 0.6F, 0.0F, 0.3F}).lathe({{0.05F, 0.0F}, {0.05F, 0.115F}}, 12);
    model.of(kBakelite).lathe({{0.05F, 0.115F}, {0.05F, 0.17F}, {0.044F, 0.176F}}, 12);
    add_cylinder(model.of(terrain::kSteel), 0.17F * terrain::kUp, 0.176F * terrain::kUp, 0.044F, 12);
    add_cylinder(model.of(terrain::kSteel), 0.174F * terrain::kUp, 0.192F * terrain::kUp, 0.016F, 8);
    for (const float bearing : {0.0F, 120.0F, 240.0F}) {
        const terrain::MeshBuilder plus = model.turned(bearing).at({0.0F, 0.142F, 0.05F}).of(kLabel);
        plus.box({}, {0.016F, 0.004F, 0.001F});
        plus.box({}, {0.004F, 0.016F, 0.0012F});
    }
}

void add_rivets(const terrain::MeshBuilder& model) {
    const terrain::MeshBuilder tin = model.of({{0.12F, 0.42F, 0.14F}, 0.5F, 0.0F, 0.6F});
    tin.lathe({{0.05F, 0.0F}, {0.06F, 0.07F}, {0.055F, 0.07F}, {0.05F, 0.04F}, {0.0F, 0.04F}}, 9);
    for (const float bearing : {20.0F, 140.0F, 260.0F})
        add_single_rivet(model.turned(bearing).at({0.0F, 0.04F, -0.015F}).tipped(-20.0F).scaled(1.25F));
    add_single_rivet(model.at({0.02F, 0.012F, -0.09F}).turned(-25.0F).rolled(82.0F).scaled(1.25F));
}

void add_unlit_flare(const terrain::MeshBuilder& model) {
    model.of(terrain::kRustyIron).box({0.07F, 0.02F, 0.0F}, {0.02F, 0.02F, 0.05F});
    add_flare_stick(model.at({-0.13F, 0.022F, 0.0F}).rolled(78.0F));
}

}  // namespace shadowlight::scene
