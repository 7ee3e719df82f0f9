#include "ui/map/finds.hpp"

#include <map>
#include <optional>

#include "rules/spikes.hpp"
#include "ui/draw/pen.hpp"
#include "ui/draw/text.hpp"
#include "ui/map/symbols.hpp"

namespace shadowlight {
namespace {

Symbol symbol_of(SpikeState spikes) {
    if (spikes.out) return Symbol::SpikesOut;
    return spikes.turns_to_change == 1 ? Symbol::SpikesArmed : Symbol::SpikesIn;
}

std::optional<Symbol> symbol_at(const World& world, Cell cell) {
    switch (world.level().tile_at(cell)) {
        case Tile::Ladder: return world.mode.descends ? Symbol::StairUp : Symbol::Ladder;
        case Tile::Hatch: return world.mode.descends ? Symbol::StairDown : Symbol::Hatch;
        case Tile::Gate: return Symbol::Gate;
        case Tile::OpenGate: return Symbol::OpenGate;
        case Tile::Obstacle: return Symbol::Obstacle;
        case Tile::Decoration: return Symbol::Litter;
        case Tile::Spikes: return symbol_of(spikes_at(world, cell));
        case Tile::Chest: return Symbol::Chest;
        case Tile::OpenChest: return Symbol::OpenChest;
        case Tile::Door: return Symbol::Door;
        case Tile::OpenDoor: return Symbol::OpenDoor;
        case Tile::SealedDoor: return Symbol::SealedDoor;
        case Tile::Bedrock:
        case Tile::Rock:
        case Tile::Floor: break;
    }
    return {};
}

void draw_item(Canvas& canvas, const Mode& mode, const Item& item, Point at, float nib) {
    switch (item.kind) {
        case ItemKind::Battery: return draw_symbol(canvas, Symbol::Battery, at, nib);
        case ItemKind::Key: return draw_symbol(canvas, Symbol::Key, at, nib);
        case ItemKind::Relic: return draw_symbol(canvas, Symbol::Relic, at, nib);
        case ItemKind::Gear:
            if (const std::optional<int> gear = mode.gear_signed(item.sign))
                draw_gear_sign(canvas, mode.gear[*gear], at, nib);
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
    survey.area().for_each_cell([&](Cell cell) {
        const std::optional<Symbol> symbol = survey.shows_finds(cell) ? symbol_at(world, cell) : std::nullopt;
        if (!symbol) return;
        const Point at = sheet.point_of(centre_of_tile(cell));
        draw_symbol(canvas, *symbol, at, sheet.nib());
        const bool is_way_on = symbol == Symbol::Ladder || symbol == Symbol::StairDown || symbol == Symbol::Door ||
                               symbol == Symbol::OpenDoor;
        if (is_way_on)
            canvas.brush_stroke(arc_path(at, Point(21.0F, 19.0F) * sheet.nib(), -20.0F, 385.0F), 2.4F, kRedInk);
        if (symbol == Symbol::SpikesIn && !sheet.is_small_scale())  // the turns until they rise
            write(canvas, std::to_string(spikes_at(world, cell).turns_to_change), at - Point(0.0F, 1.0F),
                  {.size = 15.0F * sheet.nib(), .colour = kRedInk, .align = Align::Centre});
    });
    draw_objects(canvas, sheet, survey, world);
    for (const Item& item : world.level().items)
        if (survey.shows_finds(item.cell))
            draw_item(canvas, world.mode, item, sheet.point_of(centre_of_tile(item.cell)), sheet.nib());
}

}  // namespace shadowlight
