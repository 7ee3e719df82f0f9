#include "ui/editor/board_painter.hpp"

#include "levels/room_template.hpp"
#include "rules/stocking.hpp"
#include "ui/draw/icons.hpp"
#include "ui/draw/paper.hpp"
#include "ui/draw/pen.hpp"
#include "ui/draw/text.hpp"
#include "ui/map/sheet.hpp"
#include "ui/map/tiles.hpp"
#include "ui/menus/menu_painter.hpp"

namespace shadowlight {
namespace {

constexpr float kSmallestInkedTile = 12.0F;  // any smaller, and a tile is a spot of colour
constexpr float kSmallestSpot = 3.5F;
constexpr float kBoardBlotch = 230.0F;
constexpr Colour kBoardFloor{0.9F, 0.83F, 0.66F, 1.0F};
constexpr Colour kMarkRed{0.8F, 0.08F, 0.04F, 1.0F};

Colour wash_for(Tile tile) {
    if (is_rock(tile)) return shaded(kPaper, tile == Tile::Bedrock ? 0.36F : 0.6F);
    return kBoardFloor;
}

// What is on the floor rather than of it.
void draw_thing(Canvas& canvas, const Workbench& bench, char sign, Rect square) {
    const Mode& mode = bench.mode();
    const float scale = square.size().x / MapSheet::kLargestTile;
    const Point at = square.centre();
    if (sign == kYouSign)
        return draw_symbol(canvas, Symbol::You, at, 0.9F * scale, static_cast<float>(bench.draft().details.heading));
    if (const std::optional<int> kind = mode.creature_signed(sign))
        return draw_creature_sign(canvas, mode.creatures[*kind], mode.creatures[*kind].sleeps, at, 0.82F * scale);
    const std::optional<Item> item = has_meaning_in(mode, sign) ? item_of_sign(sign, {}) : std::nullopt;
    if (item && item->kind == ItemKind::Relic && scale >= 1.0F)  // there is room to tell one from another
        return sketch_relic({canvas, at, 12.5F * scale, kBlueInk, 1.1F * scale}, item->relic);
    if (item) return draw_item_sign(canvas, mode, *item, at, scale);
    write(canvas, {&sign, 1}, at + Point(0.0F, 7.0F * scale),
          {.size = 22.0F * scale, .colour = kInk, .align = Align::Centre});
}

void draw_placed_object(Canvas& canvas, const Mode& mode, const std::string& name, Rect square) {
    const float scale = square.size().x / MapSheet::kLargestTile;
    const std::optional<int> kind = object_named(mode, name);
    kind ? draw_object_sign(canvas, mode.objects[*kind].type, square.centre(), scale)
         : draw_symbol(canvas, Symbol::Pile, square.centre(), scale);
}

class BoardPainter {
public:
    BoardPainter(Canvas& canvas, const Workbench& bench, const DraftMarks& marks)
        : canvas_(canvas), bench_(bench), draft_(bench.draft()), view_(bench.viewport), marks_(marks) {}

    void draw_desk() const { fill_with_paper(view_.frame(), shaded(kPaper, 0.17F)); }

    void draw_tiles() const {
        const Area tiles = view_.tiles_in_sight();
        if (tiles.is_empty()) return;
        if (view_.tile() < kSmallestInkedTile) return draw_spots(tiles);

        tiles.for_each_cell([&](Cell cell) { fill_with_paper(square_of(cell), wash_for(tile_of(draft_, cell))); });
        tiles.for_each_cell([&](Cell cell) { ink_ground(cell); });
        const Area near = tiles.shrunk(-1).clipped_to(draft_.signs.area());
        const Level level = level_of(draft_, near);
        tiles.for_each_cell([&](Cell cell) { draw_tile_sign(canvas_, level, cell - near.first, square_of(cell)); });
        for (const PlacedObject& object : draft_.annotations.objects)
            if (tiles.contains(object.cell))
                draw_placed_object(canvas_, bench_.mode(), object.name, square_of(object.cell));
        tiles.for_each_cell([&](Cell cell) {
            const char sign = draft_.signs[cell];
            if (!tile_of_sign(sign)) draw_thing(canvas_, bench_, sign, square_of(cell));
        });
        tiles.for_each_cell([&](Cell cell) { draw_marks_at(cell); });
    }

