#include "scene/troupe.hpp"

#include <algorithm>
#include <utility>

#include "cave/noise.hpp"
#include "rules/gear.hpp"
#include "scene/likeness.hpp"
#include "scene/models/creatures.hpp"

namespace shadowlight {
namespace {

constexpr float kSecondsToTear = 1.3F;
constexpr float kSecondsToForm = 0.45F;
constexpr float kSecondsToRise = 1.6F;
constexpr float kSecondsToFall = 0.8F;
constexpr float kSecondsToLie = 3.5F;
constexpr float kSecondsToSink = 2.5F;
constexpr float kSecondsToSpurt = 0.6F;
constexpr float kSecondsToRoar = 2.2F;
constexpr float kNearestToEye = 0.72F;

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

}  // namespace

void Troupe::gather(const World& world) {
    level_number_ = world.level_number;
    actors_.clear();
    torn_.clear();
    slain_.clear();
    for (const Creature& creature : world.floor().creatures) {
        appear(world, creature);
        enter(*actor_of(creature), kLongAgo);
    }
}

Troupe::Actor* Troupe::actor_of(const Creature& creature) {
    const auto found = actors_.find(creature.id);
    return found == actors_.end() ? nullptr : &found->second;
}

void Troupe::appear(const World& world, const Creature& creature) {
    const glm::vec2 place = standing_place(world, creature.cell);
    const CreatureKind& kind = world.kind_of(creature);
    const bool rises = entrance_of(kind.shape()) == Entrance::ThroughFloor;
    const auto course = static_cast<float>(heading_of(creature.course));
    Figure figure = likeness_of(kind);
    figure.place = place;
    figure.facing = kind.roams ? course : bearing_along(middle_of(world.player.cell) - place);
    figure.time = Dice(static_cast<std::uint64_t>(creature.id)).between(0.0F, 100.0F);
    figure.sleep = creature.temper == Temper::Asleep ? 1.0F : 0.0F;
    figure.decay = rises ? 0.0F : 1.0F;
    figure.buried = rises ? 1.0F : 0.0F;
    figure.wounds = wounds_of(creature);
    figure.rage = creature.enraged ? 1.0F : 0.0F;
    actors_.insert_or_assign(creature.id, Actor{figure, Walk(place), creature.cell, course, 1.0F - figure.buried});
}

void Troupe::move(const World& world, const Creature& creature) {
    Actor* actor = actor_of(creature);
    if (actor == nullptr) return;
    if (steps_between(actor->cell, creature.cell) > 1) {
        tear_apart(creature);
        appear(world, creature);
        return;
    }
    if (creature.cell != actor->cell) actor->course = bearing_along(vector_of(creature.cell - actor->cell));
    actor->cell = creature.cell;
    actor->walk.step_to(standing_place(world, creature.cell));
}

void Troupe::strike(const Creature& creature) {
    if (Actor* actor = actor_of(creature)) actor->since_strike = 0.0F;
}

void Troupe::flinch(const Creature& creature) {
    if (Actor* actor = actor_of(creature)) actor->since_flinch = 0.0F;
}

void Troupe::burn(const Creature& creature) {
    if (Actor* actor = actor_of(creature)) actor->since_burn = 0.0F;
}

void Troupe::wound(const Creature& creature) {
    Actor* actor = actor_of(creature);
    if (actor == nullptr) return;
    actor->since_wound = 0.0F;
    actor->figure.wounds = wounds_of(creature);
}

void Troupe::evade(const Creature& creature) {
    if (Actor* actor = actor_of(creature)) actor->since_evasion = 0.0F;
}

void Troupe::whiff(const Creature& creature) {
    if (Actor* actor = actor_of(creature)) actor->since_strike = actor->since_whiff = 0.0F;
}

void Troupe::roar(const Creature& creature) {
    if (Actor* actor = actor_of(creature)) actor->since_roar = 0.0F;
}

void Troupe::tear_apart(const Creature& creature) {
    if (const Actor* actor = actor_of(creature)) torn_.push_back(actor->figure);
    actors_.erase(creature.id);
}

void Troupe::slay(const Creature& creature) {
    if (const Actor* actor = actor_of(creature)) slain_.push_back({actor->figure});
    actors_.erase(creature.id);
}

void Troupe::enter(Actor& actor, float seconds) {
    actor.figure.decay = std::max(actor.figure.decay - seconds / kSecondsToForm, 0.0F);
    actor.emerged = std::min(actor.emerged + seconds / kSecondsToRise, 1.0F);
    actor.figure.buried = (1.0F - actor.emerged) * (1.0F - actor.emerged);
}

void Troupe::act(Actor& actor, const Creature& creature, const World& world, float seconds) {
    Figure& figure = actor.figure;
    for (float* clock : {&figure.time, &actor.since_strike, &actor.since_flinch, &actor.since_burn}) *clock += seconds;
    const auto tend = [&](float& share, bool wanted, float lag) { ease(share, wanted ? 1.0F : 0.0F, lag, seconds); };
    tend(figure.alert, creature.temper != Temper::Idle && creature.temper != Temper::Asleep, 0.2F);
    tend(figure.wind_up, creature.temper == Temper::WindingUp, 0.12F);
    const float slumber = creature.is_stirring() ? 0.7F : 1.0F;
    ease(figure.sleep, creature.temper == Temper::Asleep ? slumber : 0.0F, 0.4F, seconds);
    tend(figure.seep, is_rock(world.level().tile_at(creature.cell)), 0.2F);
    figure.strike = swell(0.12F, 0.6F, actor.since_strike);
    figure.steps = actor.walk.steps();
    figure.pace = actor.walk.pace();
    tend(figure.blood, creature.has_hurt && world.kind_of(creature).points > 0, 0.15F);

    const float scorched = swell(0.1F, 1.6F, actor.since_burn);
    const float shrinking =
        std::max(dread_of_light(world, world.kind_of(creature)) * swell(0.1F, 1.1F, actor.since_flinch), scorched);
    ease(figure.cower, std::max(shrinking, creature.temper == Temper::Recoiling ? 0.5F : 0.0F), 0.06F, seconds);
    ease(figure.burn,
         std::max({scorched, world.kind_of(creature).burns_to_destroy > 0 ? 0.35F * shrinking : 0.0F,
                   creature.burns > 0 ? 0.45F : 0.0F}),
         0.1F, seconds);
}

// It is thrown off its place and its balance for a moment, and comes back to both.
void Troupe::fight(Actor& actor, const Creature& creature, float seconds) {
    Figure& figure = actor.figure;
    for (float* clock : {&actor.since_wound, &actor.since_evasion, &actor.since_whiff, &actor.since_roar})
        *clock += seconds;
    const float reeling = swell(0.07F, 0.55F, actor.since_wound);
    const float swerve = swell(0.12F, 0.6F, actor.since_evasion) - swell(0.12F, 0.7F, actor.since_whiff);
    const float side = (static_cast<int>(creature.id) + creature.health) % 2 == 0 ? 1.0F : -1.0F;
    figure.roar = ramp(0.0F, 0.35F, actor.since_roar) * ramp(kSecondsToRoar, 0.7F * kSecondsToRoar, actor.since_roar);
    figure.spurt = std::min(actor.since_wound / kSecondsToSpurt, 1.0F);
    figure.cower = std::max({figure.cower, reeling, figure.roar});
    ease(figure.rage, creature.enraged ? 1.0F : 0.0F, 0.3F, seconds);
    ease(figure.lean, side * (13.0F * swerve + 7.0F * reeling) + 3.0F * figure.roar * std::sin(38.0F * figure.time),
         0.03F, seconds);
    figure.place +=
        0.012F * figure.lean * toward_bearing(figure.facing + 90.0F) - 0.14F * reeling * toward_bearing(figure.facing);
}

void Troupe::turn(Actor& actor, bool roams, glm::vec2 motion, const Pose& eye, float seconds) {
    Figure& figure = actor.figure;
    if (figure.alert > 0.5F || figure.seep > 0.5F)
        ease_bearing(figure.facing, bearing_along(plan_of(eye.position) - figure.place), 0.12F, seconds);
    else if (roams)
        ease_bearing(figure.facing, actor.course, 0.12F, seconds);
    else if (figure.pace > 0.2F && motion != glm::vec2(0.0F))
        ease_bearing(figure.facing, bearing_along(motion), 0.15F, seconds);
}

// A climb gathers a new troupe, in the dark. Between chambers there is no such cut.
void Troupe::drop_those_left_behind(const World& world) {
    if (!world.mode.endless || std::exchange(level_number_, world.level_number) == world.level_number) return;
    const std::vector<Creature>& present = world.floor().creatures;
    std::erase_if(actors_, [&](const auto& entry) {
        return std::ranges::find(present, entry.first, &Creature::id) == present.end();
    });
}

void Troupe::advance(const World& world, const Pose& eye, const CaveShape& cave, float seconds, float step_seconds) {
    drop_those_left_behind(world);
    const bool frozen = is_frozen(world);
    for (const Creature& creature : world.floor().creatures) {
        Actor* actor = actor_of(creature);
        if (actor == nullptr) continue;
        // One that keeps still in the rock comes round to the player's side of it.
        const glm::vec2 stand = standing_place(world, actor->cell);
        if (stand != actor->walk.goal()) actor->walk.step_to(stand);
        // It lurches: quicker than the player, and then still.
        const glm::vec2 was = actor->walk.place();
        actor->walk.advance(seconds, 0.7F * step_seconds);
        actor->figure.place = held_off(actor->walk.place(), eye, cave);
        enter(*actor, seconds);
        ease(actor->figure.lit, creature.in_beam ? 1.0F : 0.0F, 0.04F, seconds);
        if (frozen) continue;  // its pose is held, but it must still show where the rules have it
        act(*actor, creature, world, seconds);
        fight(*actor, creature, seconds);
        turn(*actor, world.kind_of(creature).roams, actor->walk.place() - was, eye, seconds);
    }
    advance_the_dead(seconds);
}

void Troupe::advance_the_dead(float seconds) {
    for (Figure& figure : torn_) {
        figure.time += seconds;
        figure.decay += seconds / kSecondsToTear;
        ease(figure.burn, 1.0F, 0.08F, seconds);
        ease(figure.cower, 1.0F, 0.1F, seconds);
    }
    std::erase_if(torn_, [](const Figure& figure) { return figure.decay >= 1.0F; });

    for (auto& [figure, seconds_dead] : slain_) {
        seconds_dead += seconds;
        figure.time += seconds * ramp(2.0F * kSecondsToFall, 0.0F, seconds_dead);  // its twitching runs down
        figure.fall = ramp(0.0F, kSecondsToFall, seconds_dead);
        figure.spurt = 1.0F;
        figure.cower = swell(0.1F, kSecondsToFall, seconds_dead);
        for (float* share : {&figure.pace, &figure.alert, &figure.wind_up, &figure.strike, &figure.burn, &figure.decay,
                             &figure.buried, &figure.lean, &figure.roar})
            ease(*share, 0.0F, 0.15F, seconds);
        figure.buried = std::max(figure.buried, (seconds_dead - kSecondsToLie) / kSecondsToSink);
    }
    std::erase_if(slain_, [](const Corpse& corpse) { return corpse.seconds_dead >= kSecondsToLie + kSecondsToSink; });
}

std::vector<Figure> Troupe::figures() const {
    std::vector<Figure> all = torn_;
    for (const Corpse& corpse : slain_) all.push_back(corpse.figure);
    for (const auto& [id, actor] : actors_) all.push_back(actor.figure);
    return all;
}

}  // namespace shadowlight
