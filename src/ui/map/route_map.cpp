#include "ui/map/route_map.hpp"

#include "levels/exits.hpp"
#include "rules/level_change.hpp"
#include "ui/draw/paper.hpp"
#include "ui/draw/pen.hpp"
#include "ui/draw/text.hpp"
#include "ui/map/cave_sketch.hpp"
#include "ui/map/layers.hpp"
#include "ui/map/sheet.hpp"
#include "ui/map/symbols.hpp"

namespace shadowlight::ui {
namespace {

constexpr float kMostTitleSqueeze = 1.5F;
constexpr float kRouteMapMargin = 12.0F;
constexpr float kRouteMapTitleHeight = 26.0F;
constexpr float kLargestRouteTile = 18.0F;
constexpr int kFarthestLadderShown = 64;  // tiles

std::optional<Cell> exit_near_player(const rules::World& world) {
    if (const levels::Tile exit = rules::exit_tile_of(world.mode); exit != levels::Tile::Ladder)
        return levels::find_tile(world.level(), exit);
    for (const Cell ladder : world.floor().ladders)
        if (steps_between(ladder, world.player.cell) <= kFarthestLadderShown) return ladder;
    return std::nullopt;
}

// The pen lifts where the route leaves the card, and where the player left the level and came back elsewhere.
void draw_route(Canvas& canvas, const MapSheet& sheet, const std::vector<Cell>& route, Area area) {
    const float width = std::max(1.6F, 3.2F * sheet.ink_scale());
    for (std::size_t i = 1; i < route.size(); ++i) {
        if (!area.contains(route[i - 1]) || !area.contains(route[i]) || steps_between(route[i - 1], route[i]) > 1)
            continue;
        const Point to = sheet.point_of(centre_of_tile(route[i]));
        canvas.line(sheet.point_of(centre_of_tile(route[i - 1])), to, width, kRedInk);
        canvas.disc(to, width / 2.0F, kRedInk);
    }
    if (route.empty() || !area.contains(route.front())) return;
    const Point start = sheet.point_of(centre_of_tile(route.front()));
    canvas.disc(start, 2.2F * width, kRedInk);
    canvas.disc(start, 1.2F * width, kPaper);
}

void draw_place_of_death(Canvas& canvas, Point at) {
    for (const Pen& pen : {Pen{canvas, at, 7.0F, kChalk, 6.5F}, Pen{canvas, at, 6.0F, kInk, 3.0F}})
        for (const float side : {-1.0F, 1.0F}) pen.line({{-side, -1.0F}, {side, 1.0F}});
}

}  // namespace

void draw_route_map(Canvas& canvas, Rect card, const rules::World& world, std::string_view title) {
    draw_paper_sheet(canvas, card, shaded(kPaper, 0.74F), 4);
    const Rect frame{card.low + kRouteMapMargin + Point(0.0F, kRouteMapTitleHeight), card.high - kRouteMapMargin};
    const TextStyle style{.face = Face::Italic, .size = 22.0F, .colour = kInk, .align = Align::Centre};
    const std::string brief = truncate_to_width(canvas, title, kMostTitleSqueeze * frame.size().x, style);
    draw_text(canvas, brief, {card.centre().x, frame.low.y - 6.0F}, fit_to_width(canvas, brief, frame.size().x, style));

    const std::optional<Cell> ladder = exit_near_player(world);
    Rect bounds = remembered_bounds(world);
    if (ladder)
        bounds = {glm::min(bounds.low, centre_of_tile(*ladder) - 2.0F),
                  glm::max(bounds.high, centre_of_tile(*ladder) + 2.0F)};
    const Point fitting = frame.size() / bounds.size();
    const MapSheet sheet(canvas, frame, bounds.centre(), std::min({fitting.x, fitting.y, kLargestRouteTile}));
    const Area area{tile_under(bounds.low), tile_under(bounds.high)};

    draw_cave(canvas, sheet, MapKnowledge(world.floor(), area));
    draw_route(canvas, sheet, world.floor().route, area);
    if (ladder) {
        const Point at = sheet.point_of(centre_of_tile(*ladder));
        canvas.disc(at, 11.5F, kRedInk);
        canvas.disc(at, 10.0F, kChalk);
        draw_symbol(canvas, exit_symbol_of(world.mode), at, 0.6F);
    }
    if (world.over == rules::Ending::Dead)
        draw_place_of_death(canvas, sheet.point_of(centre_of_tile(world.player.cell)));
}

}  // namespace shadowlight::ui
