// The stalker: a stag's skull and antlers, slung under a black body on four stilts.
#include <glm/gtc/constants.hpp>

#include "scene/models/body_parts.hpp"

namespace shadowlight::scene {
namespace {

constexpr terrain::Material kStalkerHide{{0.008F, 0.006F, 0.005F}, 0.05F};
constexpr terrain::Material kStalkerBone{{0.2F, 0.175F, 0.13F}, 0.1F};

void add_antler(const terrain::MeshBuilder& head, float side) {
    const std::array<glm::vec3, 5> beam{{{0.03F * side, 0.04F, 0.02F},
                                         {0.1F * side, 0.1F, 0.04F},
                                         {0.19F * side, 0.15F, 0.04F},
                                         {0.26F * side, 0.23F, 0.0F},
                                         {0.26F * side, 0.33F, -0.06F}}};
    const terrain::MeshBuilder antler = head.of({0.45F * kStalkerBone.colour, 0.1F});
    antler.curve({{beam[0], 0.013F}, {beam[1], 0.011F}, {beam[2], 0.01F}, {beam[3], 0.007F}, {beam[4], 0.0F}}, 4, 2);
    for (int tine = 0; tine < 4; ++tine) {
        const glm::vec3 rise(0.012F * side * static_cast<float>(tine - 2), 0.12F,
                             -0.09F + 0.02F * static_cast<float>(tine));
        antler.tube({{beam[tine], 0.008F},
                     {beam[tine] + rise * glm::vec3(0.3F, 0.4F, 0.7F), 0.006F},
                     {beam[tine] + rise, 0.0F}},
                    3);
    }
}

void add_stalker_head(const terrain::MeshBuilder& head, const Figure& figure, Anatomy& anatomy) {
    const terrain::MeshBuilder skull = head.of(kStalkerBone);
    skull.tube({{{0, 0.055F, 0.03F}, 0.0F},
                {{0, 0.035F, 0.01F}, 0.044F},
                {{0, -0.005F, -0.01F}, 0.056F},
                {{0, -0.06F, -0.04F}, 0.034F},
                {{0, -0.17F, -0.085F}, 0.02F},
                {{0, -0.2F, -0.1F}, 0.0F}},
               8);
    const terrain::MeshBuilder hollow = head.of({glm::vec3(0.001F), 0.0F});
    hollow.ball({0.0F, -0.145F, -0.09F}, {0.009F, 0.035F, 0.012F}, 4);
    const float gape =
        0.03F + 0.09F * std::max(figure.wind_up, figure.strike) + 0.012F * figure.alert * std::sin(figure.time * 31.0F);
    for (const float side : {-1.0F, 1.0F}) {
        hollow.ball({0.033F * side, 0.0F, -0.043F}, {0.019F, 0.024F, 0.018F}, 6);
        anatomy.eyes.push_back(head.to_world({0.033F * side, 0.0F, -0.06F}));
        skull.tube({{{0.035F * side, -0.03F, 0.02F}, 0.012F},
                    {{(0.025F + 0.6F * gape) * side, -0.13F, gape - 0.03F}, 0.009F},
                    {{gape * side, -0.22F, gape - 0.08F}, 0.0F}},
                   4);
        add_antler(head, side);
    }
}

}  // namespace

Anatomy add_stalker(const terrain::MeshBuilder& model, const Figure& figure) {
    Anatomy anatomy{.eye_colour = {1.0F, 0.6F, 0.12F}};
    const float stride = figure.steps * glm::pi<float>();
    const terrain::MeshBuilder body = model.of(kStalkerHide);
    const glm::vec3 ribs(0.04F * figure.pace * std::sin(stride) + 0.02F * terrain::noise(figure.time * 0.3F, 32),
                         1.03F + 0.08F * figure.wind_up - 0.1F * figure.strike - 0.1F * figure.cower,
                         0.1F + 0.12F * figure.cower - 0.2F * figure.strike);
    const glm::vec3 hips(0.0F, 0.9F, 0.4F);
    const terrain::MeshBuilder chest =
        body.at(ribs).tipped(-72.0F + 25.0F * figure.wind_up).scaled({1.4F, 1.35F, 1.9F});
    add_ribcage(chest);
    body.tube({{ribs, 0.08F},
               {glm::mix(ribs, hips, 0.7F), 0.035F},
               {hips, 0.07F},
               {hips + glm::vec3(0, -0.05F, 0.07F), 0.0F}},
              6);
    anatomy.heart = chest.to_world({});

    const glm::vec3 skull = ribs + glm::vec3(0.05F * twitch(figure.time * 0.5F, 33), -0.04F - 0.08F * figure.alert,
                                             -0.36F + 0.1F * figure.cower);
    body.curve(
        {{ribs, 0.07F}, {ribs + glm::vec3(0.0F, 0.1F, -0.2F), 0.04F}, {skull + glm::vec3(0, 0.02F, 0.03F), 0.03F}}, 6);
    add_stalker_head(body.at(skull)
                         .rolled(20.0F * twitch(figure.time * 0.6F, 34))
                         .turned(40.0F * figure.cower)
                         .tipped(25.0F * figure.wind_up)
                         .scaled(1.1F),
                     figure, anatomy);

    for (const float side : {-1.0F, 1.0F}) {
        const float swing = side * figure.pace * std::cos(stride);
        const float lift = figure.pace * std::max(side * std::sin(stride), 0.0F);
        // It strikes with a foreleg, like a spear.
        const float raised = side > 0.0F ? std::max(figure.wind_up, figure.strike) : 0.0F;
        const glm::vec3 hoof = glm::mix(glm::vec3(0.24F * side, 0.22F * lift - 0.04F, -0.2F + 0.25F * swing),
                                        glm::vec3(0.14F, 0.7F, -0.45F - 0.3F * figure.strike), raised);
        const glm::vec3 elbow = glm::mix(glm::vec3(0.33F * side, 0.74F + 0.15F * lift, -0.12F + 0.1F * swing),
                                         glm::vec3(0.38F, 1.22F, -0.15F), raised);
        add_limb(body, ribs + glm::vec3(0.1F * side, 0.04F, -0.1F), elbow, hoof, 0.04F);
        const glm::vec3 hock(0.22F * side, 0.55F, 0.52F - 0.1F * swing);
        add_limb(body, hips + glm::vec3(0.05F * side, 0.0F, 0.0F), hock, {0.15F * side, -0.04F, 0.34F - 0.22F * swing},
                 0.045F);
        for (const glm::vec3 point : {elbow, hock}) anatomy.extremities.push_back(body.to_world(point));
        for (int lock = 0; lock < 4; ++lock) {
            const float along = static_cast<float>(lock) / 3.0F;
            const glm::vec3 root =
                glm::mix(skull, ribs, 0.25F + along) + glm::vec3(side * (0.03F + 0.07F * along), 0.05F, 0.0F);
            add_strand(model.in_world(), body.to_world(root), 0.5F - 0.12F * along * side, 0.026F, figure,
                       (side > 0 ? 80 : 85) + lock);
        }
    }
    return anatomy;
}

}  // namespace shadowlight::scene
