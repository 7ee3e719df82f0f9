// Meshes, their vertices, and the common materials.
#pragma once

#include <glm/glm.hpp>

#include <cstdint>
#include <vector>

namespace shadowlight::terrain {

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
    std::vector<std::uint32_t> lod_indices;  // the same shapes in fewer triangles, for when they look small
};

inline constexpr Material kTimber{{0.17F, 0.125F, 0.08F}, 0.03F, 0.0F, 1.0F, Surface::Wood};
inline constexpr Material kRustyIron{{0.06F, 0.036F, 0.025F}, 0.12F, 0.0F, 1.0F};
inline constexpr Material kAshlar{{0.108F, 0.103F, 0.09F}, 0.08F, 0.0F, 1.5F, Surface::Roof};
inline constexpr Material kFlame{{1.0F, 0.55F, 0.16F}, 0.0F, 4.0F, 0.0F};

}  // namespace shadowlight::terrain
