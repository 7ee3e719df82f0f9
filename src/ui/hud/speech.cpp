#include "ui/hud/speech.hpp"

#include "ui/draw/icons.hpp"
#include "ui/draw/text.hpp"

namespace shadowlight {
namespace {

constexpr std::size_t kMostCaptions = 4;
constexpr float kCaptionFadeSeconds = 0.6F;

}  // namespace

float draw_subtitle(Canvas& canvas, std::string_view subtitle, Point foot, float width) {
    const TextStyle style{
        .face = Face::Roman, .size = canvas.reading_size(24.0F), .align = Align::Centre, .leading = 1.2F};
    const float top = foot.y - paragraph_height(canvas, subtitle, width, style);
    write_shaded(canvas, subtitle, {foot.x, top + style.line_height()}, width, style);
    return top;
}

void draw_captions(Canvas& canvas, std::span<const Caption> captions, Point foot, float ahead) {
    captions = captions.last(std::min(captions.size(), kMostCaptions));
    TextStyle style{
        .face = Face::Roman, .size = canvas.reading_size(20.0F), .align = Align::Right, .halo = true, .leading = 1.2F};
    foot.y -= style.line_height() * static_cast<float>(captions.size());
    for (const Caption& caption : captions) {
        foot.y += style.line_height();
        style.colour = faded(kChalk, glm::smoothstep(0.0F, kCaptionFadeSeconds, kCaptionSeconds - caption.age));
        write(canvas, "[" + caption.text + "]", foot - Point(24.0F, 0.0F), style);
        if (!caption.direction) continue;
        const Pen pen{canvas, foot - Point(8.0F, 5.0F), 8.0F, style.colour, 1.7F, ahead + *caption.direction};
        pen.line({{0.0F, 1.0F}, {0.0F, -0.4F}});
        pen.solid({{0.0F, -1.0F}, {0.5F, -0.2F}, {-0.5F, -0.2F}});
    }
}

}  // namespace shadowlight
