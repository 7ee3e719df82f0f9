#include "ui/map/legend.hpp"

#include "ui/bestiary.hpp"
#include "ui/draw/icons.hpp"
#include "ui/draw/paper.hpp"
#include "ui/draw/text.hpp"

namespace shadowlight {
namespace {

struct LegendEntry {
    Symbol symbol;
    std::string_view name;
    bool Contents::*shown_with = nullptr;  // if not in every game
};

constexpr auto kLegendEntries = std::to_array<LegendEntry>({
    {Symbol::You, "you"},
    {Symbol::Ladder, "ladder up", &Contents::ladders},
    {Symbol::Hatch, "hatch down", &Contents::hatches},
    {Symbol::Gate, "locked gate", &Contents::gates},
    {Symbol::Key, "key", &Contents::keys},
    {Symbol::Chest, "chest", &Contents::chests},
    {Symbol::Door, "the way on", &Contents::doors},
    {Symbol::SealedDoor, "sealed door", &Contents::doors},
    {Symbol::SpikesOut, "spikes, out", &Contents::spikes},
    {Symbol::SpikesIn, "spikes, in", &Contents::spikes},
    {Symbol::SpikesArmed, "about to rise", &Contents::spikes},
    {Symbol::Obstacle, "obstacle", &Contents::obstacles},
    {Symbol::Litter, "litter", &Contents::decorations},
    {Symbol::Battery, "battery", &Contents::batteries},
    {Symbol::Relic, "relic", &Contents::relics},
    {Symbol::Unexplored, "unexplored"},
    {Symbol::Noise, "a sound"},
    {Symbol::Draught, "draught"},
});
constexpr float kLegendRow = 27.0F;
constexpr float kLegendCreatureRow = 32.0F;
constexpr float kLegendHead = 104.0F;  // down to the first row
constexpr float kLegendWidth = 184.0F;
constexpr float kLegendMargin = 22.0F;
constexpr Point kLegendRoom{900.0F, 640.0F};
constexpr float kRoomUnderLegend = 170.0F;  // for the captions

float height_of(const Legend& legend) {
    float height = kLegendHead + kLegendRow * static_cast<float>(legend.symbols.size() + legend.gear.size());
    for (const CreatureKind& kind : legend.kinds)
        height += kLegendCreatureRow * (portrait_of(kind).asleep != nullptr ? 2.0F : 1.0F);
    return height + 14.0F;
}

}  // namespace

std::vector<Symbol> symbols_in(const Contents& contents, const Mode& mode) {
    std::vector<Symbol> symbols;
    for (const LegendEntry& entry : kLegendEntries)
        if (entry.shown_with == nullptr || contents.*entry.shown_with) symbols.push_back(entry.symbol);
    if (!mode.senses.remembers) std::erase(symbols, Symbol::Unexplored);
    if (mode.senses.draught == 0) std::erase(symbols, Symbol::Draught);
    return symbols;
}

void Legend::add_what_is_known(const World& world) {
    for (const Creature& creature : world.floor().creatures) {
        const CreatureKind& kind = world.kind_of(creature);
        if (creature.last_seen && std::ranges::count(kinds, kind.name, &CreatureKind::name) == 0) kinds.push_back(kind);
    }
    gear.clear();
    for (const Item& item : world.level().items) {
        const std::optional<int> kind = item.kind == ItemKind::Gear ? world.mode.gear_signed(item.sign) : std::nullopt;
        if (kind && world.floor().remembered[item.cell] != 0 &&
            std::ranges::count(gear, item.sign, &GearKind::sign) == 0)
            gear.push_back(world.mode.gear[*kind]);
    }
}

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
        write(canvas, name, at + Point(24.0F, 5.5F),
              narrowed_to(canvas, name, kLegendWidth - 60.0F, {.face = Face::Italic, .size = 20.0F, .colour = kInk}));
        top += height;
        return at;
    };
    for (const Symbol symbol : legend.symbols)
        draw_symbol(canvas, symbol,
                    add_row(std::ranges::find(kLegendEntries, symbol, &LegendEntry::symbol)->name, kLegendRow), 0.9F);
    for (const GearKind& gear : legend.gear) draw_gear_sign(canvas, gear, add_row(gear.name, kLegendRow), 0.9F);
    for (const CreatureKind& kind : legend.kinds) {
        const bool sleeps = portrait_of(kind).asleep != nullptr;
        if (sleeps) draw_creature_sign(canvas, kind, true, add_row(kind.name + ", asleep", kLegendCreatureRow), 0.85F);
        draw_creature_sign(canvas, kind, false, add_row(kind.name + (sleeps ? ", awake" : ""), kLegendCreatureRow),
                           0.85F);
    }
}

}  // namespace shadowlight
