#include "ui/hud/frame_stats.hpp"

#include <cmath>
#include "content/words/words.hpp"
#include "ui/draw/text.hpp"

namespace shadowlight::ui {

void draw_frame_stats(Canvas& canvas, FrameStats stats, bool with_view, float lowered_by) {
    constexpr Point kUnderLevelName{26.0F, 92.0F};
    std::string words = content::tr("hud.frame_rate", {{"rate", std::lround(stats.frames_per_second)}});
    if (with_view)
        words += "  " + content::tr("hud.view_size",
                                    {{"width", stats.view_size.x},
                                     {"height", stats.view_size.y},
                                     {"percent", std::lround(100.0 * stats.view_size.y / canvas.list().size.y)}});
    draw_text(canvas, words, kUnderLevelName + Point(0.0F, lowered_by), {.size = 15.0F, .halo = true});
}

}  // namespace shadowlight::ui
