#pragma once

#include <array>
#include <limits>
#include <map>
#include <span>

#include "render/frame_uniforms.hpp"
#include "render/gl.hpp"
#include "render/shaders.hpp"
#include "scene/render_list.hpp"

namespace shadowlight::render {

// How a mesh is lifted on to the ground.
enum class Footing : std::uint8_t {
    Draped,   // each vertex by the ground under it
    Carried,  // the same, but what is within reach goes with the eye
};

// A box along the axes.
struct Bounds {
    glm::vec3 middle{};
    glm::vec3 half_size{};

    Bounds transformed(const glm::mat4& transform) const;
    // How many of the camera's pixels a tile spans, at the middle.
    float pixels_per_tile(const CameraUniforms& camera) const;
    // False only if none of it is in the camera's view and within `range`.
    bool may_be_visible(const CameraUniforms& camera, float range) const;
};

// What differs from one instance of a mesh to the next, as shaders/vertex.glsl reads it.
struct InstanceAttributes {
    glm::mat3x4 rows{1.0F};
    glm::vec4 tint{1.0F};
};

class MeshBuffer {
public:
    MeshBuffer();
    void load(const terrain::Mesh& mesh, GLenum usage);
    // `last` has as many vertices, where they were a frame ago.
    void draw(const MeshBuffer& last, bool low_detail, const InstanceAttributes& instance) const;
    // In one call, with `count` InstanceAttributes of `instances`.
    void draw_instances(bool low_detail, const GlBuffer& instances, std::size_t first, std::size_t count) const;

    const Bounds& bounds() const { return bounds_; }
    std::size_t vertex_count() const { return vertex_count_; }

private:
    void bind(const MeshBuffer& last) const;
    void draw_triangles(bool low_detail, std::size_t instances) const;

    Bounds bounds_;
    GlVertexArray layout_;
    GlBuffer vertices_;
    GlBuffer indices_;
    std::size_t vertex_count_ = 0;
    GLsizei index_count_ = 0;
    GLsizei rough_index_count_ = 0;
};

// A render list's meshes and particles, in the driver's memory. Static meshes are kept from frame to frame, and the
// rest for one frame more, so that a shader can tell how each vertex has moved.
class MeshCache {
public:
    MeshCache();
    // With `keeps_detail`, what is far off is drawn with all its triangles.
    void load(const scene::RenderList& render_list, bool keeps_detail);

    // Takes the program in use, whose vertex shader includes shaders/vertex.glsl.
    void draw_props(const ShaderProgram& program, const CameraUniforms& camera,
                    float range = std::numeric_limits<float>::max()) const;
    // Blended over what is there.
    void draw_particles(const scene::RenderList& render_list, bool with_dust) const;

private:
    struct Placement {
        const MeshBuffer* buffer = nullptr;
        glm::mat4 transform{1.0F};
        glm::vec4 footing{};  // as shaders/ground.glsl reads it
        glm::vec3 tint{1.0F};
    };
    struct Draw {
        Placement now;
        Placement last;
        Bounds bounds;  // in the world
    };
    struct CachedMesh {
        MeshBuffer buffer;
        Draw in_place;
        int last_frame = 0;
    };

    const CachedMesh& cached(const scene::StaticMesh& mesh, const terrain::Landform& landform);
    const MeshBuffer& streamed(const terrain::Mesh& mesh);
    static Draw placed(const MeshBuffer& buffer, const glm::mat4& transform, Footing footing,
                       const terrain::Landform& landform);
    static Draw following(Draw draw, std::span<const Draw> last_frame);
    bool is_rough(const Draw& draw, const CameraUniforms& camera, float below) const;
    void draw_still_props(const ShaderProgram& program, const CameraUniforms& camera, float range) const;
    static void submit(const ShaderProgram& program, const Draw& draw, bool low_detail);

    int frame_ = 0;
    bool keeps_detail_ = false;
    std::map<std::uint64_t, CachedMesh> cached_;
    std::array<MeshBuffer, 2> streams_;  // for even frames and for odd
    std::vector<const Draw*> pieces_;
    std::vector<Draw> still_props_;  // those of one mesh are together
    GlBuffer instances_;
    std::vector<Draw> moving_;
    GlVertexArray particle_layout_;
    GlBuffer particles_;
};

}  // namespace shadowlight::render
