#include "render/ultra/ultra_targets.hpp"

namespace shadowlight::render {
namespace {

constexpr glm::ivec2 kBounceLightTexels{36, 3};  // as in shaders/ultra/bounce.glsl
constexpr int kIndirectPixels = 3;               // as in shaders/ultra/indirect.glsl
constexpr int kFirstBloomPixels = 4;
constexpr int kBloomLevels = 5;

}  // namespace

HistoryTarget::HistoryTarget(glm::ivec2 size, const std::vector<GLint>& colour_formats)
    : targets_{RenderTarget(size, colour_formats), RenderTarget(size, colour_formats)} {
    for (const RenderTarget& target : targets_) target.clear();  // a weight of 0 would not hide a NaN
}

UltraTargets::UltraTargets(glm::ivec2 size)
    : gbuffer(size, std::vector<GLint>(4, GL_RGBA16F), GL_DEPTH_COMPONENT32F),
      bounce_lights(kBounceLightTexels, {GL_RGBA16F}),
      sampled(blocks_over(size, kIndirectPixels), std::vector<GLint>(2, GL_RGBA16F)),
      filtered(blocks_over(size, kIndirectPixels), std::vector<GLint>(2, GL_RGBA16F)),
      lit(size, {GL_RGBA16F}),
      resolved(size, {GL_RGBA16F}) {
    for (int level = 0; level < kBloomLevels; ++level)
        bloom.emplace_back(blocks_over(size, kFirstBloomPixels << level), std::vector<GLint>{GL_RGBA16F});
}

}  // namespace shadowlight::render
