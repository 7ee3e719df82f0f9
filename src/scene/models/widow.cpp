// A widow: a spider that fills a passage, slung low between its knees, with what was once a face among its eyes.
#include "scene/models/body_parts.hpp"
#include "scene/models/posing.hpp"

namespace shadowlight::scene {
namespace {

struct WidowStance {
    glm::vec3 thorax;
    float rear;  // degrees
    float tail;  // how far its abdomen is cocked, in degrees
    float gape;
    float reach;  // of the legs that it stands on: 0 has them closed over its belly
    glm::vec3 foreleg;
    float roll;
};

// clang-format off
constexpr KeyPoses<WidowStance> kWidowStances{
    //             thorax                  rear    tail    gape  reach  foreleg                   roll
    .idle      = {{0.0F, 0.42F,  0.00F},  -4.0F,  30.0F, 0.2F, 1.0F, {0.24F, 0.00F, -0.52F},   0.0F},
    .alert     = {{0.0F, 0.56F,  0.02F},   6.0F,  52.0F, 0.6F, 1.0F, {0.27F, 0.22F, -0.50F},   0.0F},
    .wound_up  = {{0.0F, 0.72F,  0.04F},  34.0F,  -8.0F, 1.5F, 1.0F, {0.26F, 1.12F, -0.40F},   0.0F},
    .striking  = {{0.0F, 0.70F, -0.26F},  12.0F,  40.0F, 1.1F, 1.0F, {0.14F, 0.62F, -0.76F},   0.0F},
    .recoiling = {{0.0F, 0.28F,  0.16F}, -10.0F,  16.0F, 0.3F, 0.8F, {0.06F, 0.22F, -0.22F},   0.0F},
    .dead      = {{0.0F, 0.12F, -0.06F},   0.0F, -10.0F, 0.9F, 0.0F, {0.04F, 0.30F, -0.14F}, 172.0F},
};
// clang-format on

constexpr terrain::Material kWidowShell{{0.0045F, 0.004F, 0.005F}, 0.35F};
constexpr terrain::Material kWidowBand{{0.1F, 0.085F, 0.065F}, 0.2F};
constexpr terrain::Material kWidowMark{{0.05F, 0.004F, 0.003F}, 0.1F, 0.03F};
constexpr Gait kWidowGait{.strides_per_step = 2.0F, .reach = 0.11F, .lift = 0.12F};

void add_widow_leg(const terrain::MeshBuilder& body, glm::vec3 root, glm::vec3 knee, glm::vec3 foot, Anatomy& anatomy) {
    const glm::vec3 outward = glm::normalize(2.0F * knee - root - foot);
    const glm::vec3 ankle = joint_between(knee, foot, 0.51F * glm::distance(knee, foot), foot - root);
    body.tube({{root, 0.024F},
               {glm::mix(root, knee, 0.3F), 0.026F},
               {glm::mix(root, knee, 0.9F), 0.014F},
               {knee, 0.022F},
               {glm::mix(knee, ankle, 0.2F), 0.018F},
               {ankle, 0.012F},
               {foot, 0.0F}},
              4);
    body.of(kWidowBand)
        .tube({{glm::mix(root, knee, 0.84F), 0.015F}, {knee, 0.026F}, {glm::mix(knee, ankle, 0.16F), 0.019F}}, 4);
    body.of(kWidowBand)
        .tube({{glm::mix(knee, ankle, 0.9F), 0.014F}, {ankle, 0.016F}, {glm::mix(ankle, foot, 0.14F), 0.012F}}, 4);
    for (const float along : {0.0F, 0.35F, 0.65F})
        add_spike(body, glm::mix(knee, ankle, along), 0.06F * glm::normalize(outward + 2.0F * (foot - root)), 0.008F);
    anatomy.extremities.push_back(body.to_world(knee));
}

void add_widow_abdomen(const terrain::MeshBuilder& abdomen) {
    const terrain::MeshBuilder bulb = abdomen.at({0.0F, 0.0F, 0.23F}).scaled({0.19F, 0.18F, 0.25F});
    bulb.tipped(90.0F).lathe(
        {{0.0F, -1.0F}, {0.55F, -0.83F}, {0.9F, -0.43F}, {1.0F, 0.0F}, {0.85F, 0.5F}, {0.4F, 0.95F}, {0.0F, 1.3F}}, 10);
    // An hourglass on its back, and another underneath for when it rears.
    for (const float up : {-1.0F, 1.0F}) {
        std::vector<glm::vec3> mark;
        for (const float along : {-2.0F, -1.0F, 0.0F, 1.0F, 2.0F})
            for (const float across : {-1.0F, 0.0F, 1.0F})
                mark.push_back(1.03F * glm::normalize(glm::vec3(across * (0.02F + 0.17F * std::abs(along)), up,
                                                                0.27F * along - 0.3F)));
        add_sheet(bulb.of(kWidowMark), mark, 3);
    }
    for (const float side : {-1.0F, 1.0F})
        for (const float z : {-0.3F, 0.15F, 0.55F})
            add_spike(bulb, {0.62F * side, 0.5F, z}, {0.45F * side, 0.4F, 0.4F}, 0.13F);
}

void add_widow_head(const terrain::MeshBuilder& head, float gape, const Figure& figure, Anatomy& anatomy) {
    add_skull(head.of(kWidowBand), gape, anatomy);
    for (const float side : {-1.0F, 1.0F}) {
        for (const glm::vec3 eye : {glm::vec3(0.011F, 0.036F, -0.045F), glm::vec3(0.033F, 0.038F, -0.03F)}) {
            head.of(kGullet).ball(on_side(side, eye), glm::vec3(0.01F), 4);
            anatomy.eyes.push_back(head.to_world(on_side(side, eye)));
        }
        const float working = 8.0F * terrain::noise(figure.time * 3.0F + side, 112);
        const terrain::MeshBuilder fang =
            head.at({0.042F * side, -0.02F, -0.01F}).rolled(-side * (34.0F * gape + working)).tipped(20.0F * gape);
        fang.tube({{0.02F * terrain::kUp, 0.0F},
                   {{}, 0.022F},
                   {{0.014F * side, -0.05F, -0.035F}, 0.019F},
                   {{0.012F * side, -0.075F, -0.04F}, 0.008F}},
                  5);
        fang.of(kTeeth).tube({{{0.012F * side, -0.065F, -0.04F}, 0.011F},
                              {{0.004F * side, -0.11F, -0.045F}, 0.007F},
                              {{-0.022F * side, -0.15F, -0.025F}, 0.0F}},
                             4);
    }
}

}  // namespace

Anatomy add_widow(const terrain::MeshBuilder& model, const Figure& figure) {
    Anatomy anatomy{.eye_colour = {0.55F, 0.03F, 0.015F}};
    const WidowStance stance = kWidowStances.blended_for(figure);
    const float lively = liveliness_of(figure);
    const terrain::MeshBuilder body = model.of(kWidowShell);
    const terrain::MeshBuilder thorax =
        body.at(stance.thorax + 0.012F * lively * std::sin(figure.time * 1.7F) * terrain::kUp)
            .turned(5.0F * kWidowGait.sway(figure))
            .rolled(stance.roll)
            .tipped(stance.rear);
    thorax.ball({}, {0.1F, 0.07F, 0.135F}, 8);
    add_widow_abdomen(thorax.at({0.0F, 0.01F, 0.08F}).tipped(-stance.tail));
    add_widow_head(thorax.at({0.0F, 0.025F, -0.15F})
                       .tipped(-stance.rear + 6.0F)
                       .rolled(20.0F * lively * twitch(figure.time * 1.5F, 113))
                       .scaled(1.35F),
                   stance.gape, figure, anatomy);
    anatomy.heart = thorax.to_world({});

    const float turned_over = stance.roll / kWidowStances.dead.roll;
    const std::array<glm::vec3, 4> feet{
        stance.foreleg, {0.46F, 0.0F, -0.28F}, {0.48F, 0.0F, 0.14F}, {0.3F, 0.0F, 0.52F}};
    for (const float side : {-1.0F, 1.0F}) {
        for (int leg = 0; leg < 4; ++leg) {
            const auto place = static_cast<float>(leg);
            const glm::vec3 root =
                carried_to(body, thorax, {0.07F * side * (1.0F - 2.0F * turned_over), 0.0F, 0.05F * place - 0.08F});
            const glm::vec3 closed(0.05F, 0.3F, 0.08F * place - 0.16F);
            glm::vec3 foot = on_side(side, leg == 0 ? feet[0] : glm::mix(closed, feet[leg], stance.reach));
            foot += kWidowGait.footfall(figure, 0.5F * place + 0.25F * side);
            // Even at rest, one foot or another is feeling the floor.
            foot.y +=
                0.3F * std::max(terrain::noise(figure.time * 1.2F + 5.0F * place + 2.0F * side, 114) - 0.25F, 0.0F);
            const glm::vec3 high_knee = glm::mix(root, foot, 0.62F) + (0.66F - 0.6F * foot.y) * terrain::kUp;
            const glm::vec3 out(side, 0.7F * turned_over, 0.5F * place - 0.75F);
            const float raised = std::max(turned_over, leg == 0 ? figure.wind_up : 0.0F);
            add_widow_leg(body, root, glm::mix(high_knee, joint_between(root, foot, 0.32F, out), raised), foot,
                          anatomy);
        }
    }
    return anatomy;
}

}  // namespace shadowlight::scene
