// From what a creature is doing to where its bones are.
#pragma once

#include "content/models/posture.hpp"
#include "scene/creatures/figure.hpp"

namespace shadowlight::scene {

struct PosedFigure {
    const CreatureModel& model;
    content::Posture posture;
    glm::mat4 placement;    // from the model's space to local space
    float rigidity = 0.0F;  // as CreatureInstance has it

    // These are in local space.
    glm::vec3 point_at(std::size_t node) const { return placement * glm::vec4(posture.position_of(node), 1.0F); }
    std::vector<glm::vec3> points_at(std::span<const std::size_t> nodes) const;
    // Each is its middle, if the model does not say.
    glm::vec3 heart() const;
    glm::vec3 face() const;
    glm::vec3 any_bone(terrain::VisualRng& rng) const;
};

// Blends its clips, turns its head to what it attends to, and puts its feet on the ground.
PosedFigure pose_figure(const Figure& figure, const terrain::Landform& landform = terrain::Landform::plain());

}  // namespace shadowlight::scene
