// The warden: a jailer too big for the mine, bowed under a yoke, with its head locked in a cage. It swings a ball and
// chain.
#include "scene/models/body_parts.hpp"
#include "scene/models/posing.hpp"

namespace shadowlight::scene {
namespace {

struct WardenStance {
    glm::vec3 hips;
    float stoop;
    float nod;
    float gape;
    glm::vec3 fist;  // the right, which holds the chain
    glm::vec3 ball;
    glm::vec3 free_hand;
    float feet;  // how far back
};

// clang-format off
constexpr KeyPoses<WardenStance> kWardenStances{
    //             hips                   stoop   nod     gape  fist                     ball                     free hand                 feet
    .idle      = {{0.0F, 0.54F, 0.22F}, 32.0F, -22.0F, 0.1F, {0.38F, 0.44F, -0.06F}, {0.38F, 0.09F,  0.16F}, {-0.37F, 0.44F, -0.08F}, 0.18F},
    .alert     = {{0.0F, 0.54F, 0.24F}, 28.0F,  -4.0F, 0.6F, {0.37F, 0.64F, -0.18F}, {0.37F, 0.30F, -0.18F}, {-0.37F, 0.54F, -0.18F}, 0.18F},
    .wound_up  = {{0.0F, 0.54F, 0.26F}, 14.0F,  -6.0F, 1.5F, {0.24F, 0.96F, -0.22F}, {0.20F, 0.92F, -0.32F}, {-0.34F, 0.70F, -0.22F}, 0.18F},
    .striking  = {{0.0F, 0.52F, 0.14F}, 42.0F,   4.0F, 1.3F, {0.26F, 0.72F, -0.36F}, {0.04F, 0.60F, -0.58F}, {-0.40F, 0.50F,  0.04F}, 0.18F},
    .recoiling = {{0.0F, 0.52F, 0.28F}, 34.0F, -34.0F, 0.5F, {0.34F, 0.36F, -0.14F}, {0.22F, 0.09F, -0.40F}, {-0.12F, 0.80F, -0.28F}, 0.16F},
    .dead      = {{0.0F, 0.14F, 0.22F}, 88.0F, -40.0F, 0.9F, {0.44F, 0.06F, -0.02F}, {0.40F, 0.09F, -0.40F}, {-0.42F, 0.05F, -0.50F}, 0.62F},
};
// clang-format on

constexpr terrain::Material kWardenHide{{0.045F, 0.038F, 0.035F}, 0.22F};
constexpr terrain::Material kWardenLeather{{0.007F, 0.0045F, 0.003F}, 0.08F};
constexpr terrain::Material kWardenKeys{{0.08F, 0.055F, 0.02F}, 0.5F};
constexpr Gait kWardenGait{.strides_per_step = 0.5F, .reach = 0.17F, .lift = 0.1F};

void add_warden_head(const terrain::MeshBuilder& head, float gape, Anatomy& anatomy) {
    add_skull(head.of({{0.2F, 0.17F, 0.13F}, 0.2F}), gape, anatomy);
    head.of(kWardenLeather).ball({0.0F, -0.02F, 0.06F}, {0.105F, 0.14F, 0.06F}, 6);
    const terrain::MeshBuilder cage = head.of(kOldIron);
    for (int bar = 0; bar < 8; ++bar)
        cage.turned(45.0F * static_cast<float>(bar))
            .tube({{{0, -0.115F, 0.07F}, 0.005F},
                   {{0, 0.045F, 0.082F}, 0.005F},
                   {{0, 0.08F, 0.07F}, 0.006F},
                   {{0, 0.15F, 0.088F}, 0.0F}},
                  3);
    for (const glm::vec2 hoop : {glm::vec2(0.076F, -0.115F), {0.087F, 0.045F}})
        cage.lathe({hoop, hoop + glm::vec2(0.0F, 0.018F)}, 8);
}

void add_warden_trunk(const terrain::MeshBuilder& back, float breath) {
    back.scaled({1.0F, 1.0F, 0.72F + 0.02F * breath})
        .lathe({{0.0F, -0.1F},
                {0.18F, -0.03F},
                {0.185F, 0.12F},
                {0.25F, 0.28F},
                {0.28F, 0.42F},
                {0.2F, 0.55F},
                {0.0F, 0.62F}},
               10);
    for (const float side : {-1.0F, 1.0F}) {
        add_chain(back, {0.2F * side, 0.47F, -0.15F}, {-0.14F * side, 0.08F, -0.11F},
                  {0.0F, 0.0F, -0.06F - 0.008F * side}, 7);
        for (const float x : {0.15F, 0.26F, 0.37F})
            add_spike(back.of(kOldIron), {x * side, 0.55F, 0.0F}, {0.2F * x * side, 0.19F - 0.2F * x, 0.06F}, 0.02F);
    }
    back.of(kWardenLeather).box({0.0F, 0.53F, 0.0F}, {0.42F, 0.036F, 0.085F});
    for (const float x : {-0.39F, -0.2F, 0.2F, 0.39F})
        back.of(kOldIron).box({x, 0.53F, 0.0F}, {0.016F, 0.042F, 0.091F});
}

// The apron and keys hang from its belt.
void add_warden_belt(const terrain::MeshBuilder& hips, const Figure& figure) {
    hips.of(kOldIron).scaled({1.0F, 1.0F, 0.8F}).lathe({{0.2F, -0.02F}, {0.2F, 0.05F}}, 10);
    std::vector<glm::vec3> apron;
    for (const float down : {0.0F, 0.5F, 1.0F}) {
        for (int pleat = -2; pleat <= 2; ++pleat) {
            const glm::vec2 out = terrain::toward_bearing(30.0F * static_cast<float>(pleat)) * (0.17F + 0.06F * down);
            const float length = pleat % 2 == 0 ? 0.42F : 0.34F;
            apron.push_back(terrain::at_height(
                out * glm::vec2(1.15F, 1.0F + 0.3F * down * out.x * 5.0F * kWardenGait.sway(figure, 0.25F)),
                -down * length));
        }
    }
    add_sheet(hips.of(kWardenLeather), apron, 5);

    const terrain::MeshBuilder ring = hips.of(kWardenKeys).at({-0.08F, -0.05F, -0.2F});
    ring.tipped(90.0F).ring(0.04F, 0.005F, 6);
    for (const float fan : {-24.0F, 0.0F, 22.0F}) {
        const terrain::MeshBuilder key =
            ring.rolled(fan + 14.0F * kWardenGait.sway(figure) + 8.0F * terrain::noise(figure.time + fan, 121));
        key.tube({{-0.035F * terrain::kUp, 0.007F}, {-0.16F * terrain::kUp, 0.005F}}, 3);
        key.box({0.013F, -0.145F, 0.0F}, {0.013F, 0.013F, 0.003F});
    }
}

void add_warden_flail(const terrain::MeshBuilder& body, const WardenStance& stance, const Figure& figure,
                      Anatomy& anatomy) {
    const float whirl = figure.time * 7.0F;
    const glm::vec3 swing(0.0F, 0.0F,
                          0.07F * figure.alert * std::sin(figure.time * 2.4F) - 0.1F * kWardenGait.sway(figure));
    const glm::vec3 ball =
        stance.ball + glm::mix(swing, glm::vec3(0.2F * std::cos(whirl), 0.2F * std::sin(whirl), 0.0F), figure.wind_up);
    add_chain(body, stance.fist, ball, -0.02F * terrain::kUp, 5);
    const float heat = std::max(figure.wind_up, figure.strike);  // whirled, it glows
    const terrain::MeshBuilder iron =
        body.of({glm::mix(2.5F * kOldIron.colour, {0.03F, 0.006F, 0.003F}, heat), 0.5F, 0.2F * heat}).at(ball);
    iron.ball({}, glm::vec3(0.085F), 7);
    for (int spike = 0; spike < 12; ++spike)
        add_spike(iron.of({glm::mix(kTeeth.colour, {0.16F, 0.022F, 0.004F}, heat), 0.3F, 0.6F * heat})
                      .turned(137.5F * static_cast<float>(spike))
                      .tipped(12.0F * static_cast<float>(spike) - 66.0F),
                  {0.0F, 0.0F, 0.075F}, {0.0F, 0.0F, 0.07F}, 0.012F);
    anatomy.weapons.push_back(iron.to_world({}));
}

}  // namespace

Anatomy add_warden(const terrain::MeshBuilder& model, const Figure& figure) {
    Anatomy anatomy{.eye_colour = {1.0F, 0.33F, 0.05F}};
    const WardenStance stance = kWardenStances.blended_for(figure);
    const float breath = std::sin(figure.time * 1.2F);
    const float tread = kWardenGait.sway(figure);
    const terrain::MeshBuilder body = model.of(kWardenHide);
    const terrain::MeshBuilder hips = body.at(stance.hips + glm::vec3(0.04F * tread, 0.0F, 0.0F));
    const terrain::MeshBuilder back =
        hips.rolled(5.0F * tread).turned(8.0F * kWardenGait.sway(figure, 0.25F)).tipped(-stance.stoop + 1.5F * breath);
    add_warden_trunk(back, breath);
    add_warden_belt(hips.tipped(-80.0F * figure.fall), figure);
    anatomy.heart = back.to_world(0.35F * terrain::kUp);

    // On its rounds it looks slowly into each cell.
    const float looking =
        50.0F * liveliness_of(figure) * (1.0F - figure.alert) * terrain::noise(figure.time * 0.3F, 122);
    add_warden_head(back.at({0.0F, 0.5F, -0.21F}).tipped(stance.stoop + stance.nod).turned(looking).scaled(1.35F),
                    stance.gape, anatomy);
    add_warden_flail(body, stance, figure, anatomy);

    for (const float side : {-1.0F, 1.0F}) {
        const float phase = 0.25F + 0.25F * side;
        const glm::vec3 shoulder = carried_to(body, back, {0.28F * side, 0.43F, 0.0F});
        const glm::vec3 wrist =
            side > 0.0F ? stance.fist : stance.free_hand - 0.5F * kWardenGait.footfall(figure, phase);
        const glm::vec3 elbow =
            joint_between(shoulder, wrist, 0.28F, {0.45F * side, -0.6F, 0.8F * (1.0F - 2.0F * figure.wind_up)});
        add_heavy_limb(body, shoulder, elbow, wrist, 0.092F);
        body.of(kOldIron).rod(glm::mix(elbow, wrist, 0.7F), glm::mix(elbow, wrist, 0.88F), 0.068F, 6);
        if (side > 0.0F)
            body.ball(wrist, glm::vec3(0.062F), 5);
        else
            add_claws(body.at(wrist).scaled(1.45F), {}, wrist - elbow, {1.0F, -0.4F, 0.6F}, figure);

        const glm::vec3 hip = stance.hips + glm::vec3(0.11F * side, 0.0F, 0.0F);
        const glm::vec3 ankle = glm::vec3(0.2F * side, 0.06F, stance.feet) + kWardenGait.footfall(figure, phase);
        const glm::vec3 knee = joint_between(hip, ankle, 0.275F, {0.4F * side, 0.0F, -1.0F});
        add_heavy_limb(body.of(kWardenLeather), hip, knee, ankle, 0.105F);
        body.of(kOldIron).ball(ankle + glm::vec3(0.0F, -0.02F, -0.04F), {0.075F, 0.06F, 0.125F}, 5);
        for (const glm::vec3 point : {shoulder, elbow, knee}) anatomy.extremities.push_back(body.to_world(point));
    }
    return anatomy;
}

}  // namespace shadowlight::scene
