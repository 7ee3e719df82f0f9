#include "ui/hud/frame_stats.hpp"

#include <fmt/format.h>

#include "ui/draw/text.hpp"

namespace shadowlight::ui {

void draw_frame_stats(Canvas& canvas, FrameStats stats, bool with_view, float lowered_by) {
    constexpr Point kUnderLevelName{26.0F, 92.0F};
    std::string words = fmt::format("{:.0f} FPS", stats.frames_per_second);
    if (with_view)
        words += fmt::format("  VIEW {}x{}  {:.0f}%", stats.view_size.x, stats.view_size.y,
                             100.0 * stats.view_size.y / canvas.list().size.y);
    draw_text(canvas, words, kUnderLevelName + Point(0.0F, lowered_by), {.size = 15.0F, .halo = true});
}

}  // namespace shadowlight::ui
