#pragma once

#include <map>

#include "rules/event.hpp"
#include "scene/actor.hpp"

namespace shadowlight {

// The figures of a level's creatures. It hands each event to the view that it concerns.
class Troupe {
public:
    // Starts afresh with the creatures of the player's level, where they stand.
    void gather(const World& world);

    // Out of smoke, up through the floor or simply there, as its shape does.
    void appear(const World& world, const Creature& creature);
    void move(const World& world, const Creature& creature);
    // It is knocked or conveyed a tile, once the blow has been seen to land, in `delay` seconds.
    void shove(const CreatureShoved& shoved, float delay);
    void strike(const Creature& creature);
    // The strike or the miss that follows belongs to the shot, and is no lunge.
    void shoot(const CreatureShot& shot);
    void flinch(const Creature& creature);
    void burn(const Creature& creature);
    // A blow has landed on it: it reels, and bleeds.
    void wound(const Creature& creature);
    // A blow has missed it: it sways aside.
    void evade(const Creature& creature);
    // Its own blow goes wide.
    void whiff(const Creature& creature);
    // It rears up and bellows, as a boss does when roused or enraged.
    void roar(const Creature& creature);
    void tear_apart(const Creature& creature);
    // It falls, lies a while, and sinks into the floor.
    void slay(const Creature& creature);
    // Into the chasm that it was shoved over. There is then nothing left to slay.
    void fall(const Creature& creature);

    void advance(const World& world, const Pose& eye, const CaveShape& cave, float seconds, float step_seconds);
    // Of those at rest in rooms left behind, only the ones near enough to be seen.
    std::vector<Figure> figures() const;

private:
    // One at rest is woken, since something is about to happen to it.
    Actor* actor_of(const Creature& creature);
    void drop_those_of_the_last_chamber(const World& world);
    void follow_player(const World& world);
    void give_up_killer(const World& world, float seconds);

    int level_number_ = 0;
    Cell player_cell_;
    float seconds_since_death_ = 0.0F;  // the player's
    std::map<CreatureId, Actor> actors_;
    std::map<CreatureId, Actor> resting_;  // no time passes for these
    Remains remains_;
};

}  // namespace shadowlight
