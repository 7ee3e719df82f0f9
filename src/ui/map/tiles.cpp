#include "ui/map/tiles.hpp"

#include "ui/draw/pen.hpp"
#include "ui/map/sheet.hpp"

namespace shadowlight {
namespace {

constexpr Colour kPitBlack{0.03F, 0.025F, 0.02F, 1.0F};
constexpr Colour kPitFace{0.46F, 0.37F, 0.26F, 1.0F};
constexpr float kFarFaceDepth = 0.8F;  // of a tile: the sheet is looked at from the south
constexpr float kNearFaceDepth = 0.26F;
constexpr int kHachuresPerTile = 5;
constexpr float kWallHatchingPitch = 7.5F;

// The face that falls away under one edge of a chasm, and its broken lip.
void draw_brink(Canvas& canvas, Cell cell, Rect square, Direction side) {
    const float tile = square.size().x;
    const Point out = toward(static_cast<float>(heading_of(side)));
    const Point along = to_the_right_of(out) * tile;
    const Point start = square.centre() + (out * tile - along) / 2.0F;
    const Point drop = -out * tile * (side == Direction::North ? kFarFaceDepth : kNearFaceDepth);
    const Colour gloom = faded(kPitFace, 0.0F);
    const Colour rim = side == Direction::North ? kPitFace : faded(kPitFace, 0.45F);
    canvas.polygon(std::array{Corner{start, rim}, Corner{start + along, rim}, Corner{start + along + drop, gloom},
                              Corner{start + drop, gloom}});

    Tremor tremor(cell, heading_of(side));
    std::vector<Point> lip{start};
    for (int hachure = 0; hachure < kHachuresPerTile; ++hachure) {
        const Point top = start + along * (static_cast<float>(hachure) + 0.5F) / static_cast<float>(kHachuresPerTile);
        if (side == Direction::North)
            canvas.line(top, top + drop * tremor.between(0.4F, 1.0F), 0.04F * tile, kPitBlack);
        lip.push_back(top + out * tile * tremor.between(-0.01F, 0.045F));
    }
    lip.push_back(start + along);
    canvas.stroke(lip, 0.06F * tile, kInk);
}

void draw_chasm(Canvas& canvas, const Level& level, Cell cell, Rect square) {
    canvas.fill(square, kPitBlack);
    for (const Direction side : kStraightDirections)
        if (level.tile_at(cell + side) != Tile::Chasm) draw_brink(canvas, cell, square, side);
}

float turn_of_tile(const Level& level, Cell cell) {
    const Tile tile = level.tile_at(cell);
    if (is_belt(tile)) return static_cast<float>(heading_of(direction_of_belt(tile)));
    const auto is_wall = [&](Direction side) {
        const Tile beside = level.tile_at(cell + side);
        return is_rock(beside) || beside == tile ? 1 : 0;
    };
    const bool wall_runs_north =
        is_wall(Direction::North) + is_wall(Direction::South) > is_wall(Direction::East) + is_wall(Direction::West);
    return is_doorway(tile) && wall_runs_north ? 90.0F : 0.0F;
}

}  // namespace

std::optional<Symbol> symbol_of(Tile tile, Scenery scenery) {
    switch (tile) {
        case Tile::Bedrock:
        case Tile::Rock:
        case Tile::Floor: break;
        case Tile::Ladder: return Symbol::Ladder;
        case Tile::Hatch: return Symbol::Hatch;
        case Tile::Gate: return Symbol::Gate;
        case Tile::OpenGate: return Symbol::OpenGate;
        case Tile::Obstacle: return scenery == Scenery::Plant ? Symbol::Machinery : Symbol::Obstacle;
        case Tile::Decoration: return Symbol::Litter;
        case Tile::Spikes: return Symbol::SpikesOut;
        case Tile::Chest: return Symbol::Chest;
        case Tile::OpenChest: return Symbol::OpenChest;
        case Tile::Door: return Symbol::Door;
        case Tile::OpenDoor: return Symbol::OpenDoor;
        case Tile::SealedDoor: return Symbol::SealedDoor;
        case Tile::Chasm: return Symbol::Chasm;
        case Tile::BeltNorth:
        case Tile::BeltEast:
        case Tile::BeltSouth:
        case Tile::BeltWest: return Symbol::Belt;
        case Tile::Seam: return Symbol::Seam;
        case Tile::Switch: return Symbol::Switch;
        case Tile::ThrownSwitch: return Symbol::ThrownSwitch;
        case Tile::Generator: return Symbol::Generator;
        case Tile::RunningGenerator: return Symbol::RunningGenerator;
        case Tile::Bulkhead: return Symbol::Bulkhead;
        case Tile::OpenBulkhead: return Symbol::OpenBulkhead;
        case Tile::Shutter: return Symbol::Shutter;
        case Tile::OpenShutter: return Symbol::OpenShutter;
        case Tile::Lift: return Symbol::Lift;
    }
    return std::nullopt;
}

void draw_tile_sign(Canvas& canvas, const Level& level, Cell cell, Rect square) {
    const std::optional<Symbol> symbol = symbol_of(level.tile_at(cell), level.scenery);
    if (symbol == Symbol::Chasm) return draw_chasm(canvas, level, cell, square);
    if (!symbol) return;
    const float scale = square.size().x / (fills_tile(*symbol) ? 2.0F * kSymbolRadius : MapSheet::kLargestTile);
    draw_symbol(canvas, *symbol, square.centre(), scale, turn_of_tile(level, cell));
}

void hatch_wall(Canvas& canvas, Rect square) {
    const float tile = square.size().x;
    const int strokes = std::max(static_cast<int>(tile / kWallHatchingPitch), 1);
    canvas.fill(square, faded(kInk, 0.2F));
    for (int stroke = 1; stroke <= 2 * strokes; ++stroke) {
        const float along = (static_cast<float>(stroke) - 0.5F) * tile / static_cast<float>(strokes);
        const Point foot{std::max(along - tile, 0.0F), std::min(along, tile)};
        canvas.line(square.low + foot, square.low + Point(foot.y, foot.x), 1.1F, faded(kInk, 0.7F));
    }
}

void draw_tile(Canvas& canvas, const Level& level, Cell cell, Rect square) {
    if (is_rock(level.tile_at(cell))) {
        canvas.fill(square, shaded(kPaper, level.tile_at(cell) == Tile::Bedrock ? 0.55F : 0.72F));
        return hatch_wall(canvas, square);
    }
    canvas.fill(square, kPaper);
    draw_tile_sign(canvas, level, cell, square);
}

void draw_tile(Canvas& canvas, Tile tile, Scenery scenery, Rect square) {
    Level alone{.scenery = scenery, .tiles = Grid<Tile>(1, 1)};
    alone.tiles[{0, 0}] = tile;
    draw_tile(canvas, alone, {0, 0}, square);
}

}  // namespace shadowlight
