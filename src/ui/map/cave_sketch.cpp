#include "ui/map/cave_sketch.hpp"

#include "ui/draw/pen.hpp"
#include "ui/map/symbols.hpp"

namespace shadowlight::ui {
namespace {

constexpr int kSamplesPerTile = 3;
constexpr float kWallLevel = 0.36F;  // below the one half found at a corner, so that the crack there stays open
constexpr float kRaggedness = 0.12F;
constexpr float kFineHatchingPitch = 0.42F;
constexpr float kCoarseHatchingPitch = 0.65F;
constexpr float kHatchingReach = 1.42F;  // from the middle of an open tile
constexpr float kFloorSheen = 0.36F;
constexpr Colour kFloorRemembered = shaded(kPaper, 0.95F);
constexpr Colour kFloorLit{0.92F, 0.84F, 0.64F, 1.0F};

enum JitterStream : std::uint8_t { ForWalls, ForHatching, ForRubble };

struct FloorSample {
    Point place{};
    float depth = 0.0F;
    Vertex corner;
};

struct WallPiece {
    Point from{};
    Point to{};
};

float distance_to_floor(const MapKnowledge& knowledge, Point place) {
    float nearest = kHatchingReach;
    Area::around(tile_under(place), 1).for_each_cell([&](Cell cell) {
        if (knowledge.is_open(cell)) nearest = std::min(nearest, glm::distance(place, centre_of_tile(cell)));
    });
    return nearest;
}

// Tufts of parallel strokes, each at its own slant, that thin out into the rock. The floor is laid over them.
void draw_hatching(Canvas& canvas, const MapSheet& sheet, const MapKnowledge& knowledge) {
    const float pitch = sheet.is_small_scale() ? kCoarseHatchingPitch : kFineHatchingPitch;
    const Area tufts{tile_under(centre_of_tile(knowledge.area().first) / pitch),
                     tile_under(centre_of_tile(knowledge.area().last) / pitch)};
    tufts.for_each_cell([&](Cell tuft) {
        if (knowledge.of(tile_under(centre_of_tile(tuft) * pitch)).rock == 0.0F) return;
        JitterRng rng(tuft, ForHatching);
        const Point place = centre_of_tile(tuft) * pitch + rng.within(0.06F);
        const float weight = 1.0F - glm::smoothstep(0.85F, kHatchingReach, distance_to_floor(knowledge, place));
        if (weight < 0.12F) return;

        const auto checker = static_cast<float>((tuft.x + tuft.y) & 1);
        const Point along = toward(40.0F + 90.0F * checker + rng.between(-32.0F, 32.0F));
        for (const float offset : {-0.3F, 0.0F, 0.3F}) {
            const Point middle = place + right_of(along) * offset * pitch;
            const float half = glm::mix(0.24F, 0.52F, weight) * pitch;
            canvas.line(sheet.point_of(middle - along * half * rng.between(0.75F, 1.1F)),
                        sheet.point_of(middle + along * half * rng.between(0.75F, 1.1F)), 1.05F,
                        faded(kInk, 0.25F + 0.55F * weight));
        }
    });
}

// One tile thick, whatever lies behind.
void draw_walls_in_section(Canvas& canvas, const MapSheet& sheet, const MapKnowledge& knowledge) {
    knowledge.area().for_each_cell([&](Cell cell) {
        const auto is_floor_toward = [&](Direction side) { return knowledge.is_open(cell + side); };
        if (knowledge.of(cell).rock > 0.0F && std::ranges::any_of(kDirections, is_floor_toward))
            hatch_wall(canvas, sheet.square_of(cell));
    });
}

FloorSample sample_floor(const MapSheet& sheet, const MapKnowledge& knowledge, Point place) {
    const TileKnowledge known = knowledge.at(place);
    const Colour floor = glm::mix(kFloorRemembered, kFloorLit, known.light);
    // The wash runs out where the known tiles end.
    const float wash = 1.0F - glm::smoothstep(0.1F, 0.65F, known.unknown());
    return {place, floor_depth(knowledge, place),
            sheet.vertex_at(place, glm::mix(sheet.bare_colour(), floor, wash), kFloorSheen * wash)};
}

// Marching squares: fills the part of one square that is floor, and notes where its edge runs.
void fill_square(Canvas& canvas, const MapSheet& sheet, const std::array<FloorSample, 4>& square,
                 std::vector<WallPiece>& walls) {
    struct Joint {
        Point place{};
        bool leaves_floor = false;
    };
    std::array<Vertex, 6> shape{};
    std::array<Joint, 6> joints{};
    std::size_t count = 0;
    for (std::size_t i = 0; i < square.size(); ++i) {
        const FloorSample& from = square[i];
        const FloorSample& to = square[(i + 1) % square.size()];
        if (from.depth > 0.0F) shape[count++] = from.corner;
        if ((from.depth > 0.0F) == (to.depth > 0.0F)) continue;
        const float share = from.depth / (from.depth - to.depth);
        joints[count] = {glm::mix(from.place, to.place, share), from.depth > 0.0F};
        shape[count] = {sheet.point_of(joints[count].place), glm::mix(from.corner.colour, to.corner.colour, share)};
        ++count;
    }
    if (count == 0) return;
    canvas.paper_polygon(std::span(shape).first(count), sheet.point_of({}));
    for (std::size_t i = 0; i < count; ++i)
        if (joints[i].leaves_floor) walls.push_back({joints[i].place, joints[(i + 1) % count].place});
}

// The floor between the middles of four tiles, of which `first` is the north-western.
void fill_between_tiles(Canvas& canvas, const MapSheet& sheet, const MapKnowledge& knowledge, Cell first,
                        std::vector<WallPiece>& walls) {
    const float open = knowledge.at(centre_of_tile(first) + 0.5F).open;
    if (open == 0.0F) return;
    const int squares = open == 1.0F ? 1 : kSamplesPerTile;

    std::array<std::array<FloorSample, kSamplesPerTile + 1>, kSamplesPerTile + 1> samples;
    for (int y = 0; y <= squares; ++y)
        for (int x = 0; x <= squares; ++x)
            samples[y][x] =
                sample_floor(sheet, knowledge, centre_of_tile(first) + Point(x, y) / static_cast<float>(squares));
    for (int y = 0; y < squares; ++y)
        for (int x = 0; x < squares; ++x)
            fill_square(canvas, sheet, {samples[y][x], samples[y][x + 1], samples[y + 1][x + 1], samples[y + 1][x]},
                        walls);
}

// Solid where rock has been seen; dotted where the cave may go on.
void draw_wall(Canvas& canvas, const MapSheet& sheet, const MapKnowledge& knowledge, WallPiece wall) {
    const Point middle = (wall.from + wall.to) / 2.0F;
    const TileKnowledge known = knowledge.at(middle);
    if (known.unknown() > known.rock) return canvas.disc(sheet.point_of(middle), sheet.ink_scale(), faded(kInk, 0.55F));

    // The nib bears down in places, and lifts in others.
    const float width = 2.3F + 0.55F * std::sin(2.1F * middle.x + 1.3F * middle.y) * std::cos(1.7F * middle.y);
    canvas.line(sheet.point_of(wall.from), sheet.point_of(wall.to), width * sheet.ink_scale(), kInk);
    canvas.disc(sheet.point_of(wall.to), width * sheet.ink_scale() / 2.0F, kInk);
}

// A dot to count steps by, and here and there a few stones.
void draw_floor_marks(Canvas& canvas, const MapSheet& sheet, Cell cell) {
    const Point middle = sheet.point_of(centre_of_tile(cell));
    canvas.disc(middle, 0.9F, faded(kInk, 0.3F));
    JitterRng rng(cell, ForRubble);
    if (rng.between(0.0F, 1.0F) > 0.16F) return;
    const Point heap = middle + toward(rng.between(0.0F, 360.0F)) * 0.3F * sheet.tile();
    const Pen pen{canvas, heap, rng.between(1.8F, 3.0F), faded(kInk, 0.42F), 0.9F, rng.between(0.0F, 360.0F)};
    pen.outline({{-1.0F, -0.4F}, {0.1F, -0.9F}, {1.1F, 0.0F}, {0.4F, 0.8F}, {-0.7F, 0.6F}});
    pen.dot({1.9F, 0.9F}, 0.3F);
    pen.dot({-0.6F, 1.9F}, 0.25F);
}

void draw_flagstone(Canvas& canvas, const MapSheet& sheet, const MapKnowledge& knowledge, Cell cell) {
    const Colour colour = glm::mix(kFloorRemembered, kFloorLit, knowledge.of(cell).light);
    const auto corner = [&](float x, float y) {
        return sheet.vertex_at(Point(cell.x, cell.y) + Point(x, y), colour, kFloorSheen);
    };
    canvas.paper_polygon(std::array{corner(0.0F, 0.0F), corner(1.0F, 0.0F), corner(1.0F, 1.0F), corner(0.0F, 1.0F)},
                         sheet.point_of({}));
}

// A ruled wall where stone has been seen, dots where the floor may go on, and a faint joint between two flags.
void draw_flagstone_edge(Canvas& canvas, const MapSheet& sheet, const MapKnowledge& knowledge, Cell cell,
                         Direction side) {
    const Point out = toward(static_cast<float>(heading_of(side)));
    const Pen pen{canvas, sheet.point_of(centre_of_tile(cell) + out / 2.0F), sheet.tile() / 2.0F, kInk,
                  2.6F * sheet.ink_scale()};
    const Point along = right_of(out);
    const TileKnowledge beyond = knowledge.of(cell + side);
    if (beyond.rock > 0.0F) {
        const float overrun = 1.0F + pen.width / sheet.tile();  // to square the corners
        canvas.line(pen.place(-along * overrun), pen.place(along * overrun), pen.width, kInk);
    } else if (beyond.open == 0.0F) {
        for (const float share : {-0.66F, 0.0F, 0.66F})
            canvas.disc(pen.place(along * share), sheet.ink_scale(), faded(kInk, 0.55F));
    } else if ((side == Direction::East || side == Direction::South) && !sheet.is_small_scale()) {
        JitterRng rng(cell, ForRubble);
        canvas.line(pen.place(-along * rng.between(0.6F, 1.0F)), pen.place(along * rng.between(0.6F, 1.0F)), 0.9F,
                    faded(kInk, 0.2F));
    }
}

void draw_masonry(Canvas& canvas, const MapSheet& sheet, const MapKnowledge& knowledge) {
    const std::vector<Cell> floor = knowledge.area().cells_where([&](Cell cell) { return knowledge.is_open(cell); });
    for (const Cell cell : floor) draw_flagstone(canvas, sheet, knowledge, cell);
    for (const Cell cell : floor)
        for (const Direction side : kStraightDirections) draw_flagstone_edge(canvas, sheet, knowledge, cell, side);
}

}  // namespace

float floor_depth(const MapKnowledge& knowledge, Point place) {
    const Cell sample = tile_under((place - 0.5F) * static_cast<float>(kSamplesPerTile) + 0.5F);
    return knowledge.at(place).open - kWallLevel + JitterRng(sample, ForWalls).between(-kRaggedness, kRaggedness);
}

void draw_cave(Canvas& canvas, const MapSheet& sheet, const MapKnowledge& knowledge) {
    if (knowledge.scenery() == levels::Scenery::Plant) {
        draw_walls_in_section(canvas, sheet, knowledge);
    } else {
        draw_hatching(canvas, sheet, knowledge);
    }
    if (knowledge.is_built()) return draw_masonry(canvas, sheet, knowledge);

    std::vector<WallPiece> walls;
    const Area between{knowledge.area().first, knowledge.area().last + Direction::NorthWest};
    between.for_each_cell([&](Cell cell) { fill_between_tiles(canvas, sheet, knowledge, cell, walls); });
    for (const WallPiece& wall : walls) draw_wall(canvas, sheet, knowledge, wall);

    if (sheet.is_small_scale()) return;
    knowledge.area().for_each_cell([&](Cell cell) {
        if (knowledge.is_open(cell)) draw_floor_marks(canvas, sheet, cell);
    });
}

}  // namespace shadowlight::ui
