#include "scene/models/objects.hpp"

#include "scene/models/gear.hpp"
#include "scene/models/treasure.hpp"
#include "terrain/mesh.hpp"
#include "terrain/space.hpp"

namespace shadowlight::scene {
namespace {

constexpr float kArtefactGlow = 0.3F;
constexpr terrain::Material kOldHide{{0.17F, 0.1F, 0.055F}, 0.35F, 0.0F, 0.8F};
constexpr terrain::Material kPlate{{0.32F, 0.33F, 0.35F}, 0.9F, 0.0F, 0.45F};
constexpr terrain::Material kWool{{0.2F, 0.185F, 0.17F}, 0.0F, 0.0F, 1.2F};
constexpr terrain::Material kVellum{{0.6F, 0.53F, 0.38F}, 0.05F, 0.0F, 0.6F};
constexpr terrain::Material kOldGold{{0.75F, 0.48F, 0.09F}, 0.9F, 0.03F, 0.25F};
constexpr terrain::Material kGemstone{glm::vec3(0.6F), 1.0F, 0.7F, 0.0F};
constexpr terrain::Material kBlackthorn{{0.14F, 0.09F, 0.05F}, 0.3F, 0.0F, 1.0F, terrain::Surface::Wood};

void add_found_bow(const terrain::MeshBuilder& model) {
    add_bow(model.at(0.24F * terrain::kUp).rolled(35.0F).turned(-80.0F).scaled({2.0F, 0.85F, 1.6F}), 0.0F);
}

void add_cuirass(const terrain::MeshBuilder& model) {
    const terrain::MeshBuilder plate = model.at(0.02F * terrain::kUp).tipped(14.0F).of(kPlate);
    const terrain::MeshBuilder body = plate.scaled({1.0F, 1.0F, 0.68F});
    body.lathe({{0.125F, 0.0F},
                {0.1F, 0.06F},
                {0.1F, 0.06F},
                {0.13F, 0.17F},
                {0.135F, 0.25F},
                {0.09F, 0.31F},
                {0.05F, 0.32F},
                {0.055F, 0.345F}},
               10);
    body.of(terrain::kPitch).lathe({{0.055F, 0.343F}, {0.0F, 0.33F}}, 10);
    body.of(kOldHide).at(0.065F * terrain::kUp).ring(0.103F, 0.013F, 10);
    plate.of(terrain::kBrass).box({0.0F, 0.065F, -0.078F}, {0.018F, 0.017F, 0.006F});
    for (const float side : {-1.0F, 1.0F}) {
        plate.at({0.135F * side, 0.275F, 0.0F}).rolled(32.0F * side).ball({}, {0.065F, 0.034F, 0.062F});
        plate.of(terrain::kPitch).ball({0.122F * side, 0.22F, 0.0F}, {0.022F, 0.045F, 0.04F}, 6);
    }
}

void add_helm(const terrain::MeshBuilder& model) {
    const terrain::MeshBuilder helm = model.tipped(8.0F).of(kPlate);
    helm.lathe({{0.105F, 0.0F}, {0.098F, 0.06F}, {0.1F, 0.16F}, {0.075F, 0.225F}, {0.0F, 0.275F}}, 12);
    helm.of(terrain::kBrass).at(0.165F * terrain::kUp).ring(0.1F, 0.008F, 12);
    helm.of(terrain::kBrass).box({0.0F, 0.09F, -0.1F}, {0.009F, 0.075F, 0.006F});
    for (const float bearing : {-26.0F, 26.0F})
        helm.turned(bearing).of(terrain::kPitch).box({0.0F, 0.132F, -0.094F}, {0.031F, 0.009F, 0.008F});
}

// It stands as if someone small were still in it.
void add_cloak(const terrain::MeshBuilder& model) {
    constexpr int kSides = 16;
    const terrain::MeshBuilder cloth = model.of(kWool);
    std::vector<glm::vec3> folds;
    for (const glm::vec3 tier :
         {glm::vec3(0.21F, 0.0F, 0.22F), {0.14F, 0.06F, 0.2F}, {0.11F, 0.19F, 0.1F}, {0.045F, 0.25F, 0.0F}})
        for (int side = 0; side < kSides; ++side) {
            const float radius = tier.x * (1.0F + (side % 2 == 0 ? tier.z : -tier.z));
            folds.push_back(terrain::at_height(
                radius * terrain::toward_bearing(-360.0F * static_cast<float>(side) / kSides), tier.y));
        }
    cloth.add_skin(folds, kSides);
    cloth.at(0.22F * terrain::kUp)
        .tipped(12.0F)
        .lathe({{0.04F, 0.0F}, {0.075F, 0.05F}, {0.06F, 0.12F}, {0.0F, 0.185F}}, 9);
    cloth.of(terrain::kPitch).ball({0.0F, 0.29F, -0.036F}, {0.042F, 0.052F, 0.03F});
    cloth.of(kOldGold).ball({0.0F, 0.21F, -0.095F}, {0.02F, 0.02F, 0.01F}, 6);
}

void add_gauntlets(const terrain::MeshBuilder& model) {
    for (const float side : {-1.0F, 1.0F}) {
        const terrain::MeshBuilder glove =
            model.at({0.07F * side, 0.0F, 0.03F * side}).rolled(12.0F * side).scaled({side, 1.0F, 0.6F}).of(kOldHide);
        glove.lathe({{0.06F, 0.0F}, {0.036F, 0.08F}, {0.05F, 0.13F}, {0.048F, 0.165F}, {0.0F, 0.175F}}, 8);
        glove.of(kPlate).at(0.075F * terrain::kUp).ring(0.039F, 0.008F, 8);
        for (const float x : {-0.035F, -0.012F, 0.012F, 0.035F})
            glove.tube({{{x, 0.15F, 0.0F}, 0.014F},
                        {{1.3F * x, 0.21F, -0.01F}, 0.013F},
                        {{1.4F * x, 0.255F - 0.7F * std::abs(x), -0.05F}, 0.008F}},
                       5);
        glove.tube({{{-0.03F, 0.1F, 0.0F}, 0.018F}, {{-0.075F, 0.165F, -0.04F}, 0.01F}}, 5);
    }
}

void add_finger_ring(const terrain::MeshBuilder& model) {
    model.of(kWool).ball(0.015F * terrain::kUp, {0.11F, 0.035F, 0.11F});
    const terrain::MeshBuilder band = model.at(0.1F * terrain::kUp).tipped(12.0F);
    band.of(kOldGold).tipped(90.0F).ring(0.055F, 0.012F, 14);
    band.of(kGemstone)
        .at(0.055F * terrain::kUp)
        .lathe({{0.01F, 0.0F}, {0.034F, 0.028F}, {0.034F, 0.028F}, {0.018F, 0.046F}, {0.0F, 0.046F}}, 6);
}

void add_necklace(const terrain::MeshBuilder& model) {
    model.of(kOldGold).at({0.0F, 0.012F, 0.06F}).scaled({0.8F, 1.0F, 1.2F}).ring(0.11F, 0.006F, 14);
    add_amulet(model.at({0.0F, 0.085F, -0.06F}).tipped(25.0F));
}

void add_horn_lantern(const terrain::MeshBuilder& model) {
    const terrain::MeshBuilder brass = model.of(terrain::kBrass);
    brass.lathe({{0.075F, 0.0F}, {0.075F, 0.025F}, {0.075F, 0.025F}, {0.0F, 0.04F}}, 6);
    brass.lathe({{0.0F, 0.18F}, {0.08F, 0.18F}, {0.08F, 0.18F}, {0.02F, 0.245F}, {0.0F, 0.25F}}, 6);
    brass.at(0.28F * terrain::kUp).tipped(90.0F).ring(0.038F, 0.005F, 8);
    for (const float bearing : {30.0F, 90.0F, 150.0F, 210.0F, 270.0F, 330.0F})
        brass.turned(bearing).beam({0.0F, 0.02F, 0.064F}, {0.0F, 0.185F, 0.064F}, {0.005F, 0.005F});
    model.of({terrain::kFlame.colour, 0.5F, 1.2F, 0.6F}).ball(0.108F * terrain::kUp, {0.054F, 0.08F, 0.054F});
}

void add_scroll(const terrain::MeshBuilder& model) {
    const terrain::MeshBuilder sheet = model.at(0.1F * terrain::kUp).tipped(-40.0F).of(kVellum);
    sheet.box({}, {0.105F, 0.002F, 0.12F});
    for (const float z : {-0.12F, 0.12F}) {
        sheet.rod({-0.11F, 0.012F, z}, {0.11F, 0.012F, z}, 0.024F, 8);
        sheet.of(kBlackthorn).rod({-0.15F, 0.012F, z}, {0.15F, 0.012F, z}, 0.01F);
    }
    for (const float z : {-0.06F, -0.03F, 0.0F, 0.03F, 0.06F})
        sheet.of(terrain::kPitch).box({0.15F * z, 0.002F, z}, {0.07F + 0.2F * z, 0.001F, 0.003F});
}

void add_tome(const terrain::MeshBuilder& model) {
    const terrain::MeshBuilder book = model.at(0.09F * terrain::kUp).turned(15.0F).tipped(-28.0F).of(kOldHide);
    book.of(kVellum).box({}, {0.098F, 0.026F, 0.128F});
    for (const float y : {-0.03F, 0.03F}) book.box(y * terrain::kUp, {0.106F, 0.006F, 0.138F});
    book.rod({0.098F, 0.0F, -0.138F}, {0.098F, 0.0F, 0.138F}, 0.037F, 8);
    const terrain::MeshBuilder gilt = book.of(kOldGold);
    gilt.box(0.037F * terrain::kUp, {0.009F, 0.002F, 0.085F});
    gilt.box({0.0F, 0.037F, 0.03F}, {0.05F, 0.0025F, 0.009F});
    for (const float z : {-0.08F, 0.08F}) gilt.box({-0.09F, 0.0F, z}, {0.02F, 0.039F, 0.011F});
}

void add_coins(const terrain::MeshBuilder& model) {
    terrain::VisualRng rng(8);
    const terrain::MeshBuilder gold = model.of(kOldGold);
    gold.lathe({{0.13F, 0.0F}, {0.07F, 0.04F}, {0.0F, 0.075F}}, 8);
    for (int coin = 0; coin < 14; ++coin) {
        const float out = rng.between(0.02F, 0.18F);
        gold.turned(rng.spread(180.0F))
            .at({0.0F, std::max(0.085F - 0.55F * out, 0.012F), -out})
            .tipped(rng.between(-50.0F, 0.0F))
            .lathe({{0.03F, 0.0F}, {0.03F, 0.007F}, {0.03F, 0.007F}, {0.0F, 0.007F}}, 7);
    }
    gold.rod({0.11F, 0.0F, 0.05F}, {0.115F, 0.12F, 0.05F}, 0.03F, 7);
}

void add_loaf(const terrain::MeshBuilder& model) {
    model.of(terrain::kSteel)
        .lathe({{0.12F, 0.0F}, {0.18F, 0.028F}, {0.18F, 0.028F}, {0.12F, 0.012F}, {0.0F, 0.012F}}, 12);
    const terrain::MeshBuilder loaf = model.at({-0.02F, 0.055F, 0.03F}).turned(20.0F);
    loaf.of({{0.36F, 0.18F, 0.06F}, 0.15F, 0.0F, 1.0F}).ball({}, {0.125F, 0.062F, 0.07F}, 10);
    for (const float x : {-0.055F, 0.0F, 0.055F})
        loaf.of(kVellum)
            .at({x, 0.036F - 0.12F * std::abs(x), 0.0F})
            .turned(25.0F)
            .ball({}, {0.011F, 0.028F, 0.052F}, 5);
    model.of({{0.3F, 0.05F, 0.03F}, 0.6F, 0.0F, 0.4F}).ball({0.08F, 0.05F, -0.075F}, glm::vec3(0.038F));
}

void add_found_wand(const terrain::MeshBuilder& model) {
    add_wand(model.at({-0.1F, 0.045F, 0.0F}).rolled(45.0F).scaled({1.8F, 1.1F, 1.8F}));
}

void add_casket(const terrain::MeshBuilder& model) {
    add_chest_body(model.scaled(0.5F));
    add_chest_lid(model.scaled(0.5F), 0.0F, 0.0F);
}

void add_undyed(const terrain::MeshBuilder& model, rules::ItemType type) {
    switch (type) {
        case rules::ItemType::Weapon: return add_gear(model, "sword");
        case rules::ItemType::Offhand: return add_gear(model, "shield");
        case rules::ItemType::Ranged: return add_found_bow(model);
        case rules::ItemType::Armour: return add_cuirass(model);
        case rules::ItemType::Helmet: return add_helm(model);
        case rules::ItemType::Cloak: return add_cloak(model);
        case rules::ItemType::Gloves: return add_gauntlets(model);
        case rules::ItemType::Boots: return add_gear(model, "boots");
        case rules::ItemType::Ring: return add_finger_ring(model);
        case rules::ItemType::Amulet: return add_necklace(model);
        case rules::ItemType::Light: return add_horn_lantern(model);
        case rules::ItemType::Scroll: return add_scroll(model);
        case rules::ItemType::Book: return add_tome(model);
        case rules::ItemType::Flask: return add_gear(model.scaled(0.85F), "tonic");
        case rules::ItemType::Gold: return add_coins(model);
        case rules::ItemType::Ammunition: return add_gear(model, "arrows");
        case rules::ItemType::Food: return add_loaf(model);
        case rules::ItemType::Wand: return add_found_wand(model);
        case rules::ItemType::Container: return add_casket(model);
        case rules::ItemType::Supply: return;
    }
}

}  // namespace

void add_object(const terrain::MeshBuilder& model, const rules::ItemKind& kind) {
    add_undyed(model.dyed(tint_of(kind.colour), kind.artefact ? kArtefactGlow : 0.0F), kind.type);
}

void add_wand(const terrain::MeshBuilder& model) {
    model.of(kBlackthorn)
        .curve({{-0.06F * terrain::kUp, 0.013F},
                {{0.004F, 0.08F, 0.0F}, 0.011F},
                {{-0.008F, 0.17F, 0.004F}, 0.009F},
                {(kWandLength - 0.03F) * terrain::kUp, 0.008F}},
               6, 2);
    for (const float y : {-0.055F, 0.05F}) model.of(terrain::kBrass).at(y * terrain::kUp).ring(0.013F, 0.004F, 7);
    model.of(kGemstone)
        .at(kWandLength * terrain::kUp)
        .lathe({{0.0F, -0.04F}, {0.02F, -0.008F}, {0.02F, -0.008F}, {0.0F, 0.045F}}, 5);
}

}  // namespace shadowlight::scene