    // Where a room's doors meet those of its neighbours.
    void draw_notches() const {
        if (draft_.kind != DraftKind::Room || draft_.signs.width() != kRoomSide || draft_.signs.height() != kRoomSide)
            return;
        for (const int slot : kDoorSlots)
            for (const Cell cell : {Cell{slot, 0}, Cell{slot, kRoomSide - 1}, Cell{0, slot}, Cell{kRoomSide - 1, slot}})
                if (is_rock(tile_of(draft_, cell)) && view_.tiles_in_sight().contains(cell)) draw_notch(cell);
    }

    void draw_eye(Standpoint eye) const {
        if (!view_.tiles_in_sight().contains(eye.cell)) return;
        const Point at = square_of(eye.cell).centre();
        const auto heading = static_cast<float>(heading_of(eye.facing));
        const float reach = 2.6F * std::max(view_.tile(), kSmallestInkedTile);
        std::vector<Corner> beam{{at, faded(kIvory, 0.75F)}};
        for (const Point rim : arc_path(at, Point(reach), heading - 36.0F, heading + 36.0F))
            beam.push_back({rim, faded(kIvory, 0.0F)});
        canvas_.polygon(beam);
        const Pen pen{canvas_, at, 0.09F * reach, kAirInk, 1.8F, heading};
        pen.line({{-0.75F, -1.0F}, {0.0F, 0.0F}, {0.75F, -1.0F}});
        pen.dot({}, 0.36F);
    }

    void draw_cursor() const {
        if (!view_.tiles_in_sight().contains(bench_.cursor())) return;
        const Rect frame =
            Rect::around(square_of(bench_.cursor()).centre(), Point(std::max(view_.tile(), kSmallestInkedTile) + 2.0F));
        draw_frame(canvas_, frame, 5.0F, kInk);
        draw_frame(canvas_, frame, 2.4F, kLamplight);
    }

private:
    Rect square_of(Cell cell, int side = 1) const {
        const Point corner(cell.x, cell.y);
        return {view_.point_of(corner), view_.point_of(corner + static_cast<float>(side))};
    }

    void fill_with_paper(Rect rect, Colour colour) const {
        const auto corner = [&](float x, float y) {
            const Point at(x, y);
            return Corner{at, colour * paper_stain(at / kBoardBlotch)};
        };
        canvas_.paper_polygon(std::array{corner(rect.low.x, rect.low.y), corner(rect.high.x, rect.low.y),
                                         corner(rect.high.x, rect.high.y), corner(rect.low.x, rect.high.y)});
    }

    // Rock is hatched, and ruled off from the floor, on which a faint grid counts the tiles.
    void ink_ground(Cell cell) const {
        const Rect square = square_of(cell);
        if (is_rock(tile_of(draft_, cell))) return hatch_wall(canvas_, square);
        for (const Direction side : kStraightDirections) {
            const Pen pen{canvas_,
                          square.centre(),
                          view_.tile() / 2.0F,
                          kInk,
                          1.0F + view_.tile() / 20.0F,
                          static_cast<float>(heading_of(side))};
            if (is_rock(tile_of(draft_, cell + side)))
                pen.line({{-1.05F, -1.0F}, {1.05F, -1.0F}});
            else if (side == Direction::North || side == Direction::West)
                canvas_.line(pen.place({-1.0F, -1.0F}), pen.place({1.0F, -1.0F}), 1.0F, faded(kInk, 0.16F));
        }
    }

