#include "ui/hud/compass.hpp"

#include "ui/draw/icons.hpp"
#include "ui/draw/text.hpp"

namespace shadowlight {
namespace {

constexpr float kCompassRadius = 150.0F;
constexpr float kCompassSweep = 72.0F;  // degrees in sight to either side
constexpr Point kCompassShade{250.0F, 32.0F};
constexpr int kDegreesPerTick = 15;
constexpr std::array kCompassPoints{"N", "NE", "E", "SE", "S", "SW", "W", "NW"};

// It hangs under the card, and leans over at either end when its bearing is out of sight.
void draw_draught_mark(Canvas& canvas, Point at, float turn, int strength) {
    const float shown = std::clamp(turn, -kCompassSweep, kCompassSweep);
    const Point place = at + Point(toward(shown).x * kCompassRadius, 30.0F);
    const float lean = std::clamp(turn, -90.0F, 90.0F);
    canvas.glow(place, Point(26.0F), faded(kSoot, 0.8F));
    const float radius = glm::mix(9.0F, 13.0F, static_cast<float>(strength) / kStrongestDraught);
    sketch_draught({canvas, place, radius, kColdAir, 2.0F, lean});
}

}  // namespace

void draw_compass(Canvas& canvas, Point at, float yaw, std::optional<Draught> draught) {
    canvas.panel([&] { canvas.glow(at, kCompassShade, faded(kSoot, 0.75F)); });
    if (draught)
        draw_draught_mark(canvas, at, signed_angle(static_cast<float>(heading_of(draught->direction)) - yaw),
                          draught->strength);
    for (int bearing = 0; bearing < 360; bearing += kDegreesPerTick) {
        const float turn = signed_angle(static_cast<float>(bearing) - yaw);
        if (std::abs(turn) >= kCompassSweep) continue;
        const float opacity = 1.0F - glm::smoothstep(0.45F * kCompassSweep, kCompassSweep, std::abs(turn));
        const Point place = at + Point(toward(turn).x * kCompassRadius, 0.0F);
        if (bearing % 45 != 0) {
            canvas.line(place - Point(0.0F, 8.0F), place - Point(0.0F, 2.0F), 1.1F, faded(kChalk, 0.6F * opacity));
            continue;
        }
        const bool cardinal = bearing % 90 == 0;
        write(canvas, kCompassPoints[bearing / 45], place + Point(0.0F, cardinal ? 1.0F : -1.0F),
              {.size = cardinal ? 20.0F : 15.0F,
               .colour = faded(bearing == 0 ? kLamplight : kChalk, opacity),
               .align = Align::Centre,
               .halo = true});
    }
    draw_rule(canvas, at + Point(-kCompassRadius, 8.0F), at + Point(kCompassRadius, 8.0F), 1.1F, faded(kChalk, 0.5F));
    Pen{canvas, at + Point(0.0F, 13.0F), 4.0F, kChalk, 1.5F}.solid({{0.0F, -1.0F}, {0.8F, 0.6F}, {-0.8F, 0.6F}});
}

}  // namespace shadowlight
