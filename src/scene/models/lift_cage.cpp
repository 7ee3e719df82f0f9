#include "scene/models/lift_cage.hpp"

#include "scene/models/ironwork.hpp"
#include "terrain/architecture.hpp"
#include "terrain/mesh.hpp"
#include "terrain/space.hpp"

namespace shadowlight::scene {
namespace {

constexpr float kCageHalfWidth = 0.43F;
constexpr float kCageHalfWay = 0.245F;  // between the posts of a straight way in
constexpr float kCageEaves = kCageHead + 0.15F;
constexpr float kCageCrown = 1.58F;
constexpr float kCageCorner = 0.707F * (kCageHalfWidth + kCageHalfWay);  // from the middle
constexpr float kCageCornerHalfWidth = 0.707F * (kCageHalfWidth - kCageHalfWay);
constexpr float kGuideSetBack = 0.475F;
constexpr float kGuideAside = kCageHalfWay + 0.03F;
constexpr float kShaftMouth = 2.5F;
constexpr std::array kCageSides{0.0F, 90.0F, 180.0F, 270.0F};

void add_cage_side(const terrain::MeshBuilder& side) {
    const terrain::MeshBuilder frame = side.of(finish::kRedLead);
    const terrain::MeshBuilder brass = side.of(finish::kBronze);
    for (const float x : {-kCageHalfWay, kCageHalfWay}) {
        frame.box({x, 0.5F * kCageEaves, -kCageHalfWidth}, {0.016F, 0.5F * kCageEaves, 0.016F});
        for (const float y : {0.08F, kCageHead - 0.02F}) brass.box({x, y, -kCageHalfWidth}, {0.022F, 0.022F, 0.022F});
        // The bracket of an arch, and the rib of the dome.
        brass.curve({{{x, 0.93F, -kCageHalfWidth}, 0.008F},
                     {{0.75F * x, 1.05F, -kCageHalfWidth}, 0.008F},
                     {{0.0F, kCageHead, -kCageHalfWidth}, 0.008F}},
                    4);
        frame.curve({{{x, kCageEaves, -kCageHalfWidth}, 0.013F},
                     {{0.72F * x, 1.47F, -0.31F}, 0.013F},
                     {kCageCrown * terrain::kUp, 0.013F}},
                    4);
    }
    side.of(finish::kIron).box({0.0F, kCagePilots.y, -kCageHalfWidth}, {kCageHalfWay + 0.015F, 0.075F, 0.02F});
    for (const float y : {kCageHead, kCageEaves})
        brass.box({0.0F, y, -kCageHalfWidth}, {kCageHalfWay + 0.02F, 0.007F, 0.027F});

    const terrain::MeshBuilder corner = side.turned(45.0F).at({0.0F, kCagePilots.y, -kCageCorner});
    corner.of(finish::kRedLead).box({}, {kCageCornerHalfWidth, 0.075F, 0.012F});
    add_warning_stripes(corner.at({0.0F, 0.0F, -0.014F}), {}, {kCageCornerHalfWidth, 0.05F});
}

// A concertina, which is drawn from a post at the origin toward +x.
void add_folding_gate(const terrain::MeshBuilder& post, float width) {
    constexpr int kTiers = 5;
    constexpr float kTier = 0.2F;
    const terrain::MeshBuilder steel = post.of({{0.11F, 0.075F, 0.03F}, 0.4F, 0.0F, 0.6F}).at(0.05F * terrain::kUp);
    steel.tube({{{width, 0.0F, 0.0F}, 0.007F}, {{width, kCageHead, 0.0F}, 0.007F}}, 4);
    for (const int phase : {0, 1}) {
        for (int tier = 0; tier < kTiers; ++tier) {
            const auto joint = [&](int at) {
                return terrain::Joint{{(at + phase) % 2 == 0 ? 0.0F : width, kTier * static_cast<float>(at), 0.0F},
                                      0.0045F};
            };
            steel.tube({joint(tier), joint(tier + 1)}, 3);
        }
    }
}

void add_lift_guides(const terrain::MeshBuilder& side) {
    constexpr float kBrace = 0.5F;
    for (const float x : {-kGuideAside, kGuideAside}) {
        side.box({x, 0.5F * kShaftMouth, -kGuideSetBack}, {0.024F, 0.5F * kShaftMouth, 0.02F});
        add_casting(side, {x, 0.07F, -kGuideSetBack}, {0.04F, 0.07F, 0.024F}, 0.8F);
        add_rivet_heads(side.of(finish::kWorn).at({0.0F, 0.0F, -kGuideSetBack - 0.02F}), {x, 0.16F}, {x, 1.3F}, 10);
        for (const float y : {1.5F, 1.5F + kBrace})
            side.beam({x, y, -kGuideSetBack}, {-x, y + kBrace, -kGuideSetBack}, {0.012F, 0.006F});
    }
    for (const float y : {1.5F, 1.5F + kBrace}) {
        side.box({0.0F, y, -kGuideSetBack}, {kGuideAside, 0.018F, 0.014F});
        side.beam({kGuideAside, y, -kGuideSetBack}, {kGuideSetBack, y, -kGuideAside}, {0.018F, 0.012F});
    }
}

// Higher than any head, the frame spreads out to carry the foot of the shaft and a winding wheel.
void add_shaft_collar(const terrain::MeshBuilder& side) {
    constexpr float kHalfWidth = 0.8F;
    constexpr glm::vec3 kSheave{0.0F, 2.02F, -0.6F};
    const terrain::MeshBuilder girder = side.of(finish::kRedLead);
    girder.box({0.0F, kShaftMouth, -kHalfWidth}, {kHalfWidth + 0.04F, 0.11F, 0.04F});
    add_warning_stripes(side.at({0.0F, kShaftMouth, -kHalfWidth - 0.042F}), {}, {kHalfWidth, 0.045F});
    side.of(finish::kBlueGrey)
        .box({0.0F, 0.5F * (kShaftMouth + terrain::kPlantRoof) + 0.1F, -kHalfWidth},
             {kHalfWidth, 0.5F * (terrain::kPlantRoof - kShaftMouth), 0.01F});
    for (const float x : {-1.0F, 1.0F}) {
        girder.beam({x * kGuideAside, 1.45F, -kGuideSetBack}, {x * 0.72F, kShaftMouth, -kHalfWidth}, {0.028F, 0.022F});
        side.of(finish::kWorn)
            .tube({{kSheave + glm::vec3(0.33F * x, 0.0F, 0.0F), 0.01F},
                   {{0.33F * x, kShaftMouth + 0.1F, kSheave.z}, 0.01F}},
                  4);
    }
    add_spoked_wheel(side.of(finish::kCream).at(kSheave), 0.35F, 0.026F, 8);
    side.rod(kSheave, {0.0F, kSheave.y, -kGuideSetBack}, 0.03F);
}

}  // namespace

void add_lift_headframe(const terrain::MeshBuilder& model) {
    model.of(finish::kIron).box({}, {0.5F, 0.012F, 0.5F});
    add_flat_plate(model.of(terrain::kPitch).at((kShaftMouth + 0.1F) * terrain::kUp).tipped(-90.0F), {},
                   glm::vec2(0.8F));
    for (const float bearing : kCageSides) {
        const terrain::MeshBuilder side = model.turned(bearing).of(finish::kIron);
        add_warning_stripes(side.at({0.0F, 0.014F, -0.465F}).tipped(90.0F), {}, {0.43F, 0.033F});
        add_lift_guides(side);
        add_shaft_collar(side);
    }
}

void add_lift_cage(const terrain::MeshBuilder& model) {
    const terrain::MeshBuilder deck = model.of(finish::kWorn);
    deck.box(0.02F * terrain::kUp, {kCageHalfWidth, 0.01F, kCageHalfWay});
    deck.box(0.019F * terrain::kUp, {kCageHalfWay, 0.01F, kCageHalfWidth});
    deck.turned(45.0F).box(0.018F * terrain::kUp, {0.475F, 0.01F, 0.13F});
    deck.turned(-45.0F).box(0.017F * terrain::kUp, {0.475F, 0.01F, 0.13F});
    model.of(finish::kBronze).at(0.028F * terrain::kUp).ring(0.2F, 0.007F, 16);
    for (const float bearing : kCageSides) add_cage_side(model.turned(bearing));
    model.of(finish::kBronze).at(1.47F * terrain::kUp).ring(0.35F, 0.009F, 16);
    model.of(finish::kIron)
        .lathe({{0.0F, kCageCrown - 0.04F},
                {0.09F, kCageCrown - 0.03F},
                {0.07F, kCageCrown + 0.04F},
                {0.0F, kCageCrown + 0.12F}},
               8);
    const terrain::MeshBuilder lamp = model.at(kCageLamp);
    lamp.of(finish::kIron).rod(0.05F * terrain::kUp, (kCageCrown - kCageLamp.y) * terrain::kUp, 0.006F, 4);
    lamp.of(finish::kCream).lathe({{0.0F, 0.045F}, {0.1F, 0.01F}, {0.1F, 0.01F}, {0.0F, 0.07F}}, 10);
}

void add_lift_gates(const terrain::MeshBuilder& model, float sides_shut, float corners_shut) {
    constexpr float kFolded = 0.035F;
    const auto add_pair = [&](const terrain::MeshBuilder& way, float half_width, float shut) {
        for (const float bearing : {0.0F, 180.0F})
            add_folding_gate(way.turned(bearing).at({-half_width, 0.0F, 0.0F}), glm::mix(kFolded, half_width, shut));
    };
    for (const float bearing : kCageSides) {
        add_pair(model.turned(bearing).at({0.0F, 0.0F, -kCageHalfWidth}), kCageHalfWay, sides_shut);
        add_pair(model.turned(bearing + 45.0F).at({0.0F, 0.0F, -kCageCorner}), kCageCornerHalfWidth, corners_shut);
    }
}

void add_lift_cables(const terrain::MeshBuilder& model) {
    for (const float bearing : {0.0F, 120.0F, 240.0F})
        model.of(finish::kWorn)
            .turned(bearing)
            .tube({{{0.04F, kCageCrown, 0.0F}, 0.011F}, {{0.06F, terrain::kPlantRoof, 0.0F}, 0.011F}}, 5);
}

}  // namespace shadowlight::scene
