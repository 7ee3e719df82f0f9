#include "ui/editor/tools.hpp"

#include <cstdlib>

namespace shadowlight {

std::vector<Cell> cells_along(Cell from, Cell to) {
    const Cell span{std::abs(to.x - from.x), std::abs(to.y - from.y)};
    const Cell way{to.x < from.x ? -1 : 1, to.y < from.y ? -1 : 1};
    std::vector<Cell> cells{from};
    for (Cell gone; gone != span;) {
        const bool meets_column_first = (2 * gone.x + 1) * span.y < (2 * gone.y + 1) * span.x;
        ++(meets_column_first ? gone.x : gone.y);
        cells.push_back(from + Cell{gone.x * way.x, gone.y * way.y});
    }
    return cells;
}

std::vector<Cell> cells_of_stroke(Tool tool, Cell from, Cell to) {
    if (tool != Tool::Box) return cells_along(from, to);
    const Area box{{std::min(from.x, to.x), std::min(from.y, to.y)}, {std::max(from.x, to.x), std::max(from.y, to.y)}};
    return box.cells_where([](Cell) { return true; });
}

char painted_sign(const Draft& before, Cell cell, const Pigment& paint) {
    const char sign = before.signs[cell];
    if (sign == kYouSign && (paint || before.kind == DraftKind::Map)) return sign;
    if (paint) return paint->is_object() && is_open(tile_beneath(sign)) ? sign : paint->sign;
    const char bare = bare_sign_at(before, cell);
    const bool is_in_room_wall = before.kind == DraftKind::Room && bare == kWallSign;
    return is_in_room_wall || sign == kFloorSign || is_rock(tile_beneath(sign)) ? bare : kFloorSign;
}

void paint_cells(Draft& draft, const Draft& before, std::span<const Cell> cells, const Pigment& paint) {
    Annotations& annotations = draft.annotations;
    if (paint && paint->is_object()) {
        for (const Cell cell : cells) {
            draft.signs[cell] = painted_sign(before, cell, paint);
            const PlacedObject* const top = object_at(draft, cell);
            if (top == nullptr || top->name != paint->object) annotations.objects.push_back({cell, paint->object});
        }
        return;
    }
    Grid<std::uint8_t> is_painted(draft.signs.width(), draft.signs.height());
    for (const Cell cell : cells) {
        draft.signs[cell] = painted_sign(before, cell, paint);
        is_painted[cell] = 1;
    }
    // The eraser takes objects first, and the ground under them only with another stroke.
    for (const PlacedObject& object : before.annotations.objects)
        if (!paint && is_painted[object.cell] != 0) draft.signs[object.cell] = before.signs[object.cell];
    std::erase_if(annotations.covered, [&](const CoveredSign& below) {
        return is_painted[below.cell] != 0 && draft.signs[below.cell] != before.signs[below.cell];
    });
    if (!paint || tile_of_sign(paint->sign))
        std::erase_if(annotations.objects, [&](const PlacedObject& object) { return is_painted[object.cell] != 0; });
}

void flood_fill(Draft& draft, Cell source, const Pigment& paint) {
    if (!draft.signs.contains(source)) return;
    const Draft before = draft;
    Grid<std::uint8_t> is_done(draft.signs.width(), draft.signs.height());
    std::vector<Cell> flooded;
    const auto flood = [&](Cell cell) {
        if (is_done.value_or(cell, 1) != 0 || before.signs[cell] != before.signs[source]) return;
        is_done[cell] = 1;
        flooded.push_back(cell);
    };
    flood(source);
    for (std::size_t next = 0; next < flooded.size(); ++next)  // NOLINT(modernize-loop-convert): it grows
        for (const Direction side : kStraightDirections) flood(flooded[next] + side);
    paint_cells(draft, before, flooded, paint);
}

void move_start(Draft& draft, Cell cell) {
    const std::optional<Cell> start = find_sign(draft, kYouSign);
    if (!draft.signs.contains(cell) || start == cell) return;
    std::vector<CoveredSign>& covered = draft.annotations.covered;
    if (start) {
        const auto top = std::ranges::find(covered.rbegin(), covered.rend(), *start, &CoveredSign::cell);
        draft.signs[*start] = top == covered.rend() ? kFloorSign : top->sign;
        if (top != covered.rend()) covered.erase(std::prev(top.base()));
    }
    std::erase_if(covered, [&](const CoveredSign& below) { return below.cell == cell; });
    draft.signs[cell] = kYouSign;
}

}  // namespace shadowlight
