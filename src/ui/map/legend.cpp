#include "ui/map/legend.hpp"

#include "ui/bestiary.hpp"
#include "ui/draw/icons.hpp"
#include "ui/draw/paper.hpp"
#include "ui/draw/text.hpp"
#include "ui/map/symbols.hpp"

namespace shadowlight {
namespace {

struct LegendEntry {
    Symbol symbol;
    std::string_view name;
};

constexpr std::array<LegendEntry, 9> kLegendEntries{{{Symbol::You, "you"},
                                                     {Symbol::Ladder, "ladder up"},
                                                     {Symbol::Hatch, "hatch down"},
                                                     {Symbol::Gate, "locked gate"},
                                                     {Symbol::Key, "key"},
                                                     {Symbol::Battery, "battery"},
                                                     {Symbol::Relic, "relic"},
                                                     {Symbol::Unexplored, "unexplored"},
                                                     {Symbol::Noise, "a sound"}}};
constexpr float kLegendRow = 27.0F;
constexpr float kLegendCreatureRow = 32.0F;
constexpr float kLegendHead = 104.0F;  // down to the first row
constexpr float kLegendWidth = 184.0F;
constexpr float kLegendMargin = 22.0F;
constexpr Point kLegendRoom{900.0F, 640.0F};
constexpr float kRoomUnderLegend = 170.0F;  // for the captions

float height_of(const Legend& legend) {
    float height = kLegendHead + kLegendRow * static_cast<float>(kLegendEntries.size() + (legend.has_draught ? 1 : 0));
    for (const CreatureKind& kind : legend.kinds)
        height += kLegendCreatureRow * (portrait_of(kind).asleep != nullptr ? 2.0F : 1.0F);
    return height + 14.0F;
}

}  // namespace

Rect lay_out_legend(Canvas& canvas, const Legend& legend) {
    const Point size{kLegendWidth, height_of(legend)};
    canvas.make_room({kLegendRoom.x, std::max(kLegendRoom.y, size.y + kRoomUnderLegend)});
    const Point corner{canvas.size().x - size.x - kLegendMargin, kLegendMargin};
    return {corner, corner + size};
}

void draw_legend(Canvas& canvas, const Legend& legend) {
    const Rect slip = lay_out_legend(canvas, legend);
    canvas.glow(slip.centre() + Point(-4.0F, 8.0F), slip.size() * Point(0.85F, 0.72F), kSoot);
    draw_sheet(canvas, slip, shaded(kPaper, 0.88F), 1);

    const Point rose{slip.centre().x, slip.low.y + 70.0F};
    sketch_north({canvas, rose, 26.0F, kInk, 1.6F});
    write(canvas, "N", rose - Point(0.0F, 37.0F),
          {.face = Face::Roman, .size = 20.0F, .colour = kInk, .align = Align::Centre});

    float top = slip.low.y + kLegendHead;
    // Writes the name, and returns the place for its symbol.
    const auto add_row = [&](std::string_view name, float height) {
        const Point at{slip.low.x + 30.0F, top + height / 2.0F};
        write(canvas, name, at + Point(24.0F, 5.5F), {.face = Face::Italic, .size = 20.0F, .colour = kInk});
        top += height;
        return at;
    };
    for (const LegendEntry& entry : kLegendEntries)
        draw_symbol(canvas, entry.symbol, add_row(entry.name, kLegendRow), 0.9F);
    if (legend.has_draught) draw_symbol(canvas, Symbol::Draught, add_row("draught", kLegendRow), 0.9F);
    for (const CreatureKind& kind : legend.kinds) {
        const bool sleeps = portrait_of(kind).asleep != nullptr;
        if (sleeps) draw_creature_sign(canvas, kind, true, add_row(kind.name + ", asleep", kLegendCreatureRow), 0.85F);
        draw_creature_sign(canvas, kind, false, add_row(kind.name + (sleeps ? ", awake" : ""), kLegendCreatureRow),
                           0.85F);
    }
}

}  // namespace shadowlight
