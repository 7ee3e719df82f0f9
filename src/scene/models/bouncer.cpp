// A bouncer: a man who went into the tumbling drum, balled up in its staves and bound with wire. It turns over once in
// each bound, so that it always comes to rest with his face to the front.
#include <glm/gtc/constants.hpp>

#include "scene/models/body_parts.hpp"
#include "scene/models/workwear.hpp"

namespace shadowlight::scene {
namespace {

struct BouncerStance {
    glm::vec3 middle;
    float tip;     // degrees by which the face is raised
    float squash;  // its height, as a share of its width
    float burst;   // how far the staves have sprung
    float gape;
    glm::vec3 wrist;  // from the middle
};

// clang-format off
constexpr KeyPoses<BouncerStance> kBouncerStances{
    //             middle                  tip    squash burst  gape  wrist
    .idle      = {{0.0F, 0.31F,  0.00F},  22.0F, 1.00F, 0.00F, 0.5F, {0.36F, -0.16F, -0.12F}},
    .alert     = {{0.0F, 0.32F,  0.00F},  28.0F, 1.00F, 0.10F, 1.1F, {0.37F, -0.04F, -0.20F}},
    .wound_up  = {{0.0F, 0.26F,  0.16F},  44.0F, 0.80F, 0.40F, 1.6F, {0.42F,  0.24F,  0.02F}},
    .striking  = {{0.0F, 0.64F, -0.22F},   6.0F, 1.05F, 1.00F, 2.0F, {0.30F,  0.08F, -0.38F}},
    .recoiling = {{0.0F, 0.34F,  0.14F},  62.0F, 0.92F, 0.25F, 1.5F, {0.30F,  0.10F, -0.22F}},
    .dead      = {{0.0F, 0.11F,  0.00F},  34.0F, 0.40F, 1.30F, 1.0F, {0.48F, -0.10F, -0.12F}},
    .asleep    = BouncerStance{
                  {0.0F, 0.30F,  0.00F}, -14.0F, 1.00F, 0.00F, 0.2F, {0.34F, -0.24F, -0.04F}},
};
// clang-format on

constexpr terrain::Material kDrumStave{{0.03F, 0.027F, 0.018F}, 0.15F};
constexpr terrain::Material kDrumWire{{0.09F, 0.07F, 0.05F}, 0.6F};
constexpr terrain::Material kTumbledFlesh{{0.035F, 0.017F, 0.013F}, 0.45F};
constexpr float kDrumRadius = 0.29F;

// They run from side to side, bowed like a barrel's, and leave a gap for the face.
void add_drum_staves(const terrain::MeshBuilder& drum, float burst) {
    constexpr int kStaves = 11;
    terrain::VisualRng rng(151);
    for (int stave = 0; stave < kStaves; ++stave) {
        const float round = 33.0F + 29.4F * static_cast<float>(stave) + rng.spread(3.0F);
        const terrain::MeshBuilder plank = drum.of({kDrumStave.colour * rng.between(0.6F, 1.7F), kDrumStave.gloss})
                                               .tipped(round)
                                               .at({rng.spread(0.03F), 0.0F, -burst * rng.between(0.03F, 0.13F)})
                                               .rolled(rng.spread(7.0F + 26.0F * burst));
        std::vector<glm::vec3> wood;
        for (const float along : {-1.0F, -0.55F, 0.0F, 0.55F, 1.0F}) {
            const float radius = kDrumRadius * (1.0F - 0.42F * along * along);
            const float half_width = 0.2F * radius;
            for (const glm::vec2 corner : {glm::vec2(-1.0F, 0.0F), {1.0F, 0.0F}, {0.0F, 1.0F}}) {
                const float splinter = along * along * along * rng.between(0.0F, 0.09F);
                wood.emplace_back(0.24F * along + splinter, corner.x * half_width, 0.02F * corner.y - radius);
            }
        }
        plank.add_skin(std::move(wood), 3);
    }
}

// Two hoops, and a tangle of wire with its ends sticking out.
void add_drum_bindings(const terrain::MeshBuilder& drum, float burst) {
    const terrain::MeshBuilder axle = drum.rolled(90.0F).scaled(1.0F + 0.22F * burst);
    for (const float side : {-1.0F, 1.0F})
        axle.of(kWorkIron)
            .tipped(5.0F * side)
            .lathe({{0.268F + 0.008F * side, 0.15F * side - 0.018F}, {0.268F - 0.008F * side, 0.15F * side + 0.018F}},
                   11);
    terrain::VisualRng rng(152);
    std::vector<terrain::Joint> wire;
    for (int bend = 0; bend < 26; ++bend) {
        const float along =
            rng.between(0.085F, 0.12F) * (bend < 13 ? -1.0F : 1.0F) + 0.05F * std::sin(0.4F * static_cast<float>(bend));
        const glm::vec2 out = terrain::toward_bearing(37.0F * static_cast<float>(bend));
        wire.push_back({terrain::at_height(out * rng.between(0.29F, 0.315F), along), 0.004F});
        if (bend % 2 == 0)
            add_spike(axle.of(kDrumWire), wire.back().position, terrain::at_height(0.06F * out, rng.spread(0.06F)),
                      0.006F);
    }
    axle.of(kDrumWire).tube(wire, 3);
}

// His ribs have sprung round his face. His shins are folded over his back, and his feet stick out between the staves.
void add_bouncer_bones(const terrain::MeshBuilder& drum, const Figure& figure) {
    for (const float side : {-1.0F, 1.0F}) {
        for (const float y : {-0.085F, -0.035F, 0.015F, 0.065F})
            drum.of(kWorkerSkin)
                .tube({{{0.23F * side, y, -0.11F}, 0.012F},
                       {{0.17F * side, 1.1F * y, -0.21F}, 0.012F},
                       {{0.11F * side, y + 0.012F * side, -0.265F}, 0.009F},
                       {{0.07F * side, 0.8F * y + 0.02F * side, -0.28F}, 0.0F}},
                      3);
        const float spasm = 0.025F * liveliness_of(figure) * twitch(figure.time * 1.3F + side, 153);
        const glm::vec3 ankle(0.09F * side + spasm, 0.33F + 0.04F * side, 0.16F - 0.06F * side);
        drum.of(kWorkerSkin)
            .tube({{0.5F * ankle, 0.045F},
                   {ankle, 0.02F},
                   {ankle + glm::vec3(0.0F, 0.03F, 0.012F), 0.026F},
                   {ankle + glm::vec3(0.05F * side, 0.05F, -0.06F), 0.022F},
                   {ankle + glm::vec3(0.07F * side, 0.04F + spasm, -0.1F), 0.0F}},
                  5);
    }
}

}  // namespace

Anatomy add_bouncer(const terrain::MeshBuilder& model, const Figure& figure) {
    Anatomy anatomy{.eye_colour = angered({0.2F, 0.28F, 0.12F}, figure), .is_soiled = true, .shade = 0.42F};
    const BouncerStance stance = kBouncerStances.blended_for(figure);
    const float alive = liveliness_of(figure);
    const float bound = 0.26F * std::abs(std::sin(glm::pi<float>() * figure.steps)) * (1.0F - figure.fall);
    const float tumble = 360.0F * (figure.steps - std::round(figure.steps)) * (1.0F - figure.fall);
    const float rocking = alive * std::sin(figure.time * 2.7F);  // it never quite stopped
    const terrain::MeshBuilder drum = model.at(stance.middle + glm::vec3(0.0F, bound, 0.035F * rocking))
                                          .scaled({1.0F, stance.squash, 1.0F})
                                          .rolled(9.0F + 4.0F * alive * twitch(figure.time, 154))
                                          .tipped(stance.tip + 7.0F * rocking - tumble - gloating_of(figure));
    const float breath = 1.0F + 0.025F * alive * std::sin(figure.time * 4.3F);
    drum.of(kTumbledFlesh).ball({}, glm::vec3(0.27F, 0.235F, 0.235F) * breath, 9);

    add_drum_staves(drum, stance.burst);
    add_drum_bindings(drum, stance.burst);
    add_bouncer_bones(drum, figure);
    anatomy.heart = drum.to_world({});

    const terrain::MeshBuilder head =
        drum.at({0.0F, 0.025F, -0.235F - 0.08F * stance.burst}).rolled(-34.0F).scaled(1.4F);
    add_gaunt_head(head.of(kWorkerSkin), stance.gape, anatomy);

    for (const float side : {-1.0F, 1.0F}) {
        const glm::vec3 shoulder(0.2F * side, 0.03F, 0.0F);
        const glm::vec3 groping =
            0.04F * alive * terrain::noise(figure.time + 5.0F * side, 155) * glm::vec3(0.0F, 1.0F, 1.0F);
        const glm::vec3 wrist = on_side(side, stance.wrist) + groping;
        const glm::vec3 elbow = joint_between(shoulder, wrist, 0.19F, {side, 0.8F * side, 0.6F});
        add_limb(drum.of(kWorkerSkin), shoulder, elbow, wrist, 0.036F);
        add_claws(drum.of(kWorkerSkin).at(wrist).scaled(0.8F), {}, {0.1F * side, -0.1F, -1.0F}, -terrain::kUp, figure);
        anatomy.weapons.push_back(drum.to_world(wrist));
        anatomy.extremities.push_back(drum.to_world(elbow));
    }
    return anatomy;
}

}  // namespace shadowlight::scene
