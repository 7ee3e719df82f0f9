#pragma once

#include <optional>
#include <string>
#include <vector>

#include "render/mesh_cache.hpp"
#include "render/model_renderer.hpp"
#include "render/ultra/frame_history.hpp"
#include "render/ultra/height_maps.hpp"
#include "render/ultra/ultra_targets.hpp"
#include "render/view_options.hpp"

namespace shadowlight::render {

// What every quality makes ready for a frame. The level's textures, the cones and the shadow map are bound.
struct PreparedFrame {
    const scene::RenderList& render_list;
    const FrameUniforms& uniforms;
    const ViewOptions& options;
    const RenderTarget& shadow_map;
    std::vector<std::string> rock_defines;
};

// The passes that take the place of the lattice at Quality::Ultra. docs/ultra.md lists them.
class UltraPasses {
public:
    // All three must outlive it.
    UltraPasses(ShaderCache& shaders, const MeshCache& meshes, const ModelRenderer& models)
        : shaders_(shaders), meshes_(meshes), models_(models) {}

    // Leaves the finished picture in `view`.
    void draw(const PreparedFrame& frame, const RenderTarget& view);

private:
    void gather(const PreparedFrame& frame, bool is_still);
    void draw_gbuffer(const PreparedFrame& frame);
    void draw_indirect_light(const PreparedFrame& frame);
    void antialias();
    void draw_bloom();
    void adapt_eye();
    void draw_particles(const PreparedFrame& frame);
    void run(const std::string& fragment, const RenderTarget& target, const std::vector<std::string>& defines = {});
    // The same, but its colours are added to those that are there.
    void add(const std::string& fragment, const RenderTarget& target, const std::vector<std::string>& defines = {});

    ShaderCache& shaders_;
    const MeshCache& meshes_;
    const ModelRenderer& models_;
    HeightMaps heights_;
    FrameHistory history_;
    GlBuffer history_uniforms_;
    std::optional<UltraTargets> targets_;
    HistoryTarget adaptation_{{1, 1}, {GL_RGBA32F}};  // it outlasts a change of resolution
    NearestSampler unfiltered_depths_{Sampler::Depths};
    NearestSampler unfiltered_shadows_{Sampler::ShadowDepths};
};

}  // namespace shadowlight::render
