// A model as it is read from a glTF file. Lengths are in tiles, y is up, and it faces -z.
#pragma once

#include <glm/glm.hpp>
#include <glm/gtc/quaternion.hpp>
#include <glm/gtc/type_precision.hpp>

#include <array>
#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace shadowlight::content {

inline constexpr float kTilesPerMetre = 0.5F;
inline constexpr std::size_t kMostJoints = 128;

// How far each level of detail may stray from the model as it was made, in tiles.
inline constexpr std::array kDetailErrors{0.0F, 0.0012F, 0.0035F, 0.009F};
inline constexpr std::array kOutlineErrors{0.004F, 0.008F, 0.016F, 0.035F};

// What Blender calls custom properties, and glTF extras. True is the number 1.
struct Properties {
    std::map<std::string, std::vector<float>, std::less<>> numbers;
    std::map<std::string, std::string, std::less<>> texts;

    float number(std::string_view name, float otherwise) const;
    glm::vec3 colour(std::string_view name, glm::vec3 otherwise) const;
    std::string_view text(std::string_view name) const;
};

struct ModelVertex {
    glm::vec3 position{};
    glm::vec3 normal{};
    glm::vec4 tangent{};  // w is its handedness
    glm::vec2 uv{};
    glm::vec3 colour{1.0F};
    glm::vec4 weights{1.0F, 0.0F, 0.0F, 0.0F};
    glm::u8vec4 joints{};
};

struct ModelMaterial {
    std::string name;
    glm::vec3 colour{1.0F};
    float roughness = 1.0F;
    float metalness = 0.0F;
    glm::vec3 emission{};
    bool is_two_sided = false;
    // These index the model's images.
    std::optional<std::size_t> colour_map;
    std::optional<std::size_t> normal_map;
    std::optional<std::size_t> occlusion_map;
    std::optional<std::size_t> roughness_map;  // in green, with metalness in blue
    std::optional<std::size_t> emission_map;
    Properties properties;
};

struct IndexRange {
    std::uint32_t first = 0;
    std::uint32_t count = 0;
};

// Triangles of one material, anticlockwise from outside.
struct Primitive {
    std::size_t node = 0;
    std::size_t material = 0;
    IndexRange vertices;
    std::array<IndexRange, kDetailErrors.size()> levels;  // in the model's indices, finest first
    // The same without seams, which lets them be far simpler. They are true to the shape, and not to the maps.
    std::array<IndexRange, kOutlineErrors.size()> outlines;
    bool is_mirrored = false;  // by its nodes, which turns its triangles the other way
};

struct Transform {
    glm::vec3 translation{};
    glm::quat rotation{1.0F, 0.0F, 0.0F, 0.0F};
    glm::vec3 scale{1.0F};

    glm::mat4 matrix() const;
};

struct Node {
    std::string name;
    std::optional<std::size_t> parent;  // it comes before its children
    Transform rest;
};

// A mesh without a skin has one of these to itself, so that every vertex is moved in the same way.
struct SkinJoint {
    std::size_t node = 0;
    glm::mat4 inverse_bind{1.0F};
};

struct Channel {
    enum class Target : std::uint8_t { Translation, Rotation, Scale };

    std::size_t node = 0;
    Target target = Target::Translation;
    bool is_stepped = false;
    std::vector<float> times;  // rising, and never empty
    std::vector<glm::vec4> values;
};

struct Clip {
    std::string name;
    float seconds = 0.0F;
    std::vector<Channel> channels;
};

struct Model {
    std::filesystem::path file;
    std::vector<ModelVertex> vertices;
    std::vector<std::uint32_t> indices;
    std::vector<Primitive> primitives;
    std::vector<ModelMaterial> materials;
    std::vector<std::string> images;  // PNG or JPEG: decoded, they would take twenty times the room
    std::vector<Node> nodes;
    std::vector<SkinJoint> joints;
    std::vector<Clip> clips;
    Properties properties;  // its scene's

    std::span<const std::uint32_t> indices_of(IndexRange range) const {
        return std::span(indices).subspan(range.first, range.count);
    }
    std::optional<std::size_t> find_node(std::string_view name) const;
    // "eye" finds eye, eye.l and eye.001, but not eyelid.
    std::vector<std::size_t> find_nodes(std::string_view stem) const;
    // Null if it has none of that name.
    const Clip* find_clip(std::string_view name) const;
};

}  // namespace shadowlight::content
