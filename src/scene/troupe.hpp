#pragma once

#include <map>

#include "cave/cave_shape.hpp"
#include "rules/world.hpp"
#include "scene/easing.hpp"
#include "scene/figure.hpp"
#include "scene/walk.hpp"

namespace shadowlight {

// The figures of a level's creatures, each acting out what the rules have had it do.
class Troupe {
public:
    // Starts afresh with the creatures of the player's level, where they stand.
    void gather(const World& world);

    // Out of smoke or up through the floor, as its shape does.
    void appear(const World& world, const Creature& creature);
    void move(const World& world, const Creature& creature);
    void strike(const Creature& creature);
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

    void advance(const World& world, const Pose& eye, const CaveShape& cave, float seconds, float step_seconds);
    std::vector<Figure> figures() const;

private:
    struct Actor {
        Figure figure;
        Walk walk;
        Cell cell;
        float course = 0.0F;   // the bearing of its latest step
        float emerged = 1.0F;  // how far through its rise from the floor
        float since_strike = kLongAgo;
        float since_flinch = kLongAgo;
        float since_burn = kLongAgo;
        float since_wound = kLongAgo;
        float since_evasion = kLongAgo;
        float since_whiff = kLongAgo;
        float since_roar = kLongAgo;
    };

    struct Corpse {
        Figure figure;
        float seconds_dead = 0.0F;
    };

    Actor* actor_of(const Creature& creature);
    void drop_those_left_behind(const World& world);
    void advance_the_dead(float seconds);
    static void enter(Actor& actor, float seconds);
    static void act(Actor& actor, const Creature& creature, const World& world, float seconds);
    static void fight(Actor& actor, const Creature& creature, float seconds);
    static void turn(Actor& actor, bool roams, glm::vec2 motion, const Pose& eye, float seconds);

    int level_number_ = 0;
    std::map<CreatureId, Actor> actors_;
    std::vector<Figure> torn_;
    std::vector<Corpse> slain_;
};

}  // namespace shadowlight
