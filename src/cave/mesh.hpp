// Meshes, their vertices, and the common materials.
#pragma once

#include <cstdint>
#include <vector>

#include <glm/glm.hpp>

namespace shadowlight {

// The textures that shaders/surface_height.frag draws.
enum class Surface : std::uint8_t { Wall, Ground, Grain, Roof, Wood };
inline constexpr int kSurfaceCount = 5;

struct Material {
    glm::vec3 colour{0.5F};
    float gloss = 0.1F;
    float glow = 0.0F;       // light given off, in its own colour
    float roughness = 0.5F;  // how strongly the surface texture shows
    Surface surface = Surface::Grain;
};

struct Vertex {
    glm::vec3 position;
    glm::vec3 normal;
    glm::vec3 tangent;  // the way the texture's second coordinate grows
    glm::vec3 texture;  // two lengths along the surface, in tiles, and the Surface
    glm::vec3 colour;
    glm::vec3 finish;  // gloss, glow, roughness
};

// Triangles, anticlockwise from outside.
struct Mesh {
    std::vector<Vertex> vertices;
    std::vector<std::uint32_t> indices;
    std::vector<std::uint32_t> rough_indices;  // the same shapes in fewer triangles, for when they look small
};

}  // namespace shadowlight
