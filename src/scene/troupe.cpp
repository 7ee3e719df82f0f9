#include "scene/troupe.hpp"

#include <algorithm>
#include <utility>

#include "rules/bays.hpp"
#include "scene/assailant.hpp"

namespace shadowlight {

void Troupe::gather(const World& world) {
    *this = {};
    level_number_ = world.level_number;
    player_cell_ = world.player.cell;
    for (const Creature& creature : world.floor().creatures) {
        appear(world, creature);
        actor_of(creature)->enter(kLongAgo);
    }
}

Actor* Troupe::actor_of(const Creature& creature) {
    actors_.insert(resting_.extract(creature.id));
    const auto found = actors_.find(creature.id);
    if (found == actors_.end()) return nullptr;
    found->second.stir();
    return &found->second;
}

void Troupe::appear(const World& world, const Creature& creature) {
    resting_.erase(creature.id);
    actors_.insert_or_assign(creature.id, Actor(world, creature));
}

void Troupe::move(const World& world, const Creature& creature) {
    Actor* actor = actor_of(creature);
    if (actor == nullptr) return;
    if (steps_between(actor->cell(), creature.cell) > 1) {
        tear_apart(creature);
        appear(world, creature);
    } else {
        actor->step_to(world, creature.cell);
    }
}

void Troupe::shove(const CreatureShoved& shoved, float delay) {
    if (Actor* actor = actor_of(shoved.creature)) actor->shove_to(shoved.creature.cell, delay);
}

void Troupe::strike(const Creature& creature) {
    if (Actor* actor = actor_of(creature)) actor->strike();
}

void Troupe::shoot(const CreatureShot& shot) {
    if (Actor* actor = actor_of(shot.creature)) actor->shoot(shot.to);
}

void Troupe::flinch(const Creature& creature) {
    if (Actor* actor = actor_of(creature)) actor->flinch();
}

void Troupe::burn(const Creature& creature) {
    if (Actor* actor = actor_of(creature)) actor->burn();
}

void Troupe::wound(const Creature& creature) {
    if (Actor* actor = actor_of(creature)) actor->wound(creature);
}

void Troupe::evade(const Creature& creature) {
    if (Actor* actor = actor_of(creature)) actor->evade();
}

void Troupe::whiff(const Creature& creature) {
    if (Actor* actor = actor_of(creature)) actor->whiff();
}

void Troupe::roar(const Creature& creature) {
    if (Actor* actor = actor_of(creature)) actor->roar();
}

void Troupe::tear_apart(const Creature& creature) {
    if (const Actor* actor = actor_of(creature)) remains_.tear_apart(actor->figure());
    actors_.erase(creature.id);
}

void Troupe::slay(const Creature& creature) {
    if (const Actor* actor = actor_of(creature)) actor->die(remains_);
    actors_.erase(creature.id);
}

void Troupe::fall(const Creature& creature) {
    if (const Actor* actor = actor_of(creature)) actor->plunge(remains_);
    actors_.erase(creature.id);
}

// A climb resets the views, in the dark. Between chambers there is no such cut.
void Troupe::drop_those_of_the_last_chamber(const World& world) {
    if (!world.mode.endless || std::exchange(level_number_, world.level_number) == world.level_number) return;
    const std::vector<Creature>& present = world.floor().creatures;
    std::erase_if(actors_, [&](const auto& entry) {
        return std::ranges::find(present, entry.first, &Creature::id) == present.end();
    });
}

// Wakes those whose room the player has come back to.
void Troupe::follow_player(const World& world) {
    if (std::exchange(player_cell_, world.player.cell) == world.player.cell || resting_.empty()) return;
    for (const Creature& creature : world.floor().creatures)
        if (!is_left_behind(world, creature.cell)) actor_of(creature);
}

void Troupe::give_up_killer(const World& world, float seconds) {
    const Creature* killer = killer_in_person(world);
    seconds_since_death_ = killer != nullptr ? seconds_since_death_ + seconds : 0.0F;
    if (killer != nullptr && seconds_since_death_ >= kSecondsToGloat) actors_.erase(killer->id);
}

void Troupe::advance(const World& world, const Pose& eye, const CaveShape& cave, float seconds, float step_seconds) {
    drop_those_of_the_last_chamber(world);
    follow_player(world);
    give_up_killer(world, seconds);
    const Lamplight lamplight(world);
    const Actor::Moment moment{world, lamplight, eye, cave, seconds, step_seconds};
    for (const Creature& creature : world.floor().creatures) {
        const auto found = actors_.find(creature.id);
        if (found == actors_.end()) continue;
        found->second.advance(creature, moment);
        if (found->second.is_at_rest()) resting_.insert(actors_.extract(found));
    }
    remains_.advance(seconds);
}

std::vector<Figure> Troupe::figures() const {
    std::vector<Figure> all = remains_.figures();
    for (const auto& [id, actor] : actors_) all.push_back(actor.figure());
    for (const auto& [id, actor] : resting_)
        if (is_within(actor.cell(), player_cell_, kSightByLamplight)) all.push_back(actor.figure());
    return all;
}

}  // namespace shadowlight
