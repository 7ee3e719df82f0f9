// The foreman: far too tall, in a dust coat and a bowler, with a stopwatch. Light finds him in one of a few poses,
// and he keeps it. When he dies he goes over like a plank.
#include "scene/models/body_parts.hpp"
#include "scene/models/workwear.hpp"

namespace shadowlight::scene {
namespace {

struct ForemanStance {
    glm::vec3 hips;
    float stoop;
    float neck;  // how far it is craned
    float nod;
    float cock;  // degrees by which the head is on one side
    float gape;
    glm::vec3 watch_hand;
    glm::vec3 free_hand;
    glm::vec3 fingers;  // the way that the free hand's point
    float stagger;
};

// From patient to upon you.
// clang-format off
constexpr std::array<ForemanStance, kFrozenPoses> kForemanFrozenPoses{{
    // hips                 stoop  neck    nod     cock    gape  watch hand                free hand                fingers                 stagger
    {{0.0F, 0.68F,  0.04F},  3.0F, 0.00F, -24.0F,  -6.0F, 0.0F, {-0.07F, 0.90F, -0.20F}, {0.17F, 0.56F,  0.02F}, { 0.0F, -1.0F, -0.1F}, 0.00F},
    {{0.0F, 0.68F,  0.04F},  2.0F, 0.02F,  -4.0F,  28.0F, 0.1F, {-0.19F, 0.58F, -0.04F}, {0.19F, 0.57F, -0.02F}, { 0.1F, -1.0F, -0.2F}, 0.02F},
    {{0.0F, 0.65F,  0.04F}, 12.0F, 0.03F,  -6.0F, -10.0F, 0.5F, {-0.20F, 0.62F,  0.14F}, {0.20F, 0.98F, -0.44F}, {-0.1F,  0.1F, -1.0F}, 0.20F},
    {{0.0F, 0.66F,  0.06F}, 18.0F, 0.05F,  -8.0F, -36.0F, 0.3F, {-0.20F, 0.98F, -0.38F}, {0.28F, 0.60F, -0.10F}, { 0.4F, -1.0F, -0.4F}, -0.14F},
    {{0.0F, 0.64F,  0.14F}, 36.0F, 0.07F, -10.0F,  44.0F, 1.2F, {-0.17F, 0.76F, -0.36F}, {0.27F, 0.84F, -0.40F}, {-0.2F,  0.7F, -1.0F}, 0.16F},
    {{0.0F, 0.62F,  0.14F}, 44.0F, 0.10F,  -6.0F, -18.0F, 1.9F, {-0.32F, 0.86F, -0.32F}, {0.25F, 1.02F, -0.44F}, {-0.5F,  0.1F, -1.0F}, -0.20F},
}};
constexpr ForemanStance kForemanWoundUp
    {{0.0F, 0.68F,  0.10F},  6.0F, 0.06F, -26.0F,  10.0F, 1.8F, {-0.30F, 0.94F, -0.22F}, {0.30F, 1.30F, -0.14F}, {-0.2F,  0.4F, -1.0F}, 0.12F};
constexpr ForemanStance kForemanStriking
    {{0.0F, 0.60F,  0.08F}, 52.0F, 0.10F, -16.0F,  16.0F, 2.2F, {-0.24F, 0.72F, -0.46F}, {0.15F, 0.74F, -0.58F}, {-0.4F,  0.2F, -1.0F}, 0.22F};
constexpr ForemanStance kForemanRecoiling
    {{0.0F, 0.67F,  0.10F}, -9.0F, 0.00F,  14.0F, -20.0F, 0.8F, {-0.22F, 0.72F, -0.08F}, {0.06F, 1.12F, -0.10F}, {-1.0F,  0.4F,  0.0F}, 0.08F};
// clang-format on

constexpr terrain::Material kDustCoat{{0.05F, 0.04F, 0.027F}, 0.0F};
constexpr terrain::Material kForemanBlack{{0.007F, 0.007F, 0.008F}, 0.25F};
constexpr terrain::Material kForemanLinen{{0.2F, 0.19F, 0.16F}, 0.0F};
constexpr terrain::Material kForemanSkin{{0.23F, 0.225F, 0.2F}, 0.15F};
constexpr terrain::Material kWatchBrass{{0.16F, 0.1F, 0.025F}, 0.7F};
constexpr Gait kForemanGait{.strides_per_step = 0.5F, .reach = 0.24F, .lift = 0.07F};

ForemanStance foreman_stance_for(const Figure& figure) {
    const ForemanStance& held = kForemanFrozenPoses.at(static_cast<std::size_t>(figure.frozen_pose));
    const ForemanStance& upright = kForemanFrozenPoses[1];
    return KeyPoses<ForemanStance>{held, held, kForemanWoundUp, kForemanStriking, kForemanRecoiling, upright, held}
        .blended_for(figure);
}

void add_dust_coat(const terrain::MeshBuilder& hips, const terrain::MeshBuilder& back, float stride) {
    add_garment(hips.of(kDustCoat),
                {{-0.36F, {0.0F, 0.0F}},
                 {-0.44F, {0.17F, 0.13F + 0.8F * stride}},
                 {-0.2F, {0.145F, 0.11F + 0.5F * stride}},
                 {0.04F, {0.098F, 0.072F}}},
                0.13F);
    add_garment(back.of(kDustCoat),
                {{-0.03F, {0.102F, 0.076F}},
                 {0.14F, {0.092F, 0.066F}},
                 {0.3F, {0.125F, 0.075F}},
                 {0.39F, {0.15F, 0.058F}, 0.008F},
                 {0.44F, {0.0F, 0.0F}}},
                0.06F);
    add_sheet(back.of(kForemanLinen),
              {{-0.004F, 0.22F, -0.08F}, {0.004F, 0.22F, -0.08F}, {-0.04F, 0.41F, -0.06F}, {0.04F, 0.41F, -0.06F}}, 2);
    back.of(kForemanBlack).beam({0.0F, 0.23F, -0.084F}, {0.0F, 0.41F, -0.066F}, {0.009F, 0.002F});
    for (const float side : {-1.0F, 1.0F})
        add_sheet(back.of({0.55F * kDustCoat.colour, 0.0F}),
                  {on_side(side, {0.0F, 0.17F, -0.078F}), on_side(side, {0.012F, 0.17F, -0.078F}),
                   on_side(side, {0.028F, 0.34F, -0.082F}), on_side(side, {0.085F, 0.35F, -0.072F}),
                   on_side(side, {0.036F, 0.43F, -0.04F}), on_side(side, {0.06F, 0.42F, -0.04F})},
                  2);
    for (const float y : {0.14F, 0.07F, 0.0F})
        add_spike(back.of(kForemanBlack), {0.008F, y, -0.076F}, {0.0F, 0.0F, -0.008F}, 0.011F);
}

void add_bowler(const terrain::MeshBuilder& hat) {
    hat.of(kForemanBlack)
        .scaled({1.0F, 1.0F, 1.22F})
        .lathe({{0.04F, 0.0F}, {0.08F, 0.006F}, {0.053F, 0.008F}, {0.054F, 0.042F}, {0.038F, 0.068F}, {0.0F, 0.078F}},
               10);
}

// Its dial is toward you, and is luminous. The hand stops when he does.
void add_stopwatch(const terrain::MeshBuilder& watch, const Figure& figure) {
    const terrain::MeshBuilder dial = watch.tipped(-90.0F);
    dial.of(kWatchBrass).lathe({{0.0F, -0.012F}, {0.043F, -0.004F}, {0.036F, 0.009F}}, 9);
    dial.of({{0.13F, 0.15F, 0.11F}, 0.3F, 0.08F * (1.0F - figure.fall)}).lathe({{0.037F, 0.007F}, {0.0F, 0.008F}}, 9);
    add_spike(watch.of(kGullet).rolled(40.0F + 120.0F * figure.time), {0.0F, -0.008F, -0.011F}, 0.042F * terrain::kUp,
              0.004F);
    watch.of(kWatchBrass).tube({{0.04F * terrain::kUp, 0.006F}, {0.06F * terrain::kUp, 0.01F}}, 4);
}

}  // namespace

Anatomy add_foreman(const terrain::MeshBuilder& model, const Figure& figure) {
    Anatomy anatomy{.eye_colour = angered({0.3F, 0.32F, 0.34F}, figure), .is_soiled = true, .shade = 0.34F};
    ForemanStance stance = foreman_stance_for(figure);
    // He folds nearly double to see a fallen player.
    stance.stoop = glm::mix(stance.stoop, 84.0F, figure.seep);
    stance.hips += figure.seep * glm::vec3(0.0F, -0.06F, 0.3F);
    const float toppled = figure.fall * figure.fall;
    const terrain::MeshBuilder body = model.at(glm::vec3(0.0F, 0.08F, -0.45F) * toppled).tipped(88.0F * toppled);
    const terrain::MeshBuilder hips = body.at(stance.hips);
    const terrain::MeshBuilder back = hips.tipped(-stance.stoop - 10.0F * figure.pace);
    add_dust_coat(hips, back, std::abs(stance.stagger) + 0.2F * std::abs(kForemanGait.sway(figure, 0.25F)));
    add_booted_legs(body.of(kForemanBlack), {stance.hips, stance.hips.z, stance.stagger, 0.29F, 0.04F}, kForemanGait,
                    figure);
    anatomy.heart = back.to_world(0.28F * terrain::kUp);

    const glm::vec3 nape(0.0F, 0.52F + stance.neck, -0.02F);
    back.of(kForemanSkin).tube({{0.4F * terrain::kUp, 0.028F}, {nape, 0.02F}}, 5);
    back.of(kForemanLinen).lathe({{0.042F, 0.41F}, {0.034F, 0.45F}}, 6);
    const terrain::MeshBuilder head =
        back.at(nape).tipped(stance.stoop + stance.nod - gloating_of(figure)).rolled(stance.cock);
    add_gaunt_head(head.of(kForemanSkin).scaled({1.12F, 1.38F, 1.15F}), stance.gape, anatomy);
    add_bowler(head.at(glm::vec3(0.0F, 0.046F, 0.012F) + toppled * glm::vec3(0.12F, 0.16F, 0.0F)).scaled(1.1F));

    for (const float side : {-1.0F, 1.0F}) {
        const glm::vec3 shoulder = carried_to(body, back, {0.14F * side, 0.365F, 0.005F});
        const glm::vec3 wrist = side > 0.0F ? stance.free_hand : stance.watch_hand;
        const glm::vec3 elbow = joint_between(shoulder, wrist, 0.25F, {0.6F * side, -0.6F, 0.6F});
        add_clothed_limb(body.of(kDustCoat), shoulder, elbow, wrist, 0.04F);
        const terrain::MeshBuilder hand = body.of(kForemanSkin).at(wrist);
        if (side > 0.0F) {
            add_claws(hand.scaled(1.1F), {}, stance.fingers, {-0.3F, -0.8F, 0.3F}, figure);
            anatomy.weapons.push_back(hand.to_world({}));
        } else {
            add_claws(hand.scaled(0.6F), {}, {0.1F, 1.0F, -0.3F}, {0.0F, 0.0F, -1.0F}, figure);
            add_stopwatch(hand.at({0.005F, 0.05F, -0.045F}), figure);
        }
        for (const glm::vec3 point : {shoulder, elbow}) anatomy.extremities.push_back(body.to_world(point));
    }
    return anatomy;
}

}  // namespace shadowlight::scene
