#include "ui/map/symbols.hpp"

#include "ui/draw/icons.hpp"
#include "ui/draw/paper.hpp"
#include "ui/draw/text.hpp"

namespace shadowlight {
namespace {

struct LegendEntry {
    Symbol symbol;
    std::string_view name;
};

constexpr std::array<LegendEntry, 10> kLegend{{{Symbol::You, "you"},
                                               {Symbol::Ladder, "ladder up"},
                                               {Symbol::Hatch, "hatch down"},
                                               {Symbol::Gate, "locked gate"},
                                               {Symbol::Key, "key"},
                                               {Symbol::Battery, "battery"},
                                               {Symbol::Relic, "relic"},
                                               {Symbol::Shadow, "a shadow"},
                                               {Symbol::Noise, "a sound"},
                                               {Symbol::Unexplored, "unexplored"}}};
constexpr float kLegendRow = 31.0F;
constexpr Point kLegendSize{158.0F, 446.0F};
constexpr Point kLegendRoom{860.0F, 640.0F};

}  // namespace

void draw_symbol(Canvas& canvas, Symbol symbol, Point at, float scale, float turn) {
    const Pen pen{canvas, at, 10.5F * scale, kInk, 1.8F * scale, turn};
    switch (symbol) {
        case Symbol::You: return sketch_arrowhead(pen.in(kRedInk));
        case Symbol::Ladder: return sketch_ladder({canvas, at, 12.0F * scale, kRedInk, 2.1F * scale});
        case Symbol::Hatch: return sketch_hatch(pen);
        case Symbol::Gate: return sketch_gate(pen);
        case Symbol::OpenGate: return sketch_open_gate(pen);
        case Symbol::Battery: return sketch_battery(pen.in(kBlueInk));
        case Symbol::Key: return sketch_key(pen.in(kBlueInk));
        case Symbol::Relic: return sketch_relic_mark(pen.in(kBlueInk));
        case Symbol::Shadow: return sketch_shadow({canvas, at, 16.0F * scale, shaded(kInk, 0.3F), 1.5F}, kChalk);
        case Symbol::Noise: return sketch_noise(pen.in(kRedInk));
        case Symbol::Unexplored:
            for (const float bearing : {-90.0F, -45.0F, 0.0F, 45.0F, 90.0F})
                pen.dot(toward(bearing) * 0.9F + Point(0.0F, 0.45F), 0.11F);
    }
}

Rect lay_out_legend(Canvas& canvas) {
    canvas.make_room(kLegendRoom);
    const Point corner{canvas.size().x - kLegendSize.x - 22.0F, 22.0F};
    return {corner, corner + kLegendSize};
}

void draw_legend(Canvas& canvas) {
    const Rect slip = lay_out_legend(canvas);
    const Point corner = slip.low;
    canvas.glow(slip.centre() + Point(-4.0F, 8.0F), kLegendSize * Point(0.85F, 0.72F), kSoot);
    draw_sheet(canvas, slip, shaded(kPaper, 0.88F), 1);

    const Point rose{slip.centre().x, corner.y + 76.0F};
    sketch_north({canvas, rose, 30.0F, kInk, 1.6F});
    write(canvas, "N", rose - Point(0.0F, 42.0F),
          {.face = Face::Roman, .size = 20.0F, .colour = kInk, .align = Align::Centre});

    Point at = corner + Point(30.0F, 136.0F);
    for (const LegendEntry& entry : kLegend) {
        draw_symbol(canvas, entry.symbol, at);
        write(canvas, entry.name, at + Point(24.0F, 5.5F), {.face = Face::Italic, .size = 20.0F, .colour = kInk});
        at.y += kLegendRow;
    }
}

}  // namespace shadowlight
