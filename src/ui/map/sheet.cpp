#include "ui/map/sheet.hpp"

#include "ui/draw/paper.hpp"

namespace shadowlight {
namespace {

constexpr int kTilesPerRuling = 5;
constexpr int kTilesPerFold = 25;
constexpr float kTilesPerBlotch = 7.0F;
constexpr float kDimmestLamp = 0.13F;

int round_down_to(int value, int step) { return value - ((value % step) + step) % step; }

}  // namespace

MapSheet::MapSheet(const Canvas& canvas, Rect frame, Point focus, float tile)
    : tile_(tile),
      frame_(frame),
      under_lamp_(frame.size() == canvas.size()),
      origin_(glm::round((frame.centre() - focus * tile) * canvas.pixels_per_unit()) / canvas.pixels_per_unit()) {}

Area MapSheet::tiles_in_sight() const {
    return Area{tile_under((frame_.low - origin_) / tile_), tile_under((frame_.high - origin_) / tile_)}.shrunk(-1);
}

float MapSheet::lamp_at(Point place) const {
    if (!under_lamp_) return 1.0F;
    const float out = glm::length((point_of(place) - frame_.centre()) / frame_.size() * 2.0F);
    return glm::mix(1.0F, kDimmestLamp, glm::smoothstep(0.25F, 1.38F, out));
}

Corner MapSheet::corner_at(Point place, Colour colour, float sheen) const {
    // The lamp's light browns as it thins.
    const float light = glm::mix(lamp_at(place), 1.0F, sheen);
    const Colour tint = glm::mix(Colour(1.0F, 0.86F, 0.72F, 1.0F), Colour(1.0F), light);
    return {point_of(place), shaded(colour * tint * paper_stain(place / kTilesPerBlotch), light)};
}

Colour MapSheet::bare_colour() const { return kPaper * Colour(0.8F, 0.77F, 0.72F, 1.0F); }

void MapSheet::draw_paper(Canvas& canvas) const {
    const Area tiles = tiles_in_sight();
    const int patch = is_small_scale() ? 5 : 2;  // tiles across
    const Cell first{round_down_to(tiles.first.x, patch), round_down_to(tiles.first.y, patch)};
    Grid<Corner> mesh((tiles.last.x - first.x) / patch + 2, (tiles.last.y - first.y) / patch + 2);
    mesh.for_each_cell([&](Cell node) {
        mesh[node] = corner_at(Point(first.x + node.x * patch, first.y + node.y * patch), bare_colour());
    });
    for (int y = 1; y < mesh.height(); ++y)
        for (int x = 1; x < mesh.width(); ++x)
            canvas.paper_polygon(std::array{mesh[{x - 1, y - 1}], mesh[{x, y - 1}], mesh[{x, y}], mesh[{x - 1, y}]},
                                 origin_);
    draw_rulings(canvas);
}

// The surveyor's grid, and the creases of a sheet long kept folded.
void MapSheet::draw_rulings(Canvas& canvas) const {
    const auto rule = [&](int tile, Point from, Point to, Point across) {
        canvas.line(from, to, 1.0F, faded(kBlueInk, 0.1F));
        if (tile % kTilesPerFold != 0) return;
        canvas.line(from + across, to + across, 2.5F, faded(kInk, 0.13F));
        canvas.line(from + across * 3.0F, to + across * 3.0F, 9.0F, faded(kInk, 0.035F));
    };
    const Area tiles = tiles_in_sight();
    for (int x = round_down_to(tiles.first.x, kTilesPerRuling); x <= tiles.last.x; x += kTilesPerRuling) {
        const float at = point_of(Point(x, 0)).x;
        rule(x, {at, frame_.low.y}, {at, frame_.high.y}, {1.0F, 0.0F});
    }
    for (int y = round_down_to(tiles.first.y, kTilesPerRuling); y <= tiles.last.y; y += kTilesPerRuling) {
        const float at = point_of(Point(0, y)).y;
        rule(y, {frame_.low.x, at}, {frame_.high.x, at}, {0.0F, 1.0F});
    }
}

}  // namespace shadowlight
