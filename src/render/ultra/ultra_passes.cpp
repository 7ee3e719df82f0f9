#include "render/ultra/ultra_passes.hpp"

#include "render/view_targets.hpp"

namespace shadowlight::render {
namespace {

void bind_each(const RenderTarget& target, std::initializer_list<Sampler> samplers) {
    std::size_t colour = 0;
    for (const Sampler sampler : samplers) target.bind(sampler, colour++);
}

}  // namespace

void UltraPasses::draw(const PreparedFrame& frame, const RenderTarget& view) {
    if (!targets_ || targets_->lit.size() != view.size()) {
        targets_.emplace(view.size());
        history_.forget();
    }
    heights_.prepare(surfaces_of(frame.render_list), shaders_);
    frame.shadow_map.bind_depth(Sampler::ShadowDepths);

    if (frame.options.is_still && !history_.has_settled_for(frame.uniforms)) {
        history_.forget();
        adaptation_.current().clear();
        for (int count = 0; count < FrameHistory::kStillFrames; ++count) gather(frame, true);
    } else {
        gather(frame, false);
    }
    draw_bloom();
    adapt_eye();
    frame.options.lap("bloom");
    targets_->bloom.front().bind(Sampler::Drawn);
    run("develop", view);
    frame.options.lap("develop");
    draw_particles(frame);
    frame.options.lap("particles");
}

void UltraPasses::gather(const PreparedFrame& frame, bool is_still) {
    HistoryUniforms history = history_.advance(frame.uniforms);
    history.is_still = is_still ? 1.0F : 0.0F;
    glBindBufferBase(GL_UNIFORM_BUFFER, kHistoryBinding, history_uniforms_.id());
    glBufferData(GL_UNIFORM_BUFFER, sizeof history, &history, GL_STREAM_DRAW);

    draw_gbuffer(frame);
    draw_indirect_light(frame);
    frame.options.lap("indirect");
    targets_->gbuffer.bind(Sampler::Drawn);
    run("lighting", targets_->lit);
    frame.options.lap("lighting");
    targets_->resolved.advance();
    targets_->resolved.previous().bind(Sampler::View);
    add("reflections", targets_->lit, frame.rock_defines);
    frame.options.lap("reflections");
    antialias();
    frame.options.lap("smoothing");
}

void UltraPasses::draw_gbuffer(const PreparedFrame& frame) {
    const RenderTarget& gbuffer = targets_->gbuffer;
    gbuffer.draw_into();
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_ALWAYS);
    shaders_.use_fullscreen("ultra/rock", frame.rock_defines).set("cone_pixels", float{kConePixels});
    shaders_.draw_fullscreen();
    frame.options.lap("rock");

    glDepthFunc(GL_LESS);
    glEnable(GL_CULL_FACE);
    const ModelRenderer::Pass pass{"ultra/model", "ultra/model"};
    if (frame.options.hand) models_.draw_hand(shaders_, pass, frame.uniforms.eye);
    models_.draw_in_cave(shaders_, pass, frame.uniforms.eye);
    meshes_.draw_props(shaders_.use("ultra/mesh", "ultra/prop"), frame.uniforms.eye);
    glDisable(GL_CULL_FACE);
    glDisable(GL_DEPTH_TEST);
    bind_each(gbuffer, {Sampler::Drawn, Sampler::Albedos, Sampler::Normals, Sampler::Motions});
    gbuffer.bind_depth(Sampler::Depths);
    frame.options.lap("props");
}

void UltraPasses::draw_indirect_light(const PreparedFrame& frame) {
    run("bounce_lights", targets_->bounce_lights, frame.rock_defines);
    targets_->bounce_lights.bind(Sampler::Drawn);
    run("indirect", targets_->sampled);
    bind_each(targets_->sampled, {Sampler::Indirect, Sampler::HazeMap});
    run("indirect_filter", targets_->filtered);
    bind_each(targets_->filtered, {Sampler::Indirect, Sampler::HazeMap});
}

void UltraPasses::antialias() {
    targets_->lit.bind(Sampler::Drawn);
    run("antialias", targets_->resolved.current());
    targets_->resolved.current().bind(Sampler::View);
}

void UltraPasses::draw_bloom() {
    const std::vector<RenderTarget>& levels = targets_->bloom;
    targets_->resolved.current().bind(Sampler::Drawn);
    run("bloom_down", levels.front(), {"FROM_PICTURE"});
    for (std::size_t level = 1; level < levels.size(); ++level) {
        levels[level - 1].bind(Sampler::Drawn);
        run("bloom_down", levels[level]);
    }
    for (std::size_t level = levels.size() - 1; level > 0; --level) {
        levels[level].bind(Sampler::Drawn);
        add("bloom_up", levels[level - 1]);
    }
}

void UltraPasses::adapt_eye() {
    adaptation_.advance();
    adaptation_.previous().bind(Sampler::Adaptation);
    targets_->bloom.back().bind(Sampler::Drawn);
    run("adaptation", adaptation_.current());
    adaptation_.current().bind(Sampler::Adaptation);
}

// They move too fast for the history, and have no depth to be found by, so they go over the finished picture.
void UltraPasses::draw_particles(const PreparedFrame& frame) {
    shaders_.use("particle", "particle", {"SOFT_PARTICLES"});
    meshes_.draw_particles(frame.render_list, frame.options.dust);
}

void UltraPasses::run(const std::string& fragment, const RenderTarget& target,
                      const std::vector<std::string>& defines) {
    target.draw_into();
    shaders_.use_fullscreen("ultra/" + fragment, defines);
    shaders_.draw_fullscreen();
}

void UltraPasses::add(const std::string& fragment, const RenderTarget& target,
                      const std::vector<std::string>& defines) {
    glEnable(GL_BLEND);
    glBlendFuncSeparate(GL_ONE, GL_ONE, GL_ZERO, GL_ONE);
    run(fragment, target, defines);
    glDisable(GL_BLEND);
}

}  // namespace shadowlight::render
