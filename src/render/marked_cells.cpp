#include "render/marked_cells.hpp"

#include <glm/glm.hpp>

namespace shadowlight {

MarkedCells::MarkedCells(glm::ivec2 view_size) : marks_(blocks_over(view_size, kCellPixels), {GL_R32F}) {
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
    glReadPixels(0, 0, marks_.size().x, marks_.size().y, GL_RED, GL_FLOAT, read_marks_.data());
    marked_.clear();
    for (GLuint index = 0; index < read_marks_.size(); ++index)
        if (read_marks_[index] > 0.0F) marked_.push_back(index);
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
