#include "scene/actor.hpp"

#include <algorithm>
#include <utility>

#include "cave/noise.hpp"
#include "rules/bays.hpp"
#include "rules/gear.hpp"
#include "scene/gunfire.hpp"
#include "scene/likeness.hpp"
#include "scene/models/creatures.hpp"

namespace shadowlight {
namespace {

constexpr float kSecondsToForm = 0.45F;
constexpr float kSecondsToRise = 1.6F;
constexpr float kSecondsToSpurt = 0.6F;
constexpr float kSecondsToRoar = 2.2F;
constexpr float kSecondsToStrike = 0.6F;
constexpr float kSecondsToStagger = 0.3F;
constexpr float kSecondsToSlacken = 2.5F;
constexpr float kNearestToEye = 0.72F;
constexpr float kHoistOverMachines = 0.3F;
constexpr float kMissOvershoot = 3.0F;  // tiles

// A creature inside rock shows at the open face that is nearest to the player.
glm::vec2 standing_place(const World& world, Cell cell) {
    if (!is_rock(world.level().tile_at(cell))) return middle_of(cell);
    std::optional<Cell> face;
    for (const Direction direction : kDirections) {
        const Cell next = cell + direction;
        if (is_rock(world.level().tile_at(next))) continue;
        const auto cost = [&](Cell open) {
            return squared_distance(open, world.player.cell) + 2 * squared_distance(open, cell);
        };
        if (!face || cost(next) < cost(*face)) face = next;
    }
    return face ? glm::mix(middle_of(cell), middle_of(*face), 0.42F) : middle_of(cell);
}

// One that shares the player's tile, or crosses it, is kept just ahead of the eye.
glm::vec2 held_off(glm::vec2 place, const Pose& eye, const CaveShape& cave) {
    const glm::vec2 offset = place - plan_of(eye.position);
    const float crowding = ramp(0.5F, 0.15F, glm::length(offset));
    if (crowding <= 0.0F) return place;
    const glm::vec2 ahead = toward_bearing(eye.yaw);
    const float room = cave.cast(eye.position, at_height(ahead, 0.0F), kNearestToEye);
    return glm::mix(place, plan_of(eye.position) + ahead * room, crowding);
}

// How deeply it flinches: where no light holds or burns, only as much as shows that this one slows it.
float dread_of_light(const World& world, const CreatureKind& kind) {
    const auto is_harmless = [](const LightRules& light) { return light.effect == BeamEffect::None; };
    if (!std::ranges::all_of(world.mode.lights, is_harmless)) return 1.0F;
    return kind.slowed_by[static_cast<std::size_t>(world.player.light)] > 0 ? 0.6F : 0.0F;
}

float wounds_of(const Creature& creature) {
    if (creature.full_health <= 0) return 0.0F;
    return 1.0F - static_cast<float>(creature.health) / static_cast<float>(creature.full_health);
}

// To the first wall along its course, or as far as it shoots.
float range_along_course(const World& world, const Creature& creature) {
    int tiles = 0;
    for (Cell cell = creature.cell + creature.course;
         tiles < world.kind_of(creature).shoots && !is_opaque(world.level().tile_at(cell));
         cell = cell + creature.course)
        tiles += 1;
    return static_cast<float>(tiles) + 0.5F;
}

// Frozen poses come in pairs, for far, middling and near. It never takes the same twice running.
int next_attitude(int last, int steps_from_player) {
    const int nearness = (steps_from_player <= 5 ? 1 : 0) + (steps_from_player <= 2 ? 1 : 0);
    return last == 2 * nearness ? last + 1 : 2 * nearness;
}

}  // namespace

Actor::Actor(const World& world, const Creature& creature)
    : figure_(likeness_of(world.kind_of(creature))),
      cell_(creature.cell),
      walk_(standing_place(world, creature.cell)),
      course_(static_cast<float>(heading_of(creature.course))) {
    const CreatureKind& kind = world.kind_of(creature);
    const Entrance entrance = entrance_of(kind.shape());
    figure_.place = walk_.place();
    figure_.facing = kind.roams || keeps_a_course(kind.pursuit)
                         ? course_
                         : bearing_along(middle_of(world.player.cell) - figure_.place);
    figure_.time = Dice(static_cast<std::uint64_t>(creature.id)).between(0.0F, 100.0F);
    figure_.sleep = creature.temper == Temper::Asleep || is_left_behind(world, creature.cell) ? 1.0F : 0.0F;
    figure_.decay = entrance == Entrance::OutOfSmoke ? 1.0F : 0.0F;
    figure_.buried = entrance == Entrance::ThroughFloor ? 1.0F : 0.0F;
    figure_.wounds = wounds_of(creature);
    figure_.rage = creature.enraged ? 1.0F : 0.0F;
    emerged_ = 1.0F - figure_.buried;
}

void Actor::enter(float seconds) {
    figure_.decay = std::max(figure_.decay - seconds / kSecondsToForm, 0.0F);
    emerged_ = std::min(emerged_ + seconds / kSecondsToRise, 1.0F);
    figure_.buried = (1.0F - emerged_) * (1.0F - emerged_);
}

void Actor::step_to(const World& world, Cell cell) {
    if (cell != cell_) course_ = bearing_along(vector_of(cell - cell_));
    cell_ = cell;
    walk_.step_to(standing_place(world, cell) - shoved_);
    is_rigid_ = false;
}

void Actor::shove_to(Cell cell, float delay) {
    shoved_ += vector_of(cell - cell_);
    cell_ = cell;
    seconds_to_shove_ = delay;
}

// A shot's strike is the shot itself.
void Actor::strike() {
    if (since_shot_ > 0.0F) since_strike_ = 0.0F;
}

void Actor::whiff() {
    if (since_shot_ > 0.0F)
        since_strike_ = since_whiff_ = 0.0F;
    else
        figure_.range += kMissOvershoot;
}

void Actor::shoot(Cell target) {
    since_shot_ = 0.0F;
    figure_.range = glm::length(vector_of(target - cell_));
}

void Actor::wound(const Creature& creature) {
    since_wound_ = 0.0F;
    figure_.wounds = wounds_of(creature);
}

void Actor::die(Remains& remains) const {
    if (is_over_chasm_)
        plunge(remains);
    else
        remains.slay(figure_);
}

void Actor::plunge(Remains& remains) const { remains.plunge(figure_, middle_of(cell_), seconds_to_shove_, is_rigid_); }

bool Actor::is_at_rest() const { return seconds_left_behind_ >= kSecondsToSlacken; }

void Actor::advance(const Creature& creature, const Moment& moment) {
    const World& world = moment.world;
    const bool is_lit = creature.in_beam || moment.lamplight.falls_on(creature.cell);
    const bool was_rigid = std::exchange(is_rigid_, world.kind_of(creature).shuns_light && (is_lit || creature.cowed));
    if (is_rigid_ && !was_rigid) freeze(creature, world);
    if (is_rigid_) rigid_turn_ = world.turn;
    seconds_left_behind_ = is_left_behind(world, creature.cell) ? seconds_left_behind_ + moment.seconds : 0.0F;

    const glm::vec2 was = walk_.place();
    travel(creature, moment);
    enter(moment.seconds);
    ease(figure_.lit, is_lit ? 1.0F : 0.0F, 0.04F, moment.seconds);
    if (is_frozen(world)) return;  // its pose is held, but it must still show where the rules have it
    if (!is_rigid_) act(creature, world, moment.seconds);
    aim(creature, world, moment.seconds);
    fight(creature, moment.seconds);
    if (!is_rigid_) turn(creature, walk_.place() - was, moment);
}

// The light finds it already where it was going, and already in its new pose.
void Actor::freeze(const Creature& creature, const World& world) {
    walk_ = Walk(walk_.goal());
    figure_.pace = figure_.cower = figure_.sleep = 0.0F;
    if (rigid_turn_ == world.turn) return;  // the player has only glanced away
    figure_.attitude = next_attitude(figure_.attitude, steps_between(cell_, world.player.cell));
    figure_.facing = bearing_along(vector_of(world.player.cell - cell_));
    figure_.alert = 1.0F;
    figure_.wind_up = creature.temper == Temper::WindingUp ? 1.0F : 0.0F;
    figure_.strike = std::exchange(since_strike_, kLongAgo) < kSecondsToStrike ? 1.0F : 0.0F;
}

void Actor::travel(const Creature& creature, const Moment& moment) {
    const float seconds = moment.seconds;
    // One that keeps still in the rock comes round to the player's side of it.
    const glm::vec2 stand = standing_place(moment.world, cell_) - shoved_;
    if (stand != walk_.goal()) walk_.step_to(stand);

    // A blow throws it, and it takes no step until it has its feet again. A belt only carries it.
    const bool is_staggering = slid_ != shoved_ && since_wound_ < kSecondsToStagger;
    seconds_to_shove_ = std::max(seconds_to_shove_ - seconds, 0.0F);
    if (seconds_to_shove_ == 0.0F) {
        ease(slid_, shoved_, is_staggering ? 0.08F : 0.4F * moment.step_seconds, seconds);
        if (glm::distance(slid_, shoved_) < 0.001F) slid_ = shoved_;
        // It lurches: quicker than the player, and then still.
        if (!is_staggering) walk_.advance(seconds, 0.7F * moment.step_seconds);
    }
    figure_.place = held_off(walk_.place() + slid_, moment.eye, moment.cave);

    const Tile under = moment.world.level().tile_at(cell_);
    const bool is_hoisted =
        under == Tile::Obstacle && moment.world.kind_of(creature).flies && moment.world.mode.has_plant();
    ease(figure_.altitude, is_hoisted ? kHoistOverMachines : 0.0F, 0.1F, seconds);
    is_over_chasm_ = under == Tile::Chasm;
}

void Actor::act(const Creature& creature, const World& world, float seconds) {
    Figure& figure = figure_;
    const CreatureKind& kind = world.kind_of(creature);
    const bool is_slack = seconds_left_behind_ > 0.0F;
    for (float* clock : {&figure.time, &since_strike_, &since_flinch_, &since_burn_}) *clock += seconds;
    const auto tend = [&](float& share, bool wanted, float lag) { ease(share, wanted ? 1.0F : 0.0F, lag, seconds); };
    tend(figure.alert, creature.temper != Temper::Idle && creature.temper != Temper::Asleep, 0.2F);
    tend(figure.wind_up, creature.temper == Temper::WindingUp && !is_slack, 0.12F);
    const float slumber = creature.is_stirring() ? 0.7F : 1.0F;
    ease(figure.sleep, creature.temper == Temper::Asleep || is_slack ? slumber : 0.0F, 0.4F, seconds);
    tend(figure.seep, is_rock(world.level().tile_at(creature.cell)), 0.2F);
    figure.strike = swell(0.12F, kSecondsToStrike, since_strike_);
    figure.steps = walk_.steps();
    figure.pace = walk_.pace();
    tend(figure.blood, creature.has_hurt && kind.points > 0, 0.15F);

    const float scorched = swell(0.1F, 1.6F, since_burn_);
    const float shrinking = std::max(dread_of_light(world, kind) * swell(0.1F, 1.1F, since_flinch_), scorched);
    ease(figure.cower, std::max(shrinking, creature.temper == Temper::Recoiling ? 0.5F : 0.0F), 0.06F, seconds);
    ease(figure.burn,
         std::max({scorched, kind.burns_to_destroy > 0 ? 0.35F * shrinking : 0.0F, creature.burns > 0 ? 0.45F : 0.0F}),
         0.1F, seconds);
}

void Actor::aim(const Creature& creature, const World& world, float seconds) {
    since_shot_ += seconds;
    const bool is_firing = since_shot_ < kSecondsOfGunfire;
    figure_.shot = is_firing ? since_shot_ / kSecondsOfGunfire : 0.0F;
    if (world.kind_of(creature).shoots == 0 || creature.temper != Temper::WindingUp) return;
    if (since_shot_ > 0.3F * kSecondsOfGunfire) since_shot_ = kLongAgo;  // no smoke may hide the next warning
    if (!is_firing) figure_.range = range_along_course(world, creature);
}

// It is thrown off its place and its balance for a moment, and comes back to both. One that is rigid only rocks.
void Actor::fight(const Creature& creature, float seconds) {
    Figure& figure = figure_;
    for (float* clock : {&since_wound_, &since_evasion_, &since_whiff_, &since_roar_}) *clock += seconds;
    const float reeling = swell(0.07F, 0.55F, since_wound_);
    const float swerve = is_rigid_ ? 0.0F : swell(0.12F, 0.6F, since_evasion_) - swell(0.12F, 0.7F, since_whiff_);
    const float side = (static_cast<int>(creature.id) + creature.health) % 2 == 0 ? 1.0F : -1.0F;
    figure.roar = ramp(0.0F, 0.35F, since_roar_) * ramp(kSecondsToRoar, 0.7F * kSecondsToRoar, since_roar_);
    figure.spurt = std::min(since_wound_ / kSecondsToSpurt, 1.0F);
    if (!is_rigid_) figure.cower = std::max({figure.cower, reeling, figure.roar});
    figure.keel = is_rigid_ ? 12.0F * reeling : 0.0F;
    ease(figure.rage, creature.enraged ? 1.0F : 0.0F, 0.3F, seconds);
    ease(figure.lean, side * (13.0F * swerve + 7.0F * reeling) + 3.0F * figure.roar * std::sin(38.0F * figure.time),
         0.03F, seconds);
    figure.place +=
        0.012F * figure.lean * toward_bearing(figure.facing + 90.0F) - 0.14F * reeling * toward_bearing(figure.facing);
}

// One that holds a course shows where it will go, or shoot, and looks round only for a blow.
void Actor::turn(const Creature& creature, glm::vec2 motion, const Moment& moment) {
    const CreatureKind& kind = moment.world.kind_of(creature);
    const auto face = [&](float bearing, float lag) { ease_bearing(figure_.facing, bearing, lag, moment.seconds); };
    const float to_player = bearing_along(plan_of(moment.eye.position) - figure_.place);
    const auto course = static_cast<float>(heading_of(creature.course));
    const bool is_attacking = creature.temper == Temper::WindingUp || since_strike_ < kSecondsToStrike;
    if (kind.shoots > 0 && (is_attacking || figure_.shot > 0.0F))
        face(course, 0.06F);
    else if (keeps_a_course(kind.pursuit))
        face(is_attacking ? to_player : course, is_attacking ? 0.04F : 0.1F);
    else if (figure_.alert > 0.5F || figure_.seep > 0.5F)
        face(to_player, 0.12F);
    else if (kind.roams)
        face(course_, 0.12F);
    else if (figure_.pace > 0.2F && motion != glm::vec2(0.0F))
        face(bearing_along(motion), 0.15F);
}

}  // namespace shadowlight
