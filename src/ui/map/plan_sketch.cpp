#include "ui/map/plan_sketch.hpp"

#include <algorithm>

#include "ui/draw/plant_sketches.hpp"

namespace shadowlight {
namespace {

// In the order of BayRole.
constexpr std::array<Colour, 4> kRoomColours{{{0.36F, 0.80F, 0.28F, 1.0F},
                                              {0.13F, 0.66F, 0.70F, 1.0F},
                                              {0.93F, 0.23F, 0.16F, 1.0F},
                                              {0.88F, 0.87F, 0.83F, 1.0F}}};
constexpr float kLargestPlanTile = 6.0F;
constexpr float kWallOnPlan = 5.5F;  // in units, whatever the scale
constexpr float kLargestRoomMark = 7.0F;

Colour colour_of_room(const PlannedRoom& room) { return kRoomColours[static_cast<std::size_t>(room.role)]; }

// A wall of one tile would be too thin to part two rooms, or to show a door in.
Rect box_of_room(const PlanSheet& sheet, const PlannedRoom& room) {
    const Rect whole = sheet.rect_of(room.area);
    const Point inset = glm::min(Point(std::max(kWallOnPlan - sheet.tile(), 0.0F) / 2.0F), whole.size() / 4.0F);
    return {whole.low + inset, whole.high - inset};
}

void rim_box(Canvas& canvas, Rect box, float width, Colour colour) {
    const Point half = (box.size() - width) / 2.0F;
    Pen{canvas, box.centre(), 1.0F, colour, width}.outline({-half, {half.x, -half.y}, half, {-half.x, half.y}});
}

void draw_planned_room(Canvas& canvas, const PlanSheet& sheet, const PlannedRoom& room) {
    const Rect box = box_of_room(sheet, room);
    const Colour colour = colour_of_room(room);
    const bool is_plain_box = room.blocks.size() == 1;
    if (room.powered) canvas.glow(box.centre(), box.size() * 1.15F, faded(kLamplight, 0.75F));
    for (const Area block : room.blocks) {
        const Rect part = sheet.rect_of(block);
        canvas.fill({glm::clamp(part.low, box.low, box.high), glm::clamp(part.high, box.low, box.high)},
                    shaded(colour, room.entered ? 0.85F : 0.3F));
    }
    if (room.powered)
        rim_box(canvas, {box.low - 1.0F, box.high + 1.0F}, 2.4F, kLamplight);
    else if (is_plain_box)
        rim_box(canvas, box, room.role == BayRole::Branch ? 1.0F : 1.7F, shaded(colour, room.entered ? 0.95F : 0.6F));
}

void draw_planned_door(Canvas& canvas, const PlanSheet& sheet, const PlanOfRooms& plan, const PlannedDoor& door) {
    const Point at = sheet.point_of(centre_of_tile(door.cell));
    const Point half = (door.runs_east ? Point(1.0F, 0.0F) : Point(0.0F, 1.0F)) * (kWallOnPlan / 2.0F + 1.0F);
    const bool is_known = plan.rooms[door.rooms[0]].entered || plan.rooms[door.rooms[1]].entered;
    const bool is_on_path = plan.is_on_path(door);
    const Colour colour = is_on_path ? kRoomColours[static_cast<std::size_t>(BayRole::Path)] : kChalk;
    canvas.line(at - half, at + half, is_on_path ? 5.0F : 1.8F, shaded(colour, is_known ? 0.95F : 0.62F));
}

// Side by side, if the room has two.
void draw_room_marks(Canvas& canvas, const PlanSheet& sheet, const PlannedRoom& room) {
    const Rect box = box_of_room(sheet, room);
    const bool is_terminus = room.role == BayRole::Hub || room.role == BayRole::End;
    const bool has_both = is_terminus && room.generation != Generation::None;
    const float radius = std::min({kLargestRoomMark, box.size().x * (has_both ? 0.26F : 0.38F), box.size().y * 0.38F});
    const Point aside{has_both ? 0.9F * radius : 0.0F, 0.0F};

    const Pen role{canvas, box.centre() - aside, radius, room.entered ? kSoot : colour_of_room(room), 1.6F};
    if (room.role == BayRole::Hub) role.ring({}, 0.7F);
    if (room.role == BayRole::End) role.solid({{0.0F, -0.8F}, {0.85F, 0.7F}, {-0.85F, 0.7F}});

    const Pen bolt{canvas, box.centre() + aside, radius, room.entered ? kSoot : kLamplight, 1.2F};
    if (room.generation == Generation::Running) bolt.in(kSoot).dot({}, 1.1F);
    if (room.generation != Generation::None)
        sketch_bolt(room.generation == Generation::Running ? bolt.in(kLamplight) : bolt);
}

}  // namespace

PlanSheet::PlanSheet(const PlanOfRooms& plan, Rect frame)
    : tile_(std::min({frame.size().x / static_cast<float>(std::max(plan.bounds.width(), 1)),
                      frame.size().y / static_cast<float>(std::max(plan.bounds.height(), 1)), kLargestPlanTile})),
      origin_(frame.low - Point(plan.bounds.first.x, plan.bounds.first.y) * tile_) {}

Rect PlanSheet::rect_of(Area area) const {
    return {point_of(Point(area.first.x, area.first.y)), point_of(Point(area.last.x, area.last.y) + 1.0F)};
}

void draw_room_plan(Canvas& canvas, const PlanSheet& sheet, const PlanOfRooms& plan) {
    std::vector<const PlannedRoom*> rooms;
    rooms.reserve(plan.rooms.size());
    for (const PlannedRoom& room : plan.rooms) rooms.push_back(&room);
    // One room may lie within the bounds of another.
    std::ranges::stable_sort(rooms, std::greater{},
                             [](const PlannedRoom* room) { return room->area.width() * room->area.height(); });
    for (const PlannedRoom* room : rooms) draw_planned_room(canvas, sheet, *room);
    for (const PlannedDoor& door : plan.doors) draw_planned_door(canvas, sheet, plan, door);
    for (const PlannedRoom* room : rooms) draw_room_marks(canvas, sheet, *room);
}

void sketch_room_plan(const Pen& pen) {
    constexpr float kHalf = 0.36F;
    for (const Point at : {Point(-0.58F, 0.58F), Point(-0.58F, -0.58F), Point(0.58F, -0.58F), Point(0.58F, 0.58F)})
        pen.outline({at - kHalf, at + Point(kHalf, -kHalf), at + kHalf, at + Point(-kHalf, kHalf)});
    pen.line({{-0.58F, 0.22F}, {-0.58F, -0.22F}});
    for (const float y : {-0.58F, 0.58F}) pen.line({{-0.22F, y}, {0.22F, y}});
    pen.fine().ring({-0.58F, 0.58F}, 0.16F);
    pen.solid({{0.58F, -0.76F}, {0.76F, -0.42F}, {0.4F, -0.42F}});
    sketch_bolt({pen.canvas, pen.place(Point(0.58F)), 0.26F * pen.radius, pen.colour, 0.6F * pen.width});
}

}  // namespace shadowlight
