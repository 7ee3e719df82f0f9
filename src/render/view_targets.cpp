#include "render/view_targets.hpp"

#include <glm/glm.hpp>

namespace shadowlight {
namespace {

glm::ivec2 blocks_over(glm::ivec2 size, int block) { return (size + block - 1) / block; }

}  // namespace

CellPoints::CellPoints(glm::ivec2 cells) : count_(cells.x * cells.y) {
    std::vector<glm::vec2> points;
    points.reserve(count_);
    for (int y = 0; y < cells.y; ++y)
        for (int x = 0; x < cells.x; ++x) points.emplace_back(x, y);
    glBindVertexArray(layout_.id());
    glBindBuffer(GL_ARRAY_BUFFER, points_.id());
    glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(points.size() * sizeof(glm::vec2)), points.data(),
                 GL_STATIC_DRAW);
    glEnableVertexAttribArray(0);
    glVertexAttribPointer(0, 2, GL_FLOAT, GL_FALSE, 0, nullptr);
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
      cells(marks.size()) {}

}  // namespace shadowlight
