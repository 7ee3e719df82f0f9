// A flitter: a flayed bat as broad as a passage, with a mouth where its face should be. It hangs at head height.
#include "scene/models/body_parts.hpp"
#include "scene/models/posing.hpp"

namespace shadowlight::scene {
namespace {

struct FlitterStance {
    glm::vec3 chest;
    float dive;  // degrees forward from upright
    float beat;  // how hard it flaps
    float lift;  // of its wings, in degrees
    float wrap;  // and how far forward they are
    float gape;
    glm::vec3 talon;
};

// clang-format off
constexpr KeyPoses<FlitterStance> kFlitterStances{
    //             chest                   dive    beat   lift    wrap    gape  talon
    .idle      = {{0.0F, 0.76F,  0.05F},  30.0F, 1.0F,   0.0F,   0.0F, 0.2F, {0.04F, -0.24F,  0.03F}},
    .alert     = {{0.0F, 0.72F,  0.00F},  20.0F, 0.9F,   4.0F,   6.0F, 0.6F, {0.06F, -0.23F, -0.05F}},
    .wound_up  = {{0.0F, 0.70F, -0.12F}, -10.0F, 0.1F,  38.0F,  -6.0F, 1.5F, {0.13F, -0.12F, -0.17F}},
    .striking  = {{0.0F, 0.68F, -0.42F},  10.0F, 0.3F,  10.0F,  30.0F, 1.5F, {0.08F, -0.04F, -0.20F}},
    .recoiling = {{0.0F, 0.70F,  0.25F}, -20.0F, 0.5F, -20.0F,  62.0F, 0.9F, {0.03F, -0.14F, -0.05F}},
    .dead      = {{0.0F, 0.05F,  0.00F}, -86.0F, 0.0F, -22.0F,  10.0F, 1.0F, {0.06F, -0.12F, -0.10F}},
};
// clang-format on

constexpr terrain::Material kFlitterBone{{0.13F, 0.1F, 0.08F}, 0.25F};
constexpr terrain::Material kFlitterWeb{{0.032F, 0.018F, 0.013F}, 0.08F};
constexpr float kWingBeat = 15.0F;  // radians a second

void add_flitter_head(const terrain::MeshBuilder& head, float gape, Anatomy& anatomy) {
    head.of(kRawFlesh).ball({0.0F, 0.0F, 0.012F}, {0.046F, 0.044F, 0.05F}, 7);
    // The whole face splits open, top to bottom.
    head.of(kGullet).ball({0.0F, -0.008F, -0.026F}, {0.018F + 0.014F * gape, 0.05F, 0.015F}, 6);
    anatomy.eyes.push_back(head.to_world({0.0F, -0.005F, -0.045F}));
    anatomy.weapons.push_back(anatomy.eyes.back());
    for (const float side : {-1.0F, 1.0F}) {
        const terrain::MeshBuilder cheek =
            head.at({(0.012F + 0.02F * gape) * side, 0.0F, -0.01F}).turned(side * 10.0F * gape);
        const glm::vec3 brow(0.0F, 0.04F, -0.036F);
        const glm::vec3 chin(0.0F, -0.056F, -0.046F);
        cheek.of(kFlitterBone)
            .tube({{{0.0F, 0.05F, 0.0F}, 0.0F},
                   {brow, 0.008F},
                   {{0.01F * side, -0.01F, -0.046F}, 0.01F},
                   {chin, 0.007F},
                   {chin - 0.03F * terrain::kUp, 0.0F}},
                  4);
        add_teeth(cheek, brow, chin, {-0.03F * side, 0.0F, -0.006F}, 7);
        add_webbed_fan(head.of(kRawFlesh), {0.028F * side, 0.025F, 0.02F},
                       {{0.05F * side, 0.15F, 0.0F}, {0.1F * side, 0.07F, 0.02F}}, kFlitterWeb);
    }
}

void add_flitter_wing(const terrain::MeshBuilder& chest, float side, const FlitterStance& stance, float stroke,
                      Anatomy& anatomy) {
    const terrain::MeshBuilder arm = chest.at({0.04F * side, 0.06F, 0.01F})
                                         .turned(-side * (stance.wrap + 22.0F * stance.beat * std::cos(stroke)))
                                         .rolled(-side * (stance.lift + 30.0F * stance.beat * std::sin(stroke)));
    const glm::vec3 elbow(0.1F * side, -0.02F, 0.02F);
    const glm::vec3 wrist(0.19F * side, 0.1F, -0.02F);
    add_limb(arm.of(kRawFlesh), {}, elbow, wrist, 0.022F);
    add_spike(arm, wrist, {-0.02F * side, 0.06F, -0.03F}, 0.008F);

    // The fingers trail the arm.
    const glm::vec3 trail = stance.beat * glm::vec3(0.0F, -0.07F * std::cos(stroke), -0.07F * std::sin(stroke));
    const glm::vec3 flank = carried_to(arm, chest, {0.02F * side, -0.13F, 0.02F});
    add_webbed_fan(arm, wrist,
                   {on_side(side, {0.43F, 0.04F, -0.04F}) + trail, on_side(side, {0.38F, -0.14F, -0.02F}) + trail,
                    on_side(side, {0.22F, -0.22F, 0.0F}) + 0.5F * trail, flank},
                   kFlitterWeb);
    add_sheet(arm.of(kFlitterWeb), {{}, elbow, flank, wrist}, 2);
    anatomy.extremities.push_back(arm.to_world(wrist));
}

}  // namespace

Anatomy add_flitter(const terrain::MeshBuilder& model, const Figure& figure) {
    Anatomy anatomy{.eye_colour = {0.09F, 0.01F, 0.006F}};
    const FlitterStance stance = kFlitterStances.blended_for(figure);
    const float stroke = kWingBeat * figure.time + 4.0F * figure.steps;
    const glm::vec3 jink(terrain::noise(figure.time * 1.3F, 95), terrain::noise(figure.time * 1.1F, 96), 0.0F);
    const terrain::MeshBuilder chest =
        model.of(kFlitterBone)
            .at(stance.chest + stance.beat * (0.1F * jink - 0.02F * std::sin(stroke) * terrain::kUp))
            .rolled(stance.beat * (30.0F * jink.x + 16.0F * Gait{}.sway(figure)))
            .tipped(-stance.dive - 14.0F * figure.pace);
    add_ribcage(chest.scaled(0.6F));
    chest.of(kRawFlesh).ball({0.0F, -0.01F, 0.0F}, {0.055F, 0.1F, 0.041F}, 7);
    chest.of(kRawFlesh).curve({{-0.08F * terrain::kUp, 0.026F},
                               {{0.0F, -0.17F, 0.02F}, 0.009F},
                               {{0.1F * jink.y, -0.27F, 0.04F}, 0.006F},
                               {{-0.1F * jink.x, -0.38F, 0.0F}, 0.0F}},
                              4, 2);
    anatomy.heart = chest.to_world({});

    const terrain::MeshBuilder head = chest.at({0.0F, 0.125F, -0.035F})
                                          .tipped(liveliness_of(figure) * (stance.dive - 6.0F))
                                          .rolled(25.0F * twitch(figure.time * 2.0F, 97))
                                          .scaled(1.25F);
    add_flitter_head(head, stance.gape, anatomy);

    for (const float side : {-1.0F, 1.0F}) {
        add_flitter_wing(chest, side, stance, stroke, anatomy);
        const glm::vec3 hip(0.025F * side, -0.09F, 0.0F);
        const glm::vec3 talon = on_side(side, stance.talon);
        const glm::vec3 knee = joint_between(hip, talon, 0.095F, {side, 0.3F, -0.4F});
        add_limb(chest.of(kRawFlesh), hip, knee, talon, 0.018F);
        add_claws(chest.at(talon).scaled(0.5F + 0.2F * figure.wind_up), {}, talon - knee, {0.1F, -0.6F, 1.0F}, figure);
        anatomy.weapons.push_back(chest.to_world(talon));
    }
    return anatomy;
}

}  // namespace shadowlight::scene
