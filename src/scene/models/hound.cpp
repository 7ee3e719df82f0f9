// A hound: a pit dog, blind and starved to the bone, that still wears its collar and the end of its chain.
#include "scene/models/body_parts.hpp"
#include "scene/models/posing.hpp"

namespace shadowlight::scene {
namespace {

struct HoundStance {
    glm::vec3 chest;
    glm::vec3 hips;
    glm::vec3 skull;
    float nod;
    float gape;
    float hackles;
    glm::vec3 forepaw;
    float roll;
};

// clang-format off
constexpr KeyPoses<HoundStance> kHoundStances{
    //             chest                  hips                  skull                   nod     gape  hackles forepaw                 roll
    .idle      = {{0.0F, 0.46F,  0.04F}, {0.00F, 0.47F, 0.38F}, {0.0F, 0.36F, -0.24F}, -20.0F, 0.30F, 0.6F, {0.12F, 0.02F, -0.04F},  0.0F},
    .alert     = {{0.0F, 0.51F,  0.10F}, {0.15F, 0.47F, 0.40F}, {0.0F, 0.61F, -0.15F},  18.0F, 0.85F, 1.5F, {0.19F, 0.02F, -0.02F},  0.0F},
    .wound_up  = {{0.0F, 0.64F,  0.06F}, {0.12F, 0.40F, 0.30F}, {0.0F, 0.78F, -0.18F},   8.0F, 1.50F, 2.1F, {0.17F, 0.44F, -0.30F},  0.0F},
    .striking  = {{0.0F, 0.64F, -0.14F}, {0.00F, 0.48F, 0.18F}, {0.0F, 0.76F, -0.34F},  10.0F, 1.40F, 1.2F, {0.19F, 0.62F, -0.52F},  0.0F},
    .recoiling = {{0.0F, 0.44F,  0.22F}, {0.10F, 0.28F, 0.46F}, {0.1F, 0.54F,  0.00F},  10.0F, 0.50F, 0.2F, {0.16F, 0.02F, -0.02F},  0.0F},
    .dead      = {{0.0F, 0.40F,  0.02F}, {0.00F, 0.40F, 0.36F}, {0.0F, 0.46F, -0.27F},  20.0F, 0.60F, 0.2F, {0.02F, 0.06F, -0.14F}, 88.0F},
};
// clang-format on

constexpr terrain::Material kHoundHide{{0.02F, 0.016F, 0.014F}, 0.1F};
constexpr terrain::Material kHoundBone{{0.075F, 0.062F, 0.05F}, 0.15F};
constexpr Gait kHoundGait{.strides_per_step = 1.0F, .reach = 0.16F, .lift = 0.1F};

void add_hound_head(const terrain::MeshBuilder& head, float gape, Anatomy& anatomy) {
    const terrain::MeshBuilder snout = head.tipped(10.0F * gape);
    snout.scaled({1.2F, 0.75F, 1.0F})
        .tube({{{0, 0.01F, 0.06F}, 0.0F},
               {{0, 0.016F, 0.025F}, 0.05F},
               {{0, 0.014F, -0.03F}, 0.056F},
               {{0, -0.004F, -0.07F}, 0.031F},
               {{0, -0.008F, -0.145F}, 0.021F},
               {{0, -0.006F, -0.16F}, 0.0F}},
              6);

    const terrain::MeshBuilder jaw = head.at({0.0F, -0.03F, 0.0F}).tipped(-6.0F - 38.0F * gape);
    jaw.scaled({1.25F, 0.55F, 1.0F})
        .tube({{{0, 0, 0.02F}, 0.04F},
               {{0, -0.02F, -0.06F}, 0.03F},
               {{0, -0.02F, -0.14F}, 0.02F},
               {{0, -0.02F, -0.155F}, 0.0F}},
              6);
    jaw.of(kGullet).ball({0.0F, 0.002F, -0.07F}, {0.03F, 0.008F, 0.075F}, 5);
    head.of(kGullet).ball({0.0F, -0.036F, -0.03F}, {0.04F, 0.036F, 0.045F}, 6);
    anatomy.weapons.push_back(jaw.to_world({0.0F, 0.0F, -0.1F}));
    for (const float side : {-1.0F, 1.0F}) {
        // Its lips are gone.
        snout.of(kRawFlesh).rod({0.046F * side, -0.018F, -0.04F}, {0.012F * side, -0.018F, -0.155F}, 0.007F, 4);
        add_teeth(snout, {0.044F * side, -0.022F, -0.055F}, {0.006F * side, -0.022F, -0.162F}, -0.032F * terrain::kUp,
                  6);
        add_teeth(jaw, {0.036F * side, -0.002F, -0.05F}, {0.006F * side, -0.004F, -0.146F}, 0.03F * terrain::kUp, 5);
        add_spike(jaw.of(kTeeth), {0.017F * side, -0.008F, -0.135F}, {0.006F * side, 0.05F, -0.014F}, 0.007F);
        add_spike(snout.of(kTeeth), {0.024F * side, -0.015F, -0.14F}, {0.004F * side, -0.062F, -0.006F}, 0.008F);
        snout.of(kHoundBone)
            .tube({{{0.006F * side, 0.006F, -0.13F}, 0.0F},
                   {{0.016F * side, 0.028F, -0.07F}, 0.008F},
                   {{0.05F * side, 0.048F, -0.045F}, 0.009F},
                   {{0.08F * side, 0.05F, 0.0F}, 0.0F}},
                  4);
        anatomy.eyes.push_back(snout.to_world({0.04F * side, 0.026F, -0.06F}));
        add_spike(head, {0.036F * side, 0.04F, 0.015F}, {0.05F * side, 0.075F + 0.02F * side, 0.03F}, 0.024F);
    }
}

void add_hound_collar(const terrain::MeshBuilder& collar, const Figure& figure) {
    const terrain::MeshBuilder band = collar.of(kOldIron).tipped(-90.0F);
    band.lathe({{0.04F, -0.018F}, {0.062F, -0.018F}, {0.062F, 0.018F}, {0.04F, 0.018F}}, 7);
    for (int stud = 0; stud < 7; ++stud)
        add_spike(band.of(kTeeth).turned(360.0F / 7.0F * static_cast<float>(stud)), {0.0F, 0.0F, 0.055F},
                  {0.0F, 0.0F, 0.06F}, 0.011F);
    const glm::vec3 ring = collar.to_world(-0.06F * terrain::kUp);
    const glm::vec2 dragged =
        terrain::plan_of(ring) - terrain::toward_bearing(figure.facing + 20.0F) * (0.12F + 0.15F * figure.pace);
    add_chain(collar.in_world(), ring, terrain::at_height(dragged, ring.y - 0.28F), -0.03F * terrain::kUp, 6);
}

void add_hound_legs(const terrain::MeshBuilder& body, float side, const HoundStance& stance, const Figure& figure,
                    Anatomy& anatomy) {
    const float phase = 0.25F + 0.25F * side;  // it trots: each forepaw with the other side's hind
    const glm::vec3 shoulder = stance.chest + glm::vec3(0.115F * side, 0.08F, -0.06F);
    const glm::vec3 forepaw = on_side(side, stance.forepaw) + kHoundGait.footfall(figure, phase);
    const glm::vec3 elbow =
        joint_between(shoulder, forepaw, glm::mix(0.285F, 0.2F, std::max(figure.wind_up, figure.strike)),
                      {0.35F * side, -0.3F, 1.0F});
    add_limb(body, shoulder, elbow, forepaw, 0.05F);
    body.tube({{stance.chest + glm::vec3(0.0F, 0.13F, -0.04F), 0.04F}, {shoulder, 0.05F}}, 5);

    const glm::vec3 hip = stance.hips + glm::vec3(0.05F * side, 0.0F, 0.0F);
    const glm::vec3 hind_paw =
        glm::vec3(stance.hips.x + 0.12F * side * (1.0F - 0.7F * figure.fall), 0.02F, stance.hips.z) +
        kHoundGait.footfall(figure, phase + 0.5F);
    const glm::vec3 hock = hind_paw + glm::vec3(0.0F, 0.14F, 0.06F);
    const glm::vec3 knee = joint_between(hip, hock, 0.2F, {0.4F * side, 0.0F, -1.0F});
    add_limb(body, hip, knee, hock, 0.052F);
    body.tube({{hock, 0.02F}, {hind_paw, 0.013F}}, 4);

    for (const glm::vec3 paw : {forepaw, hind_paw}) {
        body.ball(paw, {0.028F, 0.02F, 0.038F}, 4);
        add_teeth(body.at(paw), {-0.018F, 0.0F, -0.02F}, {0.018F, 0.0F, -0.02F}, {0.0F, -0.015F, -0.045F}, 3);
    }
    for (const glm::vec3 point : {elbow, knee}) anatomy.extremities.push_back(body.to_world(point));
}

}  // namespace

Anatomy add_hound(const terrain::MeshBuilder& model, const Figure& figure) {
    Anatomy anatomy{.eye_colour = angered({0.34F, 0.4F, 0.4F}, figure)};
    HoundStance stance = kHoundStances.blended_for(figure);
    const float lively = liveliness_of(figure);
    const float panting = std::sin(figure.time * 8.0F);
    stance.chest.y += 0.02F * kHoundGait.sway(figure);
    stance.skull.x +=
        0.16F * lively * (1.0F - figure.alert) * terrain::noise(figure.time * 0.7F, 101);  // casting for a scent

    const float down = stance.roll / kHoundStances.dead.roll;
    const terrain::MeshBuilder body =
        model.of(kHoundHide).at(glm::vec3(-0.25F, 0.08F, 0.0F) * down).rolled(stance.roll);
    const terrain::MeshBuilder trunk = aimed(body, stance.chest, 2.0F * stance.chest - stance.hips);
    add_ribcage(trunk.of(kHoundBone).tipped(-90.0F).scaled({1.1F + 0.04F * panting, 1.2F, 1.75F}));
    const glm::vec3 loins = glm::mix(stance.chest, stance.hips, 0.6F) + 0.06F * terrain::kUp;
    body.curve({{stance.chest + 0.03F * terrain::kUp, 0.07F},
                {loins, 0.032F},
                {stance.hips, 0.056F},
                {stance.hips + glm::vec3(0.0F, -0.04F, 0.08F), 0.012F},
                {stance.hips + glm::vec3(0.06F * terrain::noise(figure.time, 102), -0.24F, 0.1F), 0.0F}},
               6, 2);
    for (int tuft = 0; tuft < 9; ++tuft) {
        const auto along = static_cast<float>(tuft) / 8.0F;
        const glm::vec3 root(tuft % 2 == 0 ? 0.025F : -0.025F, 0.09F - 0.04F * along, 0.4F * along - 0.13F);
        add_spike(trunk.of(kHoundBone), root, {root.x * stance.hackles, (0.1F - 0.05F * along) * stance.hackles, 0.04F},
                  0.018F);
    }
    anatomy.heart = trunk.to_world({});

    const glm::vec3 withers = stance.chest + glm::vec3(0.0F, 0.03F, -0.1F);
    body.tube({{withers, 0.075F}, {glm::mix(withers, stance.skull, 0.55F), 0.042F}, {stance.skull, 0.046F}}, 6);
    add_hound_collar(aimed(body, glm::mix(withers, stance.skull, 0.5F), stance.skull).scaled(1.15F), figure);
    const terrain::MeshBuilder head = body.at(stance.skull)
                                          .turned(200.0F * stance.skull.x)
                                          .tipped(stance.nod - 12.0F)
                                          .rolled(12.0F * lively * twitch(figure.time, 103))
                                          .scaled(1.5F);
    add_hound_head(head, stance.gape + 0.06F * lively * panting, anatomy);
    if (figure.fall <= 0.0F) anatomy.leaks.push_back(anatomy.weapons.back());

    for (const float side : {-1.0F, 1.0F}) add_hound_legs(body, side, stance, figure, anatomy);
    return anatomy;
}

}  // namespace shadowlight::scene
