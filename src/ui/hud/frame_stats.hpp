#pragma once

#include <glm/vec2.hpp>

namespace shadowlight::ui {

class Canvas;

struct FrameStats {
    float frames_per_second = 0.0F;
    glm::ivec2 view_size{};  // in pixels, before it is stretched over the window
};

void draw_frame_stats(Canvas& canvas, FrameStats stats, bool with_view, float lowered_by);

}  // namespace shadowlight::ui
