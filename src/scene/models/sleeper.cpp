// A sleeper: pale and blind. It lies folded face down with its hands over its head, and when woken it crawls.
#include <glm/gtc/constants.hpp>

#include "scene/models/body_parts.hpp"

namespace shadowlight::scene {

Anatomy add_sleeper(const terrain::MeshBuilder& model, const Figure& figure) {
    Anatomy anatomy{.eye_colour = {0.2F, 0.21F, 0.17F}};
    const auto posed = [&](glm::vec3 asleep, glm::vec3 crawling, glm::vec3 reared) {
        return glm::mix(glm::mix(crawling, reared, std::max(figure.wind_up, figure.strike)), asleep, figure.sleep);
    };
    const float scuttle = figure.steps * glm::two_pi<float>();
    const float breath = std::sin(figure.time * glm::mix(7.0F, 1.5F, figure.sleep));
    const terrain::MeshBuilder body =
        model.of(kPallidSkin).at({0.0F, 0.0F, 0.1F * figure.cower - 0.28F * figure.strike}).scaled(1.15F);

    const glm::vec3 hips =
        posed({0.0F, 0.13F, 0.17F}, {0.03F * figure.pace * std::sin(scuttle), 0.3F, 0.25F}, {0.0F, 0.25F, 0.2F});
    const glm::vec3 ribs = posed({0.0F, 0.2F, -0.03F}, {0.0F, 0.37F - 0.1F * figure.cower, 0.0F}, {0.0F, 0.48F, 0.06F});
    const float lean = posed(glm::vec3(-104.0F), glm::vec3(-74.0F), glm::vec3(-30.0F)).x;
    const terrain::MeshBuilder chest = body.at(ribs).tipped(lean).scaled(1.0F + 0.05F * breath);
    add_ribcage(chest);
    body.ball(hips, {0.066F, 0.052F, 0.06F}, 7);
    body.tube({{hips, 0.045F}, {glm::mix(hips, ribs, 0.5F) + 0.025F * terrain::kUp, 0.032F}, {ribs, 0.055F}}, 6);
    anatomy.heart = chest.to_world({});

    // Awake, it holds its head nearly upside down, to listen.
    const glm::vec3 skull =
        posed({0.0F, 0.075F, -0.23F}, {0.0F, 0.44F - 0.14F * figure.cower, -0.25F}, {0.0F, 0.66F, -0.1F});
    body.tube({{glm::mix(ribs, skull, 0.4F), 0.036F},
               {glm::mix(ribs, skull, 0.7F) - 0.012F * terrain::kUp, 0.019F},
               {skull, 0.022F}},
              5);
    const float listening =
        (1.0F - figure.sleep) * (1.0F - figure.wind_up) * (62.0F + 40.0F * twitch(figure.time * 1.6F, 31));
    add_skull(body.at(skull).tipped(glm::mix(16.0F, -85.0F, figure.sleep)).rolled(listening).scaled(1.15F),
              (1.0F - figure.sleep) * (0.6F + 0.7F * std::max(figure.wind_up, figure.strike)), anatomy);

    for (const float side : {-1.0F, 1.0F}) {
        const glm::vec3 mirror(side, 1.0F, 1.0F);
        const glm::vec3 swing = figure.pace * glm::vec3(0.0F, 0.07F * std::max(side * std::cos(scuttle), 0.0F),
                                                        -0.13F * side * std::sin(scuttle));
        const glm::vec3 shoulder = glm::mix(ribs, skull, 0.4F) + glm::vec3(0.085F * side, 0.02F, 0.0F);
        const glm::vec3 elbow =
            mirror * posed({0.18F, 0.03F, -0.22F}, {0.27F, 0.43F, -0.1F}, {0.3F, 0.52F, -0.02F}) + 0.5F * swing;
        const glm::vec3 wrist =
            mirror * posed({0.07F, 0.14F, -0.33F}, {0.24F, 0.035F, -0.26F}, {0.24F, 0.7F, -0.22F}) + swing;
        add_limb(body, shoulder, elbow, wrist, 0.03F);
        add_claws(body, wrist, mirror * posed({-0.4F, 0.25F, 1.0F}, {0.2F, 0.05F, -1.0F}, {-0.1F, 0.5F, -1.0F}),
                  -terrain::kUp, figure);

        const glm::vec3 knee =
            mirror * posed({0.14F, 0.04F, -0.07F}, {0.3F, 0.42F, 0.16F}, {0.25F, 0.27F, 0.0F}) - 0.5F * swing;
        const glm::vec3 ankle = mirror * posed({0.08F, 0.025F, 0.27F}, {0.24F, 0.02F, 0.34F}, {0.2F, 0.02F, 0.28F}) +
                                swing * glm::vec3(0, 0, -1);
        add_limb(body, hips + glm::vec3(0.045F * side, 0.0F, 0.0F), knee, ankle, 0.04F);
        body.rod(ankle, ankle + glm::vec3(0.03F * side, -0.01F, 0.07F), 0.014F, 4);
        for (const glm::vec3 point : {shoulder, elbow, knee}) anatomy.extremities.push_back(body.to_world(point));
    }
    return anatomy;
}

}  // namespace shadowlight::scene
