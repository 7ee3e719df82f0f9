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

char painted_sign(const Draft& before, Cell cell, Pigment paint) {
    if (paint) return *paint;
    const char sign = before.signs[cell];
    const char bare = bare_sign_at(before, cell);
    const bool is_in_room_wall = before.kind == DraftKind::Room && bare == kWallSign;
    return is_in_room_wall || sign == kFloorSign || is_rock(tile_beneath(sign)) ? bare : kFloorSign;
}

void flood_fill(Draft& draft, Cell source, Pigment paint) {
    if (!draft.signs.contains(source)) return;
    const char old = draft.signs[source];
    Grid<std::uint8_t> is_done(draft.signs.width(), draft.signs.height());
    std::vector<Cell> frontier;
    const auto flood = [&](Cell cell) {
        if (is_done.value_or(cell, 1) != 0 || draft.signs[cell] != old) return;
        is_done[cell] = 1;
        draft.signs[cell] = painted_sign(draft, cell, paint);
        frontier.push_back(cell);
    };
    flood(source);
    while (!frontier.empty()) {
        const Cell cell = frontier.back();
        frontier.pop_back();
        for (const Direction side : kStraightDirections) flood(cell + side);
    }
}

void move_start(Draft& draft, Cell cell) {
    if (!draft.signs.contains(cell)) return;
    if (const std::optional<Cell> start = find_sign(draft, kYouSign)) draft.signs[*start] = kFloorSign;
    draft.signs[cell] = kYouSign;
}

}  // namespace shadowlight
