#pragma once

#include <array>
#include <optional>
#include <span>

#include "cave/mesh.hpp"
#include "cave/noise.hpp"
#include "cave/space.hpp"

namespace shadowlight {

// A point on a tube's axis, and the tube's radius there.
struct Joint {
    glm::vec3 position;
    float radius;
};

// Adds shapes to a mesh, in a frame and a material. It is a small value: `at`, `turned` and the rest return a changed
// copy, so that a part is placed relative to its parent.
class Modeller {
public:
    explicit Modeller(Mesh& mesh) : mesh_(&mesh) {}

    Modeller of(const Material& material) const;
    // Every material from here on is dull with years underground.
    Modeller grimy() const;
    // Every material from here on leans toward this colour, and gives off `glow` more light.
    Modeller dyed(glm::vec3 colour, float glow = 0.0F) const;
    Modeller at(glm::vec3 offset) const;
    Modeller scaled(glm::vec3 factors) const;
    Modeller scaled(float factor) const { return scaled(glm::vec3(factor)); }
    // In degrees. A model faces -z; `turned` gives it a bearing, `tipped` raises its front, `rolled` lowers its right.
    Modeller turned(float degrees) const { return rotated(degrees, {0, -1, 0}); }
    Modeller tipped(float degrees) const { return rotated(degrees, {1, 0, 0}); }
    Modeller rolled(float degrees) const { return rotated(degrees, {0, 0, -1}); }

    // Back in world space, whatever the frame.
    Modeller in_cave() const { return Modeller(*mesh_).of(material_); }

    glm::vec3 place_of(glm::vec3 point) const { return frame_ * glm::vec4(point, 1.0F); }

    void box(glm::vec3 middle, glm::vec3 half_size) const;
    // A squared timber or bar, with its grain along it.
    void beam(glm::vec3 from, glm::vec3 to, glm::vec2 half_section) const;
    void tube(const std::vector<Joint>& joints, int sides) const;
    // A tube along a smooth curve through the joints.
    void curve(const std::vector<Joint>& joints, int sides, int pieces_per_joint = 3) const;
    void rod(glm::vec3 from, glm::vec3 to, float radius, int sides = 6) const;
    // Spins (radius, height) points, listed from the bottom, about the y axis. A point given twice is a sharp edge.
    void lathe(const std::vector<glm::vec2>& profile, int sides) const;
    void ball(glm::vec3 middle, glm::vec3 radii, int sides = 8) const;
    // Lying flat, about the y axis.
    void ring(float radius, float thickness, int pieces = 14) const;
    // A broken stone with flat faces.
    void stone(glm::vec3 middle, glm::vec3 radii, Dice& dice) const;
    // A flat polygon, anticlockwise from outside.
    void add_face(std::span<const glm::vec3> corners) const;
    // Joins rings of `sides` points each into a smooth skin.
    void add_skin(std::vector<glm::vec3> points, int sides) const;

private:
    struct Extent {
        std::size_t vertices;
        std::size_t indices;
        std::size_t rough_indices;
    };
    Extent extent() const { return {mesh_->vertices.size(), mesh_->indices.size(), mesh_->rough_indices.size()}; }

    Modeller rotated(float degrees, glm::vec3 axis) const;
    void add_vertex(glm::vec3 position, glm::vec3 normal, glm::vec3 tangent, glm::vec2 texture) const;
    // A mirrored frame has turned what was just added inside out.
    void turn_outward(Extent start) const;
    void add_prism(glm::vec3 middle, glm::vec3 across, glm::vec3 along, glm::vec3 through) const;

    Mesh* mesh_;
    glm::mat4 frame_{1.0F};
    Material material_;
    bool grimy_ = false;
    std::optional<glm::vec4> dye_;  // and its glow
};

// About the middle of the cell's floor.
inline Modeller on_tile(Mesh& mesh, Cell cell) { return Modeller(mesh).at(at_height(middle_of(cell), 0.0F)); }

}  // namespace shadowlight
