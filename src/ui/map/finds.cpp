#include "ui/map/finds.hpp"

#include <map>
#include <optional>

#include "rules/spikes.hpp"
#include "ui/draw/pen.hpp"
#include "ui/draw/text.hpp"
#include "ui/map/tiles.hpp"

namespace shadowlight {
namespace {

Symbol symbol_of(SpikeState spikes) {
    if (spikes.out) return Symbol::SpikesOut;
    return spikes.turns_to_change == 1 ? Symbol::SpikesArmed : Symbol::SpikesIn;
}

std::optional<Symbol> symbol_at(const World& world, Cell cell) {
    const Tile tile = world.level().tile_at(cell);
    if (tile == Tile::Spikes) return symbol_of(spikes_at(world, cell));
    if (tile == Tile::Ladder && world.mode.descends) return Symbol::StairUp;
    if (tile == Tile::Hatch && world.mode.descends) return Symbol::StairDown;
    return symbol_of(tile, world.level().scenery);
}

void draw_fixture(Canvas& canvas, const MapSheet& sheet, const World& world, Cell cell, Symbol symbol) {
    const Point at = sheet.point_of(centre_of_tile(cell));
    if (fills_tile(symbol))
        draw_tile_sign(canvas, world.level(), cell, sheet.square_of(cell));
    else
        draw_symbol(canvas, symbol, at, sheet.nib());
    const bool is_way_on =
        symbol == Symbol::Ladder || symbol == Symbol::StairDown || symbol == Symbol::Door || symbol == Symbol::OpenDoor;
    if (is_way_on) canvas.brush_stroke(arc_path(at, Point(21.0F, 19.0F) * sheet.nib(), -20.0F, 385.0F), 2.4F, kRedInk);
    if (symbol == Symbol::SpikesIn && !sheet.is_small_scale())  // the turns until they rise
        write(canvas, std::to_string(spikes_at(world, cell).turns_to_change), at - Point(0.0F, 1.0F),
              {.size = 15.0F * sheet.nib(), .colour = kRedInk, .align = Align::Centre});
}

// Those that share a tile are drawn smaller, in a ring.
void draw_items(Canvas& canvas, const MapSheet& sheet, const Survey& survey, const World& world) {
    constexpr std::size_t kMostItemsOnTile = 4;
    std::map<std::pair<int, int>, std::vector<Item>> heaps;
    for (const Item& item : world.level().items) {
        if (!survey.shows_finds(item.cell)) continue;
        std::vector<Item>& heap = heaps[{item.cell.x, item.cell.y}];
        if (heap.size() < kMostItemsOnTile) heap.push_back(item);
    }
    for (const auto& [place, heap] : heaps) {
        const bool is_alone = heap.size() == 1;
        float bearing = -45.0F;
        for (const Item& item : heap) {
            const Point aside = is_alone ? Point() : toward(bearing) * 0.3F;
            const Point at = sheet.point_of(centre_of_tile(item.cell) + aside);
            const float scale = (is_alone ? 1.0F : 0.62F) * sheet.nib();
            if (is_belt(world.level().tile_at(item.cell))) canvas.glow(at, Point(20.0F * scale), kPaper);
            draw_item_sign(canvas, world.mode, item, at, scale);
            bearing += 360.0F / static_cast<float>(heap.size());
        }
    }
}

void draw_objects(Canvas& canvas, const MapSheet& sheet, const Survey& survey, const World& world) {
    std::map<std::pair<int, int>, std::optional<ObjectType>> tiles;  // no type for a pile
    for (const LyingObject& lying : world.floor().objects) {
        if (!survey.shows_finds(lying.cell)) continue;
        const auto [tile, is_first] = tiles.try_emplace({lying.cell.x, lying.cell.y}, world.kind_of(lying.object).type);
        if (!is_first) tile->second.reset();
    }
    for (const auto& [place, type] : tiles) {
        const Point at = sheet.point_of(centre_of_tile({place.first, place.second}));
        type ? draw_object_sign(canvas, *type, at, sheet.nib()) : draw_symbol(canvas, Symbol::Pile, at, sheet.nib());
    }
}

}  // namespace

void draw_finds(Canvas& canvas, const MapSheet& sheet, const Survey& survey, const World& world) {
    const std::vector<Cell> shown = survey.area().cells_where([&](Cell cell) { return survey.shows_finds(cell); });
    for (const Cell cell : shown)  // first, for what stands at a brink may overhang it
        if (world.level().tile_at(cell) == Tile::Chasm)
            draw_tile_sign(canvas, world.level(), cell, sheet.square_of(cell));
    for (const Cell cell : shown)
        if (const std::optional<Symbol> symbol = symbol_at(world, cell); symbol && symbol != Symbol::Chasm)
            draw_fixture(canvas, sheet, world, cell, *symbol);
    draw_objects(canvas, sheet, survey, world);
    draw_items(canvas, sheet, survey, world);
    for (const Flare& flare : world.floor().flares)
        if (survey.shows_finds(flare.cell))
            draw_symbol(canvas, Symbol::BurningFlare, sheet.point_of(centre_of_tile(flare.cell)), sheet.nib());
}

}  // namespace shadowlight
