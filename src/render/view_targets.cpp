#include "render/view_targets.hpp"

#include <glm/glm.hpp>

#include <algorithm>

namespace shadowlight::render {
namespace {

constexpr char kMarked = '\xFF';

constexpr glm::ivec2 kStripPixels{4, 2};
constexpr int kStripsInBand = 16;  // few enough to stay in the cache between reading and writing

// Attachments, as in rock_strips.frag.
constexpr int kFirstColours = 0;
constexpr int kFirstDepths = kStripPixels.y;

}  // namespace

MarkedCells::MarkedCells(glm::ivec2 view_size) : marks_(blocks_over(view_size, kCellPixels), {GL_R8}) {
    const glm::ivec2 cells = marks_.size();
    const glm::vec2 size(view_size);
    std::vector<glm::vec4> points;
    for (int index = 0; index < cells.x * cells.y; ++index) {
        const glm::vec2 middle = glm::vec2(index % cells.x, index / cells.x) + 0.5F;
        // A point whose middle is outside the view is not drawn at all.
        const glm::vec2 pixel = glm::min(middle * float{kCellPixels}, size - 0.01F);
        points.emplace_back(2.0F * pixel / size - 1.0F, middle / glm::vec2(cells));
    }
    if (filters_on_cpu_) read_marks_.resize(points.size());
    glBindVertexArray(layout_.id());
    fill_buffer(GL_ARRAY_BUFFER, points_, points, GL_STATIC_DRAW);
    glEnableVertexAttribArray(0);
    glVertexAttribPointer(0, 4, GL_FLOAT, GL_FALSE, 0, nullptr);
}

void MarkedCells::list_marked() {
    glPixelStorei(GL_PACK_ALIGNMENT, 1);
    glReadPixels(0, 0, marks_.size().x, marks_.size().y, GL_RED, GL_UNSIGNED_BYTE, read_marks_.data());
    marked_.clear();
    for (std::size_t index = read_marks_.find(kMarked); index != std::string::npos;
         index = read_marks_.find(kMarked, index + 1))
        marked_.push_back(static_cast<GLuint>(index));
    glBindVertexArray(layout_.id());
    fill_buffer(GL_ELEMENT_ARRAY_BUFFER, marked_indices_, marked_, GL_STREAM_DRAW);
}

void MarkedCells::draw() const {
    marks_.bind(Sampler::Marks);
    glPointSize(kCellPixels);
    glBindVertexArray(layout_.id());
    if (filters_on_cpu_)
        glDrawElements(GL_POINTS, static_cast<GLsizei>(marked_.size()), GL_UNSIGNED_INT, nullptr);
    else
        glDrawArrays(GL_POINTS, 0, marks_.size().x * marks_.size().y);
}

StripTarget::StripTarget(glm::ivec2 view_size)
    : target_((view_size + kStripPixels - 1) / kStripPixels,
              std::vector<GLint>(kFirstDepths + kStripPixels.y, GL_RGBA32UI)),
      band_(static_cast<std::size_t>(target_.size().x) * kStripPixels.x * kStripPixels.y * kStripsInBand) {}

void StripTarget::unpack_into(const RenderTarget& view) {
    glBindFramebuffer(GL_READ_FRAMEBUFFER, target_.framebuffer());
    glPixelStorei(GL_PACK_ROW_LENGTH, target_.size().x * kStripPixels.y);  // which leaves room for the other rows
    glPixelStorei(GL_UNPACK_ROW_LENGTH, target_.size().x * kStripPixels.x);
    for (int strip = 0; strip < target_.size().y; strip += kStripsInBand) {
        const int strips = std::min(kStripsInBand, target_.size().y - strip);
        const int first_row = strip * kStripPixels.y;
        const int rows = std::min(strips * kStripPixels.y, view.size().y - first_row);
        read_band(kFirstColours, strip, strips);
        view.write_colours(first_row, rows, band_.data());
        read_band(kFirstDepths, strip, strips);
        view.write_depths(first_row, rows, band_.data());
    }
    glPixelStorei(GL_PACK_ROW_LENGTH, 0);
    glPixelStorei(GL_UNPACK_ROW_LENGTH, 0);
}

void StripTarget::read_band(int first_attachment, int first_strip, int strips) {
    const std::size_t row_length = static_cast<std::size_t>(target_.size().x) * kStripPixels.x;
    for (int row = 0; row < kStripPixels.y; ++row) {
        glReadBuffer(GL_COLOR_ATTACHMENT0 + first_attachment + row);
        glReadPixels(0, first_strip, target_.size().x, strips, GL_RGBA_INTEGER, GL_UNSIGNED_INT,
                     &band_[row * row_length]);
    }
}

ViewTargets::ViewTargets(glm::ivec2 size, int shadow_map_size)
    : eye_cones(blocks_over(size, kCellPixels) * kCellPixels / kConePixels + 1),
      lamp_cones(blocks_over(glm::ivec2(shadow_map_size), kShadowConePixels)),
      cones({eye_cones.x + lamp_cones.x, glm::max(eye_cones.y, lamp_cones.y)}, {GL_R32F}),
      shadow_map(glm::ivec2(shadow_map_size), {}, GL_DEPTH_COMPONENT32F),
      haze(blocks_over(size, kHazePixels), {GL_R32F}),
      lattice(blocks_over(size, kCellPixels) + 1, {GL_RGBA32UI}),
      view(size, {kWindowFormat}, is_on_llvmpipe() ? StripTarget::kDepthFormat : GL_DEPTH_COMPONENT32F),
      smoothed(size, {kWindowFormat}),
      cells(size) {
    if (is_on_llvmpipe()) strips.emplace(size);
}

}  // namespace shadowlight::render
