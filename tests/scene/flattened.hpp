// Instances as one mesh in the world, for tests to measure.
#pragma once

#include "scene/props/prop_lists.hpp"

namespace shadowlight::scene {

inline terrain::Mesh flattened(std::span<const Instance> instances, terrain::Mesh mesh = {}) {
    for (const Instance& instance : instances) {
        const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
        for (terrain::Vertex vertex : instance.mesh.mesh->vertices) {
            vertex.position = instance.transform * glm::vec4(vertex.position, 1.0F);
            vertex.colour *= instance.tint;
            mesh.vertices.push_back(vertex);
        }
        for (const std::uint32_t index : instance.mesh.mesh->indices) mesh.indices.push_back(first + index);
    }
    return mesh;
}

inline terrain::Mesh flattened(terrain::Dressing dressing) { return flattened(furnish(dressing), dressing.mesh); }

inline std::vector<glm::vec3> corners_of(const ModelInstance& instance) {
    std::vector<glm::vec3> corners;
    corners.reserve(instance.model->vertices.size());
    for (const content::ModelVertex& vertex : instance.model->vertices)
        corners.push_back(content::skinned_position(vertex, instance.joints));
    return corners;
}

inline terrain::Mesh all_that_moves(const RenderList& render_list) {
    terrain::Mesh mesh = flattened(render_list.instances, render_list.dynamic_mesh);
    for (const ModelInstance& model : render_list.models)
        for (const glm::vec3 corner : corners_of(model)) mesh.vertices.push_back({.position = corner});
    return mesh;
}

}  // namespace shadowlight::scene