    void draw_marks_at(Cell cell) const {
        const Rect square = square_of(cell);
        if (marks_.unreachable.value_or(cell, 0) != 0) {
            canvas_.fill(square, faded(kMarkRed, 0.13F));
            const Pen pen{canvas_, square.centre(), view_.tile() / 2.0F, faded(kMarkRed, 0.65F), 1.3F};
            pen.line({{-1.0F, 0.0F}, {0.0F, 1.0F}});
            pen.line({{-1.0F, -1.0F}, {1.0F, 1.0F}});
            pen.line({{0.0F, -1.0F}, {1.0F, 0.0F}});
        }
        if (marks_.ringed.value_or(cell, 0) != 0)
            canvas_.brush_stroke(arc_path(square.centre(), view_.tile() * Point(0.7F, 0.64F), -20.0F, 385.0F),
                                 2.0F + view_.tile() / 16.0F, kMarkRed);
    }

    void draw_notch(Cell cell) const {
        const Rect square = square_of(cell);
        const Rect notch = Rect::around(square.centre(), 0.68F * square.size());
        canvas_.fill(notch, faded(kBoardFloor, 0.7F));
        const Cell inward = threshold_of(cell) - cell;
        Pen{canvas_, square.centre(), 0.2F * view_.tile(), kAirInk, 2.0F, bearing_of(Point(inward.x, inward.y))}.line(
            {{-1.0F, 0.5F}, {0.0F, -0.5F}, {1.0F, 0.5F}});
    }

    Colour spot_for(Cell cell) const {
        const char sign = draft_.signs[cell];
        const Tile tile = tile_beneath(sign);
        if (marks_.ringed.value_or(cell, 0) != 0) return kMarkRed;
        if (marks_.unreachable.value_or(cell, 0) != 0) return glm::mix(kBoardFloor, kMarkRed, 0.4F);
        if (is_rock(tile)) return shaded(wash_for(tile), 0.6F);
        if (tile == Tile::Chasm || kCreatureSigns.find(sign) != std::string_view::npos) return kInk;
        if (tile == Tile::Floor) return sign == kFloorSign ? kBoardFloor : kAirInk;
        return glm::mix(kBoardFloor, kBlueInk, is_open(tile) ? 0.25F : 0.6F);
    }

    // From far off only one tile in several is looked at, and a run of one colour is one quad.
    void draw_spots(Area tiles) const {
        const int pitch = static_cast<int>(std::ceil(kSmallestSpot / view_.tile()));
        const Point far_corner = square_of(tiles.last).high;
        const Cell first{tiles.first.x / pitch * pitch, tiles.first.y / pitch * pitch};
        for (Cell row = first; row.y <= tiles.last.y; row.y += pitch) {
            for (Cell from = row, to = row; from.x <= tiles.last.x; from = to) {
                const Colour colour = spot_for(from);
                while (to.x <= tiles.last.x && spot_for(to) == colour) to.x += pitch;
                const Point corner = square_of(to - Cell{pitch, 0}, pitch).high;
                canvas_.fill({square_of(from).low, glm::min(corner, far_corner)}, colour);
            }
        }
        for (const PlacedObject& object : draft_.annotations.objects)
            if (tiles.contains(object.cell)) canvas_.fill(square_of(object.cell, pitch), kAirInk);
    }

    Canvas& canvas_;
    const Workbench& bench_;
    const Draft& draft_;
    const DraftViewport& view_;
    const DraftMarks& marks_;
};

}  // namespace

void draw_board(Canvas& canvas, const Workbench& bench, const DraftMarks& marks, std::optional<Standpoint> eye) {
    const BoardPainter painter(canvas, bench, marks);
    painter.draw_desk();
    painter.draw_tiles();
    painter.draw_notches();
    if (eye) painter.draw_eye(*eye);
    painter.draw_cursor();
}

void draw_swatch(Canvas& canvas, const Workbench& bench, const Brush& brush, Rect square) {
    draw_tile(canvas, tile_beneath(brush.sign), scenery_of(bench.draft()), square);
    if (!tile_of_sign(brush.sign)) draw_thing(canvas, bench, brush.sign, square);
    if (brush.is_object()) draw_placed_object(canvas, bench.mode(), brush.object, square);
}

}  // namespace shadowlight
