// An archer: the riveter, in a welding mask and a leather apron. Her right arm has grown into the gun, and its hose
// into the air bottle on her back.
#include "scene/easing.hpp"
#include "scene/models/body_parts.hpp"
#include "scene/models/workwear.hpp"

namespace shadowlight::scene {
namespace {

struct ArcherStance {
    glm::vec3 hips;
    float stoop;
    float twist;  // degrees by which the gun's shoulder is forward
    float nod;
    float visor;  // degrees open
    glm::vec3 elbow;
    float elevation;  // of the gun
    glm::vec3 free_hand;
    float feet;  // how far back
};

// clang-format off
constexpr KeyPoses<ArcherStance> kArcherStances{
    //             hips                    stoop    twist   nod     visor   elbow                    elevation  free hand              feet
    .idle      = {{0.0F, 0.52F,  0.06F},   8.0F,  -4.0F, -10.0F,  0.0F, {0.23F, 0.62F,  0.04F}, -58.0F, {-0.19F, 0.46F, -0.02F},  0.06F},
    .alert     = {{0.0F, 0.52F,  0.06F},  10.0F,   0.0F,   0.0F,  0.0F, {0.24F, 0.62F,  0.04F}, -32.0F, {-0.24F, 0.52F, -0.12F},  0.06F},
    .wound_up  = {{0.0F, 0.47F,  0.14F},  20.0F,  28.0F,  -4.0F,  0.0F, {0.06F, 0.66F, -0.14F},   0.0F, {-0.03F, 0.60F, -0.26F},  0.14F},
    .striking  = {{0.0F, 0.50F, -0.04F},  34.0F,  16.0F, -14.0F, 78.0F, {0.17F, 0.68F, -0.34F}, -36.0F, {-0.22F, 0.62F, -0.44F},  0.06F},
    .recoiling = {{0.0F, 0.51F,  0.14F}, -14.0F, -16.0F,  16.0F, 46.0F, {0.27F, 0.72F,  0.14F},  34.0F, {-0.30F, 0.70F,  0.02F},  0.08F},
    .dead      = {{0.0F, 0.10F, -0.06F}, -80.0F,   0.0F,  76.0F, 70.0F, {0.30F, 0.06F,  0.16F},   0.0F, {-0.36F, 0.04F,  0.36F}, -0.50F},
    .asleep    = ArcherStance{
                  {0.0F, 0.52F,  0.06F},  18.0F,   0.0F, -44.0F,  0.0F, {0.20F, 0.60F,  0.00F}, -84.0F, {-0.15F, 0.43F, -0.04F},  0.06F},
};
// clang-format on

constexpr terrain::Material kArcherOverall{{0.032F, 0.03F, 0.024F}, 0.0F};
constexpr terrain::Material kArcherApron{{0.038F, 0.02F, 0.011F}, 0.15F};
constexpr terrain::Material kArcherMask{{0.03F, 0.031F, 0.032F}, 0.5F};
constexpr terrain::Material kArcherScarf{{0.075F, 0.012F, 0.008F}, 0.0F};
constexpr glm::vec3 kArcherHeat{0.5F, 0.09F, 0.012F};
constexpr Gait kArcherGait{.strides_per_step = 1.0F, .reach = 0.12F, .lift = 0.04F};

// It hinges at the temples, and her jaw hangs out below it.
void add_welding_mask(const terrain::MeshBuilder& head, float open, float heat, Anatomy& anatomy) {
    constexpr int kAcross = 6;
    const terrain::MeshBuilder mask =
        head.of(kArcherMask).at(0.03F * terrain::kUp).tipped(open).at(-0.03F * terrain::kUp);
    std::vector<glm::vec3> shell;
    for (const glm::vec2 row :
         {glm::vec2(0.86F, -0.052F), {1.0F, -0.02F}, {1.0F, 0.055F}, {0.72F, 0.088F}, {0.1F, 0.096F}})
        for (const float bearing : {-105.0F, -55.0F, -22.0F, 22.0F, 55.0F, 105.0F})
            shell.push_back(
                terrain::at_height(terrain::toward_bearing(bearing) * glm::vec2(0.066F, 0.082F) * row.x, row.y));
    add_sheet(mask, shell, kAcross);
    mask.of(kWorkIron).box({0.0F, 0.012F, -0.076F}, {0.042F, 0.019F, 0.008F});
    mask.of({kArcherHeat * std::min(0.02F + 6.0F * heat, 1.0F), 0.0F, heat})
        .box({0.0F, 0.012F, -0.083F}, {0.033F, 0.007F, 0.002F});
    if (open < 30.0F)
        anatomy.eyes = {mask.to_world({-0.016F, 0.012F, -0.08F}), mask.to_world({0.016F, 0.012F, -0.08F})};
}

// From the elbow. Flesh runs along the cylinder in cords, and the snap at its end glows as the rivet heats.
void add_rivet_gun(const terrain::MeshBuilder& gun, float heat, Anatomy& anatomy) {
    const terrain::MeshBuilder barrel = gun.tipped(-90.0F);
    barrel.of(kProudFlesh).lathe({{0.0F, -0.06F}, {0.055F, -0.02F}, {0.066F, 0.05F}, {0.048F, 0.13F}}, 7);
    barrel.of({1.6F * kWorkIron.colour, 0.6F})
        .lathe({{0.054F, 0.09F}, {0.054F, 0.24F}, {0.064F, 0.245F}, {0.064F, 0.27F}, {0.03F, 0.28F}, {0.026F, 0.39F}},
               7);
    barrel.of({glm::mix(kWorkIron.colour, kArcherHeat, heat), 0.4F, 0.5F * heat})
        .lathe({{0.026F, 0.37F}, {0.038F, 0.43F}, {0.02F, 0.43F}, {0.0F, 0.39F}}, 7);
    for (const float round : {20.0F, 110.0F, 200.0F, 290.0F})
        barrel.of(kWorkerSkin)
            .turned(round)
            .tube({{{0.055F, 0.02F, 0.0F}, 0.014F}, {{0.058F, 0.15F, 0.018F}, 0.011F}, {{0.062F, 0.26F, -0.01F}, 0.0F}},
                  3);
    anatomy.muzzle = barrel.to_world(0.44F * terrain::kUp);
    anatomy.weapons.push_back(*anatomy.muzzle);
}

void add_archer_trunk(const terrain::MeshBuilder& back) {
    add_garment(back.of(kArcherOverall),
                {{-0.05F, {0.105F, 0.075F}},
                 {0.08F, {0.075F, 0.055F}},
                 {0.2F, {0.11F, 0.075F}},
                 {0.29F, {0.125F, 0.06F}},
                 {0.34F, {0.0F, 0.0F}}},
                0.08F);
    add_sheet(back.of(kArcherApron),
              {{-0.08F, 0.0F, -0.06F},
               {0.0F, 0.0F, -0.085F},
               {0.08F, 0.0F, -0.06F},
               {-0.07F, 0.2F, -0.075F},
               {0.0F, 0.19F, -0.092F},
               {0.07F, 0.2F, -0.075F},
               {-0.045F, 0.31F, -0.045F},
               {0.0F, 0.24F, -0.08F},
               {0.045F, 0.31F, -0.045F}},
              3);
    const terrain::MeshBuilder bottle =
        back.of({{0.028F, 0.015F, 0.011F}, 0.4F}).at({-0.02F, 0.04F, 0.11F}).rolled(-20.0F);
    bottle.lathe({{0.0F, -0.02F}, {0.066F, 0.0F}, {0.066F, 0.4F}, {0.048F, 0.44F}, {0.0F, 0.455F}}, 7);
    bottle.of(kWorkIron).lathe({{0.07F, 0.33F}, {0.07F, 0.355F}}, 7);
    bottle.of(kWorkIron).lathe({{0.011F, 0.44F}, {0.011F, 0.5F}, {0.045F, 0.505F}, {0.0F, 0.515F}}, 5);
    // She has practised on herself.
    terrain::VisualRng rng(149);
    for (int rivet = 0; rivet < 8; ++rivet) {
        const glm::vec3 root = glm::vec3(0.0F, 0.15F, -0.07F) + rng.spread({0.06F, 0.12F, 0.0F});
        const glm::vec3 head = root + glm::vec3(0.0F, 0.0F, -0.04F) + rng.spread(glm::vec3(0.015F));
        back.of({3.0F * kWorkIron.colour, 0.7F})
            .tube({{root, 0.004F}, {head, 0.004F}, {head, 0.011F}, {glm::mix(root, head, 1.2F), 0.0F}}, 4);
    }
}

void add_archer_apron(const terrain::MeshBuilder& hips, const Figure& figure) {
    std::vector<glm::vec3> leather;
    for (const float down : {0.0F, 0.5F, 1.0F}) {
        for (int pleat = -3; pleat <= 3; ++pleat) {
            const glm::vec2 out = terrain::toward_bearing(32.0F * static_cast<float>(pleat));
            const float flare = (pleat % 2 == 0 ? 0.1F : 0.075F) * down * (1.0F - 0.7F * figure.fall);
            const float knee = 0.09F * down * out.x * kArcherGait.sway(figure, 0.25F);
            leather.push_back(terrain::at_height(out * glm::vec2(0.11F + flare, 0.09F + 1.3F * flare + knee),
                                                 0.02F - down * (pleat % 3 == 0 ? 0.4F : 0.36F)));
        }
    }
    add_sheet(hips.of(kArcherApron), leather, 7);
}

}  // namespace

Anatomy add_archer(const terrain::MeshBuilder& model, const Figure& figure) {
    Anatomy anatomy{.eye_colour = angered({0.3F, 0.12F, 0.03F}, figure), .is_soiled = true, .shade = 0.34F};
    const float kick = swell(0.08F, 0.7F, figure.shot);
    Figure posed = figure;
    posed.wind_up = std::max(figure.wind_up, figure.shot > 0.0F ? ramp(1.0F, 0.5F, figure.shot) : 0.0F);
    const ArcherStance stance = kArcherStances.blended_for(posed);
    const float alive = liveliness_of(figure);
    const float limp = kArcherGait.sway(figure);
    const glm::vec3 shift(0.02F * limp + 0.012F * alive * std::sin(figure.time * 1.3F), 0.0F, 0.08F * kick);
    const terrain::MeshBuilder hips = model.at(stance.hips + shift);
    const terrain::MeshBuilder back =
        hips.rolled(alive * 7.0F + 4.0F * limp).tipped(14.0F * kick - stance.stoop).turned(-stance.twist);
    add_archer_trunk(back);
    add_archer_apron(hips.tipped(84.0F * figure.fall), figure);
    add_booted_legs(model.of(kArcherOverall),
                    {stance.hips + shift, stance.feet, 0.03F + 0.04F * posed.wind_up, 0.22F, 0.044F}, kArcherGait,
                    figure);
    anatomy.heart = back.to_world(0.2F * terrain::kUp);

    const float heat = std::max(posed.wind_up, figure.strike);
    const terrain::MeshBuilder head =
        model.at(carried_to(model, back, {0.0F, 0.39F, -0.025F}))
            .tipped(stance.nod - 0.7F * gloating_of(figure))
            .rolled(-12.0F + 30.0F * posed.wind_up + 9.0F * alive * twitch(figure.time * 0.7F, 145))
            .scaled(1.2F);
    add_gaunt_head(head.of(kWorkerSkin), 1.0F + 0.7F * heat, anatomy);
    head.of(kArcherScarf).ball({0.0F, 0.02F, 0.035F}, {0.066F, 0.075F, 0.065F}, 6);
    int salt = 156;
    for (const float x : {-0.066F, -0.05F, 0.055F, 0.068F})  // her hair
        add_strand(model.in_world(), head.to_world({x, 0.0F, -0.02F}), 0.2F * (1.0F - figure.fall) + 0.01F, 0.011F,
                   figure, ++salt);
    add_welding_mask(head, stance.visor, alive * (0.12F + 0.9F * heat), anatomy);

    // Idle, the gun still chatters now and then.
    const float chatter =
        alive * ramp(0.2F, 0.4F, terrain::noise(figure.time * 0.7F, 146)) * std::sin(figure.time * 46.0F);
    const glm::vec3 elbow = stance.elbow + shift + glm::vec3(0.0F, 0.004F * chatter, 0.06F * kick);
    const glm::vec3 gun_shoulder = carried_to(model, back, {0.125F, 0.27F, 0.0F});
    model.of(kProudFlesh)
        .tube({{glm::mix(gun_shoulder, elbow, -0.3F), 0.0F}, {gun_shoulder, 0.062F}, {elbow, 0.042F}}, 6);
    add_rivet_gun(model.at(elbow).tipped(stance.elevation - 0.4F * gloating_of(figure) + 26.0F * kick + 5.0F * limp),
                  heat, anatomy);
    const glm::vec3 valve = carried_to(model, back, {-0.02F, 0.05F, 0.13F});
    const glm::vec3 loop = glm::mix(valve, elbow, 0.7F) + glm::vec3(0.09F, -0.3F * (1.0F - figure.fall), 0.03F * limp);
    model.of(kBootLeather).curve({{valve, 0.014F}, {loop, 0.014F}, {elbow + glm::vec3(0.04F, 0.0F, 0.0F), 0.014F}}, 3);

    const glm::vec3 shoulder = carried_to(model, back, {-0.115F, 0.27F, 0.0F});
    const glm::vec3 wrist = stance.free_hand + shift;
    const glm::vec3 bend = joint_between(shoulder, wrist, 0.18F, {-1.0F, -0.6F, 0.5F});
    add_limb(model.of(kWorkerSkin), shoulder, bend, wrist, 0.032F);
    add_claws(model.of(kWorkerSkin).at(wrist).scaled(0.7F), {}, wrist - bend, {1.0F, 0.3F, 0.4F}, figure);
    for (const glm::vec3 point : {shoulder, elbow, wrist}) anatomy.extremities.push_back(model.to_world(point));
    return anatomy;
}

}  // namespace shadowlight::scene
