#pragma once

#include <glm/vec2.hpp>

namespace shadowlight {

class Canvas;

struct Speed {
    float frames_per_second = 0.0F;
    glm::ivec2 view_size{};  // in pixels, before it is stretched over the window
};

void draw_speed(Canvas& canvas, Speed speed, bool with_view, float lowered_by);

}  // namespace shadowlight
