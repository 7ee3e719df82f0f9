// Where a model's nodes are at one moment: its clips blended, and then whatever code does to them.
#pragma once

#include "content/models/model.hpp"

namespace shadowlight::content {

class Posture {
public:
    // At rest. The model must outlive it.
    explicit Posture(const Model& model);

    const Model& model() const { return *model_; }
    Transform& local(std::size_t node) { return locals_[node]; }

    // Each moves the nodes that the clip has keys for toward it by `weight`, and does nothing if the clip is null.
    // `share` is of its length.
    void blend(const Clip* clip, float share, float weight = 1.0F);
    void blend_loop(const Clip* clip, float seconds, float weight = 1.0F);
    // Toward another of the same model.
    void blend(const Posture& other, float weight);

    // These are in the model's space.
    glm::mat4 matrix_of(std::size_t node) const;
    glm::vec3 position_of(std::size_t node) const { return matrix_of(node)[3]; }
    // About the node's own origin.
    void rotate(std::size_t node, glm::quat rotation);
    // Bends the two bones above `end` in the plane that they are in, until it is as near `goal` as it can be. The end
    // itself does not turn.
    void reach(std::size_t end, glm::vec3 goal);

    // For each of the model's joints, from its vertices to wherever `placement` puts the model.
    std::vector<glm::mat4> joint_matrices(const glm::mat4& placement) const;

private:
    const Model* model_;
    std::vector<Transform> locals_;
};

// As shaders/model/skinning.glsl has it.
glm::vec3 skinned_position(const ModelVertex& vertex, std::span<const glm::mat4> joint_matrices);
// The corners of its outline's triangles, three by three.
std::vector<glm::vec3> outline_of(const Model& model, std::span<const glm::mat4> joint_matrices);

struct Bounds {
    glm::vec3 least{};
    glm::vec3 most{};

    glm::vec3 middle() const { return 0.5F * (least + most); }
};
Bounds bounds_at_rest(const Model& model);

// The frame of a node at rest, without its scale.
glm::mat4 marker_or_origin(const Model& model, std::string_view name);

// The shortest turn from one direction to another.
glm::quat rotation_between(glm::vec3 from, glm::vec3 to);

}  // namespace shadowlight::content
