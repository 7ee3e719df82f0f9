#include "scene/models/posing.hpp"

#include <glm/gtc/constants.hpp>

namespace shadowlight::scene {

float Gait::sway(const Figure& figure, float phase) const {
    return figure.pace * std::sin(glm::two_pi<float>() * (figure.steps * strides_per_step + phase));
}

glm::vec3 Gait::footfall(const Figure& figure, float phase) const {
    return {0.0F, lift * std::max(sway(figure, phase), 0.0F), reach * sway(figure, phase + 0.25F)};
}

glm::vec3 joint_between(glm::vec3 root, glm::vec3 end, float bone, glm::vec3 bend) {
    constexpr float kTiny = 1e-6F;
    const glm::vec3 span = end - root;
    const float span_squared = glm::dot(span, span) + kTiny;
    const glm::vec3 out = bend - span * (glm::dot(bend, span) / span_squared);
    const float slack = std::max(bone * bone - 0.25F * span_squared, 0.0F);
    return root + 0.5F * span + out * std::sqrt(slack / (glm::dot(out, out) + kTiny));
}

glm::vec3 carried_to(const terrain::MeshBuilder& body, const terrain::MeshBuilder& part, glm::vec3 point) {
    const glm::vec3 origin = body.to_world({});
    const glm::mat3 axes(body.to_world({1, 0, 0}) - origin, body.to_world({0, 1, 0}) - origin,
                         body.to_world({0, 0, 1}) - origin);
    return (part.to_world(point) - origin) * axes / glm::dot(axes[0], axes[0]);
}

terrain::MeshBuilder aimed(const terrain::MeshBuilder& model, glm::vec3 from, glm::vec3 to) {
    const glm::vec3 way = to - from;
    return model.at(from)
        .turned(terrain::bearing_along(terrain::plan_of(way)))
        .tipped(glm::degrees(std::atan2(way.y, glm::length(terrain::plan_of(way)))));
}

}  // namespace shadowlight::scene
