#include "ui/map/cave_map.hpp"

#include <algorithm>
#include <utility>

#include "input/alarm.hpp"
#include "levels/exits.hpp"
#include "scene/timing.hpp"
#include "ui/draw/health_bar.hpp"
#include "ui/draw/icons.hpp"
#include "ui/hud/aiming_mark.hpp"
#include "ui/map/cave_sketch.hpp"
#include "ui/map/finds.hpp"
#include "ui/map/forecasts.hpp"
#include "ui/map/symbols.hpp"
#include "ui/map/torch.hpp"

namespace shadowlight {
namespace {

constexpr Point kMapRoom{22.0F * MapSheet::kLargestTile, 17.0F * MapSheet::kLargestTile};
constexpr float kMostTilesAcross = 160.0F;  // bounds the work in a window of any shape
constexpr float kDiceMarkOnMap = 26.0F;
constexpr float kNearestNoiseMark = 58.0F;  // in units: clear of the player and the draught at any scale
constexpr float kDraughtMarkDistance = 31.0F;
constexpr float kFarthestNoiseMark = 7.0F;    // in tiles
constexpr float kSmallestPlayer = 0.75F;      // easy to find at any scale
constexpr Point kMarginNoteRing{0.3F, 0.4F};  // of the screen: inside the legend and the meters
constexpr Fade kStrokeOfViolence{.rise = 0.3F, .stay = 0.3F, .fall = 0.7F};  // an arrow flies while it fades in

Point place_of(const Pose& eye) { return {eye.position.x, eye.position.z}; }

// A note in the margin, for a ladder or a stair that has been seen but is off the screen.
void draw_way_on(Canvas& canvas, const MapSheet& sheet, Cell cell, Symbol symbol) {
    const Point target = sheet.point_of(centre_of_tile(cell));
    if (canvas.screen().contains(target)) return;
    const Point middle = canvas.screen().centre();
    const Point radii = canvas.size() * kMarginNoteRing;
    const Point at = middle + (target - middle) / glm::length((target - middle) / radii);
    const float bearing = bearing_of(target - middle);
    canvas.glow(at, Point(52.0F), faded(kPaper, 0.85F));
    draw_symbol(canvas, symbol, at);
    const Pen pen{canvas, at, 10.0F, kRedInk, 2.0F, bearing};
    pen.line({{0.0F, -1.8F}, {0.0F, -3.6F}});
    pen.line({{-0.6F, -2.9F}, {0.0F, -3.7F}, {0.6F, -2.9F}});
}

void draw_noises(Canvas& canvas, const MapSheet& sheet, const Perception& perception, Point player, bool is_page_dark) {
    for (const Noise& noise : perception.noises) {
        const auto bearing = static_cast<float>(heading_of(noise.direction));
        const float distance = std::max(std::min(static_cast<float>(noise.distance), kFarthestNoiseMark),
                                        kNearestNoiseMark / sheet.tile());
        const Point at = sheet.point_of(player + toward(bearing) * distance);
        canvas.glow(at, Point(22.0F * sheet.nib()), faded(is_page_dark ? kSoot : kPaper, 0.9F));
        if (is_page_dark)
            sketch_noise({canvas, at, 13.0F * sheet.nib(), kAlarm, 2.0F * sheet.nib()});
        else
            draw_symbol(canvas, Symbol::Noise, at, sheet.nib());
    }
}

void draw_creature(Canvas& canvas, const MapSheet& sheet, const CreatureKind& kind, const Creature& creature,
                   Point place) {
    const Point at = sheet.point_of(place);
    const float nib = sheet.nib();
    const bool asleep = creature.temper == Temper::Asleep;
    if (!asleep || creature.is_stirring()) canvas.glow(at, Point(27.0F * nib), faded(kBlood, 0.5F));
    draw_creature_sign(canvas, kind, asleep, at, nib);
    if (creature.full_health > 0)
        draw_health_bar(canvas, Rect::around(at + Point(0.0F, 20.0F * nib), Point(26.0F, 3.0F) * nib), creature,
                        kBlood);
    if (creature.temper != Temper::WindingUp) return;
    canvas.brush_stroke(arc_path(at, Point(22.0F * nib), 0.0F, 720.0F), 2.6F * nib, kRedInk);
    sketch_warning({canvas, at + Point(0.0F, -33.0F * nib), 8.0F * nib, kRedInk, 1.8F * nib});
}

// One that was seen asleep is still where it lay.
void draw_known_sleepers(Canvas& canvas, const MapSheet& sheet, const World& world, const Perception& perception) {
    for (const Creature& creature : world.floor().creatures) {
        const bool in_sight =
            std::ranges::find(perception.creatures, creature.id, &Creature::id) != perception.creatures.end();
        if (creature.temper == Temper::Asleep && creature.last_seen && !in_sight)
            draw_creature_sign(canvas, world.kind_of(creature), true, sheet.point_of(centre_of_tile(creature.cell)),
                               sheet.nib());
    }
}

void draw_draught(Canvas& canvas, Point player, Draught draught, bool is_page_dark) {
    const auto bearing = static_cast<float>(heading_of(draught.direction));
    const Point at = player + toward(bearing) * kDraughtMarkDistance;
    canvas.glow(at, Point(19.0F), faded(is_page_dark ? kSoot : kPaper, 0.9F));
    if (is_page_dark) return sketch_draught({canvas, at, 11.5F, kColdAir, 2.4F, bearing});
    draw_symbol(canvas, Symbol::Draught, at, 1.0F, bearing);
}

void draw_aim(Canvas& canvas, const MapSheet& sheet, Point player, Cell target) {
    constexpr float kDashPitch = 0.3F;  // tiles
    const Point way = centre_of_tile(target) - player;
    const int dashes = static_cast<int>(glm::length(way) / kDashPitch);
    for (int dash = 2; dash + 3 < dashes; dash += 2) {
        const auto point = [&](int n) {
            return sheet.point_of(player + glm::normalize(way) * kDashPitch * static_cast<float>(n));
        };
        canvas.line(point(dash), point(dash + 1), 1.6F, kRedInk);
    }
    draw_aiming_mark(canvas, sheet.point_of(centre_of_tile(target)), 21.0F * sheet.nib(), true);
}

void draw_flight(Canvas& canvas, const MapSheet& sheet, const ArrowShot& shot, const Fade& fade) {
    const Point from = sheet.point_of(centre_of_tile(shot.from));
    const Point to = sheet.point_of(centre_of_tile(shot.to));
    const Point tip = glm::mix(from, to, std::min(fade.age / fade.rise, 1.0F));
    const Colour ink = faded(kInk, fade.age < fade.rise ? 1.0F : fade.opacity());
    if (tip == from) return;
    canvas.line(from, tip, 1.6F, ink);
    sketch_arrowhead({canvas, tip, 7.0F * sheet.nib(), ink, 1.2F, bearing_of(to - from)});
}

void draw_blast(Canvas& canvas, const MapSheet& sheet, Area area, const Fade& fade) {
    const Point centre = sheet.point_of((centre_of_tile(area.first) + centre_of_tile(area.last)) / 2.0F);
    const float radius = 0.6F * sheet.tile() * static_cast<float>(area.width());
    canvas.glow(centre, Point(1.4F * radius), faded(kInk, 0.6F * fade.opacity()));
    const Pen pen{canvas, centre, radius, faded(kRedInk, fade.opacity()), 2.0F};
    for (int bearing = 0; bearing < 360; bearing += 24) {
        const Point out = toward(static_cast<float>(bearing));
        pen.line({out * 0.45F, out * Tremor({bearing, 0}).between(0.75F, 1.1F)});
    }
}

}  // namespace

void CaveMap::present(const World& world, const Events& events) {
    for (const Event& event : events) {
        glides_.present(event);
        if (const auto* threw = std::get_if<Threw>(&event))
            shot_ = {{threw->from, threw->to, threw->hit}, kStrokeOfViolence};
        if (const auto* shot = std::get_if<CreatureShot>(&event))
            shot_ = {{shot->creature.cell, shot->to, true}, kStrokeOfViolence};
        if (const auto* shot = std::get_if<ArrowShot>(&event)) shot_ = {*shot, kStrokeOfViolence};
        if (const auto* bolt = std::get_if<BoltCast>(&event))
            shot_ = {{bolt->from, bolt->to, false}, kStrokeOfViolence};
        if (const auto* blast = std::get_if<Blasted>(&event)) blast_ = {*blast, kStrokeOfViolence};
        if (moves_player_elsewhere(event)) {
            seconds_to_arrival_ = kClimbSeconds / 2.0F;
            glides_.settle();
        }
    }
    if (level_number_ != world.level_number) turn_to_level(world);
    legend_.add_what_is_known(world);
    dice_.present(world, events);
}

// One chamber leads to the next on the same sheet, which only drifts.
void CaveMap::turn_to_level(const World& world) {
    const bool is_first = std::exchange(level_number_, world.level_number) == 0;
    if (is_first || !world.mode.endless) framing_.settle(world, centre_of_tile(world.player.cell));
    way_on_ = find_tile(world.level(), way_on_in(world.mode));
    glides_.settle();
    legend_ = {.symbols = symbols_in(contents_, world.mode)};
}

void CaveMap::advance(const Situation& situation, float seconds) {
    seconds_to_arrival_ = std::max(seconds_to_arrival_ - seconds, 0.0F);
    framing_.advance(situation.world, place_of(situation.eye), seconds);
    shot_.fade.age += seconds;
    blast_.fade.age += seconds;
    dice_.advance(seconds);
    glides_.advance(seconds);
}

void CaveMap::settle(const Situation& situation) {
    seconds_to_arrival_ = 0.0F;
    framing_.settle(situation.world, place_of(situation.eye));
    glides_.settle();
    shot_ = {};
    blast_ = {};
    dice_.settle();
}

void CaveMap::draw(Canvas& canvas, const Situation& situation) {
    if (seconds_to_arrival_ > 0.0F) return canvas.fill(canvas.screen(), kSoot);
    const Point player = place_of(situation.eye);

    canvas.make_room(kMapRoom);
    canvas.limit_room(kMostTilesAcross * MapSheet::kLargestTile);
    const MapSheet sheet = framing_.sheet_on(canvas);
    const World& world = situation.world;
    const Perception perception = perceive(world);
    const Survey survey(world, perception, sheet.tiles_in_sight());

    sheet.draw_paper(canvas);
    draw_cave(canvas, sheet, survey);
    draw_lamplight(canvas, sheet, survey, world);
    draw_beam(canvas, sheet, survey, situation);
    draw_finds(canvas, sheet, survey, world);
    draw_lines_of_fire(canvas, sheet, survey, world);
    const bool is_page_dark = !world.mode.senses.remembers;
    if (is_page_dark) {
        draw_dark_round_beam(canvas, sheet, canvas.screen(), survey, situation);
    } else {
        if (way_on_ && world.floor().remembered.value_or(*way_on_, 0) != 0)
            draw_way_on(canvas, sheet, *way_on_, world.mode.descends ? Symbol::StairDown : Symbol::Ladder);
        draw_known_sleepers(canvas, sheet, world, perception);
    }
    draw_noises(canvas, sheet, perception, player, is_page_dark);
    if (perception.draught) draw_draught(canvas, sheet.point_of(player), *perception.draught, is_page_dark);
    if (!blast_.fade.is_over()) draw_blast(canvas, sheet, blast_.event.area, blast_.fade);
    draw_forecasts(canvas, sheet, survey, situation);
    for (const Creature& creature : perception.creatures) {
        const Point place = glides_.place_of(creature);
        if (world.level().tile_at(creature.cell) == Tile::Chasm)  // ink would not show on it
            canvas.glow(sheet.point_of(place), Point(0.9F * sheet.tile()), kPaper);
        draw_creature(canvas, sheet, world.kind_of(creature), creature, place);
    }
    if (const std::optional<BowAim> aim = aim_of(world, perception); aim && aim->target)
        draw_aim(canvas, sheet, player, *aim->target);
    if (!shot_.fade.is_over()) draw_flight(canvas, sheet, shot_.event, shot_.fade);
    draw_symbol(canvas, Symbol::You, sheet.point_of(player), std::max(sheet.nib(), kSmallestPlayer), situation.eye.yaw);
    dice_.draw(
        canvas, [&](Cell cell) { return sheet.point_of(centre_of_tile(cell)) - Point(0.0F, kDiceMarkOnMap); },
        sheet.point_of(player) + Point(0.0F, 1.6F * kDiceMarkOnMap), kDiceMarkOnMap);
    player_pixel_ = sheet.point_of(player) * canvas.pixels_per_unit();

    if (situation.curtain > 0.0F) canvas.fill(canvas.screen(), faded(kSoot, situation.curtain));
}

}  // namespace shadowlight
