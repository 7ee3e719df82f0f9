// A shadow: a starved figure, too tall, whose legs and rags trail off into smoke.
#include <glm/gtc/constants.hpp>

#include "scene/models/body_parts.hpp"

namespace shadowlight::scene {
namespace {

constexpr terrain::Material kShadowHide{{0.0032F, 0.003F, 0.0036F}, 0.07F};

void add_shadow_head(const terrain::MeshBuilder& head, const Figure& figure, Anatomy& anatomy) {
    head.tipped(-24.0F).ball({0.0F, 0.014F, 0.03F}, {0.043F, 0.056F, 0.08F});
    head.rod({-0.034F, 0.026F, -0.036F}, {0.0F, 0.016F, -0.052F}, 0.009F, 4);
    head.rod({0.034F, 0.026F, -0.036F}, {0.0F, 0.016F, -0.052F}, 0.009F, 4);
    head.ball({0.0F, -0.022F, -0.018F}, {0.033F, 0.04F, 0.034F}, 6);

    const float gape = 0.25F * figure.alert + std::max({figure.wind_up, figure.strike, figure.cower});
    add_jaws(head, gape);
    for (const float side : {-1.0F, 1.0F}) anatomy.eyes.push_back(head.to_world({0.021F * side, 0.008F, -0.048F}));
    anatomy.extremities.push_back(head.to_world(0.05F * terrain::kUp));
}

void add_shadow_arm(const terrain::MeshBuilder& chest, float side, const Figure& figure, Anatomy& anatomy) {
    const float swing = side * figure.pace * std::sin(figure.steps * glm::pi<float>()) +
                        0.4F * terrain::noise(figure.time * 0.5F, side > 0 ? 21 : 22);
    const float reach = 0.55F * figure.alert * (side > 0 ? 1.0F : 0.45F) + 0.6F * figure.seep;
    const auto posed = [&](glm::vec3 hanging, glm::vec3 reaching, glm::vec3 raised, glm::vec3 striking,
                           glm::vec3 shielding) {
        glm::vec3 point =
            glm::mix(hanging + glm::vec3(0, 0, 0.3F * swing * hanging.y), reaching, std::min(reach, 1.0F));
        point = glm::mix(glm::mix(point, raised, figure.wind_up), shielding, figure.cower * (side > 0 ? 0.95F : 0.7F));
        return glm::mix(point, striking, figure.strike) * glm::vec3(side, 1.0F, 1.0F);
    };
    const glm::vec3 shoulder(0.135F * side, 0.125F + 0.02F * side, 0.0F);
    const glm::vec3 elbow = posed({0.21F, -0.17F, -0.03F}, {0.27F, -0.1F, -0.1F}, {0.36F, 0.0F, -0.06F},
                                  {0.29F, 0.04F, -0.2F}, {0.27F, 0.07F, -0.2F});
    const glm::vec3 wrist = posed({0.22F, -0.45F, -0.17F}, {0.22F, -0.1F, -0.4F}, {0.3F, 0.19F, -0.27F},
                                  {0.15F, 0.05F, -0.44F}, {0.06F, 0.27F, -0.24F});
    chest.tube({{{0.02F * side, 0.11F, 0.0F}, 0.03F}, {shoulder, 0.03F}}, 5);
    add_limb(chest, shoulder, elbow, wrist, 0.03F);
    add_claws(chest, wrist, wrist - elbow, {0.2F * side, -0.6F, 1.0F}, figure);
    for (const glm::vec3 point : {shoulder, elbow, wrist}) anatomy.extremities.push_back(chest.to_world(point));
}

}  // namespace

Anatomy add_shadow(const terrain::MeshBuilder& model, const Figure& figure) {
    Anatomy anatomy{.eye_colour = glm::mix(glm::vec3(0.8F, 0.92F, 1.0F), glm::vec3(1.0F, 0.3F, 0.14F),
                                           std::max(figure.wind_up, figure.strike)),
                    .vapour = 1.0F};
    const float stride = figure.steps * glm::pi<float>();
    const float shudder = figure.burn * terrain::noise(figure.time * 11.0F, 24);
    const float stoop = 30.0F + 16.0F * figure.alert + 12.0F * figure.seep + 12.0F * figure.strike -
                        20.0F * figure.wind_up - 16.0F * figure.cower;
    const glm::vec3 pelvis(
        0.025F * terrain::noise(figure.time * 0.4F, 25),
        0.66F - 0.05F * figure.pace * std::abs(std::cos(stride)) - 0.07F * figure.strike - 0.06F * figure.cower,
        0.16F + 0.06F * figure.cower - 0.1F * figure.strike - 0.06F * figure.seep);

    const terrain::MeshBuilder body = model.of(kShadowHide);
    const terrain::MeshBuilder hips =
        body.at(pelvis)
            .rolled(9.0F * terrain::noise(figure.time * 0.35F, 26) + 9.0F * figure.pace * std::sin(stride))
            .tipped(-0.5F * stoop);
    const terrain::MeshBuilder chest = hips.at(0.24F * terrain::kUp)
                                           .tipped(-0.6F * stoop)
                                           .rolled(-7.0F + 9.0F * shudder)
                                           .turned(22.0F * figure.cower)
                                           .scaled(1.12F);
    hips.ball({}, {0.052F, 0.06F, 0.036F}, 6);
    hips.tube({{{}, 0.04F}, {{0.0F, 0.1F, 0.012F}, 0.024F}, {{0.0F, 0.22F, 0.0F}, 0.04F}}, 6);
    add_ribcage(chest);
    anatomy.heart = chest.to_world({});

    const glm::vec3 nape(0.0F, 0.215F, -0.085F);
    chest.curve({{{0.0F, 0.11F, 0.02F}, 0.03F}, {{0.0F, 0.2F, -0.01F}, 0.017F}, {nape, 0.018F}}, 5, 2);
    const terrain::MeshBuilder head = chest.at(nape + glm::vec3(0.0F, 0.02F, -0.02F))
                                          .tipped(1.1F * stoop - 16.0F + 25.0F * figure.cower)
                                          .rolled(14.0F + 22.0F * twitch(figure.time, 27) + 20.0F * shudder)
                                          .turned(16.0F * twitch(figure.time, 28) * (1.0F - figure.alert));
    add_shadow_head(head, figure, anatomy);

    const terrain::MeshBuilder cave = model.in_world();
    for (const float side : {-1.0F, 1.0F}) {
        add_shadow_arm(chest.at(0.12F * terrain::kUp).tipped(0.8F * stoop).at(-0.12F * terrain::kUp), side, figure,
                       anatomy);
        for (int rag = 0; rag < 3; ++rag) {
            const float along = 0.05F + 0.045F * static_cast<float>(rag);
            add_strand(cave, chest.to_world({side * along, 0.12F, 0.03F}), 0.75F - 2.6F * along, 0.03F, figure,
                       (side > 0 ? 70 : 75) + rag);
        }
        const float step = 0.1F + side * (0.05F + 0.2F * figure.pace * std::cos(stride));
        body.tube({{pelvis + glm::vec3(0.045F * side, 0, 0), 0.034F},
                   {{0.075F * side, 0.43F, step - 0.08F}, 0.018F},
                   {{0.078F * side, 0.39F, step - 0.09F}, 0.024F},
                   {{0.07F * side, 0.16F, step + 0.07F}, 0.013F},
                   {{0.085F * side, -0.03F, step}, 0.008F}},
                  5);
    }
    for (int strand = 0; strand < 9; ++strand) {
        const glm::vec2 round = terrain::toward_bearing(40.0F * static_cast<float>(strand));
        const auto share = static_cast<float>(strand * 7 % 9) / 9.0F;
        add_strand(cave, hips.to_world(terrain::at_height(0.05F * round, 0.02F)), 0.4F + 0.25F * share, 0.027F, figure,
                   50 + strand);
        if (round.y > -0.6F)
            add_strand(cave, head.to_world(terrain::at_height(0.044F * round, 0.045F)), 0.17F + 0.2F * share, 0.008F,
                       figure, 60 + strand);
    }
    return anatomy;
}

}  // namespace shadowlight::scene
