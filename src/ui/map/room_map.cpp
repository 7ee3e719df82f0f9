#include "ui/map/room_map.hpp"

#include <algorithm>

#include "levels/plant_rooms.hpp"
#include "ui/icons.hpp"

namespace shadowlight::ui {
namespace {

constexpr int kMostTilesOnPlan = 128;  // each way

// On the room map of a larger level, the corners and pillars of a room would be only specks.
bool is_in_detail(const levels::Level& level) {
    constexpr int kLargestPlanInDetail = 64;
    return std::max(level.tiles.width(), level.tiles.height()) <= kLargestPlanInDetail;
}

// A run of tiles for each stretch of each row.
std::vector<Area> true_shape_of(const levels::Level& level, int plant_room) {
    std::vector<Area> runs;
    level.plant_rooms[plant_room].area.for_each_cell([&](Cell cell) {
        if (levels::is_rock(level.tiles[cell]) || levels::is_bulkhead(level.tiles[cell]) ||
            levels::plant_room_at(level, cell) != plant_room)
            return;
        if (!runs.empty() && runs.back().last + Direction::East == cell)
            runs.back().last = cell;
        else
            runs.push_back({cell, cell});
    });
    return runs;
}

void add_door(const levels::Level& level, Cell cell, RoomMap& plan) {
    for (const Direction way : {Direction::East, Direction::South}) {
        const Cell before = cell - offset_of(way);
        const Cell after = cell + way;
        if (levels::is_rock(level.tile_at(before)) || levels::is_rock(level.tile_at(after))) continue;
        const std::optional<int> from = levels::plant_room_at(plan.rooms, before);
        const std::optional<int> to = levels::plant_room_at(plan.rooms, after);
        if (!from || !to || from == to) continue;
        const std::array rooms{*from, *to};
        if (std::ranges::count(plan.doors, rooms, &MappedDoor::rooms) > 0) continue;
        const Area shared = plan.rooms[*from].area.shrunk(-1).clipped_to(plan.rooms[*to].area.shrunk(-1));
        const Cell middle = shared.first + Cell{shared.width() / 2, shared.height() / 2};
        plan.doors.push_back({is_in_detail(level) ? cell : middle, way == Direction::East, rooms});
    }
}

void add_generator(const levels::Level& level, Cell cell, RoomMap& plan) {
    const std::optional<int> plant_room = levels::plant_room_at(plan.rooms, cell);
    if (plant_room && plan.rooms[*plant_room].generators != GeneratorState::Stopped)
        plan.rooms[*plant_room].generators =
            level.tiles[cell] == levels::Tile::Generator ? GeneratorState::Stopped : GeneratorState::Running;
}

RoomMap map_rooms_within(const levels::Level& level, Area part) {
    RoomMap plan;
    for (int index = 0; index < std::ssize(level.plant_rooms); ++index) {
        const levels::PlantRoom& plant_room = level.plant_rooms[index];
        const Area area = plant_room.area.clipped_to(part);
        if (area.is_empty()) continue;
        const Area so_far = plan.rooms.empty() ? area : plan.bounds;
        plan.bounds = {{std::min(so_far.first.x, area.first.x), std::min(so_far.first.y, area.first.y)},
                       {std::max(so_far.last.x, area.last.x), std::max(so_far.last.y, area.last.y)}};
        plan.rooms.push_back({area, plant_room.role, plant_room.entered, plant_room.powered, GeneratorState::None,
                              is_in_detail(level) ? true_shape_of(level, index) : std::vector{area}});
    }
    part.for_each_cell([&](Cell cell) {
        const levels::Tile tile = level.tiles[cell];
        if (levels::is_bulkhead(tile)) add_door(level, cell, plan);
        if (tile == levels::Tile::Generator || tile == levels::Tile::RunningGenerator) add_generator(level, cell, plan);
    });
    return plan;
}

// In the order of PlantRoomRole.
constexpr std::array<Colour, 4> kRoomColours{{{0.36F, 0.80F, 0.28F, 1.0F},
                                              {0.13F, 0.66F, 0.70F, 1.0F},
                                              {0.93F, 0.23F, 0.16F, 1.0F},
                                              {0.88F, 0.87F, 0.83F, 1.0F}}};
constexpr float kLargestPlanTile = 6.0F;
constexpr float kWallOnPlan = 5.5F;  // in units, whatever the scale
constexpr float kLargestRoomMark = 7.0F;

Colour colour_of_room(const MappedRoom& room) { return kRoomColours[static_cast<std::size_t>(room.role)]; }

// A wall of one tile would be too thin to part two rooms, or to show a door in.
Rect box_of_room(const RoomMapLayout& layout, const MappedRoom& room) {
    const Rect whole = layout.rect_of(room.area);
    const Point inset = glm::min(Point(std::max(kWallOnPlan - layout.tile(), 0.0F) / 2.0F), whole.size() / 4.0F);
    return {whole.low + inset, whole.high - inset};
}

void rim_box(Canvas& canvas, Rect box, float width, Colour colour) {
    const Point half = (box.size() - width) / 2.0F;
    Pen{canvas, box.centre(), 1.0F, colour, width}.outline({-half, {half.x, -half.y}, half, {-half.x, half.y}});
}

void draw_mapped_room(Canvas& canvas, const RoomMapLayout& layout, const MappedRoom& room) {
    const Rect box = box_of_room(layout, room);
    const Colour colour = colour_of_room(room);
    const bool is_plain_box = room.blocks.size() == 1;
    if (room.powered) canvas.glow(box.centre(), box.size() * 1.15F, faded(kLamplight, 0.75F));
    for (const Area block : room.blocks) {
        const Rect part = layout.rect_of(block);
        canvas.fill({glm::clamp(part.low, box.low, box.high), glm::clamp(part.high, box.low, box.high)},
                    shaded(colour, room.entered ? 0.85F : 0.3F));
    }
    if (room.powered)
        rim_box(canvas, {box.low - 1.0F, box.high + 1.0F}, 2.4F, kLamplight);
    else if (is_plain_box)
        rim_box(canvas, box, room.role == levels::PlantRoomRole::Branch ? 1.0F : 1.7F,
                shaded(colour, room.entered ? 0.95F : 0.6F));
}

void draw_mapped_door(Canvas& canvas, const RoomMapLayout& layout, const RoomMap& plan, const MappedDoor& door) {
    const Point at = layout.point_of(centre_of_tile(door.cell));
    const Point half = (door.runs_east ? Point(1.0F, 0.0F) : Point(0.0F, 1.0F)) * (kWallOnPlan / 2.0F + 1.0F);
    const bool is_known = plan.rooms[door.rooms[0]].entered || plan.rooms[door.rooms[1]].entered;
    const bool is_on_path = plan.is_on_path(door);
    const Colour colour = is_on_path ? kRoomColours[static_cast<std::size_t>(levels::PlantRoomRole::Path)] : kChalk;
    canvas.line(at - half, at + half, is_on_path ? 5.0F : 1.8F, shaded(colour, is_known ? 0.95F : 0.62F));
}

// Side by side, if the room has two.
void draw_room_marks(Canvas& canvas, const RoomMapLayout& layout, const MappedRoom& room) {
    const Rect box = box_of_room(layout, room);
    const bool is_terminus = room.role == levels::PlantRoomRole::Hub || room.role == levels::PlantRoomRole::End;
    const bool has_both = is_terminus && room.generators != GeneratorState::None;
    const float radius = std::min({kLargestRoomMark, box.size().x * (has_both ? 0.26F : 0.38F), box.size().y * 0.38F});
    const Point aside{has_both ? 0.9F * radius : 0.0F, 0.0F};

    const Pen role{canvas, box.centre() - aside, radius, room.entered ? kSoot : colour_of_room(room), 1.6F};
    if (room.role == levels::PlantRoomRole::Hub) role.ring({}, 0.7F);
    if (room.role == levels::PlantRoomRole::End) role.solid({{0.0F, -0.8F}, {0.85F, 0.7F}, {-0.85F, 0.7F}});

    const Pen bolt{canvas, box.centre() + aside, radius, room.entered ? kSoot : kLamplight, 1.2F};
    if (room.generators == GeneratorState::Running) bolt.in(kSoot).dot({}, 1.1F);
    if (room.generators != GeneratorState::None)
        icon("bolt").draw(room.generators == GeneratorState::Running ? bolt.in(kLamplight) : bolt);
}

}  // namespace

RoomMap map_rooms(const levels::Level& level) { return map_rooms_within(level, level.tiles.area()); }

RoomMap map_rooms_around(const levels::Level& level, Cell cell) {
    const Cell size{std::min(level.tiles.width(), kMostTilesOnPlan), std::min(level.tiles.height(), kMostTilesOnPlan)};
    const Area corners{{0, 0}, Cell{level.tiles.width(), level.tiles.height()} - size};
    const Cell first = corners.nearest_to(cell - Cell{size.x / 2, size.y / 2});
    return map_rooms_within(level, {first, first + size - Cell{1, 1}});
}

RoomMapLayout::RoomMapLayout(const RoomMap& plan, Rect frame)
    : tile_(std::min({frame.size().x / static_cast<float>(std::max(plan.bounds.width(), 1)),
                      frame.size().y / static_cast<float>(std::max(plan.bounds.height(), 1)), kLargestPlanTile})),
      origin_(frame.low - Point(plan.bounds.first.x, plan.bounds.first.y) * tile_) {}

Rect RoomMapLayout::rect_of(Area area) const {
    return {point_of(Point(area.first.x, area.first.y)), point_of(Point(area.last.x, area.last.y) + 1.0F)};
}

void draw_room_map(Canvas& canvas, const RoomMapLayout& layout, const RoomMap& plan) {
    std::vector<const MappedRoom*> rooms;
    rooms.reserve(plan.rooms.size());
    for (const MappedRoom& room : plan.rooms) rooms.push_back(&room);
    // One room may lie within the bounds of another.
    std::ranges::stable_sort(rooms, std::greater{},
                             [](const MappedRoom* room) { return room->area.width() * room->area.height(); });
    for (const MappedRoom* room : rooms) draw_mapped_room(canvas, layout, *room);
    for (const MappedDoor& door : plan.doors) draw_mapped_door(canvas, layout, plan, door);
    for (const MappedRoom* room : rooms) draw_room_marks(canvas, layout, *room);
}

}  // namespace shadowlight::ui
