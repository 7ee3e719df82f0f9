#include "scene/models/trap.hpp"

#include "terrain/dressing/parts.hpp"
#include "terrain/mesh.hpp"
#include "terrain/space.hpp"

namespace shadowlight::scene {
namespace {

constexpr float kPlateHalfWidth = 0.37F;
constexpr float kPlateTop = 0.05F;
constexpr float kPostHeight = 0.62F;
constexpr std::array kSpikeRows{-0.255F, -0.085F, 0.085F, 0.255F};
// Opposite corners, so that one shows from either side of a niche.
constexpr std::array kPostFeet{glm::vec3(0.37F, 0.0F, 0.37F), glm::vec3(-0.37F, 0.0F, -0.37F)};
constexpr terrain::Material kPlateSteel{{0.125F, 0.12F, 0.115F}, 0.45F, 0.0F, 1.5F, terrain::Surface::Roof};
constexpr terrain::Material kGore{{0.075F, 0.004F, 0.004F}, 0.7F, 0.0F, 1.0F};

}  // namespace

void add_trap_plate(const terrain::MeshBuilder& model) {
    model.of(kPlateSteel).box({}, {kPlateHalfWidth, kPlateTop, kPlateHalfWidth});
    terrain::VisualRng rng(4);
    for (const float x : kSpikeRows) {
        for (const float z : kSpikeRows) {
            const terrain::MeshBuilder hole = model.at({x, kPlateTop, z});
            hole.of(rng.chance(0.4F) ? kGore : terrain::kRustyIron).lathe({{0.064F, 0.0F}, {0.047F, 0.008F}}, 7);
            hole.of(terrain::kPitch).lathe({{0.048F, 0.008F}, {0.0F, 0.008F}}, 7);
        }
    }
    // The miners' warning: a kerb of light and dark by turns.
    for (const float bearing : {0.0F, 90.0F, 180.0F, 270.0F}) {
        for (int band = -3; band <= 3; ++band) {
            const terrain::Material paint{
                band % 2 == 0 ? glm::vec3(0.25F, 0.22F, 0.16F) : glm::vec3(0.07F, 0.014F, 0.01F), 0.1F, 0.0F, 1.8F,
                terrain::Surface::Wood};
            model.turned(bearing).of(paint).box({0.1F * static_cast<float>(band), 0.02F, kPlateHalfWidth + 0.015F},
                                                {0.05F, 0.048F, 0.026F});
        }
    }
    for (const glm::vec3 foot : kPostFeet) {
        const terrain::MeshBuilder post = model.at(foot).of(terrain::kRustyIron);
        post.box(0.02F * terrain::kUp, glm::vec3(0.055F));
        post.rod({}, kPostHeight * terrain::kUp, 0.011F, 5);
        post.of(kPlateSteel).box(kPostHeight * terrain::kUp, {0.04F, 0.008F, 0.04F});
    }
}

void add_trap_spikes(const terrain::MeshBuilder& model, float out) {
    constexpr terrain::Material kBlade{{0.26F, 0.255F, 0.25F}, 1.0F, 0.02F, 1.3F};
    terrain::VisualRng rng(6);
    for (const float x : kSpikeRows) {
        for (const float z : kSpikeRows) {
            const float tip = kSpikeHeight * out * rng.between(0.85F, 1.0F);
            const float foot = std::min(0.034F, 0.006F + 0.16F * tip);
            const terrain::MeshBuilder spike = model.at({x, kPlateTop, z});
            const float point = std::max(0.5F * tip, tip - 0.13F);
            spike.of(kBlade).lathe({{foot, 0.0F}, {0.55F * foot, point}}, 4);
            spike.of(rng.chance(0.3F) ? kGore : kBlade).lathe({{0.55F * foot, point}, {0.0F, tip}}, 4);
        }
    }
}

std::array<glm::vec3, 2> add_trap_weights(const terrain::MeshBuilder& model, float raised) {
    const auto add_weight = [&](glm::vec3 foot) {
        const terrain::MeshBuilder weight = model.at(foot + glm::mix(0.13F, kPostHeight - 0.1F, raised) * terrain::kUp);
        terrain::add_plain_skull(weight.turned(terrain::bearing_along(terrain::plan_of(foot))).scaled(1.3F));
        return weight.to_world(0.085F * terrain::kUp);
    };
    return {add_weight(kPostFeet[0]), add_weight(kPostFeet[1])};
}

}  // namespace shadowlight::scene
