#include "content/models/mesh_processing.hpp"

#include <meshoptimizer.h>

#include <algorithm>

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

// Some of a model's vertices, and triangles of them.
struct PartialMesh {
    std::vector<std::uint32_t> sources;  // among the model's vertices
    std::vector<glm::vec3> positions;
    std::vector<std::uint32_t> indices;

    // It keeps only the vertices that are used: meshoptimizer takes any two in one place for a seam, even if they are
    // not.
    PartialMesh(const Model& model, std::span<const std::uint32_t> triangles) {
        constexpr std::uint32_t kUnused = ~0U;
        std::vector<std::uint32_t> own(model.vertices.size(), kUnused);
        for (const std::uint32_t index : triangles) {
            if (own[index] == kUnused) {
                own[index] = static_cast<std::uint32_t>(sources.size());
                sources.push_back(index);
                positions.push_back(model.vertices[index].position);
            }
            indices.push_back(own[index]);
        }
    }

    std::vector<std::uint32_t> in_model() const {
        std::vector<std::uint32_t> triangles(indices.size());
        std::ranges::transform(indices, triangles.begin(), [&](std::uint32_t index) { return sources[index]; });
        return triangles;
    }
};

std::vector<std::uint32_t> simplified(const Model& model, std::span<const std::uint32_t> triangles, float error) {
    if (triangles.empty()) return {};
    PartialMesh mesh(model, triangles);
    const float* positions = &mesh.positions.front().x;
    const std::size_t count = mesh.positions.size();
    const float extent = std::max(meshopt_simplifyScale(positions, count, sizeof(glm::vec3)), 1e-6F);
    mesh.indices.resize(meshopt_simplify(mesh.indices.data(), mesh.indices.data(), mesh.indices.size(), positions,
                                         count, sizeof(glm::vec3), 0, error / extent, 0, nullptr));
    meshopt_optimizeVertexCache(mesh.indices.data(), mesh.indices.data(), mesh.indices.size(), count);
    return mesh.in_model();
}

std::vector<std::uint32_t> welded(const Model& model, std::span<const std::uint32_t> triangles) {
    if (triangles.empty()) return {};
    PartialMesh mesh(model, triangles);
    meshopt_generateShadowIndexBuffer(mesh.indices.data(), mesh.indices.data(), mesh.indices.size(),
                                      mesh.positions.data(), mesh.positions.size(), sizeof(glm::vec3),
                                      sizeof(glm::vec3));
    return mesh.in_model();
}

IndexRange append_triangles(Model& model, const std::vector<std::uint32_t>& triangles) {
    const IndexRange range{static_cast<std::uint32_t>(model.indices.size()),
                           static_cast<std::uint32_t>(triangles.size())};
    model.indices.insert(model.indices.end(), triangles.begin(), triangles.end());
    return range;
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

// Each is made from the one before, which is quicker, and whose error it partly inherits.
void simplify(Model& model, Primitive& primitive, float scale) {
    for (std::size_t level = 1; level < kDetailErrors.size(); ++level) {
        const float error = (kDetailErrors[level] - 0.5F * kDetailErrors[level - 1]) / scale;
        primitive.levels[level] =
            append_triangles(model, simplified(model, model.indices_of(primitive.levels[level - 1]), error));
    }
    std::vector<std::uint32_t> outline = welded(model, model.indices_of(primitive.levels[1]));
    for (std::size_t level = 0; level < kOutlineErrors.size(); ++level) {
        outline = simplified(model, outline, 0.7F * kOutlineErrors[level] / scale);
        primitive.outlines[level] = append_triangles(model, outline);
    }
}

}  // namespace shadowlight::content
