#include "render/marked_cells.hpp"

#include <glm/glm.hpp>

namespace shadowlight {
namespace {

constexpr char kMarked = '\xFF';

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
    if (sorts_on_processor_) read_marks_.resize(points.size());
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
    if (sorts_on_processor_)
        glDrawElements(GL_POINTS, static_cast<GLsizei>(marked_.size()), GL_UNSIGNED_INT, nullptr);
    else
        glDrawArrays(GL_POINTS, 0, marks_.size().x * marks_.size().y);
}

}  // namespace shadowlight
