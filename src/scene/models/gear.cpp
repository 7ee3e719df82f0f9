#include "scene/models/gear.hpp"

#include <algorithm>

#include "scene/models/salvage.hpp"
#include "scene/models/shape_names.hpp"
#include "terrain/mesh.hpp"
#include "terrain/space.hpp"

namespace shadowlight::scene {
namespace {

constexpr terrain::Material kTanHide{{0.3F, 0.14F, 0.06F}, 0.35F, 0.0F, 0.8F};
constexpr terrain::Material kBlackHide{{0.05F, 0.035F, 0.03F}, 0.3F, 0.0F, 0.8F};
constexpr terrain::Material kBrightSteel{{0.6F, 0.62F, 0.66F}, 0.9F, 0.0F, 0.3F};
constexpr terrain::Material kAshWood{{0.4F, 0.27F, 0.13F}, 0.2F, 0.0F, 0.8F, terrain::Surface::Wood};
constexpr terrain::Material kLinen{{0.7F, 0.65F, 0.52F}, 0.05F, 0.0F, 0.5F};
constexpr terrain::Material kScarlet{{0.55F, 0.04F, 0.03F}, 0.4F, 0.0F, 0.5F};
constexpr terrain::Material kGilt{{0.85F, 0.52F, 0.08F}, 0.9F, 0.04F, 0.25F};

void add_tonic(const terrain::MeshBuilder& model) {
    model.of({{0.36F, 0.0F, 0.01F}, 1.0F, 0.5F, 0.05F})
        .lathe({{0.045F, 0.0F}, {0.085F, 0.035F}, {0.1F, 0.085F}, {0.09F, 0.13F}}, 12);
    model.of({{0.3F, 0.3F, 0.32F}, 1.0F, 0.04F, 0.05F})
        .lathe({{0.09F, 0.13F}, {0.06F, 0.17F}, {0.024F, 0.195F}, {0.022F, 0.26F}, {0.034F, 0.268F}, {0.0F, 0.274F}},
               12);
    model.of(kAshWood).rod(0.26F * terrain::kUp, 0.305F * terrain::kUp, 0.02F, 8);
    model.of(kLinen).at(0.215F * terrain::kUp).ring(0.025F, 0.005F, 8);
    model.of(kLinen).at({0.04F, 0.175F, -0.062F}).rolled(-25.0F).tipped(35.0F).box({}, {0.02F, 0.034F, 0.001F});
}

void add_boots(const terrain::MeshBuilder& model) {
    for (const float side : {-1.0F, 1.0F}) {
        const terrain::MeshBuilder boot =
            model.turned(50.0F).at({0.07F * side, 0.0F, 0.04F + 0.02F * side}).turned(8.0F * side).of(kTanHide);
        boot.lathe({{0.047F, 0.02F}, {0.04F, 0.1F}, {0.046F, 0.125F}, {0.042F, 0.15F}, {0.052F, 0.25F}}, 9);
        boot.of(kAshWood).lathe({{0.052F, 0.22F}, {0.062F, 0.222F}, {0.058F, 0.275F}, {0.05F, 0.275F}}, 9);
        boot.of(terrain::kPitch).lathe({{0.051F, 0.272F}, {0.0F, 0.26F}}, 9);
        boot.tube({{{0, 0.075F, 0.0F}, 0.043F},
                   {{0, 0.05F, -0.07F}, 0.04F},
                   {{0, 0.042F, -0.13F}, 0.034F},
                   {{0, 0.036F, -0.158F}, 0.0F}},
                  8);
        boot.of(kBlackHide).ball({0.0F, 0.018F, -0.075F}, {0.048F, 0.014F, 0.092F});
        boot.of(kBlackHide).box({0.0F, 0.013F, 0.018F}, {0.036F, 0.014F, 0.03F});
        boot.of(kBlackHide).at(0.1F * terrain::kUp).ring(0.042F, 0.007F, 9);
        for (const float lift : {15.0F, 38.0F, 60.0F})
            boot.of(kLinen)
                .at({0.05F * side, 0.11F, 0.0F})
                .turned(-20.0F * side)
                .tipped(-lift)
                .ball({0.0F, 0.0F, 0.06F}, {0.004F, 0.015F, 0.06F}, 4);
    }
}

void add_helmet(const terrain::MeshBuilder& model) {
    const terrain::MeshBuilder helmet =
        model.at(0.035F * terrain::kUp).turned(25.0F).tipped(10.0F).scaled({1.0F, 1.0F, 1.15F});
    helmet.of({{0.75F, 0.52F, 0.06F}, 0.7F, 0.0F, 0.5F})
        .lathe({{0.0F, 0.0F},
                {0.155F, -0.008F},
                {0.155F, -0.008F},
                {0.112F, 0.018F},
                {0.112F, 0.018F},
                {0.105F, 0.08F},
                {0.07F, 0.135F},
                {0.0F, 0.158F}},
               14);
    helmet.of({{0.6F, 0.4F, 0.05F}, 0.7F, 0.0F, 0.5F}).ball(0.06F * terrain::kUp, {0.018F, 0.112F, 0.114F}, 10);
    helmet.of(kBlackHide).lathe({{0.114F, 0.02F}, {0.112F, 0.045F}}, 14);
    const terrain::MeshBuilder lamp = helmet.at({0.0F, 0.08F, -0.1F}).tipped(-90.0F);
    lamp.of(terrain::kSteel).lathe({{0.022F, -0.01F}, {0.04F, 0.035F}, {0.034F, 0.037F}}, 10);
    lamp.of({glm::vec3(0.8F), 1.0F, 0.15F, 0.0F}).lathe({{0.034F, 0.035F}, {0.0F, 0.042F}}, 10);
}

// A squatting thing with horns, and its hands over its mouth.
void add_idol(const terrain::MeshBuilder& model) {
    const terrain::MeshBuilder gold = model.of(kGilt);
    model.of(kBlackHide).box(0.015F * terrain::kUp, {0.085F, 0.016F, 0.07F});
    gold.lathe({{0.05F, 0.03F}, {0.068F, 0.07F}, {0.052F, 0.14F}, {0.025F, 0.18F}}, 9);
    gold.ball(0.215F * terrain::kUp, {0.062F, 0.058F, 0.054F}, 10);
    for (const float side : {-1.0F, 1.0F}) {
        gold.tube({{{0.04F * side, 0.05F, 0.0F}, 0.026F},
                   {{0.07F * side, 0.115F, -0.055F}, 0.02F},
                   {{0.05F * side, 0.03F, -0.06F}, 0.016F}},
                  6);
        gold.tube({{{0.045F * side, 0.155F, 0.0F}, 0.016F},
                   {{0.066F * side, 0.135F, -0.05F}, 0.013F},
                   {{0.008F * side, 0.192F, -0.056F}, 0.014F}},
                  5);
        gold.curve({{{0.04F * side, 0.245F, 0.0F}, 0.018F},
                    {{0.085F * side, 0.28F, 0.0F}, 0.012F},
                    {{0.068F * side, 0.335F, 0.0F}, 0.0F}},
                   5, 2);
        model.of({{0.05F, 0.7F, 0.25F}, 1.0F, 1.6F, 0.0F})
            .ball({0.025F * side, 0.226F, -0.046F}, {0.015F, 0.011F, 0.01F}, 6);
    }
}

void add_quiver(const terrain::MeshBuilder& model) {
    const terrain::MeshBuilder quiver = model.at({-0.09F, 0.015F, 0.0F}).rolled(28.0F);
    quiver.of(kTanHide).lathe({{0.0F, 0.0F}, {0.036F, 0.005F}, {0.05F, 0.26F}, {0.044F, 0.26F}}, 9);
    quiver.of(terrain::kPitch).lathe({{0.045F, 0.255F}, {0.0F, 0.24F}}, 9);
    for (const float y : {0.05F, 0.24F})
        quiver.of(terrain::kBrass).at(y * terrain::kUp).ring(0.037F + 0.055F * y, 0.006F, 9);
    for (const float bearing : {0.0F, 120.0F, 240.0F})
        add_arrow(quiver.turned(bearing).at(0.03F * terrain::kUp).tipped(-83.5F));
    model.of(kBlackHide)
        .curve({{{0.05F, 0.2F, 0.0F}, 0.008F},
                {{0.13F, 0.06F, -0.02F}, 0.008F},
                {{0.08F, 0.01F, -0.06F}, 0.008F},
                {{-0.05F, 0.04F, -0.02F}, 0.008F}},
               4, 2);
}

void add_propped_shield(const terrain::MeshBuilder& model) {
    add_shield(model.at({0.0F, 0.17F, 0.02F}).tipped(22.0F).scaled(0.95F));
    model.of(kAshWood).rod({0.0F, 0.2F, 0.02F}, {0.0F, 0.0F, 0.14F}, 0.012F, 5);
}

void add_planted_sword(const terrain::MeshBuilder& model) {
    add_sword(model.rolled(8.0F).at(0.42F * terrain::kUp).rolled(180.0F));
}

void add_bomb(const terrain::MeshBuilder& model) {
    const terrain::MeshBuilder bomb = model.at(0.11F * terrain::kUp).rolled(18.0F);
    bomb.of({glm::vec3(0.09F), 0.9F, 0.0F, 0.6F}).ball({}, glm::vec3(0.112F), 14);
    bomb.of(kScarlet).lathe({{0.1125F, -0.018F}, {0.115F, 0.0F}, {0.1125F, 0.018F}}, 14);
    bomb.of(terrain::kBrass).lathe({{0.034F, 0.1F}, {0.032F, 0.14F}, {0.032F, 0.14F}, {0.0F, 0.14F}}, 9);
    bomb.of(kLinen).curve({{{0, 0.13F, 0}, 0.008F},
                           {{0.005F, 0.19F, 0}, 0.008F},
                           {{0.055F, 0.215F, 0}, 0.008F},
                           {{0.1F, 0.19F, 0}, 0.007F}},
                          5);
}

void add_hourglass(const terrain::MeshBuilder& model) {
    for (const float y : {0.0F, 0.3F})
        model.at(y * terrain::kUp)
            .of(kTanHide)
            .lathe({{0.0F, 0.0F}, {0.1F, 0.0F}, {0.1F, 0.0F}, {0.1F, 0.022F}, {0.1F, 0.022F}, {0.0F, 0.022F}}, 12);
    for (const float bearing : {0.0F, 110.0F, 250.0F})
        model.turned(bearing)
            .at({0.0F, 0.0F, 0.086F})
            .of(terrain::kBrass)
            .lathe({{0.007F, 0.02F}, {0.007F, 0.14F}, {0.013F, 0.16F}, {0.007F, 0.18F}, {0.007F, 0.3F}}, 5);
    const terrain::MeshBuilder sand = model.of({{0.85F, 0.6F, 0.22F}, 0.8F, 0.6F, 0.5F});
    const terrain::MeshBuilder glass = model.of({{0.3F, 0.38F, 0.42F}, 1.0F, 0.05F, 0.05F});
    sand.lathe({{0.055F, 0.022F}, {0.068F, 0.06F}}, 10);
    glass.lathe({{0.068F, 0.06F}, {0.052F, 0.11F}, {0.008F, 0.16F}}, 10);
    sand.lathe({{0.008F, 0.16F}, {0.052F, 0.21F}, {0.062F, 0.24F}}, 10);
    glass.lathe({{0.062F, 0.24F}, {0.068F, 0.265F}, {0.055F, 0.3F}}, 10);
}

void add_bundle(const terrain::MeshBuilder& model) {
    const terrain::MeshBuilder cloth = model.of({{0.4F, 0.35F, 0.24F}, 0.0F, 0.0F, 1.0F});
    cloth.lathe({{0.08F, 0.0F}, {0.125F, 0.05F}, {0.1F, 0.12F}, {0.024F, 0.165F}, {0.055F, 0.22F}, {0.0F, 0.2F}}, 9);
    cloth.of(kBlackHide).at(0.165F * terrain::kUp).ring(0.027F, 0.008F, 8);
}

}  // namespace

void add_gear(const terrain::MeshBuilder& model, std::string_view shape) {
    // In the order of kItemShapes.
    constexpr std::array<void (*)(const terrain::MeshBuilder&), kItemShapes.size() + 1> kModels{
        add_tonic,         add_boots,   add_helmet,    add_idol,        add_quiver, add_propped_shield,
        add_planted_sword, add_bomb,    add_hourglass, add_scrap,       add_wire,   add_cell,
        add_fuse,          add_battery, add_rivets,    add_unlit_flare, add_bundle};
    kModels.at(std::ranges::find(kItemShapes, shape) - kItemShapes.begin())(model);
}

void add_sword(const terrain::MeshBuilder& model) {
    model.of(kBrightSteel).scaled({1.0F, 1.0F, 0.22F}).lathe({{0.026F, 0.05F}, {0.022F, 0.42F}, {0.0F, 0.48F}}, 4);
    model.of(kGilt).tube({{{-0.085F, 0.068F, 0}, 0.006F},
                          {{-0.05F, 0.05F, 0}, 0.008F},
                          {{0.0F, 0.048F, 0}, 0.013F},
                          {{0.05F, 0.05F, 0}, 0.008F},
                          {{0.085F, 0.068F, 0}, 0.006F}},
                         5);
    model.of(kTanHide).rod(-0.05F * terrain::kUp, 0.045F * terrain::kUp, 0.012F);
    model.of(kGilt).ball(-0.062F * terrain::kUp, {0.021F, 0.021F, 0.013F}, 7);
}

void add_shield(const terrain::MeshBuilder& model) {
    constexpr float kRadius = 0.18F;
    const terrain::MeshBuilder face = model.at({0.0F, 0.0F, -0.03F}).tipped(-90.0F);  // the lathe's y points out of it
    face.of(kAshWood).lathe({{0.0F, 0.005F}, {kRadius, -0.012F}, {kRadius, -0.012F}, {kRadius, 0.0F}}, 16);
    face.of(kScarlet).lathe({{kRadius, 0.0F}, {0.13F, 0.012F}}, 16);
    face.of(kLinen).lathe({{0.13F, 0.012F}, {0.09F, 0.019F}}, 16);
    face.of(kScarlet).lathe({{0.09F, 0.019F}, {0.0F, 0.024F}}, 16);
    face.of(kBrightSteel).ball(0.02F * terrain::kUp, {0.048F, 0.04F, 0.048F}, 10);
    face.of(terrain::kSteel).at(-0.004F * terrain::kUp).ring(kRadius, 0.012F, 16);
    for (const float bearing : {0.0F, 90.0F})
        face.turned(bearing).of(terrain::kSteel).box(0.004F * terrain::kUp, {0.012F, 0.018F, kRadius - 0.004F});
}

glm::vec3 add_bow(const terrain::MeshBuilder& model, float drawn) {
    const glm::vec3 nock(0.0F, 0.035F, glm::mix(0.075F, 0.27F, drawn));
    model.of(kBlackHide).rod(-0.045F * terrain::kUp, 0.03F * terrain::kUp, 0.0135F, 7);
    for (const float side : {-1.0F, 1.0F}) {
        const glm::vec3 tip(0.0F, side * glm::mix(0.31F, 0.27F, drawn), glm::mix(0.075F, 0.125F, drawn));
        model.of(kAshWood).curve({{{}, 0.012F},
                                  {tip * glm::vec3(1.0F, 0.35F, 0.08F), 0.0115F},
                                  {tip * glm::vec3(1.0F, 0.72F, 0.6F), 0.008F},
                                  {tip, 0.005F},
                                  {tip * glm::vec3(1.0F, 1.08F, 0.92F), 0.002F}},
                                 6);
        model.of(kLinen).at(tip * glm::vec3(1.0F, 0.35F, 0.08F)).ring(0.0115F, 0.002F, 6);
        model.of(kLinen).tube({{tip, 0.0011F}, {nock, 0.0011F}}, 3);
    }
    return nock;
}

void add_arrow(const terrain::MeshBuilder& model) {
    const terrain::MeshBuilder arrow = model.tipped(90.0F);  // y runs back from its point
    arrow.of(kBrightSteel).scaled({1.0F, 1.0F, 0.4F}).lathe({{0.0F, 0.0F}, {0.014F, 0.045F}, {0.0F, 0.038F}}, 4);
    arrow.of(kAshWood).rod(0.03F * terrain::kUp, kArrowLength * terrain::kUp, 0.0042F, 5);
    for (const float bearing : {0.0F, 120.0F, 240.0F})
        arrow.turned(bearing)
            .of(bearing == 0.0F ? kScarlet : kLinen)
            .at({0.009F, kArrowLength - 0.055F, 0.0F})
            .rolled(10.0F)
            .ball({}, {0.011F, 0.045F, 0.0015F}, 4);
}

}  // namespace shadowlight::scene
