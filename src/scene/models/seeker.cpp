// A seeker: a sleeper that has learnt to stand. It sleeps on its knees, as if at prayer, with its ears folded, and when
// woken it spreads them, and feels its way along both walls.
#include "scene/models/body_parts.hpp"
#include "scene/models/posing.hpp"

namespace shadowlight::scene {
namespace {

struct SeekerStance {
    glm::vec3 hips;
    float stoop;
    float nod;
    float flare;  // of its ears
    float gape;
    glm::vec3 wrist;
    glm::vec3 ankle;
};

// clang-format off
constexpr KeyPoses<SeekerStance> kSeekerStances{
    //             hips                    stoop   nod     flare  gape  wrist                     ankle
    .idle      = {{0.0F, 0.50F,  0.12F},  30.0F, -10.0F, 0.6F,  0.3F, {0.34F, 0.50F, -0.16F}, {0.10F, 0.03F, 0.14F}},
    .alert     = {{0.0F, 0.50F,  0.14F},  38.0F,   6.0F, 0.9F,  0.6F, {0.33F, 0.60F, -0.24F}, {0.12F, 0.03F, 0.14F}},
    .wound_up  = {{0.0F, 0.56F,  0.12F},  -4.0F,  -8.0F, 1.2F,  1.4F, {0.36F, 1.10F, -0.06F}, {0.14F, 0.03F, 0.14F}},
    .striking  = {{0.0F, 0.50F, -0.04F},  42.0F,   8.0F, 1.2F,  1.4F, {0.20F, 0.68F, -0.48F}, {0.12F, 0.03F, 0.18F}},
    .recoiling = {{0.0F, 0.38F,  0.24F},  30.0F, -35.0F, 0.1F,  0.9F, {0.10F, 0.70F, -0.10F}, {0.12F, 0.03F, 0.14F}},
    .dead      = {{0.0F, 0.09F,  0.16F},  92.0F, -50.0F, 0.3F,  0.8F, {0.34F, 0.02F, -0.22F}, {0.14F, 0.03F, 0.52F}},
    .asleep    = SeekerStance{
                  {0.0F, 0.20F,  0.12F},  16.0F, -62.0F, 0.0F,  0.0F, {0.03F, 0.32F, -0.16F}, {0.07F, 0.02F, 0.24F}},
};
// clang-format on

constexpr Gait kSeekerGait{.strides_per_step = 0.5F, .reach = 0.2F, .lift = 0.16F};

void add_seeker_ear(const terrain::MeshBuilder& head, float side, float flare) {
    const glm::vec3 root(0.036F * side, 0.02F, 0.01F);
    std::vector<glm::vec3> tips;
    for (const float spine : {0.0F, 1.0F, 2.0F, 3.0F}) {
        const glm::vec2 out =
            terrain::toward_bearing(glm::mix(128.0F + 12.0F * spine, 16.0F + 34.0F * spine, std::min(flare, 1.0F)));
        const float length = (0.21F - 0.02F * spine) * (0.9F + 0.2F * flare);
        tips.push_back(root + length * glm::vec3(side * out.x, -out.y, -0.25F));
    }
    add_webbed_fan(head, root, tips, {{0.04F, 0.015F, 0.014F}, 0.15F});
}

}  // namespace

Anatomy add_seeker(const terrain::MeshBuilder& model, const Figure& figure) {
    Anatomy anatomy{.eye_colour = {0.2F, 0.21F, 0.17F}};
    const SeekerStance stance = kSeekerStances.blended_for(figure);
    const float lively = liveliness_of(figure);
    const float breath = std::sin(figure.time * 1.5F);
    const terrain::MeshBuilder body = model.of(kPallidSkin);

    const terrain::MeshBuilder hips =
        body.at(stance.hips).rolled(8.0F * kSeekerGait.sway(figure) + 2.5F * breath * (1.0F - figure.fall));
    const terrain::MeshBuilder back = hips.tipped(-0.7F * stance.stoop);
    const terrain::MeshBuilder chest =
        back.at(0.23F * terrain::kUp).tipped(-0.3F * stance.stoop).scaled(1.05F + 0.04F * breath);
    back.ball({}, {0.066F, 0.052F, 0.045F}, 6);
    back.tube({{{}, 0.045F}, {{0.0F, 0.09F, 0.012F}, 0.026F}, {0.2F * terrain::kUp, 0.05F}}, 6);
    add_ribcage(chest);
    anatomy.heart = chest.to_world({});

    // Its head snaps from side to side, after each echo.
    const glm::vec3 nape(0.0F, 0.23F, -0.05F);
    chest.tube({{0.12F * terrain::kUp, 0.034F}, {{0.0F, 0.18F, -0.01F}, 0.018F}, {nape, 0.02F}}, 5);
    const float listening = lively * (1.0F - figure.wind_up);
    const terrain::MeshBuilder head = chest.at(nape)
                                          .tipped(stance.stoop + stance.nod)
                                          .turned(24.0F * listening * twitch(figure.time * 1.3F, 90))
                                          .rolled(18.0F * listening * twitch(figure.time * 0.8F, 91))
                                          .scaled(1.12F);
    add_skull(head, stance.gape, anatomy);

    for (const float side : {-1.0F, 1.0F}) {
        const float phase = 0.25F + 0.25F * side;
        add_seeker_ear(head, side, stance.flare + 0.05F * lively * terrain::noise(figure.time * 9.0F, 92));

        const glm::vec3 groping =
            lively * 0.07F *
            glm::vec3(0.0F, terrain::noise(figure.time * 0.9F + side, 93), terrain::noise(figure.time + side, 94));
        const glm::vec3 shoulder = carried_to(body, chest, {0.1F * side, 0.11F, 0.0F});
        const glm::vec3 wrist = on_side(side, stance.wrist) + groping - 0.5F * kSeekerGait.footfall(figure, phase);
        const glm::vec3 elbow = joint_between(shoulder, wrist, 0.24F, {side, figure.fall - 1.0F, 0.6F});
        chest.tube({{0.12F * terrain::kUp, 0.026F}, {{0.1F * side, 0.11F, 0.0F}, 0.024F}}, 4);
        add_limb(body, shoulder, elbow, wrist, 0.028F);
        const glm::vec3 fingers = glm::mix(glm::vec3(0.2F * side, 1.0F, -0.45F), wrist - elbow,
                                           std::max(figure.fall, 1.0F - figure.alert - figure.sleep));
        add_claws(body.at(wrist).scaled(1.15F), {}, fingers, {-0.3F * side * figure.sleep, -0.3F, -1.0F}, figure);

        const glm::vec3 hip = stance.hips + glm::vec3(0.045F * side, 0.0F, 0.0F);
        const glm::vec3 ankle = on_side(side, stance.ankle) + kSeekerGait.footfall(figure, phase);
        const glm::vec3 knee = joint_between(hip, ankle, 0.27F, {0.35F * side + side * figure.fall, 0.0F, -1.0F});
        add_limb(body, hip, knee, ankle, 0.04F);
        body.rod(ankle, ankle + glm::vec3(0.02F * side, -0.02F, -0.08F), 0.014F, 4);
        for (const glm::vec3 point : {shoulder, elbow, knee}) anatomy.extremities.push_back(body.to_world(point));
        anatomy.weapons.push_back(body.to_world(wrist));
    }
    return anatomy;
}

}  // namespace shadowlight::scene
