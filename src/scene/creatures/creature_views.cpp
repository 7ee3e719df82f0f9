#include "scene/creatures/creature_views.hpp"

#include <algorithm>
#include <utility>

#include "rules/fixtures/plant_rooms.hpp"
#include "rules/items/effects.hpp"
#include "rules/level_change.hpp"
#include "scene/creatures/figure.hpp"
#include "scene/creatures/figure_effects.hpp"
#include "scene/creatures/killer.hpp"
#include "scene/models/creatures.hpp"
#include "terrain/noise.hpp"

namespace shadowlight::scene {
namespace {

constexpr float kSecondsToForm = 0.45F;
constexpr float kSecondsToRise = 1.6F;
constexpr float kSecondsToSpurt = 0.6F;
constexpr float kSecondsToRoar = 2.2F;
constexpr float kSecondsToStrike = 0.6F;
constexpr float kSecondsToStagger = 0.3F;
constexpr float kSecondsToRest = 2.5F;
constexpr float kNearestToEye = 0.72F;
constexpr float kHoistOverMachines = 0.3F;
constexpr float kMissOvershoot = 3.0F;  // tiles

// A creature inside rock shows at the open face that is nearest to the player.
glm::vec2 standing_place(const rules::World& world, Cell cell) {
    if (!levels::is_rock(world.level().tile_at(cell))) return terrain::middle_of(cell);
    std::optional<Cell> face;
    for (const Direction direction : kDirections) {
        const Cell next = cell + direction;
        if (levels::is_rock(world.level().tile_at(next))) continue;
        const auto cost = [&](Cell open) {
            return squared_distance(open, world.player.cell) + 2 * squared_distance(open, cell);
        };
        if (!face || cost(next) < cost(*face)) face = next;
    }
    return face ? glm::mix(terrain::middle_of(cell), terrain::middle_of(*face), 0.42F) : terrain::middle_of(cell);
}

// One that shares the player's tile, or crosses it, is kept just ahead of the eye.
glm::vec2 kept_clear_of_eye(glm::vec2 place, const Pose& eye, const terrain::DistanceField& field) {
    const glm::vec2 offset = place - terrain::plan_of(eye.position);
    const float crowding = ramp(0.5F, 0.15F, glm::length(offset));
    if (crowding <= 0.0F) return place;
    const glm::vec2 ahead = terrain::toward_bearing(eye.yaw);
    const float room = field.raycast(eye.position, terrain::at_height(ahead, 0.0F), kNearestToEye);
    return glm::mix(place, terrain::plan_of(eye.position) + ahead * room, crowding);
}

// How deeply it flinches: where no light holds or burns, only as much as shows that this one slows it.
float flinch_strength(const rules::World& world, const rules::CreatureKind& kind) {
    const auto is_harmless = [](const rules::LightRules& light) { return light.effect == rules::BeamEffect::None; };
    if (!std::ranges::all_of(world.mode.lights, is_harmless)) return 1.0F;
    return kind.slowed_by[static_cast<std::size_t>(world.player.light)] > 0 ? 0.6F : 0.0F;
}

float wounds_of(const rules::Creature& creature) {
    if (creature.full_health <= 0) return 0.0F;
    return 1.0F - static_cast<float>(creature.health) / static_cast<float>(creature.full_health);
}

// To the first wall along its course, or as far as it shoots.
float range_along_course(const rules::World& world, const rules::Creature& creature) {
    int tiles = 0;
    for (Cell cell = creature.cell + creature.course;
         tiles < world.kind_of(creature).shoots && !levels::is_opaque(world.level().tile_at(cell));
         cell = cell + creature.course)
        tiles += 1;
    return static_cast<float>(tiles) + 0.5F;
}

// Frozen poses come in pairs, for far, middling and near. It never takes the same twice running.
int next_frozen_pose(int last, int steps_from_player) {
    const int nearness = (steps_from_player <= 5 ? 1 : 0) + (steps_from_player <= 2 ? 1 : 0);
    return last == 2 * nearness ? last + 1 : 2 * nearness;
}

}  // namespace

CreatureView::CreatureView(const rules::World& world, const rules::Creature& creature)
    : figure_(figure_of(world.kind_of(creature))),
      cell_(creature.cell),
      walk_(standing_place(world, creature.cell)),
      course_(static_cast<float>(heading_of(creature.course))) {
    const rules::CreatureKind& kind = world.kind_of(creature);
    const Entrance entrance = entrance_of(kind.shape());
    figure_.place = walk_.place();
    figure_.facing = kind.roams || rules::keeps_a_course(kind.pursuit)
                         ? course_
                         : terrain::bearing_along(terrain::middle_of(world.player.cell) - figure_.place);
    figure_.time = terrain::VisualRng(static_cast<std::uint64_t>(creature.id)).between(0.0F, 100.0F);
    figure_.sleep =
        creature.temper == rules::Temper::Asleep || rules::is_in_inactive_room(world, creature.cell) ? 1.0F : 0.0F;
    figure_.decay = entrance == Entrance::OutOfSmoke ? 1.0F : 0.0F;
    figure_.buried = entrance == Entrance::ThroughFloor ? 1.0F : 0.0F;
    figure_.wounds = wounds_of(creature);
    figure_.rage = creature.enraged ? 1.0F : 0.0F;
    emerged_ = 1.0F - figure_.buried;
}

void CreatureView::enter(float seconds) {
    figure_.decay = std::max(figure_.decay - seconds / kSecondsToForm, 0.0F);
    emerged_ = std::min(emerged_ + seconds / kSecondsToRise, 1.0F);
    figure_.buried = (1.0F - emerged_) * (1.0F - emerged_);
}

void CreatureView::step_to(const rules::World& world, Cell cell) {
    if (cell != cell_) course_ = terrain::bearing_along(terrain::vector_of(cell - cell_));
    cell_ = cell;
    walk_.step_to(standing_place(world, cell) - shoved_);
    is_rigid_ = false;
}

void CreatureView::shove_to(Cell cell, float delay) {
    shoved_ += terrain::vector_of(cell - cell_);
    cell_ = cell;
    seconds_to_shove_ = delay;
}

// A shot's strike is the shot itself.
void CreatureView::strike() {
    if (since_shot_ > 0.0F) since_strike_ = 0.0F;
}

void CreatureView::miss() {
    if (since_shot_ > 0.0F)
        since_strike_ = since_miss_ = 0.0F;
    else
        figure_.range += kMissOvershoot;
}

void CreatureView::shoot(Cell target) {
    since_shot_ = 0.0F;
    figure_.range = glm::length(terrain::vector_of(target - cell_));
}

void CreatureView::wound(const rules::Creature& creature) {
    since_wound_ = 0.0F;
    figure_.wounds = wounds_of(creature);
}

void CreatureView::die(Corpses& corpses) const {
    if (is_over_chasm_)
        plunge(corpses);
    else
        corpses.slay(figure_);
}

void CreatureView::plunge(Corpses& corpses) const {
    corpses.plunge(figure_, terrain::middle_of(cell_), seconds_to_shove_, is_rigid_);
}

bool CreatureView::is_at_rest() const { return seconds_left_behind_ >= kSecondsToRest; }

void CreatureView::advance(const rules::Creature& creature, const Context& context) {
    const rules::World& world = context.world;
    const bool is_lit = creature.in_beam || context.lamplight.illuminates(creature.cell);
    const bool was_rigid =
        std::exchange(is_rigid_, world.kind_of(creature).shuns_light && (is_lit || creature.stunned));
    if (is_rigid_ && !was_rigid) freeze(creature, world);
    if (is_rigid_) rigid_turn_ = world.turn;
    seconds_left_behind_ =
        rules::is_in_inactive_room(world, creature.cell) ? seconds_left_behind_ + context.seconds : 0.0F;

    const glm::vec2 was = walk_.place();
    update_position(creature, context);
    enter(context.seconds);
    ease(figure_.lit, is_lit ? 1.0F : 0.0F, 0.04F, context.seconds);
    if (rules::is_frozen(world)) return;  // its pose is held, but it must still show where the rules have it
    if (!is_rigid_) update_pose(creature, world, context.seconds);
    update_aim(creature, world, context.seconds);
    update_combat(creature, context.seconds);
    if (!is_rigid_) update_facing(creature, walk_.place() - was, context);
}

// The light finds it already where it was going, and already in its new pose.
void CreatureView::freeze(const rules::Creature& creature, const rules::World& world) {
    walk_ = WalkPath(walk_.goal());
    figure_.pace = figure_.cower = figure_.sleep = 0.0F;
    if (rigid_turn_ == world.turn) return;  // the player has only glanced away
    figure_.frozen_pose = next_frozen_pose(figure_.frozen_pose, steps_between(cell_, world.player.cell));
    figure_.facing = terrain::bearing_along(terrain::vector_of(world.player.cell - cell_));
    figure_.alert = 1.0F;
    figure_.wind_up = creature.temper == rules::Temper::WindingUp ? 1.0F : 0.0F;
    figure_.strike = std::exchange(since_strike_, kLongAgo) < kSecondsToStrike ? 1.0F : 0.0F;
}

void CreatureView::update_position(const rules::Creature& creature, const Context& context) {
    const float seconds = context.seconds;
    // One that keeps still in the rock comes round to the player's side of it.
    const glm::vec2 stand = standing_place(context.world, cell_) - shoved_;
    if (stand != walk_.goal()) walk_.step_to(stand);

    // A blow throws it, and it takes no step until it has its feet again. A belt only carries it.
    const bool is_staggering = slid_ != shoved_ && since_wound_ < kSecondsToStagger;
    seconds_to_shove_ = std::max(seconds_to_shove_ - seconds, 0.0F);
    if (seconds_to_shove_ == 0.0F) {
        ease(slid_, shoved_, is_staggering ? 0.08F : 0.4F * context.step_seconds, seconds);
        if (glm::distance(slid_, shoved_) < 0.001F) slid_ = shoved_;
        // It lurches: quicker than the player, and then still.
        if (!is_staggering) walk_.advance(seconds, 0.7F * context.step_seconds);
    }
    figure_.place = kept_clear_of_eye(walk_.place() + slid_, context.eye, context.field);

    const levels::Tile under = context.world.level().tile_at(cell_);
    const bool is_hoisted = under == levels::Tile::Obstacle && context.world.kind_of(creature).flies &&
                            context.world.level().scenery == levels::Scenery::Plant;
    ease(figure_.altitude, is_hoisted ? kHoistOverMachines : 0.0F, 0.1F, seconds);
    is_over_chasm_ = under == levels::Tile::Chasm;
}

void CreatureView::update_pose(const rules::Creature& creature, const rules::World& world, float seconds) {
    Figure& figure = figure_;
    const rules::CreatureKind& kind = world.kind_of(creature);
    const bool is_slack = seconds_left_behind_ > 0.0F;
    for (float* clock : {&figure.time, &since_strike_, &since_flinch_, &since_burn_}) *clock += seconds;
    const auto tend = [&](float& share, bool wanted, float lag) { ease(share, wanted ? 1.0F : 0.0F, lag, seconds); };
    tend(figure.alert, creature.temper != rules::Temper::Idle && creature.temper != rules::Temper::Asleep, 0.2F);
    tend(figure.wind_up, creature.temper == rules::Temper::WindingUp && !is_slack, 0.12F);
    const float slumber = creature.is_stirring() ? 0.7F : 1.0F;
    ease(figure.sleep, creature.temper == rules::Temper::Asleep || is_slack ? slumber : 0.0F, 0.4F, seconds);
    tend(figure.seep, levels::is_rock(world.level().tile_at(creature.cell)), 0.2F);
    figure.strike = swell(0.12F, kSecondsToStrike, since_strike_);
    figure.steps = walk_.steps();
    figure.pace = walk_.pace();
    tend(figure.blood, creature.has_hurt && kind.points > 0, 0.15F);

    const float scorched = swell(0.1F, 1.6F, since_burn_);
    const float shrinking = std::max(flinch_strength(world, kind) * swell(0.1F, 1.1F, since_flinch_), scorched);
    ease(figure.cower, std::max(shrinking, creature.temper == rules::Temper::Recoiling ? 0.5F : 0.0F), 0.06F, seconds);
    ease(figure.burn,
         std::max({scorched, kind.burns_to_destroy > 0 ? 0.35F * shrinking : 0.0F, creature.burns > 0 ? 0.45F : 0.0F}),
         0.1F, seconds);
}

void CreatureView::update_aim(const rules::Creature& creature, const rules::World& world, float seconds) {
    since_shot_ += seconds;
    const bool is_firing = since_shot_ < kSecondsOfGunfire;
    figure_.shot = is_firing ? since_shot_ / kSecondsOfGunfire : 0.0F;
    if (world.kind_of(creature).shoots == 0 || creature.temper != rules::Temper::WindingUp) return;
    if (since_shot_ > 0.3F * kSecondsOfGunfire) since_shot_ = kLongAgo;  // no smoke may hide the next warning
    if (!is_firing) figure_.range = range_along_course(world, creature);
}

// It is thrown off its place and its balance for a moment, and comes back to both. One that is rigid only rocks.
void CreatureView::update_combat(const rules::Creature& creature, float seconds) {
    Figure& figure = figure_;
    for (float* clock : {&since_wound_, &since_evasion_, &since_miss_, &since_roar_}) *clock += seconds;
    const float reeling = swell(0.07F, 0.55F, since_wound_);
    const float swerve = is_rigid_ ? 0.0F : swell(0.12F, 0.6F, since_evasion_) - swell(0.12F, 0.7F, since_miss_);
    const float side = (static_cast<int>(creature.id) + creature.health) % 2 == 0 ? 1.0F : -1.0F;
    figure.roar = ramp(0.0F, 0.35F, since_roar_) * ramp(kSecondsToRoar, 0.7F * kSecondsToRoar, since_roar_);
    figure.spurt = std::min(since_wound_ / kSecondsToSpurt, 1.0F);
    if (!is_rigid_) figure.cower = std::max({figure.cower, reeling, figure.roar});
    figure.keel = is_rigid_ ? 12.0F * reeling : 0.0F;
    ease(figure.rage, creature.enraged ? 1.0F : 0.0F, 0.3F, seconds);
    ease(figure.lean, side * (13.0F * swerve + 7.0F * reeling) + 3.0F * figure.roar * std::sin(38.0F * figure.time),
         0.03F, seconds);
    figure.place += 0.012F * figure.lean * terrain::toward_bearing(figure.facing + 90.0F) -
                    0.14F * reeling * terrain::toward_bearing(figure.facing);
}

// One that holds a course shows where it will go, or shoot, and looks round only for a blow.
void CreatureView::update_facing(const rules::Creature& creature, glm::vec2 motion, const Context& context) {
    const rules::CreatureKind& kind = context.world.kind_of(creature);
    const auto face = [&](float bearing, float lag) { ease_bearing(figure_.facing, bearing, lag, context.seconds); };
    const float to_player = terrain::bearing_along(terrain::plan_of(context.eye.position) - figure_.place);
    const auto course = static_cast<float>(heading_of(creature.course));
    const bool is_attacking = creature.temper == rules::Temper::WindingUp || since_strike_ < kSecondsToStrike;
    if (kind.shoots > 0 && (is_attacking || figure_.shot > 0.0F))
        face(course, 0.06F);
    else if (rules::keeps_a_course(kind.pursuit))
        face(is_attacking ? to_player : course, is_attacking ? 0.04F : 0.1F);
    else if (figure_.alert > 0.5F || figure_.seep > 0.5F)
        face(to_player, 0.12F);
    else if (kind.roams)
        face(course_, 0.12F);
    else if (figure_.pace > 0.2F && motion != glm::vec2(0.0F))
        face(terrain::bearing_along(motion), 0.15F);
}

void CreatureViews::reset(const rules::World& world) {
    *this = {};
    level_number_ = world.level_number;
    player_cell_ = world.player.cell;
    for (const rules::Creature& creature : world.floor().creatures) {
        appear(world, creature);
        view_of(creature)->enter(kLongAgo);
    }
}

CreatureView* CreatureViews::view_of(const rules::Creature& creature) {
    views_.insert(resting_.extract(creature.id));
    const auto found = views_.find(creature.id);
    if (found == views_.end()) return nullptr;
    found->second.wake();
    return &found->second;
}

void CreatureViews::appear(const rules::World& world, const rules::Creature& creature) {
    resting_.erase(creature.id);
    views_.insert_or_assign(creature.id, CreatureView(world, creature));
}

void CreatureViews::move(const rules::World& world, const rules::Creature& creature) {
    CreatureView* view = view_of(creature);
    if (view == nullptr) return;
    if (steps_between(view->cell(), creature.cell) > 1) {
        disintegrate(creature);
        appear(world, creature);
    } else {
        view->step_to(world, creature.cell);
    }
}

void CreatureViews::shove(const rules::Creature& creature, float delay) {
    if (CreatureView* view = view_of(creature)) view->shove_to(creature.cell, delay);
}

void CreatureViews::strike(const rules::Creature& creature) {
    if (CreatureView* view = view_of(creature)) view->strike();
}

void CreatureViews::shoot(const rules::Creature& creature, Cell target) {
    if (CreatureView* view = view_of(creature)) view->shoot(target);
}

void CreatureViews::flinch(const rules::Creature& creature) {
    if (CreatureView* view = view_of(creature)) view->flinch();
}

void CreatureViews::burn(const rules::Creature& creature) {
    if (CreatureView* view = view_of(creature)) view->burn();
}

void CreatureViews::wound(const rules::Creature& creature) {
    if (CreatureView* view = view_of(creature)) view->wound(creature);
}

void CreatureViews::evade(const rules::Creature& creature) {
    if (CreatureView* view = view_of(creature)) view->evade();
}

void CreatureViews::miss(const rules::Creature& creature) {
    if (CreatureView* view = view_of(creature)) view->miss();
}

void CreatureViews::roar(const rules::Creature& creature) {
    if (CreatureView* view = view_of(creature)) view->roar();
}

void CreatureViews::disintegrate(const rules::Creature& creature) {
    if (const CreatureView* view = view_of(creature)) corpses_.disintegrate(view->figure());
    views_.erase(creature.id);
}

void CreatureViews::slay(const rules::Creature& creature) {
    if (const CreatureView* view = view_of(creature)) view->die(corpses_);
    views_.erase(creature.id);
}

void CreatureViews::fall(const rules::Creature& creature) {
    if (const CreatureView* view = view_of(creature)) view->plunge(corpses_);
    views_.erase(creature.id);
}

// A climb resets the views, in the dark. Between chambers there is no such cut.
void CreatureViews::drop_last_chamber(const rules::World& world) {
    if (!rules::levels_adjoin(world.mode) || std::exchange(level_number_, world.level_number) == world.level_number)
        return;
    const std::vector<rules::Creature>& present = world.floor().creatures;
    std::erase_if(views_, [&](const auto& entry) {
        return std::ranges::find(present, entry.first, &rules::Creature::id) == present.end();
    });
}

// Wakes those whose room the player has come back to.
void CreatureViews::wake_near_player(const rules::World& world) {
    if (std::exchange(player_cell_, world.player.cell) == world.player.cell || resting_.empty()) return;
    for (const rules::Creature& creature : world.floor().creatures)
        if (!rules::is_in_inactive_room(world, creature.cell)) view_of(creature);
}

void CreatureViews::hand_over_killer(const rules::World& world, float seconds) {
    const rules::Creature* killer = find_killer(world);
    seconds_since_death_ = killer != nullptr ? seconds_since_death_ + seconds : 0.0F;
    if (killer != nullptr && seconds_since_death_ >= kKillerHandoverSeconds) views_.erase(killer->id);
}

void CreatureViews::advance(const rules::World& world, const Pose& eye, const terrain::DistanceField& field,
                            float seconds, float step_seconds) {
    drop_last_chamber(world);
    wake_near_player(world);
    hand_over_killer(world, seconds);
    const rules::Lamplight lamplight(world);
    const CreatureView::Context context{world, lamplight, eye, field, seconds, step_seconds};
    for (const rules::Creature& creature : world.floor().creatures) {
        const auto found = views_.find(creature.id);
        if (found == views_.end()) continue;
        found->second.advance(creature, context);
        if (found->second.is_at_rest()) resting_.insert(views_.extract(found));
    }
    corpses_.advance(seconds);
}

std::vector<Figure> CreatureViews::figures() const {
    std::vector<Figure> all = corpses_.figures();
    for (const auto& [id, view] : views_) all.push_back(view.figure());
    for (const auto& [id, view] : resting_)
        if (is_within(view.cell(), player_cell_, rules::kLamplightSightRange)) all.push_back(view.figure());
    return all;
}

}  // namespace shadowlight::scene
