// Keeps an animated figure for each creature of the level.
#pragma once

#include "cave/cave_shape.hpp"
#include "rules/lamplight.hpp"
#include "scene/easing.hpp"
#include "scene/figure.hpp"
#include "scene/remains.hpp"
#include "scene/walk.hpp"

namespace shadowlight {

// Animates one creature's figure after what the rules have had it do.
class Actor {
public:
    // What every view needs to know of a frame.
    struct Moment {
        const World& world;
        const Lamplight& lamplight;
        const Pose& eye;
        const CaveShape& cave;
        float seconds;
        float step_seconds;
    };

    // At the start of its entrance.
    Actor(const World& world, const Creature& creature);

    void enter(float seconds);
    void step_to(const World& world, Cell cell);
    // It slides there, after `delay` seconds, without using its legs.
    void shove_to(Cell cell, float delay);
    void strike();
    void whiff();
    void shoot(Cell target);
    void flinch() { since_flinch_ = 0.0F; }
    void burn() { since_burn_ = 0.0F; }
    void wound(const Creature& creature);
    void evade() { since_evasion_ = 0.0F; }
    void roar() { since_roar_ = 0.0F; }
    // The last of it: down the chasm that it is over, or else on the floor.
    void die(Remains& remains) const;
    void plunge(Remains& remains) const;

    void advance(const Creature& creature, const Moment& moment);
    // It has been left behind, and has gone slack: until it is woken, its figure will not change.
    bool is_at_rest() const;
    void stir() { seconds_left_behind_ = 0.0F; }

    const Figure& figure() const { return figure_; }
    Cell cell() const { return cell_; }

private:
    void travel(const Creature& creature, const Moment& moment);
    void act(const Creature& creature, const World& world, float seconds);
    void aim(const Creature& creature, const World& world, float seconds);
    void fight(const Creature& creature, float seconds);
    void turn(const Creature& creature, glm::vec2 motion, const Moment& moment);
    void freeze(const Creature& creature, const World& world);

    Figure figure_;
    Cell cell_;
    Walk walk_;             // leaves out the shoves
    glm::vec2 shoved_{};    // the sum of them
    glm::vec2 slid_{};      // and as much of that as has been seen
    float course_ = 0.0F;   // the bearing of its latest step
    float emerged_ = 1.0F;  // how far through its rise from the floor
    float seconds_to_shove_ = 0.0F;
    float seconds_left_behind_ = 0.0F;
    bool is_over_chasm_ = false;
    bool is_rigid_ = false;          // it shuns light, and light is on it
    std::optional<int> rigid_turn_;  // the latest on which it was
    float since_strike_ = kLongAgo;
    float since_shot_ = kLongAgo;
    float since_flinch_ = kLongAgo;
    float since_burn_ = kLongAgo;
    float since_wound_ = kLongAgo;
    float since_evasion_ = kLongAgo;
    float since_whiff_ = kLongAgo;
    float since_roar_ = kLongAgo;
};

}  // namespace shadowlight
