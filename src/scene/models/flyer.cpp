// A flyer: a boiler suit that hangs by its collar from a hook, on a chain that goes up to nothing. The man has slipped
// down inside it, and looks out between the buttons.
#include "scene/models/body_parts.hpp"
#include "scene/models/workwear.hpp"

namespace shadowlight::scene {
namespace {

struct FlyerStance {
    glm::vec3 collar;
    float swing;  // degrees by which its legs are ahead of the hook
    float peer;   // how far out the face is
    float gape;
    glm::vec3 wrist;  // from the collar
    glm::vec3 cuff;   // of a trouser leg, likewise
};

// clang-format off
constexpr KeyPoses<FlyerStance> kFlyerStances{
    //             collar                  swing   peer   gape  wrist                     cuff
    .idle      = {{0.0F, 1.10F,  0.00F},  -2.0F, 0.00F, 0.3F, {0.17F, -0.56F, -0.04F}, {0.06F, -0.84F,  0.02F}},
    .alert     = {{0.0F, 1.10F,  0.00F},  -5.0F, 0.03F, 0.9F, {0.25F, -0.50F, -0.14F}, {0.07F, -0.83F,  0.04F}},
    .wound_up  = {{0.0F, 1.14F,  0.12F}, -22.0F, 0.05F, 1.6F, {0.44F,  0.02F, -0.10F}, {0.16F, -0.70F,  0.22F}},
    .striking  = {{0.0F, 1.04F, -0.30F},  10.0F, 0.10F, 2.0F, {0.19F, -0.26F, -0.36F}, {0.07F, -0.80F,  0.14F}},
    .recoiling = {{0.0F, 1.12F,  0.12F}, -26.0F, -0.02F, 1.2F, {0.24F, -0.40F, -0.26F}, {0.11F, -0.76F, -0.22F}},
    .dead      = {{0.0F, 0.07F,  0.34F},  88.0F, 0.00F, 1.2F, {0.36F, -0.30F,  0.03F}, {0.19F, -0.74F,  0.02F}},
    .asleep    = FlyerStance{
                  {0.0F, 1.08F,  0.00F},   0.0F, -0.05F, 0.0F, {0.14F, -0.57F,  0.00F}, {0.05F, -0.85F,  0.00F}},
};
// clang-format on

constexpr terrain::Material kBoilerSuit{{0.024F, 0.033F, 0.042F}, 0.0F};
constexpr terrain::Material kSuitFacing{{0.04F, 0.05F, 0.058F}, 0.0F};
constexpr float kFlyerChain = 0.45F;

// The top of the chain stays over its tile. It comes down with the suit.
void add_flyer_tackle(const terrain::MeshBuilder& model, glm::vec3 collar, const Figure& figure) {
    const terrain::MeshBuilder hook = model.of({2.0F * kWorkIron.colour, 0.7F}).at(collar).rolled(80.0F * figure.fall);
    hook.curve({{{-0.075F, 0.06F, -0.02F}, 0.0F},
                {{-0.06F, -0.02F, -0.03F}, 0.013F},
                {{0.01F, -0.04F, -0.035F}, 0.019F},
                {{0.055F, 0.03F, -0.01F}, 0.018F},
                {{0.005F, 0.1F, 0.0F}, 0.013F},
                {{0.0F, 0.15F, 0.0F}, 0.024F}},
               4, 2);
    const glm::vec3 eye = carried_to(model, hook, 0.15F * terrain::kUp);
    const glm::vec3 aloft(0.3F * eye.x, eye.y + kFlyerChain, 0.3F * eye.z - 0.12F * figure.pace);
    add_chain(model, eye, glm::mix(aloft, {0.4F, 0.03F, -0.1F}, figure.fall * figure.fall),
              {0.12F * figure.fall, 0.0F, 0.0F}, 8);
}

// Dragged up to a peak by the hook, and burst open down the front.
void add_flyer_trunk(const terrain::MeshBuilder& suit, float breath) {
    add_garment(suit,
                {{-0.52F, {0.0F, 0.0F}},
                 {-0.47F, {0.115F, 0.06F}},
                 {-0.38F, {0.085F, 0.055F}},
                 {-0.27F, {0.125F, 0.075F + 0.006F * breath}},
                 {-0.15F, {0.145F, 0.07F}},
                 {-0.07F, {0.085F, 0.05F}},
                 {0.0F, {0.025F, 0.025F}},
                 {0.02F, {0.0F, 0.0F}}},
                0.16F);
    suit.of(kGullet).ball({0.0F, -0.24F, -0.06F}, {0.075F, 0.17F, 0.03F}, 6);
    suit.of(kBootLeather)
        .at(-0.4F * terrain::kUp)
        .scaled({1.0F, 1.0F, 0.72F})
        .lathe({{0.1F, -0.015F}, {0.097F, 0.015F}}, 8);
    for (const float side : {-1.0F, 1.0F}) {
        add_sheet(suit.of(kSuitFacing),
                  {on_side(side, {0.008F, -0.04F, -0.045F}), on_side(side, {0.03F, -0.03F, -0.04F}),
                   on_side(side, {0.055F, -0.15F, -0.105F}), on_side(side, {0.125F, -0.12F, -0.075F}),
                   on_side(side, {0.066F, -0.27F, -0.11F}), on_side(side, {0.1F, -0.27F, -0.07F}),
                   on_side(side, {0.004F, -0.41F, -0.075F}), on_side(side, {0.025F, -0.41F, -0.07F})},
                  2);
        add_teeth(suit, on_side(side, {0.062F, -0.28F, -0.105F}), on_side(side, {0.02F, -0.38F, -0.085F}),
                  {-0.04F * side, 0.008F, -0.012F}, 4);
    }
}

// One leg is empty below the knee. A bare foot hangs out of the other.
void add_flyer_leg(const terrain::MeshBuilder& suit, float side, glm::vec3 cuff, Anatomy& anatomy) {
    const glm::vec3 hip(0.055F * side, -0.46F, 0.0F);
    const glm::vec3 knee = joint_between(hip, cuff, 0.195F, {0.2F * side, 0.0F, -1.0F});
    add_clothed_limb(suit, hip, knee, cuff, 0.054F);
    if (side > 0.0F) {
        suit.of(kWorkerSkin)
            .tube({{cuff + 0.02F * terrain::kUp, 0.018F},
                   {cuff + glm::vec3(0.0F, -0.03F, 0.008F), 0.024F},
                   {cuff + glm::vec3(-0.01F, -0.085F, -0.025F), 0.022F},
                   {cuff + glm::vec3(-0.016F, -0.12F, -0.035F), 0.0F}},
                  5);
    } else {
        for (const float x : {-0.02F, 0.0F, 0.02F})
            add_spike(suit, cuff + glm::vec3(x, 0.01F, -x), {x, 2.0F * x - 0.09F, 0.01F}, 0.018F);
        anatomy.leaks.push_back(suit.to_world(cuff));
    }
}

}  // namespace

Anatomy add_flyer(const terrain::MeshBuilder& model, const Figure& figure) {
    Anatomy anatomy{.eye_colour = angered({0.16F, 0.26F, 0.3F}, figure), .is_soiled = true, .shade = 0.26F};
    const FlyerStance stance = kFlyerStances.blended_for(figure);
    const float alive = liveliness_of(figure);
    const float pendulum = alive * std::sin(figure.time * 1.9F);
    const float jolt = Gait{2.0F}.sway(figure);  // over the joints of the rail
    const glm::vec3 collar = stance.collar + glm::vec3(0.025F * pendulum, 0.015F * jolt, 0.0F);
    const terrain::MeshBuilder suit =
        model.of(kBoilerSuit)
            .at(collar)
            .turned(16.0F * alive * (1.0F - figure.strike) * terrain::noise(figure.time * 0.4F, 142))
            .rolled(-3.0F * pendulum)
            .tipped(stance.swing - 14.0F * figure.pace);
    add_flyer_tackle(model, collar, figure);
    add_flyer_trunk(suit, std::sin(figure.time * 3.1F));
    anatomy.heart = suit.to_world(-0.3F * terrain::kUp);
    int salt = 147;
    for (const glm::vec3 rent : {glm::vec3(-0.11F, -0.44F, -0.02F), {0.12F, -0.3F, 0.03F}, {0.02F, -0.46F, 0.06F}})
        add_strand(model.in_world(), suit.to_world(rent), 0.3F * (1.0F - figure.fall) + 0.01F, 0.014F, figure, ++salt);

    const terrain::MeshBuilder head = suit.at({0.0F, -0.2F, -0.055F - stance.peer})
                                          .tipped(-alive * stance.swing - 8.0F - gloating_of(figure))
                                          .rolled(24.0F + 10.0F * alive * twitch(figure.time * 0.8F, 143))
                                          .scaled(1.15F);
    add_gaunt_head(head.of({{0.17F, 0.175F, 0.165F}, 0.3F}), stance.gape, anatomy);

    for (const float side : {-1.0F, 1.0F}) {
        const glm::vec3 trail(0.015F * pendulum, 0.0F, 0.08F * figure.pace + 0.03F * side * jolt);
        const glm::vec3 spasm = 0.02F * alive * twitch(figure.time + 3.0F * side, 144) * glm::vec3(0.0F, 1.0F, 1.0F);
        add_flyer_leg(suit, side, on_side(side, stance.cuff) + trail + spasm, anatomy);
        const glm::vec3 shoulder(0.125F * side, -0.14F, 0.0F);
        const glm::vec3 wrist = on_side(side, stance.wrist) + trail;
        const glm::vec3 elbow = joint_between(shoulder, wrist, 0.215F, {side, -0.3F, 0.6F});
        add_clothed_limb(suit, shoulder, elbow, wrist, 0.046F);
        add_claws(suit.of(kWorkerSkin).at(wrist).scaled(0.95F), {}, wrist - elbow, {-side, -0.2F, 0.5F}, figure);
        anatomy.weapons.push_back(suit.to_world(wrist));
        for (const glm::vec3 point : {shoulder, elbow}) anatomy.extremities.push_back(suit.to_world(point));
    }
    return anatomy;
}

}  // namespace shadowlight::scene
