#include "ui/map/sheet.hpp"

#include <optional>

#include "rules/level_change.hpp"
#include "ui/draw/paper.hpp"
#include "ui/interactions.hpp"
#include "ui/map/map_features.hpp"

namespace shadowlight::ui {
namespace {

constexpr int kTilesPerGridLine = 5;
constexpr int kTilesPerFold = 25;
constexpr float kTilesPerBlotch = 7.0F;
constexpr float kDimmestLamp = 0.13F;

int round_down_to(int value, int step) { return value - ((value % step) + step) % step; }

constexpr float kFollowSeconds = 0.3F;
constexpr float kFarthestFollow = 4.0F;  // tiles; the sheet is not dragged after a jump
constexpr int kFarthestFramed = 64;      // tiles; bounds the work on a level of any size
constexpr float kBlankBorder = 2.0F;
constexpr float kTilesForHints = 4.0F;  // under a chamber, so that its southern door is not hidden
constexpr float kLargestCentredTile = 42.0F;
constexpr Point kFramedShare{0.6F, 0.88F};  // of the screen: between the legend and the meters

// The whole of a room of the usual size, and as much of a larger one as is near the player.
Rect room_in_frame(const rules::World& world, Point place) {
    constexpr Point kFramedRoom{15.0F, 15.0F};
    constexpr float kTilesForPrompt = 2.4F;
    constexpr float kTilesForLegend = 1.5F;  // which a narrow screen would lay over the eastern doors
    if (const levels::PlantRoom* const room = room_of_player(world)) {
        const Point low = centre_of_tile(room->with_walls().first);
        const Point high = centre_of_tile(room->with_walls().last);
        const Point slack = glm::max(high - low + 1.0F - kFramedRoom, 0.0F) / 2.0F;
        place = glm::clamp(place, (low + high) / 2.0F - slack, (low + high) / 2.0F + slack);
    }
    const Point half = kFramedRoom / 2.0F + Point(kTilesForLegend, 0.0F);
    return {place - half, place + half + Point(0.0F, kTilesForPrompt)};
}

// What is to be in the very middle of the screen, wherever the player is in it: the beam's reach where that is all
// there is to see, or else the whole chamber, so that the sheet keeps still under the pointer.
std::optional<Rect> focus_area_of(const rules::World& world, Point place) {
    if (!world.mode.senses.remembers)
        return Rect::around(place, Point(2.0F * static_cast<float>(std::max(world.mode.beam.reach, 1))));
    if (has_map_feature(world.mode, MapFeature::FrameRoom)) return room_in_frame(world, place);
    if (!rules::levels_adjoin(world.mode) || world.level().rooms.empty()) return std::nullopt;
    const Area chamber = world.level().rooms.front();
    return Rect{centre_of_tile(chamber.first) - 1.0F, centre_of_tile(chamber.last) + Point(1.0F, kTilesForHints)};
}

}  // namespace

MapSheet::MapSheet(const Canvas& canvas, Rect frame, Point focus, float tile)
    : tile_(tile),
      frame_(frame),
      under_lamp_(frame.size() == canvas.size()),
      origin_(glm::round((frame.centre() - focus * tile) * canvas.pixels_per_unit()) / canvas.pixels_per_unit()) {}

Area MapSheet::visible_tiles() const {
    return Area{tile_under((frame_.low - origin_) / tile_), tile_under((frame_.high - origin_) / tile_)}.shrunk(-1);
}

float MapSheet::lamp_at(Point place) const {
    if (!under_lamp_) return 1.0F;
    const float out = glm::length((point_of(place) - frame_.centre()) / frame_.size() * 2.0F);
    return glm::mix(1.0F, kDimmestLamp, glm::smoothstep(0.25F, 1.38F, out));
}

Vertex MapSheet::vertex_at(Point place, Colour colour, float sheen) const {
    // The lamp's light browns as it thins.
    const float light = glm::mix(lamp_at(place), 1.0F, sheen);
    const Colour tint = glm::mix(Colour(1.0F, 0.86F, 0.72F, 1.0F), Colour(1.0F), light);
    return {point_of(place), shaded(colour * tint * paper_stain(place / kTilesPerBlotch), light)};
}

Colour MapSheet::bare_colour() const { return kPaper * Colour(0.8F, 0.77F, 0.72F, 1.0F); }

void MapSheet::draw_paper(Canvas& canvas) const {
    const Area tiles = visible_tiles();
    const int patch = is_small_scale() ? 5 : 2;  // tiles across
    const Cell first{round_down_to(tiles.first.x, patch), round_down_to(tiles.first.y, patch)};
    Grid<Vertex> mesh((tiles.last.x - first.x) / patch + 2, (tiles.last.y - first.y) / patch + 2);
    mesh.for_each_cell([&](Cell node) {
        mesh[node] = vertex_at(Point(first.x + node.x * patch, first.y + node.y * patch), bare_colour());
    });
    for (int y = 1; y < mesh.height(); ++y)
        for (int x = 1; x < mesh.width(); ++x)
            canvas.paper_polygon(std::array{mesh[{x - 1, y - 1}], mesh[{x, y - 1}], mesh[{x, y}], mesh[{x - 1, y}]},
                                 origin_);
    draw_grid_lines(canvas);
}

// The surveyor's grid, and the creases of a sheet long kept folded.
void MapSheet::draw_grid_lines(Canvas& canvas) const {
    const auto rule = [&](int tile, Point from, Point to, Point across) {
        canvas.line(from, to, 1.0F, faded(kBlueInk, 0.1F));
        if (tile % kTilesPerFold != 0) return;
        canvas.line(from + across, to + across, 2.5F, faded(kInk, 0.13F));
        canvas.line(from + across * 3.0F, to + across * 3.0F, 9.0F, faded(kInk, 0.035F));
    };
    const Area tiles = visible_tiles();
    for (int x = round_down_to(tiles.first.x, kTilesPerGridLine); x <= tiles.last.x; x += kTilesPerGridLine) {
        const float at = point_of(Point(x, 0)).x;
        rule(x, {at, frame_.low.y}, {at, frame_.high.y}, {1.0F, 0.0F});
    }
    for (int y = round_down_to(tiles.first.y, kTilesPerGridLine); y <= tiles.last.y; y += kTilesPerGridLine) {
        const float at = point_of(Point(0, y)).y;
        rule(y, {frame_.low.x, at}, {frame_.high.x, at}, {0.0F, 1.0F});
    }
}

Rect remembered_bounds(const rules::World& world) {
    const auto& remembered = world.floor().remembered;
    const Area level{{0, 0}, {remembered.width() - 1, remembered.height() - 1}};
    Rect bounds = Rect::around(centre_of_tile(world.player.cell), {});
    Area::around(world.player.cell, kFarthestFramed).clipped_to(level).for_each_cell([&](Cell cell) {
        if (remembered[cell] != 0)
            bounds = {glm::min(bounds.low, centre_of_tile(cell)), glm::max(bounds.high, centre_of_tile(cell))};
    });
    return {bounds.low - kBlankBorder, bounds.high + kBlankBorder};
}

void MapCamera::advance(const rules::World& world, Point place, float seconds) {
    if (glm::distance(player_, place) > kFarthestFollow && !has_map_feature(world.mode, MapFeature::FrameRoom))
        return settle(world, place);
    const float lag = std::exp(-seconds / kFollowSeconds);
    const std::optional<Rect> focus_area = focus_area_of(world, place);
    const Rect known = focus_area ? *focus_area : remembered_bounds(world);
    player_ = glm::mix(place, player_, lag);
    known_ = {glm::mix(known.low, known_.low, lag), glm::mix(known.high, known_.high, lag)};
}

void MapCamera::settle(const rules::World& world, Point place) {
    player_ = place;
    const std::optional<Rect> focus_area = focus_area_of(world, place);
    is_centred_ = focus_area.has_value();
    known_ = focus_area ? *focus_area : remembered_bounds(world);
}

MapSheet MapCamera::sheet_on(const Canvas& canvas) const {
    const Point room = canvas.size() * kFramedShare;
    const Point fitting = room / known_.size();
    const float tile = std::clamp(std::min(fitting.x, fitting.y), MapSheet::kSmallestTile,
                                  is_centred_ ? kLargestCentredTile : MapSheet::kLargestTile);
    if (is_centred_) return {canvas, canvas.screen(), known_.centre(), tile};

    // The middles that would put each edge of what is known at that edge of the room.
    const Point from_low = known_.low + room / (2.0F * tile);
    const Point from_high = known_.high - room / (2.0F * tile);
    return {canvas, canvas.screen(), glm::clamp(player_, glm::min(from_low, from_high), glm::max(from_low, from_high)),
            tile};
}

}  // namespace shadowlight::ui
