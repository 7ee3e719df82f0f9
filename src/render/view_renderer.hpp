#pragma once

#include <filesystem>
#include <optional>

#include "render/cave_textures.hpp"
#include "render/pass_clock.hpp"
#include "render/plant_textures.hpp"
#include "render/stage_buffers.hpp"
#include "render/view_targets.hpp"
#include "scene/scene.hpp"

namespace shadowlight {

struct ViewOptions {
    Quality quality = Quality::High;  // Auto draws as High, scaled by `scale`
    float scale = 1.0F;               // of the view's resolution, for Auto
    bool shadow_map = true;
    bool dust = true;
    bool hand = true;
    PassClock* clock = nullptr;  // if each pass is to be timed
};

// Draws the first-person view. Needs a current OpenGL 3.3 context for all of its life.
class ViewRenderer {
public:
    explicit ViewRenderer(const std::filesystem::path& shader_folder) : shaders_(shader_folder) {}

    // Fills the output framebuffer, which is `size` pixels.
    void draw(const Stage& stage, glm::ivec2 size, const ViewOptions& options);
    // Of the view last drawn.
    glm::ivec2 view_size() const { return targets_ ? targets_->view.size() : glm::ivec2(); }

private:
    void begin_frame(const Stage& stage, glm::ivec2 size, const ViewOptions& options);
    void cast_cones();
    void draw_shadow_map(const Stage& stage);
    void draw_haze();
    void draw_rock(const Stage& stage, bool every_ray);
    void interpolate_lattice(const std::vector<std::string>& defines);
    void begin_view() const;
    void draw_things(const Stage& stage, const ViewOptions& options);
    void mark_cells(const std::string& fragment);
    void draw_marked_cells(const std::string& fragment, const std::vector<std::string>& defines);
    void smooth_edges(bool in_window);
    void present(const Vision& vision, glm::ivec2 size);

    void lap(std::string_view pass) const {
        if (clock_ != nullptr) clock_->lap(pass);
    }

    PassClock* clock_ = nullptr;
    ShaderShelf shaders_;
    CaveTextures textures_;
    PlantTextures plant_textures_;
    StageBuffers buffers_;
    Unfiltered unfiltered_view_{Sampler::ViewNearest};
    Unfiltered unfiltered_marks_{Sampler::Marks};
    FrameUniforms frame_{};
    GlBuffer frame_uniforms_;
    std::optional<ViewTargets> targets_;
};

}  // namespace shadowlight
