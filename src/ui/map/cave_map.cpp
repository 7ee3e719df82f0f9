#include "ui/map/cave_map.hpp"

#include <algorithm>
#include <utility>

#include "levels/exits.hpp"
#include "scene/timing.hpp"
#include "ui/draw/icons.hpp"
#include "ui/map/cave_sketch.hpp"
#include "ui/map/finds.hpp"
#include "ui/map/symbols.hpp"

namespace shadowlight {
namespace {

constexpr Point kMapRoom{22.0F * MapSheet::kLargestTile, 17.0F * MapSheet::kLargestTile};
constexpr float kMostTilesAcross = 160.0F;  // bounds the work in a window of any shape
constexpr float kGlideSeconds = 0.09F;
constexpr float kUnseenLag = 0.01F;
constexpr int kBeamRays = 60;
constexpr float kBeamRayStep = 0.08F;
constexpr float kOpenToBeam = 0.4F;         // the wash stops just short of the inked wall
constexpr float kNearestNoiseMark = 58.0F;  // in units: clear of the player and the draught at any scale
constexpr float kDraughtMarkDistance = 31.0F;
constexpr float kFarthestNoiseMark = 7.0F;    // in tiles
constexpr float kSmallestPlayer = 0.75F;      // easy to find at any scale
constexpr Point kMarginNoteRing{0.3F, 0.4F};  // of the screen: inside the legend and the meters
constexpr Colour kBeamWash{1.0F, 0.86F, 0.45F, 1.0F};

Point place_of(const Pose& eye) { return {eye.position.x, eye.position.z}; }

// A fan of rays, each stopped by the first wall on the sketch.
void draw_beam(Canvas& canvas, const MapSheet& sheet, const Survey& survey, const Situation& situation) {
    const World& world = situation.world;
    if (world.player.light == Light::Off) return;
    const Point lamp = place_of(situation.eye);
    const auto reach = static_cast<float>(world.mode.beam.reach);
    const float strength = world.player.light == Light::High ? 0.85F : 0.5F;

    std::vector<Corner> fan{{sheet.point_of(lamp), faded(kBeamWash, strength)}};
    for (int ray = 0; ray <= kBeamRays; ++ray) {
        const float across = static_cast<float>(ray) / kBeamRays - 0.5F;
        const Point along = toward(situation.eye.yaw + across * static_cast<float>(world.mode.beam.angle));
        float length = 0.0F;
        while (length < reach && survey.at(lamp + along * length).open > kOpenToBeam) length += kBeamRayStep;
        fan.push_back(
            {sheet.point_of(lamp + along * length), faded(kBeamWash, strength * (1.0F - 0.9F * length / reach))});
    }
    canvas.polygon(fan);
    // Pencilled rays, closer set for the high beam.
    const std::size_t rays_apart = world.player.light == Light::High ? 5 : 15;
    for (std::size_t ray = 1 + rays_apart; ray + 1 < fan.size(); ray += rays_apart)
        canvas.brush_stroke(
            std::array{glm::mix(fan[0].at, fan[ray].at, 0.15F), glm::mix(fan[0].at, fan[ray].at, 0.45F), fan[ray].at},
            1.0F, faded(kRedInk, 0.22F));
    for (const Corner& edge : {fan[1], fan.back()}) canvas.line(fan[0].at, edge.at, 1.2F, faded(kRedInk, 0.5F));
}

// A note in the margin, for a ladder that has been seen but is off the screen.
void draw_way_to_ladder(Canvas& canvas, const MapSheet& sheet, Cell ladder) {
    const Point target = sheet.point_of(centre_of_tile(ladder));
    if (canvas.screen().contains(target)) return;
    const Point middle = canvas.screen().centre();
    const Point radii = canvas.size() * kMarginNoteRing;
    const Point at = middle + (target - middle) / glm::length((target - middle) / radii);
    const float bearing = bearing_of(target - middle);
    canvas.glow(at, Point(52.0F), faded(kPaper, 0.85F));
    draw_symbol(canvas, Symbol::Ladder, at);
    const Pen pen{canvas, at, 10.0F, kRedInk, 2.0F, bearing};
    pen.line({{0.0F, -1.8F}, {0.0F, -3.6F}});
    pen.line({{-0.6F, -2.9F}, {0.0F, -3.7F}, {0.6F, -2.9F}});
}

void draw_noises(Canvas& canvas, const MapSheet& sheet, const Perception& perception, Point player) {
    for (const Noise& noise : perception.noises) {
        const auto bearing = static_cast<float>(heading_of(noise.direction));
        const float distance = std::max(std::min(static_cast<float>(noise.distance), kFarthestNoiseMark),
                                        kNearestNoiseMark / sheet.tile());
        const Point at = sheet.point_of(player + toward(bearing) * distance);
        canvas.glow(at, Point(22.0F * sheet.nib()), faded(kPaper, 0.9F));
        draw_symbol(canvas, Symbol::Noise, at, sheet.nib());
    }
}

void draw_creature(Canvas& canvas, const MapSheet& sheet, const CreatureKind& kind, const Creature& creature,
                   Point lag) {
    const Point at = sheet.point_of(centre_of_tile(creature.cell) + lag);
    const float nib = sheet.nib();
    const bool asleep = creature.temper == Temper::Asleep;
    if (!asleep || creature.is_stirring()) canvas.glow(at, Point(27.0F * nib), faded(kBlood, 0.5F));
    draw_creature_sign(canvas, kind, asleep, at, nib);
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

void draw_draught(Canvas& canvas, Point player, Draught draught) {
    const auto bearing = static_cast<float>(heading_of(draught.direction));
    const Point at = player + toward(bearing) * kDraughtMarkDistance;
    canvas.glow(at, Point(19.0F), faded(kPaper, 0.9F));
    draw_symbol(canvas, Symbol::Draught, at, 1.0F, bearing);
}

}  // namespace

void CaveMap::present(const World& world, const Events& events) {
    for (const Event& event : events) {
        if (std::holds_alternative<Climbed>(event)) seconds_to_arrival_ = kClimbSeconds / 2.0F;
        if (const auto* moved = std::get_if<CreatureMoved>(&event))
            lags_[moved->creature.id] += centre_of_tile(moved->from) - centre_of_tile(moved->creature.cell);
    }
    if (std::exchange(level_number_, world.level_number) != world.level_number) {
        ladder_ = find_tile(world.level(), Tile::Ladder);
        framing_.settle(world, centre_of_tile(world.player.cell));
        lags_.clear();
        legend_ = {.has_draught = world.mode.senses.draught > 0};
    }
    add_to_legend(world);
}

void CaveMap::add_to_legend(const World& world) {
    for (const Creature& creature : world.floor().creatures) {
        const CreatureKind& kind = world.kind_of(creature);
        if (creature.last_seen &&
            std::ranges::find(legend_.kinds, kind.name, &CreatureKind::name) == legend_.kinds.end())
            legend_.kinds.push_back(kind);
    }
}

void CaveMap::advance(const Situation& situation, float seconds) {
    seconds_to_arrival_ = std::max(seconds_to_arrival_ - seconds, 0.0F);
    framing_.advance(situation.world, place_of(situation.eye), seconds);
    for (auto& [id, lag] : lags_) lag *= std::exp(-seconds / kGlideSeconds);
    std::erase_if(lags_, [](const auto& entry) { return glm::length(entry.second) < kUnseenLag; });
}

void CaveMap::settle(const Situation& situation) {
    seconds_to_arrival_ = 0.0F;
    framing_.settle(situation.world, place_of(situation.eye));
    lags_.clear();
}

void CaveMap::draw(Canvas& canvas, const Situation& situation) {
    if (seconds_to_arrival_ > 0.0F) return canvas.fill(canvas.screen(), kSoot);
    const Point player = place_of(situation.eye);

    canvas.make_room(kMapRoom);
    canvas.limit_room(kMostTilesAcross * MapSheet::kLargestTile);
    const MapSheet sheet = framing_.sheet_on(canvas);
    const Perception perception = perceive(situation.world);
    const Survey survey(situation.world, perception, sheet.tiles_in_sight());

    sheet.draw_paper(canvas);
    draw_cave(canvas, sheet, survey);
    draw_beam(canvas, sheet, survey, situation);
    draw_finds(canvas, sheet, survey, situation.world.level());
    if (ladder_ && situation.world.floor().remembered.value_or(*ladder_, 0) != 0)
        draw_way_to_ladder(canvas, sheet, *ladder_);
    draw_noises(canvas, sheet, perception, player);
    if (perception.draught) draw_draught(canvas, sheet.point_of(player), *perception.draught);
    draw_known_sleepers(canvas, sheet, situation.world, perception);
    for (const Creature& creature : perception.creatures)
        draw_creature(canvas, sheet, situation.world.kind_of(creature), creature,
                      lags_.contains(creature.id) ? lags_.at(creature.id) : Point());
    draw_symbol(canvas, Symbol::You, sheet.point_of(player), std::max(sheet.nib(), kSmallestPlayer), situation.eye.yaw);
    player_pixel_ = sheet.point_of(player) * canvas.pixels_per_unit();

    if (situation.curtain > 0.0F) canvas.fill(canvas.screen(), faded(kSoot, situation.curtain));
}

}  // namespace shadowlight
