// Builds meshes from simple shapes.
// A skin is a stack of rings of vertices, each of which ends with a copy of its first.
#pragma once

#include <array>
#include <optional>
#include <span>

#include "terrain/frame.hpp"
#include "terrain/mesh.hpp"
#include "terrain/noise.hpp"

namespace shadowlight::terrain {

// A point on a tube's axis, and the tube's radius there.
struct Joint {
    glm::vec3 position;
    float radius;
};

// One line down a hanging sheet.
struct Pleat {
    glm::vec3 top;
    glm::vec3 hem;
};

// Adds shapes to a mesh, in a frame and a material. It is a small value, of which `of` returns a changed copy.
class MeshBuilder : public Framed<MeshBuilder> {
public:
    explicit MeshBuilder(Mesh& mesh) : mesh_(&mesh) {}

    MeshBuilder of(const Material& material) const;
    // Every surface from here on is blotched, and coarse in its texture, as the rock is.
    MeshBuilder mottled() const;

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
    void stone(glm::vec3 middle, glm::vec3 radii, VisualRng& rng) const;
    // A boulder: a box whose corners and edges have split off.
    void block(glm::vec3 half_size, VisualRng& rng) const;
    // It has two sides, and thins from `half_thickness` at the top to an edge at the hem.
    void sheet(std::span<const Pleat> pleats, float half_thickness) const;
    // A flat polygon, anticlockwise from outside.
    void add_face(std::span<const glm::vec3> corners) const;
    // Joins rings of `sides` points each into a smooth skin.
    void add_skin(std::vector<glm::vec3> points, int sides) const;

private:
    struct Extent {
        std::size_t vertices;
        std::size_t indices;
        std::size_t lod_indices;
    };
    Extent extent() const { return {mesh_->vertices.size(), mesh_->indices.size(), mesh_->lod_indices.size()}; }

    void add_vertex(glm::vec3 position, glm::vec3 normal, glm::vec3 tangent, glm::vec2 texture) const;
    // A mirrored frame has turned what was just added inside out.
    void fix_winding(Extent start) const;
    void add_prism(glm::vec3 middle, glm::vec3 across, glm::vec3 along, glm::vec3 through) const;

    Mesh* mesh_;
    Material material_;
    bool mottled_ = false;
};

// About the middle of the cell's floor.
inline MeshBuilder on_tile(Mesh& mesh, Cell cell) { return MeshBuilder(mesh).within(on_tile(cell).frame()); }

}  // namespace shadowlight::terrain
