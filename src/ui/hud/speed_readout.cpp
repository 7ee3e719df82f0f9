#include "ui/hud/speed_readout.hpp"

#include <fmt/format.h>

#include "ui/draw/text.hpp"

namespace shadowlight {

void draw_speed(Canvas& canvas, Speed speed, bool with_view, float lowered_by) {
    constexpr Point kUnderLevelName{26.0F, 92.0F};
    std::string words = fmt::format("{:.0f} FPS", speed.frames_per_second);
    if (with_view)
        words += fmt::format("  VIEW {}x{}  {:.0f}%", speed.view_size.x, speed.view_size.y,
                             100.0 * speed.view_size.y / canvas.list().size.y);
    write(canvas, words, kUnderLevelName + Point(0.0F, lowered_by), {.size = 15.0F, .halo = true});
}

}  // namespace shadowlight
