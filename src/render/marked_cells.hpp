#pragma once

#include <string>
#include <vector>

#include "render/target.hpp"

namespace shadowlight {

inline constexpr int kCellPixels = 4;  // between the lattice's rays

// Those cells of a view that need more work than the rest, drawn as points through marked_cells.vert.
class MarkedCells {
public:
    explicit MarkedCells(glm::ivec2 view_size);

    // `marking` draws 1 for each cell that is to be drawn, and 0 for the rest.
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
    std::string read_marks_;  // a byte each; a string is searched many bytes at a time
    std::vector<GLuint> marked_;
    GlBuffer marked_indices_;
};

}  // namespace shadowlight
