#include "ui/map/forecasts.hpp"

#include "rules/agility.hpp"
#include "rules/missiles.hpp"
#include "rules/striking.hpp"
#include "ui/draw/icons.hpp"
#include "ui/prospects.hpp"

namespace shadowlight {
namespace {

constexpr float kClearOfPlayer = 0.42F;  // tiles
constexpr float kLeapBow = 0.4F;
constexpr int kChordsInHop = 10;

// Over a pale twin, since it crosses both paper and chasm.
void stroke_forecast(Canvas& canvas, const MapSheet& sheet, std::vector<Point> places, float opacity) {
    for (Point& place : places) place = sheet.point_of(place);
    canvas.stroke(places, 5.0F * sheet.nib(), faded(kIvory, 0.9F * opacity));
    canvas.stroke(places, 2.2F * sheet.nib(), faded(kAirInk, opacity));
}

void draw_foothold(Canvas& canvas, const MapSheet& sheet, Cell cell, float opacity) {
    stroke_forecast(canvas, sheet, arc_path(centre_of_tile(cell), Point(0.3F), 0.0F, 360.0F), opacity);
}

void add_hop(std::vector<Point>& path, Point to, Point bow) {
    const Point from = path.back();
    for (int chord = 1; chord <= kChordsInHop; ++chord) {
        const float along = static_cast<float>(chord) / kChordsInHop;
        path.push_back(glm::mix(from, to, along) + bow * 4.0F * along * (1.0F - along));
    }
}

// One hop, two hops, or in to the wall and out again.
std::vector<Point> path_of_leap(Cell from, const LeapPath& leap) {
    const Point way = toward(static_cast<float>(heading_of(leap.direction)));
    const Point end = centre_of_tile(leap.landing) - way * 0.3F;
    std::vector<Point> path{centre_of_tile(from) + way * kClearOfPlayer};
    const Point middle = (path.front() + end) / 2.0F;
    if (leap.kind == LeapKind::WallKick)
        return {path.front(), middle + toward(static_cast<float>(heading_of(leap.wall))) * 0.46F, end};
    const Point bow = -glm::abs(to_the_right_of(way)) * kLeapBow;
    if (leap.kind == LeapKind::Double) add_hop(path, middle, bow);
    add_hop(path, end, bow);
    return path;
}

// The one that the control would take is the boldest.
void draw_leaps(Canvas& canvas, const MapSheet& sheet, const Survey& survey, const Situation& situation) {
    const World& world = situation.world;
    for (const Direction way : kStraightDirections) {
        const bool is_poised = situation.poise.leap == way;
        const std::optional<LeapPath> leap = leap_toward(world, way);
        if (leap && (is_poised || survey.is_open(leap->landing))) {
            stroke_forecast(canvas, sheet, path_of_leap(world.player.cell, *leap), is_poised ? 1.0F : 0.45F);
            draw_foothold(canvas, sheet, leap->landing, is_poised ? 1.0F : 0.45F);
        } else if (is_poised) {
            const Point at = sheet.point_of(centre_of_tile(world.player.cell + way));
            const Pen cross{canvas, at, 0.2F * sheet.tile(), kAlarm, 2.4F * sheet.nib()};
            for (const float side : {-1.0F, 1.0F}) cross.line({{-side, -1.0F}, {side, 1.0F}});
        }
    }
}

void draw_sprint(Canvas& canvas, const MapSheet& sheet, const World& world, Direction way) {
    const Cell end = sprint_end(world, way);
    if (end == world.player.cell) return;
    const Point ahead = toward(static_cast<float>(heading_of(way))) * 0.13F;
    for (Cell cell = world.player.cell + way; cell != end; cell = cell + way) {
        const Point tip = centre_of_tile(cell) + ahead;
        const Point wing = to_the_right_of(ahead) * 1.7F;
        stroke_forecast(canvas, sheet, {tip - 2.0F * ahead + wing, tip, tip - 2.0F * ahead - wing}, 1.0F);
    }
    draw_foothold(canvas, sheet, end, 1.0F);
}

// A throw that would hit a creature in sight has the aiming mark instead. One out of sight is not given away.
void draw_throw(Canvas& canvas, const MapSheet& sheet, const Survey& survey, const World& world) {
    constexpr float kDotPitch = 0.5F;  // tiles
    const std::optional<Throw> cast = next_throw(world);
    if (!cast || cast->flight.end == world.player.cell || survey.of(cast->flight.end).light == 0.0F) return;
    if (cast->flight.target) return;
    const Point from = centre_of_tile(world.player.cell);
    const Point end = centre_of_tile(cast->flight.end);
    const int dots = static_cast<int>(glm::distance(from, end) / kDotPitch);
    for (int dot = 2; dot < dots; ++dot)
        canvas.disc(sheet.point_of(glm::mix(from, end, static_cast<float>(dot) / static_cast<float>(dots))),
                    1.4F * sheet.nib(), faded(kRedInk, 0.6F));
    const Pen mark{canvas, sheet.point_of(end), 0.3F * sheet.tile(), faded(kRedInk, 0.7F), 1.5F * sheet.nib()};
    for (const float bearing : {0.0F, 90.0F, 180.0F, 270.0F})
        mark.arc({}, Point(1.0F), bearing + 20.0F, bearing + 70.0F);
    mark.dot({}, 0.2F);
}

void draw_strike(Canvas& canvas, const MapSheet& sheet, Cell target) {
    const Pen corners{canvas, sheet.point_of(centre_of_tile(target)), 0.56F * sheet.tile(), kRedInk,
                      2.2F * sheet.nib()};
    for (const float x : {-1.0F, 1.0F})
        for (const float y : {-1.0F, 1.0F}) corners.line({{0.55F * x, y}, {x, y}, {x, 0.55F * y}});
}

}  // namespace

void draw_forecasts(Canvas& canvas, const MapSheet& sheet, const Survey& survey, const Situation& situation) {
    const World& world = situation.world;
    if (world.over) return;
    if (situation.poise.sprint)
        draw_sprint(canvas, sheet, world, *situation.poise.sprint);
    else if (!situation.poise.leap)
        draw_throw(canvas, sheet, survey, world);
    draw_leaps(canvas, sheet, survey, situation);
    if (const std::optional<Cell> target = strike_target(world); target && survey.of(*target).light > 0.0F)
        draw_strike(canvas, sheet, *target);
}

void draw_lines_of_fire(Canvas& canvas, const MapSheet& sheet, const Survey& survey, const World& world) {
    for (const Creature& creature : world.floor().creatures) {
        for (const Cell cell : line_of_fire(world, creature)) {
            if (!survey.is_open(cell)) continue;
            canvas.fill(sheet.square_of(cell), faded(kBlood, 0.36F));
            sketch_arrowhead({canvas, sheet.square_of(cell).centre(), 0.2F * sheet.tile(), kRedInk, 1.2F,
                              static_cast<float>(heading_of(creature.course))});
        }
    }
}

}  // namespace shadowlight
