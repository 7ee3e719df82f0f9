// A walker: a tub-pusher, bent double, with his arms locked out in front. All that is left of the tub is its handle,
// which his hands have grown round, and which he brings down on what is in his way.
#include "scene/models/body_parts.hpp"
#include "scene/models/workwear.hpp"

namespace shadowlight::scene {
namespace {

struct WalkerStance {
    glm::vec3 hips;
    float stoop;
    float nod;
    float gape;
    float arms;  // degrees above level
    float cant;  // of the handle
    float feet;  // how far back
};

// clang-format off
constexpr KeyPoses<WalkerStance> kWalkerStances{
    //             hips                   stoop   nod     gape  arms     cant    feet
    .idle      = {{0.0F, 0.50F, 0.26F}, 54.0F, -14.0F, 0.4F, -24.0F,   3.0F, 0.34F},
    .alert     = {{0.0F, 0.51F, 0.24F}, 50.0F,   8.0F, 0.9F, -20.0F,  -4.0F, 0.34F},
    .wound_up  = {{0.0F, 0.48F, 0.18F}, 24.0F,  -2.0F, 1.7F,  44.0F,  10.0F, 0.22F},
    .striking  = {{0.0F, 0.50F, 0.02F}, 52.0F,  14.0F, 1.9F,  -8.0F, -12.0F, 0.20F},
    .recoiling = {{0.0F, 0.50F, 0.30F}, 16.0F,  34.0F, 1.4F,   4.0F,  26.0F, 0.26F},
    .dead      = {{0.0F, 0.10F, 0.20F}, 88.0F, -60.0F, 1.0F,  -9.0F,   4.0F, 0.66F},
    .asleep    = WalkerStance{
                  {0.0F, 0.50F, 0.24F}, 66.0F, -62.0F, 0.3F, -66.0F,   0.0F, 0.24F},
};
// clang-format on

constexpr terrain::Material kWalkerShirt{{0.075F, 0.064F, 0.042F}, 0.0F};
constexpr terrain::Material kWalkerWaistcoat{{0.024F, 0.018F, 0.011F}, 0.05F};
constexpr terrain::Material kWalkerTrousers{{0.03F, 0.026F, 0.02F}, 0.0F};
constexpr Gait kWalkerGait{.strides_per_step = 1.0F, .reach = 0.15F, .lift = 0.06F};
constexpr float kWalkerReach = 0.42F;
constexpr float kWalkerGrip = 0.2F;  // from the middle of the handle to each hand

// His spine has come through the waistcoat, and has been bolted down.
void add_walker_back(const terrain::MeshBuilder& back, float breath) {
    add_garment(back.of(kWalkerWaistcoat),
                {{-0.08F, {0.0F, 0.0F}},
                 {-0.02F, {0.115F, 0.085F}},
                 {0.12F, {0.1F, 0.075F}, 0.02F},
                 {0.26F, {0.145F, 0.115F + 0.006F * breath}, 0.045F},
                 {0.38F, {0.17F, 0.125F + 0.006F * breath}, 0.05F},
                 {0.47F, {0.12F, 0.085F}, 0.03F},
                 {0.5F, {0.0F, 0.0F}}},
                0.09F);
    back.of(kProudFlesh).ball({0.015F, 0.37F, 0.125F}, {0.085F, 0.15F, 0.08F}, 7);
    for (int bone = 0; bone < 5; ++bone) {
        const auto up = static_cast<float>(bone);
        const glm::vec3 root(0.012F * std::sin(2.4F * up), 0.19F + 0.072F * up,
                             0.185F - 0.012F * (up - 2.5F) * (up - 2.5F));
        const glm::vec3 out(2.0F * root.x, 0.014F * up - 0.02F, 0.07F);
        back.of(kWorkIron).tube({{root, 0.01F}, {root + out, 0.008F}, {root + out, 0.02F}, {root + 1.25F * out, 0.0F}},
                                4);
    }
}

void add_walker_head(const terrain::MeshBuilder& head, float gape, Anatomy& anatomy) {
    add_gaunt_head(head.of(kWorkerSkin), gape, anatomy);
    const terrain::MeshBuilder cap = head.of(kWalkerWaistcoat).at({0.0F, 0.046F, 0.004F}).rolled(-7.0F).tipped(-8.0F);
    cap.scaled({1.0F, 1.0F, 1.25F}).lathe({{0.046F, -0.008F}, {0.064F, 0.012F}, {0.045F, 0.032F}, {0.0F, 0.038F}}, 8);
    cap.ball({0.0F, -0.006F, -0.06F}, {0.048F, 0.006F, 0.042F}, 6);
}

// Torn from the tub, brackets and all.
void add_tub_handle(const terrain::MeshBuilder& handle, Anatomy& anatomy) {
    handle.of(kWorkIron).tube({{{-0.37F, -0.13F, -0.07F}, 0.0F},
                               {{-0.36F, -0.04F, -0.03F}, 0.02F},
                               {{-0.32F, 0.0F, 0.0F}, 0.016F},
                               {{0.0F, 0.006F, 0.0F}, 0.015F},
                               {{0.32F, 0.0F, 0.0F}, 0.016F},
                               {{0.36F, -0.05F, -0.03F}, 0.02F},
                               {{0.35F, -0.2F, -0.06F}, 0.0F}},
                              5);
    for (const float side : {-1.0F, 1.0F}) {
        const terrain::MeshBuilder hand = handle.at({kWalkerGrip * side, 0.0F, 0.0F});
        hand.of(kProudFlesh).ball({0.0F, 0.002F, 0.012F}, {0.07F, 0.024F, 0.03F}, 5);
        for (const float x : {-0.033F, -0.011F, 0.011F, 0.033F})
            hand.of(kWorkerSkin)
                .tube({{{0.3F * x, 0.012F, 0.07F}, 0.012F},
                       {{x, 0.034F, 0.0F}, 0.011F},
                       {{1.15F * x, 0.008F, -0.036F}, 0.009F},
                       {{1.1F * x, -0.06F, -0.02F}, 0.0F}},
                      4);
    }
    anatomy.weapons.push_back(handle.to_world({}));
}

}  // namespace

Anatomy add_walker(const terrain::MeshBuilder& model, const Figure& figure) {
    Anatomy anatomy{.eye_colour = angered({0.3F, 0.24F, 0.1F}, figure), .is_soiled = true, .shade = 0.48F};
    const WalkerStance stance = kWalkerStances.blended_for(figure);
    const float alive = liveliness_of(figure);
    const float breath = std::sin(figure.time * 2.3F);
    const float heave = kWalkerGait.sway(figure);
    // At a stand he still leans on the tub, and it still will not move.
    const float strain = alive * 0.018F * std::sin(figure.time * 1.15F);
    const glm::vec3 hips = stance.hips + glm::vec3(0.025F * heave, -0.02F * std::abs(heave), strain);
    const terrain::MeshBuilder back = model.at(hips).rolled(6.0F * heave).tipped(-stance.stoop + 1.5F * alive * breath);
    add_walker_back(back, breath);
    add_booted_legs(model.of(kWalkerTrousers), {hips, stance.feet, 0.1F * alive, 0.26F, 0.062F}, kWalkerGait, figure);
    anatomy.heart = back.to_world(0.3F * terrain::kUp);
    // He is still in the traces, and drags them.
    add_chain(model, carried_to(model, back, {0.1F, 0.3F, 0.12F}), {0.2F + 0.04F * heave, 0.02F, 0.62F},
              {0.07F, -0.14F * (1.0F - figure.fall), -0.08F}, 10);

    const glm::vec3 nape(0.0F, 0.55F, -0.045F);
    back.of(kWorkerSkin).tube({{{0.0F, 0.42F, 0.0F}, 0.05F}, {nape, 0.028F}}, 5);
    add_walker_head(back.at(nape)
                        .tipped(stance.stoop + stance.nod - gloating_of(figure))
                        .rolled(-9.0F + 12.0F * alive * twitch(figure.time * 0.6F, 141))
                        .scaled(1.3F),
                    stance.gape + 0.12F * alive * breath, anatomy);

    const terrain::MeshBuilder arms =
        model.at(carried_to(model, back, 0.4F * terrain::kUp)).tipped(stance.arms + 0.8F * gloating_of(figure));
    const terrain::MeshBuilder handle = arms.at({0.0F, 0.0F, -kWalkerReach}).rolled(stance.cant - 5.0F * heave);
    add_tub_handle(handle, anatomy);
    for (const float side : {-1.0F, 1.0F}) {
        const glm::vec3 shoulder = carried_to(model, back, {0.155F * side, 0.4F, 0.02F});
        const glm::vec3 wrist = carried_to(model, handle, {kWalkerGrip * side, 0.012F, 0.06F});
        const glm::vec3 elbow = glm::mix(shoulder, wrist, 0.5F) + glm::vec3(0.045F * side, 0.0F, 0.0F);
        add_clothed_limb(model.of(kWalkerShirt), shoulder, glm::mix(shoulder, elbow, 0.6F), elbow, 0.06F);
        model.of(kWorkerSkin).tube({{elbow, 0.03F}, {glm::mix(elbow, wrist, 0.3F), 0.036F}, {wrist, 0.02F}}, 5);
        for (const glm::vec3 point : {shoulder, elbow}) anatomy.extremities.push_back(model.to_world(point));
    }
    return anatomy;
}

}  // namespace shadowlight::scene
