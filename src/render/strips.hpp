#pragma once

#include <cstdint>
#include <vector>

#include "render/target.hpp"

namespace shadowlight {

// What rock_strips.frag draws into. Each texel holds the colours or the depths of four pixels in a row, and a view's
// even and odd rows are in textures of their own.
class Strips {
public:
    // The view's depths must be in this format, which the driver takes as a plain copy of memory.
    static constexpr GLint kDepthFormat = GL_DEPTH_COMPONENT32;

    explicit Strips(glm::ivec2 view_size);

    void draw_into() const { target_.draw_into(); }
    // Goes through the processor's memory, which costs little only where the textures are already there.
    void lay_out_in(const Target& view);

private:
    void read_band(int first_attachment, int first_strip, int strips);

    Target target_;
    std::vector<std::uint32_t> band_;
};

}  // namespace shadowlight
