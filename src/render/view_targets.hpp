#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "render/render_target.hpp"

namespace shadowlight::render {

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
        if (filters_on_cpu_) list_marked();
    }
    void draw() const;

private:
    void list_marked();

    RenderTarget marks_;
    GlVertexArray layout_;
    GlBuffer points_;

    // llvmpipe reads the marks back in a tenth of the time that its one vertex thread takes to throw the rest away.
    bool filters_on_cpu_ = is_on_llvmpipe();
    std::string read_marks_;  // a byte each; a string is searched many bytes at a time
    std::vector<GLuint> marked_;
    GlBuffer marked_indices_;
};

// What rock_strips.frag draws into. Each texel holds the colours or the depths of four pixels in a row, and a view's
// even and odd rows are in textures of their own.
class StripTarget {
public:
    // The view's depths must be in this format, which the driver takes as a plain copy of memory.
    static constexpr GLint kDepthFormat = GL_DEPTH_COMPONENT32;

    explicit StripTarget(glm::ivec2 view_size);

    void draw_into() const { target_.draw_into(); }
    // Goes through the processor's memory, which costs little only where the textures are already there.
    void unpack_into(const RenderTarget& view);

private:
    void read_band(int first_attachment, int first_strip, int strips);

    RenderTarget target_;
    std::vector<std::uint32_t> band_;
};

inline constexpr int kConePixels = 16;
inline constexpr int kHazePixels = 14;
inline constexpr int kShadowConePixels = 4;

// All that the passes draw into, for a view of one size.
struct ViewTargets {
    ViewTargets(glm::ivec2 size, int shadow_map_size);

    // The eye's cones, with the lamp's to their right. Either alone is too small for llvmpipe to share among threads.
    glm::ivec2 eye_cones;
    glm::ivec2 lamp_cones;
    RenderTarget cones;

    RenderTarget shadow_map;
    RenderTarget haze;
    RenderTarget lattice;
    RenderTarget view;
    RenderTarget smoothed;
    MarkedCells cells;
    std::optional<StripTarget> strips;  // on llvmpipe
};

}  // namespace shadowlight::render
