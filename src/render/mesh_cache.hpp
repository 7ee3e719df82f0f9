#pragma once

#include <limits>
#include <map>
#include <span>

#include "render/frame_uniforms.hpp"
#include "render/gl.hpp"
#include "scene/render_list.hpp"

namespace shadowlight::render {

// How a mesh is lifted on to the ground.
enum class Footing : std::uint8_t {
    Draped,    // each vertex by the ground under it
    Carried,   // the same, but what is within reach goes with the eye
    Standing,  // the same again, but in one piece above its feet, and wading
};

class MeshBuffer {
public:
    MeshBuffer();
    void load(const terrain::Mesh& mesh, GLenum usage, const terrain::Landform& landform, Footing footing);
    void draw(bool low_detail = false) const;
    // How many of the camera's pixels a tile spans, where the mesh is.
    float pixels_per_tile(const CameraUniforms& camera) const;
    // False only if none of it is in the camera's view and within `range`.
    bool may_be_visible(const CameraUniforms& camera, float range) const;

private:
    glm::vec3 middle_{};
    glm::vec3 half_size_{};
    glm::vec4 footing_{};  // as shaders/ground.glsl reads it
    GlVertexArray layout_;
    GlBuffer vertices_;
    GlBuffer indices_;
    GLsizei index_count_ = 0;
    GLsizei rough_index_count_ = 0;
};

// A render list's meshes and particles, in the driver's memory. Static meshes are kept from frame to frame.
class MeshCache {
public:
    MeshCache();
    void load(const scene::RenderList& render_list);

    void draw_props(const CameraUniforms& camera, float range = std::numeric_limits<float>::max()) const;
    void draw_mesh_instance(std::size_t index, const CameraUniforms& camera) const;
    void draw_hand(const CameraUniforms& camera) const;
    void draw_particles(std::span<const scene::Particle> particles) const;

private:
    struct CachedMesh {
        MeshBuffer buffer;
        int last_frame = 0;
    };

    int frame_ = 0;
    std::map<std::uint64_t, CachedMesh> cached_;
    std::vector<const MeshBuffer*> pieces_;
    MeshBuffer moving_;
    std::vector<MeshBuffer> mesh_instances_;
    MeshBuffer hand_;
    GlVertexArray particle_layout_;
    GlBuffer particles_;
};

}  // namespace shadowlight::render
