// Draws a render list's models: its creatures, its hand, and the rest.
#pragma once

#include <map>

#include "render/frame_uniforms.hpp"
#include "render/model_buffer.hpp"
#include "scene/render_list.hpp"

namespace shadowlight::render {

class ModelRenderer {
public:
    // The names of a pass's two shaders.
    struct Pass {
        std::string vertex;
        std::string fragment;
    };

    // Once a frame. The render list must last until the frame is drawn. With `keeps_detail`, what is far off has more
    // triangles.
    void load(const scene::RenderList& render_list, bool keeps_detail);

    void draw_shadows(ShaderCache& shaders, const CameraUniforms& lamp, float furthest) const;
    void draw_hand(ShaderCache& shaders, const Pass& pass, const CameraUniforms& eye) const;
    // The creatures, nearest first, and then the rest.
    void draw_in_cave(ShaderCache& shaders, const Pass& pass, const CameraUniforms& eye) const;

private:
    // What the next frame needs to know of an instance, to tell how each vertex has moved.
    struct Placement {
        const content::Model* model = nullptr;
        glm::vec4 sphere{};  // in the world
        glm::vec4 footing{};
        std::vector<glm::mat4> joints;
    };
    struct Draw {
        const scene::ModelInstance* instance = nullptr;
        const scene::CreatureInstance* creature = nullptr;  // if it is one
        const ModelBuffer* buffer = nullptr;
        glm::vec4 sphere{};
        glm::vec4 footing{};
        glm::vec4 last_footing{};
        // Where its joints begin, in `joint_rows_`.
        std::size_t first_row = 0;
        std::size_t last_first_row = 0;
    };

    ModelBuffer& buffer_of(const content::Model& model);
    void load_ahead(std::span<const content::Model* const> models);
    Draw prepare(const scene::ModelInstance& instance, const scene::CreatureInstance* creature,
                 const terrain::Landform& landform, std::span<const Placement> last_frame);
    std::size_t append_joints(std::span<const glm::mat4> joints);
    const ShaderProgram& begin(const Draw& draw, ShaderCache& shaders, const Pass& pass,
                               const std::vector<std::string>& defines) const;
    static bool may_be_seen(const Draw& draw, const CameraUniforms& camera,
                            float range = std::numeric_limits<float>::max());
    float error_allowed(const Draw& draw, const CameraUniforms& camera) const;

    bool keeps_detail_ = false;
    std::map<const content::Model*, ModelBuffer> buffers_;
    std::vector<Placement> placements_;
    std::vector<Draw> in_cave_;
    std::vector<Draw> in_hand_;
    std::vector<glm::vec4> joint_rows_;
    GlBuffer joints_;
};

}  // namespace shadowlight::render
