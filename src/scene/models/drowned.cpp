// The drowned: a miner swollen by years in a flooded shaft. His lamp still burns, and he drags his pick behind him.
#include "scene/models/body_parts.hpp"
#include "scene/models/posing.hpp"

namespace shadowlight::scene {
namespace {

struct DrownedStance {
    glm::vec3 hips;
    float stoop;
    float loll;  // of his head, to the side
    float gape;
    glm::vec3 grip;  // the right hand
    glm::vec3 haft;  // which way the pick points from it
    glm::vec3 free_hand;
    float feet;  // how far forward
};

// clang-format off
constexpr KeyPoses<DrownedStance> kDrownedStances{
    //             hips                    stoop   loll   gape  grip                     haft                    free hand                 feet
    .idle      = {{0.0F, 0.44F,  0.08F},  22.0F, 34.0F, 0.4F, {0.29F, 0.42F,  0.06F}, { 0.3F, -0.7F,  1.0F}, {-0.29F, 0.38F, -0.08F},  0.04F},
    .alert     = {{0.0F, 0.45F,  0.08F},  20.0F, 22.0F, 0.8F, {0.27F, 0.52F, -0.14F}, { 0.1F, -1.0F,  0.2F}, {-0.22F, 0.64F, -0.34F},  0.04F},
    .wound_up  = {{0.0F, 0.40F,  0.10F},  -4.0F, -8.0F, 1.4F, {0.27F, 0.84F, -0.20F}, {-1.0F,  0.5F,  0.0F}, {-0.26F, 0.66F, -0.26F},  0.04F},
    .striking  = {{0.0F, 0.41F,  0.00F},  34.0F,  0.0F, 1.2F, {0.22F, 0.66F, -0.26F}, {-0.8F, -0.1F, -0.8F}, {-0.34F, 0.50F,  0.05F},  0.04F},
    .recoiling = {{0.0F, 0.41F,  0.18F}, -10.0F, 44.0F, 0.9F, {0.30F, 0.44F,  0.00F}, { 0.0F, -0.8F, -0.8F}, {-0.10F, 0.86F, -0.08F},  0.08F},
    .dead      = {{0.0F, 0.10F, -0.04F}, -88.0F, 50.0F, 1.0F, {0.36F, 0.05F,  0.20F}, { 0.0F,  0.0F, -1.0F}, {-0.38F, 0.04F,  0.30F}, -0.42F},
};
// clang-format on

constexpr terrain::Material kDrownedSkin{{0.052F, 0.062F, 0.056F}, 0.55F};
constexpr terrain::Material kSoddenCloth{{0.006F, 0.008F, 0.009F}, 0.1F};
constexpr terrain::Material kDrownedVein{{0.018F, 0.019F, 0.024F}, 0.2F};
constexpr Gait kDrownedGait{.strides_per_step = 0.5F, .reach = 0.15F, .lift = 0.06F};

void add_pick(const terrain::MeshBuilder& grip) {
    constexpr float kHaft = 0.46F;
    grip.of({{0.11F, 0.075F, 0.045F}, 0.1F}).rod({0.0F, 0.0F, 0.08F}, {0.0F, 0.0F, -kHaft - 0.02F}, 0.014F, 5);
    grip.of({{0.22F, 0.19F, 0.17F}, 0.6F})
        .at({0.0F, 0.0F, -kHaft})
        .tube({{{0, -0.23F, 0.07F}, 0.0F},
               {{0, -0.12F, 0.018F}, 0.017F},
               {{}, 0.028F},
               {{0, 0.11F, 0.016F}, 0.017F},
               {{0, 0.2F, 0.06F}, 0.0F}},
              4);
}

void add_drowned_head(const terrain::MeshBuilder& head, float gape, const Figure& figure, Anatomy& anatomy) {
    add_skull(head, gape, anatomy);
    for (const float side : {-1.0F, 1.0F})
        head.ball({0.032F * side, -0.034F, -0.006F}, {0.028F, 0.04F + 0.008F * side, 0.034F}, 5);
    head.of(kDrownedVein)
        .tube({{{0, -0.05F, -0.03F}, 0.013F}, {{0.004F, -0.075F, -0.066F}, 0.014F}, {{0.01F, -0.13F, -0.07F}, 0.0F}},
              4);

    const terrain::MeshBuilder helmet = head.of(kOldIron).at({0.0F, 0.034F, 0.008F}).tipped(8.0F).rolled(-10.0F);
    helmet.scaled({1.0F, 1.0F, 1.15F})
        .lathe({{0.03F, 0.004F}, {0.08F, -0.006F}, {0.056F, 0.008F}, {0.045F, 0.045F}, {0.0F, 0.062F}}, 8);
    helmet.rod({0.0F, 0.032F, -0.04F}, {0.0F, 0.032F, -0.072F}, 0.019F, 6);
    anatomy.lamp = helmet.to_world({0.0F, 0.032F, -0.082F});
    for (int weed = 0; weed < 5; ++weed) {
        const glm::vec3 brim = helmet.to_world(
            terrain::at_height(0.07F * terrain::toward_bearing(70.0F + 55.0F * static_cast<float>(weed)), 0.0F));
        add_strand(head.in_world(), brim, 0.14F + 0.05F * static_cast<float>(weed % 3), 0.01F, figure, 104 + weed);
    }
    anatomy.leaks.push_back(anatomy.weapons.back());
}

void add_drowned_trunk(const terrain::MeshBuilder& back, const Figure& figure) {
    const float slosh = 0.012F * std::sin(figure.time * 2.2F) + 0.02F * kDrownedGait.sway(figure, 0.2F);
    const terrain::MeshBuilder belly = back.at({0.015F + slosh, 0.12F, -0.05F}).scaled({0.19F, 0.18F, 0.185F});
    belly.ball({}, glm::vec3(1.0F), 10);
    back.of(kSoddenCloth).ball({0.0F, 0.29F, 0.0F}, {0.15F, 0.13F, 0.115F}, 8);

    // It has split, and the veins have blackened.
    const auto on_belly = [](float bearing, float y) {
        return terrain::at_height(std::sqrt(1.0F - y * y) * terrain::toward_bearing(bearing), y);
    };
    belly.of(kGullet).tube({{on_belly(-14, 0.6F), 0.0F},
                            {0.9F * on_belly(2, 0.25F), 0.17F},
                            {0.86F * on_belly(-3, -0.15F), 0.26F},
                            {on_belly(14, -0.6F), 0.0F}},
                           5);
    for (int weed = 0; weed < 3; ++weed) {
        const auto place = static_cast<float>(weed - 1);
        add_strand(back.in_world(), belly.to_world(1.1F * on_belly(8.0F * place, -0.1F - 0.1F * place)),
                   0.24F + 0.06F * place, 0.012F, figure, 123 + weed);
    }
    terrain::VisualRng rng(7);
    for (int vein = 0; vein < 8; ++vein) {
        const float side = vein % 2 == 0 ? 1.0F : -1.0F;
        const float y = 0.4F - 0.1F * static_cast<float>(vein);
        belly.of(kDrownedVein)
            .tube({{on_belly(4.0F * side, y), 0.014F},
                   {on_belly(20.0F * side, y + rng.spread(0.16F)), 0.012F},
                   {on_belly(34.0F * side, 1.3F * y + rng.spread(0.1F)), 0.012F},
                   {on_belly(52.0F * side, 1.5F * y + rng.spread(0.2F)), 0.0F}},
                  3);
    }

    // His coat no longer meets.
    std::vector<glm::vec3> coat;
    for (const glm::vec2 row : {glm::vec2(0.07F, 0.43F), {0.185F, 0.35F}, {0.215F, 0.14F}, {0.22F, -0.12F}})
        for (const float bearing : {48.0F, 90.0F, 150.0F, 210.0F, 270.0F, 312.0F})
            coat.push_back(terrain::at_height(row.x * terrain::toward_bearing(bearing) * glm::vec2(1.0F, 0.9F),
                                              row.y + (row.y < 0.0F ? rng.spread(0.09F) : 0.0F)));
    add_sheet(back.of(kSoddenCloth), coat, 6);
}

}  // namespace

Anatomy add_drowned(const terrain::MeshBuilder& model, const Figure& figure) {
    Anatomy anatomy{.eye_colour = angered({0.16F, 0.24F, 0.18F}, figure)};
    const DrownedStance stance = kDrownedStances.blended_for(figure);
    const terrain::MeshBuilder body = model.of(kDrownedSkin);
    const float lurch =
        9.0F * kDrownedGait.sway(figure) + 5.0F * liveliness_of(figure) * terrain::noise(figure.time * 0.4F, 109);
    const terrain::MeshBuilder back = body.at(stance.hips).rolled(lurch).tipped(-stance.stoop);
    add_drowned_trunk(back, figure);
    anatomy.heart = back.to_world(0.2F * terrain::kUp);
    const terrain::MeshBuilder head = back.at({0.0F, 0.46F, -0.1F})
                                          .tipped(0.5F * stance.stoop * liveliness_of(figure) - 8.0F)
                                          .rolled(stance.loll + 1.5F * lurch)
                                          .scaled(1.3F);
    add_drowned_head(head, stance.gape, figure, anatomy);

    const terrain::MeshBuilder grip = aimed(body, stance.grip, stance.grip + stance.haft)
                                          .rolled(60.0F * (1.0F - figure.wind_up) * (1.0F - figure.strike));
    add_pick(grip);
    anatomy.weapons.push_back(grip.to_world({0.0F, -0.1F, -0.45F}));

    for (const float side : {-1.0F, 1.0F}) {
        const glm::vec3 shoulder = carried_to(body, back, {0.16F * side, 0.33F, 0.0F});
        const glm::vec3 wrist =
            side > 0.0F ? stance.grip : stance.free_hand + 0.5F * kDrownedGait.footfall(figure, 0.5F);
        const glm::vec3 elbow = joint_between(shoulder, wrist, 0.2F, {side, -0.4F, 0.4F});
        add_heavy_limb(body, shoulder, elbow, wrist, 0.052F);
        body.of(kSoddenCloth)
            .tube({{glm::mix(shoulder, elbow, -0.35F), 0.0F},
                   {shoulder, 0.066F},
                   {glm::mix(shoulder, elbow, 0.8F), 0.058F}},
                  6);
        if (side > 0.0F)
            body.ball(wrist, glm::vec3(0.04F), 5);
        else
            add_claws(body.at(wrist).scaled({1.2F, 0.9F, 0.9F}), {}, wrist - elbow, {0.3F, -0.6F, 0.8F}, figure);
        add_strand(body.in_world(), body.to_world(elbow), 0.24F, 0.02F, figure, side > 0.0F ? 110 : 111);

        // The right leg is dead, and is dragged.
        const glm::vec3 step =
            kDrownedGait.footfall(figure, 0.25F + 0.25F * side) * glm::vec3(1.0F, side > 0.0F ? 0.0F : 1.5F, 1.0F);
        const glm::vec3 hip = stance.hips + glm::vec3(0.085F * side, 0.0F, 0.0F);
        const glm::vec3 ankle = glm::vec3(0.14F * side, 0.05F, stance.feet + 0.05F * side) + step;
        const glm::vec3 knee = joint_between(hip, ankle, 0.21F, {-0.2F * side, 0.3F, -1.0F});
        add_heavy_limb(body.of(kSoddenCloth), hip, knee, ankle, 0.085F);
        body.of(kSoddenCloth).at(ankle).turned(20.0F * side).ball({0.0F, -0.02F, -0.035F}, {0.048F, 0.04F, 0.095F}, 5);
        for (const glm::vec3 point : {shoulder, elbow, knee}) anatomy.extremities.push_back(body.to_world(point));
        anatomy.leaks.push_back(body.to_world(wrist));
    }
    return anatomy;
}

}  // namespace shadowlight::scene
