// What the workers left behind.
#include "scene/models/ironwork.hpp"
#include "scene/models/machines.hpp"
#include "terrain/mesh.hpp"
#include "terrain/space.hpp"

namespace shadowlight::scene {
namespace {

constexpr terrain::Material kDeadHand{{0.15F, 0.145F, 0.12F}, 0.0F, 0.0F, 0.5F};
constexpr terrain::Material kOverall{{0.02F, 0.025F, 0.033F}, 0.0F, 0.0F, 1.5F};
constexpr terrain::Material kTimeCard{{0.24F, 0.21F, 0.14F}, 0.0F, 0.0F, 0.4F};

terrain::MeshBuilder strewn(const terrain::MeshBuilder& model, float reach, terrain::VisualRng& rng) {
    const glm::vec3 place = rng.spread({reach, 0.0F, reach});
    return model.at(place).turned(rng.spread(180.0F));
}

void add_time_cards(const terrain::MeshBuilder& model, terrain::VisualRng& rng) {
    for (int card = 0; card < 9; ++card) {
        const terrain::MeshBuilder paper =
            strewn(model, 0.33F, rng).at(rng.between(0.012F, 0.02F) * terrain::kUp).tipped(90.0F + rng.spread(7.0F));
        add_flat_plate(paper.of(kTimeCard), {}, {0.05F, 0.072F});
        for (const float y : {0.045F, 0.015F, -0.015F})
            add_flat_plate(paper.of(terrain::kPitch).at({0.0F, 0.0F, -0.001F}), {0.0F, y},
                           {rng.between(0.02F, 0.04F), 0.002F});
    }
}

void add_spilt_tools(const terrain::MeshBuilder& model, terrain::VisualRng& rng) {
    add_spill(model.of(finish::kOil).at(0.006F * terrain::kUp), 0.36F, rng);
    const terrain::MeshBuilder spanner = strewn(model, 0.24F, rng).at(0.014F * terrain::kUp).of(finish::kIron);
    spanner.box({}, {0.12F, 0.006F, 0.012F});
    for (const float x : {-0.14F, 0.14F}) spanner.at({x, 0.0F, 0.0F}).ring(0.024F, 0.009F, 6);
    strewn(model, 0.24F, rng)
        .at(0.05F * terrain::kUp)
        .rolled(100.0F)
        .of(finish::kRedLead)
        .lathe({{0.0F, 0.0F}, {0.05F, 0.0F}, {0.05F, 0.07F}, {0.008F, 0.1F}, {0.003F, 0.2F}}, 8);
    for (int nut = 0; nut < 5; ++nut)
        strewn(model, 0.36F, rng).at(0.012F * terrain::kUp).of(finish::kRust).ring(0.016F, 0.008F, 6);
}

void add_slack_chain(const terrain::MeshBuilder& model, terrain::VisualRng& rng) {
    terrain::MeshBuilder link = model.turned(rng.spread(180.0F)).at({-0.15F, 0.016F, 0.25F}).of(finish::kRust);
    for (int count = 0; count < 12; ++count) {
        link.rolled(count % 2 == 0 ? 10.0F : 70.0F).scaled({1.0F, 1.0F, 1.6F}).ring(0.019F, 0.007F, 6);
        link = link.at({0.0F, 0.0F, -0.026F}).turned(rng.between(0.0F, 20.0F)).at({0.0F, 0.0F, -0.026F});
    }
}

void add_fallen_sheeting(const terrain::MeshBuilder& model, terrain::VisualRng& rng) {
    const terrain::MeshBuilder sheet = strewn(model, 0.08F, rng).of(finish::kBlueGrey);
    for (int rib = -4; rib < 4; ++rib)
        add_flat_plate(sheet.at({0.052F * static_cast<float>(rib), 0.024F, 0.0F})
                           .rolled(rib % 2 == 0 ? 28.0F : -28.0F)
                           .tipped(90.0F),
                       {}, {0.03F, rng.between(0.25F, 0.3F)});
    strewn(model, 0.1F, rng).of(finish::kRust).rod({-0.3F, 0.02F, 0.0F}, {0.3F, 0.07F, 0.0F}, 0.02F);
}

// Laid out as if their wearer had sunk through the floor.
void add_empty_overalls(const terrain::MeshBuilder& model, terrain::VisualRng& rng) {
    const terrain::MeshBuilder floor = model.turned(rng.spread(180.0F));
    add_spill(floor.of(finish::kBlood).at({0.0F, 0.006F, -0.1F}), 0.33F, rng);
    const terrain::MeshBuilder cloth = floor.of(kOverall).scaled({1.0F, 0.4F, 1.0F});
    cloth.ball({0.0F, 0.04F, -0.09F}, {0.11F, 0.09F, 0.17F});
    for (const float side : {-1.0F, 1.0F}) {
        const glm::vec3 ankle(0.11F * side + rng.spread(0.04F), 0.04F, 0.36F);
        cloth.curve({{{0.04F * side, 0.04F, 0.0F}, 0.06F}, {{0.1F * side, 0.04F, 0.18F}, 0.05F}, {ankle, 0.04F}}, 6, 2);
        cloth.curve({{{0.07F * side, 0.04F, -0.19F}, 0.045F},
                     {{0.21F * side, 0.04F, -0.17F}, 0.035F},
                     {{0.27F * side, 0.04F, rng.between(-0.32F, 0.0F)}, 0.03F}},
                    6, 2);
        floor.of(finish::kOil).ball(ankle + glm::vec3(0.025F * side, -0.01F, 0.025F), {0.06F, 0.03F, 0.032F}, 6);
    }
    floor.of(finish::kYellow)
        .at({0.02F, 0.015F, -0.34F})
        .lathe({{0.085F, 0.0F}, {0.062F, 0.012F}, {0.052F, 0.055F}, {0.0F, 0.078F}}, 9);
}

void add_broken_pallet(const terrain::MeshBuilder& model, terrain::VisualRng& rng) {
    const terrain::MeshBuilder pallet = strewn(model, 0.04F, rng).of(finish::kOldDeal);
    for (const float z : {-0.2F, 0.2F}) pallet.beam({-0.28F, 0.015F, z}, {0.28F, 0.015F, z}, {0.016F, 0.022F});
    for (const float x : {-0.23F, -0.1F, 0.08F, 0.22F})
        pallet.beam({x, 0.04F, -0.27F}, {x + rng.spread(0.04F), 0.038F, rng.between(0.05F, 0.28F)}, {0.04F, 0.007F});
}

}  // namespace

void add_dead_arm(const terrain::MeshBuilder& model) {
    const terrain::MeshBuilder skin = model.of(kDeadHand);
    skin.tube({{{}, 0.025F}, {0.06F * terrain::kUp, 0.024F}, {0.16F * terrain::kUp, 0.014F}}, 6);
    skin.ball(0.185F * terrain::kUp, {0.028F, 0.036F, 0.012F}, 6);
    for (const float x : {-0.02F, -0.007F, 0.007F, 0.02F})
        skin.tube({{{x, 0.2F, 0.0F}, 0.007F},
                   {{1.7F * x, 0.25F, -0.004F}, 0.006F},
                   {{1.9F * x, 0.28F - std::abs(x), -0.025F}, 0.003F}},
                  4);
    skin.tube({{{0.018F, 0.17F, 0.0F}, 0.008F}, {{0.052F, 0.205F, -0.015F}, 0.004F}}, 4);
}

void add_plant_litter(const terrain::MeshBuilder& model, terrain::VisualRng& rng) {
    constexpr std::array kLitter{add_time_cards,      add_spilt_tools,    add_slack_chain,
                                 add_fallen_sheeting, add_empty_overalls, add_broken_pallet};
    kLitter[rng.int_between(0, kLitter.size() - 1)](model, rng);
}

}  // namespace shadowlight::scene
