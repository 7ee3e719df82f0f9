#include "scene/models/items.hpp"

#include <algorithm>

#include "scene/models/gear.hpp"
#include "scene/models/objects.hpp"
#include "scene/models/salvage.hpp"
#include "scene/models/treasure.hpp"
#include "terrain/mesh.hpp"
#include "terrain/space.hpp"

namespace shadowlight::scene {
namespace {

constexpr terrain::Material kPaper{{0.66F, 0.61F, 0.48F}, 0.05F, 0.0F, 0.35F};
constexpr terrain::Material kInk{{0.02F, 0.02F, 0.035F}, 0.1F, 0.0F, 0.0F};
constexpr terrain::Material kLeather{{0.16F, 0.06F, 0.03F}, 0.3F, 0.0F, 0.8F};
constexpr terrain::Material kRedPaint{{0.5F, 0.04F, 0.03F}, 0.5F, 0.0F, 0.4F};

void add_disc(const terrain::MeshBuilder& model, float radius, float half_thickness, int sides = 16) {
    model.lathe({{0.0F, -half_thickness},
                 {radius, -half_thickness},
                 {radius, -half_thickness},
                 {radius, half_thickness},
                 {radius, half_thickness},
                 {0.0F, half_thickness}},
                sides);
}

terrain::MeshBuilder propped(const terrain::MeshBuilder& model, float half_height) {
    return model.at({0.0F, 0.5F * half_height + 0.012F, 0.0F}).tipped(-30.0F);
}

void add_key(const terrain::MeshBuilder& model) {
    const terrain::MeshBuilder key = propped(model, 0.1F).turned(12.0F).of(terrain::kBrass);
    key.at({-0.1F, 0.0F, 0.0F}).ring(0.042F, 0.011F);
    key.rod({-0.06F, 0.0F, 0.0F}, {0.14F, 0.0F, 0.0F}, 0.011F);
    key.ball({-0.042F, 0.0F, 0.0F}, {0.008F, 0.018F, 0.018F}, 6);
    for (const float x : {0.082F, 0.122F}) key.box({x, 0.0F, -0.03F}, {0.012F, 0.006F, 0.028F});
}

void add_notebook(const terrain::MeshBuilder& model) {
    const terrain::MeshBuilder book = propped(model, 0.1F);
    for (const float side : {-1.0F, 1.0F}) {
        const terrain::MeshBuilder half = book.rolled(-9.0F * side).at({0.07F * side, 0.0F, 0.0F});
        half.of(kLeather).box({0.003F * side, -0.004F, 0.0F}, {0.074F, 0.004F, 0.1F});
        half.of(kPaper).box({0.0F, 0.007F, 0.0F}, {0.068F, 0.008F, 0.092F});
        terrain::VisualRng rng(side > 0.0F ? 1 : 2);
        for (int line = 0; line < (side > 0.0F ? 8 : 5); ++line)
            half.of(kInk).box({0.0F, 0.015F, 0.07F - 0.02F * static_cast<float>(line)},
                              {rng.between(0.03F, 0.054F), 0.0006F, 0.0022F});
    }
    book.of(kRedPaint).box({0.0F, 0.014F, -0.03F}, {0.005F, 0.001F, 0.11F});
}

void add_ration(const terrain::MeshBuilder& model) {
    const terrain::MeshBuilder tin = model.of(terrain::kSteel);
    tin.lathe({{0.078F, 0.0F}, {0.075F, 0.008F}, {0.075F, 0.1F}, {0.079F, 0.106F}, {0.072F, 0.106F}, {0.072F, 0.085F}},
              14);
    tin.of({{0.13F, 0.2F, 0.07F}, 0.1F, 0.0F, 0.7F}).lathe({{0.0765F, 0.015F}, {0.0765F, 0.09F}}, 14);
    tin.of(kPaper).lathe({{0.0772F, 0.04F}, {0.0772F, 0.065F}}, 14);
    tin.of({{0.2F, 0.07F, 0.02F}, 0.6F, 0.0F, 1.0F}).lathe({{0.073F, 0.088F}, {0.0F, 0.094F}}, 14);
    add_disc(tin.at({0.0F, 0.106F, 0.074F}).tipped(68.0F).at({0.0F, 0.0F, -0.07F}), 0.07F, 0.0015F, 14);
    tin.beam({0.01F, 0.08F, 0.0F}, {0.1F, 0.2F, -0.02F}, {0.008F, 0.002F});
}

void add_coin(const terrain::MeshBuilder& model) {
    const terrain::MeshBuilder coin = propped(model, 0.085F).of(terrain::kBrass);
    add_disc(coin, 0.085F, 0.007F, 18);
    coin.at(0.006F * terrain::kUp).ring(0.079F, 0.006F, 18);
    // A head in profile.
    coin.ball({0.0F, 0.006F, 0.012F}, {0.031F, 0.011F, 0.036F});
    coin.ball({0.032F, 0.006F, 0.004F}, {0.011F, 0.007F, 0.008F}, 5);
    coin.ball({-0.006F, 0.006F, -0.038F}, {0.034F, 0.008F, 0.02F}, 6);
    for (int coins = 0; coins < 3; ++coins)
        add_disc(model.of(terrain::kBrass)
                     .at({0.13F, 0.005F + 0.011F * static_cast<float>(coins), 0.006F * static_cast<float>(coins)}),
                 0.04F, 0.005F, 10);
}

void add_figurine(const terrain::MeshBuilder& model) {
    const terrain::MeshBuilder doll = model.of({{0.68F, 0.66F, 0.6F}, 0.8F, 0.0F, 0.2F});
    doll.of({{0.1F, 0.17F, 0.38F}, 0.8F, 0.0F, 0.3F})
        .lathe({{0.066F, 0.0F}, {0.056F, 0.04F}, {0.022F, 0.115F}, {0.031F, 0.16F}, {0.008F, 0.18F}}, 10);
    doll.ball(0.205F * terrain::kUp, {0.028F, 0.032F, 0.028F});
    doll.of(kLeather).ball({0.0F, 0.211F, 0.009F}, {0.031F, 0.032F, 0.028F});
    for (const float side : {-1.0F, 1.0F}) {
        doll.curve({{{0.028F * side, 0.16F, 0.0F}, 0.01F},
                    {{0.056F * side, 0.125F, -0.015F}, 0.008F},
                    {{0.01F * side, 0.14F, -0.04F}, 0.006F}},
                   5, 2);
        doll.of(kInk).ball({0.011F * side, 0.208F, -0.025F}, glm::vec3(0.005F), 4);
    }
}

void add_flowers(const terrain::MeshBuilder& model) {
    terrain::VisualRng rng(9);
    const terrain::MeshBuilder posy = model.at({0.0F, 0.015F, 0.13F}).tipped(-58.0F);
    posy.of(kPaper).at(0.07F * terrain::kUp).ring(0.014F, 0.007F, 8);
    for (int stem = 0; stem < 6; ++stem) {
        const terrain::MeshBuilder flower =
            posy.at(0.07F * terrain::kUp).turned(60.0F * static_cast<float>(stem)).tipped(rng.between(10.0F, 24.0F));
        const float length = rng.between(0.13F, 0.2F);
        flower.of({{0.08F, 0.17F, 0.04F}, 0.1F, 0.0F, 0.3F})
            .tube({{-0.08F * terrain::kUp, 0.004F}, {length * terrain::kUp, 0.003F}}, 3);
        flower.of({{0.7F, 0.5F, 0.04F}, 0.1F, 0.0F, 0.3F}).ball(length * terrain::kUp, glm::vec3(0.011F), 4);
        const terrain::Material petal{stem % 2 == 0 ? glm::vec3(0.55F, 0.03F, 0.06F) : glm::vec3(0.7F, 0.66F, 0.6F),
                                      0.1F, 0.0F, 0.3F};
        for (int leaf = 0; leaf < 5; ++leaf)
            flower.of(petal)
                .at(length * terrain::kUp)
                .turned(72.0F * static_cast<float>(leaf))
                .tipped(18.0F)
                .ball({0, 0, -0.023F}, {0.014F, 0.004F, 0.02F}, 4);
    }
}

void add_fine_chain(const terrain::MeshBuilder& model, const std::vector<glm::vec3>& points) {
    std::vector<terrain::Joint> links;
    links.reserve(points.size());
    for (const glm::vec3 point : points) links.push_back({point, 0.004F});
    model.curve(links, 4, 4);
}

void add_watch(const terrain::MeshBuilder& model) {
    const terrain::MeshBuilder watch = propped(model, 0.085F).of(terrain::kSteel);
    add_disc(watch.of(kPaper), 0.076F, 0.011F);
    watch.ring(0.078F, 0.015F, 16);
    watch.rod({0.0F, 0.0F, 0.085F}, {0.0F, 0.0F, 0.108F}, 0.012F);
    watch.at({0.0F, 0.0F, 0.122F}).ring(0.022F, 0.004F, 10);
    const terrain::MeshBuilder face = watch.of(kInk).at(0.0115F * terrain::kUp);
    for (int hour = 0; hour < 12; ++hour)
        face.turned(30.0F * static_cast<float>(hour)).box({0.0F, 0.0F, -0.055F}, {0.002F, 0.0005F, 0.007F});
    face.turned(280.0F).box({0.0F, 0.0F, -0.016F}, {0.004F, 0.001F, 0.019F});
    face.turned(65.0F).box({0.0F, 0.0F, -0.024F}, {0.0026F, 0.001F, 0.027F});
    add_fine_chain(model.of(terrain::kSteel),
                   {{0, 0.155F, 0.11F}, {0.06F, 0.03F, 0.12F}, {0.14F, 0.005F, 0.04F}, {0.11F, 0.005F, -0.1F}});
}

void add_bag(const terrain::MeshBuilder& model) {
    const terrain::MeshBuilder canvas = model.of({{0.27F, 0.24F, 0.12F}, 0.03F, 0.0F, 1.0F});
    canvas.scaled({1.0F, 1.0F, 0.62F})
        .lathe({{0.1F, 0.0F}, {0.125F, 0.04F}, {0.118F, 0.14F}, {0.09F, 0.2F}, {0.0F, 0.215F}}, 10);
    canvas.ball({0.0F, 0.06F, -0.07F}, {0.07F, 0.048F, 0.028F});
    const terrain::MeshBuilder leather = model.of(kLeather);
    leather.ball({0.0F, 0.175F, -0.008F}, {0.115F, 0.052F, 0.08F}, 10);
    for (const float x : {-0.05F, 0.05F}) {
        leather.beam({x, 0.16F, -0.076F}, {x, 0.05F, -0.096F}, {0.009F, 0.003F});
        leather.of(terrain::kBrass).at({x, 0.105F, -0.093F}).tipped(90.0F).ring(0.013F, 0.003F, 6);
    }
    leather.curve({{{-0.1F, 0.16F, 0}, 0.008F},
                   {{-0.07F, 0.28F, 0.02F}, 0.008F},
                   {{0.06F, 0.29F, 0.02F}, 0.008F},
                   {{0.1F, 0.16F, 0}, 0.008F}},
                  4);
}

void add_vial(const terrain::MeshBuilder& model) {
    model.of({{0.08F, 0.42F, 0.12F}, 1.0F, 0.3F, 0.05F}).lathe({{0.036F, 0.0F}, {0.045F, 0.01F}, {0.045F, 0.095F}}, 12);
    model.of({{0.2F, 0.26F, 0.24F}, 1.0F, 0.03F, 0.05F})
        .lathe(
            {{0.045F, 0.095F}, {0.044F, 0.125F}, {0.018F, 0.155F}, {0.017F, 0.185F}, {0.024F, 0.19F}, {0.0F, 0.196F}},
            12);
    model.of(kPaper).lathe({{0.0458F, 0.04F}, {0.0458F, 0.07F}}, 12);
    model.of({{0.4F, 0.25F, 0.12F}, 0.0F, 0.0F, 1.0F}).rod(0.19F * terrain::kUp, 0.222F * terrain::kUp, 0.016F, 8);
}

void add_card_key(const terrain::MeshBuilder& model) {
    const terrain::MeshBuilder card = propped(model, 0.07F);
    card.of({glm::vec3(0.62F), 0.7F, 0.0F, 0.25F}).box({}, {0.11F, 0.002F, 0.07F});
    card.of({{0.04F, 0.13F, 0.42F}, 0.7F, 0.0F, 0.2F}).box({0.0F, 0.0F, 0.05F}, {0.1102F, 0.0025F, 0.015F});
    card.of({glm::vec3(0.2F), 0.7F, 0.0F, 0.2F}).box({0.065F, 0.0F, -0.014F}, {0.03F, 0.0025F, 0.038F});
    card.of(kInk).ball({0.065F, 0.002F, -0.002F}, {0.014F, 0.002F, 0.017F}, 6);
    card.of(kInk).ball({0.065F, 0.002F, -0.037F}, {0.025F, 0.002F, 0.014F}, 6);
    card.of(terrain::kBrass).box({-0.075F, 0.0F, 0.008F}, {0.016F, 0.003F, 0.012F});
    for (const float z : {-0.025F, -0.045F}) card.of(kInk).box({-0.04F, 0.0F, z}, {0.052F, 0.0025F, 0.004F});
    add_fine_chain(model.of(kRedPaint),
                   {{0, 0.1F, 0.055F}, {-0.09F, 0.01F, 0.13F}, {-0.17F, 0.005F, 0.02F}, {-0.12F, 0.005F, -0.1F}});
}

void add_pendant(const terrain::MeshBuilder& model) {
    const terrain::MeshBuilder pendant = propped(model, 0.07F).of(terrain::kBrass);
    pendant.scaled({0.78F, 1.0F, 1.0F}).ring(0.06F, 0.009F);
    pendant.of({{0.55F, 0.02F, 0.05F}, 1.0F, 0.25F, 0.1F}).ball({}, {0.044F, 0.02F, 0.057F}, 10);
    pendant.at({0.0F, 0.0F, 0.078F}).ring(0.013F, 0.004F, 8);
    add_fine_chain(model.of(terrain::kBrass), {{0, 0.11F, 0.07F},
                                               {0.09F, 0.01F, 0.11F},
                                               {0.16F, 0.005F, 0.0F},
                                               {0.06F, 0.005F, -0.13F},
                                               {-0.1F, 0.005F, -0.11F},
                                               {-0.15F, 0.005F, 0.03F},
                                               {-0.08F, 0.01F, 0.11F},
                                               {0, 0.11F, 0.07F}});
}

// Those that are not in gear.cpp.
struct ItemModel {
    std::string_view shape;
    void (*add)(const terrain::MeshBuilder&);
    bool is_flat = false;
};

constexpr auto kItemModels = std::to_array<ItemModel>({
    {"battery", add_battery},
    {"key", add_key, true},
    {"amulet", add_amulet},
    {"notebook", add_notebook, true},
    {"ration", add_ration},
    {"coin", add_coin, true},
    {"figurine", add_figurine},
    {"flowers", add_flowers},
    {"watch", add_watch, true},
    {"bag", add_bag},
    {"vial", add_vial},
    {"card_key", add_card_key, true},
    {"pendant", add_pendant, true},
});

const ItemModel* model_of(const rules::ItemKind& kind) {
    const auto* const found = std::ranges::find(kItemModels, kind.shape(), &ItemModel::shape);
    return found == kItemModels.end() ? nullptr : found;
}

}  // namespace

void add_item_rest(const terrain::MeshBuilder& model, const rules::ItemKind& kind) {
    if (const ItemModel* own = model_of(kind); own == nullptr || !own->is_flat) return;
    terrain::VisualRng rng(2);
    model.of({glm::vec3(0.05F), 0.1F, 0.0F, 1.0F, terrain::Surface::Wall})
        .stone({0.0F, 0.01F, 0.05F}, glm::vec3(0.04F), rng);
}

void add_item(const terrain::MeshBuilder& model, const rules::ItemKind& kind) {
    if (!kind.is_supply()) return add_object(model, kind);
    const ItemModel* own = model_of(kind);
    return own != nullptr ? own->add(model.grimy()) : add_gear(model.grimy(), kind.shape());
}

}  // namespace shadowlight::scene
