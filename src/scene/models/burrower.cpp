// The burrower: the front of a worm as wide as a passage. It arches out of the floor, and the rest is never seen.
#include "scene/models/body_parts.hpp"

namespace shadowlight::scene {
namespace {

constexpr terrain::Material kBurrowerHide{{0.02F, 0.016F, 0.013F}, 0.14F};
constexpr float kBurrowerGirth = 0.31F;

// About the y axis, opening upward.
void add_maw(const terrain::MeshBuilder& maw, float gape, float time) {
    const float rim = 0.17F + 0.08F * gape;
    maw.lathe({{kBurrowerGirth * 0.9F, -0.1F}, {kBurrowerGirth, 0.0F}, {rim + 0.05F, 0.11F}, {rim, 0.13F}}, 14);
    maw.of({{0.012F, 0.002F, 0.0016F}, 0.04F}).lathe({{rim, 0.13F}, {rim * 0.85F, 0.03F}, {rim * 0.45F, -0.04F}}, 14);
    maw.of({{0.0003F, 0.0F, 0.0F}, 0.0F}).lathe({{rim * 0.45F, -0.04F}, {0.0F, -0.09F}}, 14);

    // Each ring of teeth grinds the other way from the last.
    for (int ring = 0; ring < 3; ++ring) {
        const auto depth = static_cast<float>(ring);
        const int teeth = 16 - 4 * ring;
        const float radius = rim * (1.0F - 0.2F * depth);
        const terrain::MeshBuilder gum =
            maw.of(kTeeth).at((0.12F - 0.065F * depth) * terrain::kUp).turned(time * (ring % 2 == 0 ? 24.0F : -37.0F));
        terrain::VisualRng rng(ring);
        for (int tooth = 0; tooth < teeth; ++tooth) {
            const float length = rng.between(0.06F, 0.11F);
            gum.turned(360.0F * static_cast<float>(tooth) / static_cast<float>(teeth))
                .tube({{{0, -0.01F, radius}, 0.017F},
                       {{0, 0.03F, radius - 0.45F * length}, 0.011F},
                       {{0, 0.02F, radius - length}, 0.0F}},
                      3);
        }
    }
    for (int tusk = 0; tusk < 5; ++tusk) {
        const float splay = 0.16F * gape + 0.04F * terrain::noise(time * 2.0F, 35 + tusk);
        maw.of({0.5F * kTeeth.colour, 0.1F})
            .turned(72.0F * static_cast<float>(tusk))
            .curve({{{0, 0.0F, kBurrowerGirth - 0.04F}, 0.06F},
                    {{0, 0.17F, kBurrowerGirth + 0.4F * splay}, 0.032F},
                    {{0, 0.34F, 0.17F + splay}, 0.0F}},
                   4, 3);
    }
}

}  // namespace

Anatomy add_burrower(const terrain::MeshBuilder& model, const Figure& figure) {
    Anatomy anatomy{.eye_colour = {0.75F, 0.16F, 0.06F}};
    const float awake = 1.0F - figure.sleep;
    const glm::vec3 head(0.06F * awake * terrain::noise(figure.time * 0.7F, 41) + 0.12F * figure.cower,
                         glm::mix(0.1F, 0.62F + 0.2F * figure.wind_up + 0.1F * figure.strike, awake),
                         0.05F + 0.12F * (figure.wind_up + figure.cower) - 0.28F * figure.strike);

    // A swelling runs down its rings as it goes.
    constexpr int kRings = 24;
    const terrain::MeshBuilder body = model.of(kBurrowerHide).at({0.0F, -0.05F, 0.08F}).scaled(1.22F);
    std::vector<terrain::Joint> rings;
    for (int ring = 0; ring <= kRings; ++ring) {
        const float along = static_cast<float>(ring) / kRings;
        const float swelling = 0.05F * std::sin(9.0F * along - 2.0F * figure.time - 6.28F * figure.steps);
        const glm::vec3 middle(head.x * (1.0F - along), glm::mix(head.y, -0.4F, along * along),
                               head.z + 0.08F + 1.05F * along);
        rings.push_back({middle, kBurrowerGirth * ((ring % 3 == 0 ? 0.88F : 1.03F) + swelling)});
        if (ring % 3 != 1) continue;
        anatomy.extremities.push_back(body.to_world(middle + kBurrowerGirth * terrain::kUp));
        for (const float round : {-75.0F, -35.0F, 0.0F, 35.0F, 75.0F})
            body.at(middle).rolled(round).tube({{0.28F * terrain::kUp, 0.035F}, {{0.0F, 0.45F, 0.09F}, 0.0F}}, 3);
    }
    body.tube(rings, 12);

    const terrain::MeshBuilder maw =
        body.at(head).turned(35.0F * figure.cower).tipped(glm::mix(-125.0F, -84.0F, awake));
    add_maw(maw, awake * (0.4F + 0.6F * std::max(figure.wind_up, figure.strike) + 0.2F * std::sin(figure.time * 2.6F)),
            figure.time * awake);
    for (const float round : {-52.0F, -22.0F, 22.0F, 52.0F})
        anatomy.eyes.push_back(maw.turned(round).to_world({0.0F, 0.09F, 0.29F}));
    anatomy.heart = maw.to_world({});
    return anatomy;
}

}  // namespace shadowlight::scene
