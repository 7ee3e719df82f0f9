#include "content/models/mesh_processing.hpp"

#include <meshoptimizer.h>

namespace shadowlight::content {
namespace {

std::span<ModelVertex> vertices_of(Model& model, const Primitive& primitive) {
    return std::span(model.vertices).subspan(primitive.vertices.first, primitive.vertices.count);
}

template <typename Visit>
void for_each_triangle(Model& model, const Primitive& primitive, Visit visit) {
    const std::span<const std::uint32_t> indices = model.indices_of(primitive.levels[0]);
    for (std::size_t at = 0; at < indices.size(); at += 3)
        visit(model.vertices[indices[at]], model.vertices[indices[at + 1]], model.vertices[indices[at + 2]]);
}

glm::vec3 unit_or(glm::vec3 vector, glm::vec3 otherwise) {
    const float length = glm::length(vector);
    return length > 1e-12F ? vector / length : otherwise;
}

// The indices count from the first of `vertices`.
std::vector<std::uint32_t> simplified(const std::vector<std::uint32_t>& indices, std::span<const ModelVertex> vertices,
                                      float error) {
    const float* positions = &vertices.front().position.x;
    const float extent = std::max(meshopt_simplifyScale(positions, vertices.size(), sizeof(ModelVertex)), 1e-6F);
    std::vector<std::uint32_t> fewer(indices.size());
    fewer.resize(meshopt_simplify(fewer.data(), indices.data(), indices.size(), positions, vertices.size(),
                                  sizeof(ModelVertex), 0, error / extent, 0, nullptr));
    meshopt_optimizeVertexCache(fewer.data(), fewer.data(), fewer.size(), vertices.size());
    return fewer;
}

}  // namespace

void compute_normals(Model& model, const Primitive& primitive) {
    for_each_triangle(model, primitive, [](ModelVertex& a, ModelVertex& b, ModelVertex& c) {
        const glm::vec3 normal = glm::cross(b.position - a.position, c.position - a.position);
        for (ModelVertex* corner : {&a, &b, &c}) corner->normal += normal;
    });
    for (ModelVertex& vertex : vertices_of(model, primitive)) vertex.normal = unit_or(vertex.normal, {0, 1, 0});
}

void compute_tangents(Model& model, const Primitive& primitive) {
    for_each_triangle(model, primitive, [](ModelVertex& a, ModelVertex& b, ModelVertex& c) {
        const glm::vec2 to_b = b.uv - a.uv;
        const glm::vec2 to_c = c.uv - a.uv;
        const float side = to_b.x * to_c.y < to_c.x * to_b.y ? -1.0F : 1.0F;
        const glm::vec3 along_u = side * ((b.position - a.position) * to_c.y - (c.position - a.position) * to_b.y);
        // By area, so that a sliver across which the texture jumps counts for little.
        const float area = glm::length(glm::cross(b.position - a.position, c.position - a.position));
        // An image's rows run downward, and a normal map's green points up.
        for (ModelVertex* corner : {&a, &b, &c}) corner->tangent += area * glm::vec4(unit_or(along_u, {}), -side);
    });
    for (ModelVertex& vertex : vertices_of(model, primitive)) {
        const glm::vec3 sum = vertex.tangent;
        const glm::vec3 any_across = unit_or(glm::cross(vertex.normal, {0, 1, 0}), {1, 0, 0});
        vertex.tangent = {unit_or(sum - vertex.normal * glm::dot(sum, vertex.normal), any_across),
                          vertex.tangent.w < 0.0F ? -1.0F : 1.0F};
    }
}

void simplify(Model& model, Primitive& primitive, float scale) {
    const std::span<const ModelVertex> vertices = vertices_of(model, primitive);
    const auto appended = [&](const std::vector<std::uint32_t>& indices) {
        const IndexRange range{static_cast<std::uint32_t>(model.indices.size()),
                               static_cast<std::uint32_t>(indices.size())};
        for (const std::uint32_t index : indices) model.indices.push_back(primitive.vertices.first + index);
        return range;
    };
    std::vector<std::uint32_t> indices;
    for (const std::uint32_t index : model.indices_of(primitive.levels[0]))
        indices.push_back(index - primitive.vertices.first);

    std::vector<std::uint32_t> welded;
    for (std::size_t level = 1; level < kDetailErrors.size(); ++level) {
        indices = simplified(indices, vertices, (kDetailErrors[level] - 0.5F * kDetailErrors[level - 1]) / scale);
        primitive.levels[level] = appended(indices);
        if (level == 1) welded = indices;
    }
    meshopt_generateShadowIndexBuffer(welded.data(), welded.data(), welded.size(), &vertices.front().position.x,
                                      vertices.size(), sizeof(glm::vec3), sizeof(ModelVertex));
    for (std::size_t level = 0; level < kOutlineErrors.size(); ++level) {
        welded = simplified(welded, vertices, 0.9F * kOutlineErrors[level] / scale);
        primitive.outlines[level] = appended(welded);
    }
}

}  // namespace shadowlight::content
