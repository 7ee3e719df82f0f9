#include "render/view_targets.hpp"

#include <glm/glm.hpp>

namespace shadowlight {
namespace {

glm::ivec2 blocks_over(glm::ivec2 size, int block) { return (size + block - 1) / block; }

}  // namespace

CellPoints::CellPoints(glm::ivec2 view_size) {
    const glm::ivec2 cells = blocks_over(view_size, kCellPixels);
    const glm::vec2 size(view_size);
    count_ = cells.x * cells.y;
    std::vector<glm::vec4> points;
    points.reserve(count_);
    for (int index = 0; index < count_; ++index) {
        const glm::vec2 middle = glm::vec2(index % cells.x, index / cells.x) + 0.5F;
        // A point whose middle is outside the view is not drawn at all.
        const glm::vec2 pixel = glm::min(middle * float{kCellPixels}, size - 0.01F);
        points.emplace_back(2.0F * pixel / size - 1.0F, middle / glm::vec2(cells));
    }
    glBindVertexArray(layout_.id());
    glBindBuffer(GL_ARRAY_BUFFER, points_.id());
    glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(points.size() * sizeof(glm::vec4)), points.data(),
                 GL_STATIC_DRAW);
    glEnableVertexAttribArray(0);
    glVertexAttribPointer(0, 4, GL_FLOAT, GL_FALSE, 0, nullptr);
}

void CellPoints::draw() const {
    glPointSize(kCellPixels);
    glBindVertexArray(layout_.id());
    glDrawArrays(GL_POINTS, 0, count_);
}

ViewTargets::ViewTargets(glm::ivec2 size, int shadow_map_size)
    : lamp_cones(blocks_over(glm::ivec2(shadow_map_size), kShadowConePixels), {GL_R32F}),
      shadow_map(glm::ivec2(shadow_map_size), {}, true),
      cones(blocks_over(size, kCellPixels) * kCellPixels / kConePixels + 1, {GL_R32F}),
      haze(blocks_over(size, kHazePixels), {GL_R32F}),
      lattice(blocks_over(size, kCellPixels) + 1, {GL_RGBA32UI}),
      marks(blocks_over(size, kCellPixels), {GL_R32F}),
      view(size, {kWindowFormat}, true),
      smoothed(size, {kWindowFormat}),
      cells(size) {}

}  // namespace shadowlight
