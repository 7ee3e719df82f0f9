// A creature's body as it is drawn, for tests to measure.
#pragma once

#include "scene/creatures/figure.hpp"

namespace shadowlight::scene {

// Its vertices, in local space.
inline std::vector<glm::vec3> skin_of(const CreatureInstance& creature) {
    std::vector<glm::vec3> points;
    for (const content::ModelVertex& vertex : creature.body.model->vertices)
        points.push_back(content::skinned_position(vertex, creature.body.joints));
    return points;
}

inline RenderList staged_alone(const Figure& figure) {
    RenderList render_list{.eye = {{0.0F, terrain::kEyeHeight, -2.0F}}};
    draw_figure(figure, render_list);
    return render_list;
}

// Enough of them to show its shape.
inline std::vector<glm::vec3> outline_of(const Figure& figure) {
    const ModelInstance body = staged_alone(figure).creatures.at(0).body;
    return content::outline_of(*body.model, body.joints);
}

// How far it reaches in a direction.
inline float reach_of(const Figure& figure, glm::vec3 way) {
    float furthest = -1000.0F;
    for (const glm::vec3 point : outline_of(figure)) furthest = std::max(furthest, glm::dot(point, way));
    return furthest;
}

inline float height_of(const Figure& figure) { return reach_of(figure, terrain::kUp); }

// The furthest that any part of it moves from one pose to the other.
inline float movement_between(const Figure& one, const Figure& other) {
    const std::vector<glm::vec3> from = outline_of(one);
    const std::vector<glm::vec3> to = outline_of(other);
    float most = 0.0F;
    for (std::size_t index = 0; index < from.size(); ++index)
        most = std::max(most, glm::distance(from[index], to.at(index)));
    return most;
}

}  // namespace shadowlight::scene
