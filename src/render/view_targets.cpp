#include "render/view_targets.hpp"

#include <glm/glm.hpp>

namespace shadowlight {

ViewTargets::ViewTargets(glm::ivec2 size, int shadow_map_size)
    : eye_cones(blocks_over(size, kCellPixels) * kCellPixels / kConePixels + 1),
      lamp_cones(blocks_over(glm::ivec2(shadow_map_size), kShadowConePixels)),
      cones({eye_cones.x + lamp_cones.x, glm::max(eye_cones.y, lamp_cones.y)}, {GL_R32F}),
      shadow_map(glm::ivec2(shadow_map_size), {}, GL_DEPTH_COMPONENT32F),
      haze(blocks_over(size, kHazePixels), {GL_R32F}),
      lattice(blocks_over(size, kCellPixels) + 1, {GL_RGBA32UI}),
      view(size, {kWindowFormat}, is_on_llvmpipe() ? Strips::kDepthFormat : GL_DEPTH_COMPONENT32F),
      smoothed(size, {kWindowFormat}),
      cells(size) {
    if (is_on_llvmpipe()) strips.emplace(size);
}

}  // namespace shadowlight
