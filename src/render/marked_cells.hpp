#pragma once

#include <vector>

#include "render/target.hpp"

namespace shadowlight {

inline constexpr int kCellPixels = 4;  // between the lattice's rays

// Those cells of a view that need more work than the rest, drawn as points through marked_cells.vert.
class MarkedCells {
public:
    explicit MarkedCells(glm::ivec2 view_size);

    // `marking` draws a value for each cell, which is above 0 if the cell is to be drawn.
    template <typename Marking>
    void mark(Marking marking) {
        marks_.draw_into();
        marking();
        if (sorts_on_processor_) list_marked();
    }
    void draw() const;

private:
    void list_marked();

    Target marks_;
    GlVertexArray layout_;
    GlBuffer points_;

    // llvmpipe reads the marks back in a tenth of the time that its one vertex thread takes to throw the rest away.
    bool sorts_on_processor_ = is_on_llvmpipe();
    std::vector<float> read_marks_;
    std::vector<GLuint> marked_;
    GlBuffer marked_indices_;
};

}  // namespace shadowlight
