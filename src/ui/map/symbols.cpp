#include "ui/map/symbols.hpp"

#include "ui/draw/pen.hpp"
#include "ui/map/sheet.hpp"
#include "ui/sketches/fixtures.hpp"
#include "ui/sketches/icons.hpp"
#include "ui/sketches/items.hpp"
#include "ui/text/creature_profile.hpp"

namespace shadowlight::ui {
namespace {

// The only mark on a disc of its own, so that nothing near it can be taken for part of it.
void sketch_player(const Pen& pen) {
    pen.in(kInk).dot({}, 1.3F);
    Pen arrow = pen.in(kLamplight);
    arrow.radius *= 0.86F;
    arrow.centre = pen.place({0.0F, -0.14F});
    sketch_arrowhead(arrow);
}

constexpr Colour kPitBlack{0.03F, 0.025F, 0.02F, 1.0F};
constexpr Colour kPitFace{0.46F, 0.37F, 0.26F, 1.0F};
constexpr float kFarFaceDepth = 0.8F;  // of a tile: the sheet is looked at from the south
constexpr float kNearFaceDepth = 0.26F;
constexpr int kHachuresPerTile = 5;
constexpr float kWallHatchingPitch = 7.5F;

// The face that falls away under one edge of a chasm, and its broken lip.
void draw_chasm_edge(Canvas& canvas, Cell cell, Rect square, Direction side) {
    const float tile = square.size().x;
    const Point out = toward(static_cast<float>(heading_of(side)));
    const Point along = right_of(out) * tile;
    const Point start = square.centre() + (out * tile - along) / 2.0F;
    const Point drop = -out * tile * (side == Direction::North ? kFarFaceDepth : kNearFaceDepth);
    const Colour gloom = faded(kPitFace, 0.0F);
    const Colour rim = side == Direction::North ? kPitFace : faded(kPitFace, 0.45F);
    canvas.polygon(std::array{Vertex{start, rim}, Vertex{start + along, rim}, Vertex{start + along + drop, gloom},
                              Vertex{start + drop, gloom}});

    JitterRng rng(cell, heading_of(side));
    std::vector<Point> lip{start};
    for (int hachure = 0; hachure < kHachuresPerTile; ++hachure) {
        const Point top = start + along * (static_cast<float>(hachure) + 0.5F) / static_cast<float>(kHachuresPerTile);
        if (side == Direction::North) canvas.line(top, top + drop * rng.between(0.4F, 1.0F), 0.04F * tile, kPitBlack);
        lip.push_back(top + out * tile * rng.between(-0.01F, 0.045F));
    }
    lip.push_back(start + along);
    canvas.stroke(lip, 0.06F * tile, kInk);
}

void draw_chasm(Canvas& canvas, const levels::Level& level, Cell cell, Rect square) {
    canvas.fill(square, kPitBlack);
    for (const Direction side : kStraightDirections)
        if (level.tile_at(cell + side) != levels::Tile::Chasm) draw_chasm_edge(canvas, cell, square, side);
}

float turn_of_tile(const levels::Level& level, Cell cell) {
    const levels::Tile tile = level.tile_at(cell);
    if (levels::is_belt(tile)) return static_cast<float>(heading_of(levels::direction_of_belt(tile)));
    const auto is_wall = [&](Direction side) {
        const levels::Tile beside = level.tile_at(cell + side);
        return levels::is_rock(beside) || beside == tile ? 1 : 0;
    };
    const bool wall_runs_north =
        is_wall(Direction::North) + is_wall(Direction::South) > is_wall(Direction::East) + is_wall(Direction::West);
    return levels::is_doorway(tile) && wall_runs_north ? 90.0F : 0.0F;
}

}  // namespace

void draw_symbol(Canvas& canvas, Symbol symbol, Point at, float scale, float turn) {
    const Pen pen{canvas, at, kSymbolRadius * scale, kInk, (fills_tile(symbol) ? 1.35F : 1.8F) * scale, turn};
    switch (symbol) {
        case Symbol::Player: return sketch_player(pen);
        case Symbol::Ladder: return sketch_ladder({canvas, at, 12.0F * scale, kRedInk, 2.1F * scale});
        case Symbol::Hatch: return sketch_hatch(pen);
        case Symbol::StairDown: return sketch_stair_down({canvas, at, 11.5F * scale, kRedInk, 2.1F * scale});
        case Symbol::StairUp: return sketch_stair_up(pen);
        case Symbol::Pile: return sketch_pile(pen.in(kBlueInk));
        case Symbol::Gate: return sketch_gate(pen);
        case Symbol::OpenGate: return sketch_open_gate(pen);
        case Symbol::Obstacle: return sketch_obstacle(pen.in(kFadedInk));
        case Symbol::Litter: return sketch_litter(pen.in(faded(kInk, 0.5F)));
        case Symbol::SpikesIn: return sketch_spikes_in(pen);
        case Symbol::SpikesArmed: return sketch_spikes_armed(pen.in(kRedInk));
        case Symbol::SpikesOut: return sketch_spikes_out(pen.in(kRedInk));
        case Symbol::Chest: return sketch_chest({canvas, at, 12.0F * scale, kBlueInk, 2.0F * scale});
        case Symbol::OpenChest: return sketch_open_chest(pen.in(kFadedInk));
        case Symbol::Door: return sketch_door({canvas, at, 12.0F * scale, kRedInk, 2.1F * scale});
        case Symbol::OpenDoor: return sketch_open_door({canvas, at, 12.0F * scale, kRedInk, 2.1F * scale});
        case Symbol::SealedDoor: return sketch_sealed_door(pen);
        case Symbol::Battery: return sketch_battery(pen.in(kBlueInk));
        case Symbol::Key: return sketch_key(pen.in(kBlueInk));
        case Symbol::Relic: return sketch_relic_mark(pen.in(kBlueInk));
        case Symbol::Draught: return sketch_draught({canvas, at, 10.5F * scale, kAirInk, 2.6F * scale, turn});
        case Symbol::Noise: return sketch_noise(pen.in(kRedInk));
        case Symbol::Chasm: return sketch_chasm(pen);
        case Symbol::Seam: return sketch_seam({canvas, at, 12.5F * scale, kBlueInk, 1.8F * scale});
        case Symbol::Switch: return sketch_switch({canvas, at, 12.0F * scale, kInk, 1.8F * scale}, false);
        case Symbol::ThrownSwitch: return sketch_switch({canvas, at, 12.0F * scale, kInk, 1.8F * scale}, true);
        case Symbol::Generator: return sketch_generator({canvas, at, 14.0F * scale, kRedInk, 2.1F * scale}, false);
        case Symbol::RunningGenerator: return sketch_generator({canvas, at, 13.0F * scale, kInk, 2.1F * scale}, true);
        case Symbol::BurningFlare: return sketch_flame(pen.in(kBlood));
        case Symbol::Machinery: return sketch_machinery(pen.in(kFadedInk));
        case Symbol::Belt: return sketch_belt(pen.in(kFadedInk));
        case Symbol::Bulkhead: return sketch_bulkhead(pen);
        case Symbol::OpenBulkhead: return sketch_open_bulkhead(pen);
        case Symbol::Shutter: return sketch_shutter(pen);
        case Symbol::OpenShutter: return sketch_open_shutter(pen);
        case Symbol::Lift: return sketch_lift(pen.in(kRedInk));
        case Symbol::Unexplored:
            for (const float bearing : {-90.0F, -45.0F, 0.0F, 45.0F, 90.0F})
                pen.dot(toward(bearing) * 0.9F + Point(0.0F, 0.45F), 0.11F);
    }
}

void draw_item_symbol(Canvas& canvas, const rules::Mode& mode, const levels::Item& item, Point at, float scale) {
    switch (item.kind) {
        case levels::ItemKind::Battery: return draw_symbol(canvas, Symbol::Battery, at, scale);
        case levels::ItemKind::Key: return draw_symbol(canvas, Symbol::Key, at, scale);
        case levels::ItemKind::Relic: return draw_symbol(canvas, Symbol::Relic, at, scale);
        case levels::ItemKind::Gear:
            if (const std::optional<int> gear = mode.gear_with_sign(item.sign))
                draw_gear_symbol(canvas, mode.gear[*gear], at, scale);
    }
}

void draw_gear_symbol(Canvas& canvas, const rules::GearKind& gear, Point at, float scale) {
    sketch_gear({canvas, at, 11.5F * scale, kBlueInk, 1.7F * scale}, gear);
}

void draw_object_symbol(Canvas& canvas, rules::ObjectType type, Point at, float scale) {
    sketch_object({canvas, at, 11.5F * scale, kBlueInk, 1.7F * scale}, type);
}

void draw_creature_symbol(Canvas& canvas, const rules::CreatureKind& kind, bool asleep, Point at, float scale) {
    const CreatureProfile profile = profile_of(kind);
    const CreatureProfile::Sketch sketch = asleep && profile.asleep != nullptr ? profile.asleep : profile.awake;
    sketch({canvas, at, 17.0F * scale, shaded(kInk, 0.3F), 1.9F * scale}, kIvory);
}

std::optional<Symbol> symbol_of(levels::Tile tile, levels::Scenery scenery) {
    switch (tile) {
        case levels::Tile::Bedrock:
        case levels::Tile::Rock:
        case levels::Tile::Floor: break;
        case levels::Tile::Ladder: return Symbol::Ladder;
        case levels::Tile::Hatch: return Symbol::Hatch;
        case levels::Tile::Gate: return Symbol::Gate;
        case levels::Tile::OpenGate: return Symbol::OpenGate;
        case levels::Tile::Obstacle: return scenery == levels::Scenery::Plant ? Symbol::Machinery : Symbol::Obstacle;
        case levels::Tile::Decoration: return Symbol::Litter;
        case levels::Tile::Spikes: return Symbol::SpikesOut;
        case levels::Tile::Chest: return Symbol::Chest;
        case levels::Tile::OpenChest: return Symbol::OpenChest;
        case levels::Tile::Door: return Symbol::Door;
        case levels::Tile::OpenDoor: return Symbol::OpenDoor;
        case levels::Tile::SealedDoor: return Symbol::SealedDoor;
        case levels::Tile::Chasm: return Symbol::Chasm;
        case levels::Tile::BeltNorth:
        case levels::Tile::BeltEast:
        case levels::Tile::BeltSouth:
        case levels::Tile::BeltWest: return Symbol::Belt;
        case levels::Tile::Seam: return Symbol::Seam;
        case levels::Tile::Switch: return Symbol::Switch;
        case levels::Tile::ThrownSwitch: return Symbol::ThrownSwitch;
        case levels::Tile::Generator: return Symbol::Generator;
        case levels::Tile::RunningGenerator: return Symbol::RunningGenerator;
        case levels::Tile::Bulkhead: return Symbol::Bulkhead;
        case levels::Tile::OpenBulkhead: return Symbol::OpenBulkhead;
        case levels::Tile::Shutter: return Symbol::Shutter;
        case levels::Tile::OpenShutter: return Symbol::OpenShutter;
        case levels::Tile::Lift: return Symbol::Lift;
    }
    return std::nullopt;
}

void draw_tile_symbol(Canvas& canvas, const levels::Level& level, Cell cell, Rect square) {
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

void draw_tile(Canvas& canvas, const levels::Level& level, Cell cell, Rect square) {
    if (levels::is_rock(level.tile_at(cell))) {
        canvas.fill(square, shaded(kPaper, level.tile_at(cell) == levels::Tile::Bedrock ? 0.55F : 0.72F));
        return hatch_wall(canvas, square);
    }
    canvas.fill(square, kPaper);
    draw_tile_symbol(canvas, level, cell, square);
}

void draw_tile(Canvas& canvas, levels::Tile tile, levels::Scenery scenery, Rect square) {
    levels::Level alone{.scenery = scenery, .tiles = Grid<levels::Tile>(1, 1)};
    alone.tiles[{0, 0}] = tile;
    draw_tile(canvas, alone, {0, 0}, square);
}

}  // namespace shadowlight::ui
