#include "ui/map/finds.hpp"

#include <optional>

#include "ui/draw/pen.hpp"
#include "ui/map/symbols.hpp"

namespace shadowlight {
namespace {

std::optional<Symbol> symbol_of(Tile tile) {
    switch (tile) {
        case Tile::Ladder: return Symbol::Ladder;
        case Tile::Hatch: return Symbol::Hatch;
        case Tile::Gate: return Symbol::Gate;
        case Tile::OpenGate: return Symbol::OpenGate;
        case Tile::Bedrock:
        case Tile::Rock:
        default: break;  // PLACEHOLDER
    }
    return {};
}

Symbol symbol_of(ItemKind kind) {
    if (kind == ItemKind::Battery) return Symbol::Battery;
    return kind == ItemKind::Key ? Symbol::Key : Symbol::Relic;
}

}  // namespace

void draw_finds(Canvas& canvas, const MapSheet& sheet, const Survey& survey, const Level& level) {
    survey.area().for_each_cell([&](Cell cell) {
        const std::optional<Symbol> symbol = symbol_of(level.tile_at(cell));
        if (!symbol || !survey.is_open(cell)) return;
        const Point at = sheet.point_of(centre_of_tile(cell));
        draw_symbol(canvas, *symbol, at, sheet.nib());
        if (symbol == Symbol::Ladder)  // the way on is ringed
            canvas.brush_stroke(arc_path(at, Point(21.0F, 19.0F) * sheet.nib(), -20.0F, 385.0F), 2.4F, kRedInk);
    });
    for (const Item& item : level.items)
        if (survey.is_open(item.cell))
            draw_symbol(canvas, symbol_of(item.kind), sheet.point_of(centre_of_tile(item.cell)), sheet.nib());
}

}  // namespace shadowlight
