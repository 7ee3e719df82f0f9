#include "scene/models/hand.hpp"

#include "scene/models/ironwork.hpp"
#include "scene/models/salvage.hpp"
#include "terrain/mesh.hpp"
#include "terrain/space.hpp"

namespace shadowlight::scene {
namespace {

constexpr terrain::Material kEnamel{{0.075F, 0.085F, 0.06F}, 0.7F, 0.0F, 0.55F, terrain::Surface::Roof};
constexpr terrain::Material kRubber{{0.035F, 0.035F, 0.038F}, 0.35F, 0.0F, 0.4F};
constexpr terrain::Material kGlove{{0.075F, 0.052F, 0.036F}, 0.55F, 0.0F, 0.7F};
constexpr terrain::Material kSleeve{{0.085F, 0.105F, 0.075F}, 0.05F, 0.0F, 1.0F};
constexpr terrain::Material kTape{{0.3F, 0.26F, 0.17F}, 0.05F, 0.0F, 1.0F};
constexpr int kBarrelSides = 20;

void add_flashlight(const terrain::MeshBuilder& grip, const HandPose& pose) {
    const terrain::MeshBuilder barrel = grip.tipped(-90.0F);  // the lathe's y now points ahead
    barrel.of(terrain::kSteel)
        .lathe({{0.0F, -0.062F}, {0.012F, -0.062F}, {0.0165F, -0.058F}, {0.0165F, -0.048F}}, kBarrelSides);
    barrel.of(kEnamel).lathe(
        {{0.0155F, -0.05F}, {0.0155F, 0.034F}, {0.0155F, 0.034F}, {0.02F, 0.046F}, {0.0275F, 0.06F}, {0.0295F, 0.07F}},
        kBarrelSides);
    barrel.of(terrain::kSteel)
        .lathe({{0.015F, 0.03F}, {0.0175F, 0.031F}, {0.0175F, 0.036F}, {0.016F, 0.037F}}, kBarrelSides);
    barrel.of(terrain::kSteel)
        .lathe({{0.029F, 0.068F}, {0.032F, 0.07F}, {0.032F, 0.076F}, {0.03F, 0.077F}}, kBarrelSides);
    barrel.of(kRubber).lathe({{0.03F, 0.076F}, {0.0335F, 0.078F}, {0.0335F, 0.088F}, {0.031F, 0.09F}}, kBarrelSides);
    // The lens stands proud of its rim, and its edge carries the bulb's light.
    barrel.of({0.02F + pose.bulb * glm::vec3(1.0F, 0.8F, 0.5F), 1.0F, 0.5F * pose.bulb.r, 0.3F})
        .lathe({{0.031F, 0.089F}, {0.0336F, 0.092F}, {0.03F, 0.094F}, {0.0F, 0.095F}}, kBarrelSides);

    std::vector<glm::vec2> fins;
    for (int fin = 0; fin < 7; ++fin) {
        const float along = 0.043F + 0.003F * static_cast<float>(fin);
        fins.emplace_back(0.0195F + 0.53F * (along - 0.043F) + (fin % 2 == 0 ? 0.0F : 0.002F), along);
    }
    barrel.of(kRubber).lathe(fins, kBarrelSides);
    barrel.of(kTape).tipped(7.0F).lathe({{0.0166F, -0.046F}, {0.017F, -0.04F}, {0.0166F, -0.03F}}, kBarrelSides);

    grip.of(terrain::kSteel).box({0.0F, 0.0158F, -0.014F}, {0.006F, 0.0015F, 0.014F});
    grip.of(kRubber).box({0.0F, 0.0185F, -0.017F - 0.004F * pose.thumb}, {0.004F, 0.003F, 0.005F});

    const terrain::MeshBuilder crank =
        grip.at({-0.02F, 0.0F, -0.04F}).tipped(200.0F - pose.crank_degrees).of(terrain::kSteel);
    crank.rod({0.004F, 0.0F, 0.0F}, {-0.006F, 0.0F, 0.0F}, 0.006F, 8);
    crank.box({-0.005F, 0.0F, -0.012F}, {0.001F, 0.003F, 0.014F});
    crank.of(kRubber).rod({-0.005F, 0.0F, -0.024F}, {-0.014F, 0.0F, -0.024F}, 0.004F);
}

void add_glove(const terrain::MeshBuilder& grip, const HandPose& pose) {
    const terrain::MeshBuilder glove = grip.of(kGlove);
    // Fingers pass under the barrel from the right, and their tips come up on the left.
    for (int finger = 0; finger < 4; ++finger) {
        const float z = -0.014F + 0.0158F * static_cast<float>(finger);
        const float girth = 0.0086F - 0.0004F * static_cast<float>(finger);
        glove.curve({{{0.027F, -0.004F, z + 0.006F}, girth + 0.002F},
                     {{0.012F, -0.023F, z}, girth + 0.001F},
                     {{-0.013F, -0.02F, z}, girth},
                     {{-0.023F, -0.003F, z + 0.002F}, girth},
                     {{-0.0195F, 0.009F, z + 0.003F}, girth - 0.0012F}},
                    7, 2);
        glove.ball({-0.019F, 0.009F, z + 0.003F}, glm::vec3(girth - 0.0012F), 6);
        glove.at({-0.023F, -0.003F, z + 0.002F}).ring(girth - 0.0004F, 0.0013F, 7);  // a crease at the joint
    }
    glove.at({0.024F, -0.001F, 0.026F}).turned(-12.0F).ball({}, {0.017F, 0.026F, 0.042F}, 10);

    const glm::vec3 thumb_tip(0.001F, 0.026F - 0.002F * pose.thumb, -0.006F - 0.005F * pose.thumb);
    glove.curve({{{0.024F, 0.004F, 0.062F}, 0.017F},
                 {{0.016F, 0.018F, 0.036F}, 0.0135F},
                 {{0.006F, 0.028F, 0.013F}, 0.0096F},
                 {thumb_tip, 0.008F}},
                8, 2);
    glove.ball(thumb_tip, {0.008F, 0.0078F, 0.0105F});
    for (const float along : {0.0F, 0.004F})
        glove.at({0.006F + 0.3F * along, 0.028F - 0.2F * along, 0.013F + along})
            .tipped(-78.0F)
            .ring(0.0092F + 0.1F * along, 0.0012F, 8);

    const auto forearm = [](float along, float radius) {
        return terrain::Joint{glm::vec3(0.027F, -0.002F, 0.05F) + along * glm::vec3(0.36F, -0.34F, 0.87F), radius};
    };
    glove.tube({forearm(0.0F, 0.021F), forearm(0.022F, 0.019F), forearm(0.05F, 0.025F)}, 10);
    grip.of(kSleeve).tube({forearm(0.04F, 0.02F), forearm(0.038F, 0.028F), forearm(0.055F, 0.031F),
                           forearm(0.066F, 0.028F), forearm(0.085F, 0.035F), forearm(0.17F, 0.038F)},
                          10);
}

}  // namespace

void add_hand(const terrain::MeshBuilder& grip, const HandPose& pose) {
    add_flashlight(grip, pose);
    add_glove(grip, pose);
}

// A pipe fitter's: a red-leaded shank with a rib down each edge, a knurled nut, and a toothed hook over a toothed heel.
void add_spanner(const terrain::MeshBuilder& grip) {
    constexpr terrain::Material kRedShank{{0.42F, 0.05F, 0.03F}, 0.35F, 0.0F, 0.8F, terrain::Surface::Roof};
    constexpr terrain::Material kForged{{0.3F, 0.31F, 0.33F}, 0.75F, 0.0F, 0.6F};
    const terrain::MeshBuilder shank = grip.of(kRedShank);
    shank.box(0.075F * terrain::kUp, {0.011F, 0.135F, 0.0035F});
    for (const float side : {-1.0F, 1.0F})
        shank.tube({{{0.008F * side, -0.06F, 0.0F}, 0.006F}, {{0.0125F * side, 0.21F, 0.0F}, 0.007F}}, 6);
    shank.at(-0.07F * terrain::kUp).tipped(90.0F).ring(0.011F, 0.005F, 10);
    add_casting(shank, {-0.012F, 0.2F, 0.0F}, {0.03F, 0.02F, 0.011F});
    grip.of(kTape).scaled({1.0F, 1.0F, 0.62F}).lathe({{0.016F, -0.045F}, {0.018F, 0.0F}, {0.017F, 0.055F}}, 10);

    const terrain::MeshBuilder steel = grip.of(kForged);
    add_casting(steel, {0.008F, 0.229F, 0.0F}, {0.02F, 0.011F, 0.009F});
    steel.box({-0.027F, 0.22F, 0.0F}, {0.008F, 0.065F, 0.006F});
    add_casting(steel.at({-0.035F, 0.284F, 0.0F}).rolled(84.0F), 0.033F * terrain::kUp, {0.012F, 0.034F, 0.009F},
                0.65F);
    add_cylinder(grip.of(terrain::kBrass), {-0.027F, 0.166F, 0.0F}, {-0.027F, 0.179F, 0.0F}, 0.015F, 12);
    for (int tooth = 0; tooth < 5; ++tooth) {
        const float x = -0.007F + 0.0075F * static_cast<float>(tooth);
        for (const float y : {0.24F, 0.277F + 0.2F * x})
            steel.at({x, y, 0.0F}).rolled(45.0F).box({}, {0.0027F, 0.0027F, 0.007F});
    }
}

void add_lit_flare(const terrain::MeshBuilder& grip) {
    add_flare_stick(grip.grimy());
    grip.of({{1.0F, 0.3F, 0.18F}, 0.0F, 8.0F, 0.0F})
        .ball((kFlareStickLength + 0.02F) * terrain::kUp, {0.022F, 0.045F, 0.022F});
}

void add_left_fist(const terrain::MeshBuilder& grip, glm::vec3 toward_elbow) {
    const terrain::MeshBuilder glove = grip.of(kGlove);
    for (const float y : {0.016F, 0.0F, -0.016F, -0.031F}) {
        glove.curve({{{-0.026F, y, 0.01F}, 0.0105F},
                     {{-0.017F, y, -0.017F}, 0.0098F},
                     {{0.011F, y, -0.02F}, 0.009F},
                     {{0.022F, y, 0.0F}, 0.0085F}},
                    7, 2);
        glove.ball({0.021F, y, 0.001F}, glm::vec3(0.0085F), 6);
    }
    glove.ball({-0.018F, -0.008F, 0.028F}, {0.02F, 0.035F, 0.036F}, 10);
    glove.curve(
        {{{-0.014F, 0.004F, 0.05F}, 0.016F}, {{0.004F, 0.022F, 0.028F}, 0.012F}, {{0.018F, 0.024F, 0.008F}, 0.009F}}, 8,
        2);
    glove.ball({0.018F, 0.024F, 0.007F}, glm::vec3(0.009F));

    const auto forearm = [&](float along, float radius) {
        return terrain::Joint{glm::vec3(-0.02F, -0.012F, 0.045F) + along * toward_elbow, radius};
    };
    glove.tube({forearm(0.0F, 0.023F), forearm(0.022F, 0.02F), forearm(0.05F, 0.025F)}, 10);
    grip.grimy().of(kSleeve).tube({forearm(0.04F, 0.02F), forearm(0.038F, 0.028F), forearm(0.055F, 0.031F),
                                   forearm(0.066F, 0.028F), forearm(0.085F, 0.035F), forearm(0.12F, 0.03F),
                                   forearm(0.14F, 0.037F), forearm(0.18F, 0.033F), forearm(0.3F, 0.04F)},
                                  10);
}

}  // namespace shadowlight::scene
