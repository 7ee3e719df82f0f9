// Keeps an animated figure for each creature of the level.
#pragma once

#include <map>
#include <span>

#include "rules/event.hpp"
#include "rules/light/lamplight.hpp"
#include "scene/creatures/corpses.hpp"
#include "scene/creatures/figure.hpp"
#include "scene/creatures/locomotion.hpp"
#include "scene/easing.hpp"
#include "terrain/distance_field.hpp"

namespace shadowlight::scene {

// Where a creature is seen to be and how its feet fall, for its sounds to follow.
struct CreatureTrack {
    rules::CreatureId id{};
    glm::vec2 place{};
    float steps = 0.0F;  // these two are as a Figure has them
    float pace = 0.0F;
};

// Animates one creature's figure after what the rules have had it do.
class CreatureView {
public:
    // What every view needs to know of a frame.
    struct Context {
        const rules::World& world;
        const rules::Lamplight& lamplight;
        const Pose& eye;
        const terrain::DistanceField& field;
        std::span<const CreatureTrack> crowd;  // those near enough to be seen to collide
        float seconds;
        float turns;  // as much of one as is thought to have passed
        float step_seconds;
    };

    // At the start of its entrance.
    CreatureView(const rules::World& world, const rules::Creature& creature);

    void enter(float seconds);
    void step_to(const rules::World& world, const rules::CreatureKind& kind, Cell cell);
    // It slides there, after `delay` seconds, without using its legs.
    void shove_to(Cell cell, float delay);
    void strike();
    void miss();
    void shoot(Cell target);
    void flinch() { since_flinch_ = 0.0F; }
    void burn() { since_burn_ = 0.0F; }
    void wound(const rules::Creature& creature);
    void evade() { since_evasion_ = 0.0F; }
    void roar() { since_roar_ = 0.0F; }
    // The last of it: down the chasm that it is over, or else on the floor.
    void die(Corpses& corpses) const;
    void plunge(Corpses& corpses) const;

    void advance(const rules::Creature& creature, const Context& context);
    // It has been left behind, and has gone slack: until it is woken, its figure will not change.
    bool is_at_rest() const;
    bool is_lunging() const;
    void wake() { seconds_left_behind_ = 0.0F; }

    const Figure& figure() const { return figure_; }
    Cell cell() const { return cell_; }
    CreatureTrack track(rules::CreatureId id) const { return {id, footing_, figure_.steps, figure_.pace}; }

private:
    void begin_lunge();
    // How much of its wind-up is behind it.
    float gathering() const;
    void steer(const rules::Creature& creature, const Context& context);
    glm::vec2 avoidance(const rules::Creature& creature, std::span<const CreatureTrack> crowd) const;
    glm::vec2 push_off_rock(glm::vec2 place, const Context& context) const;
    glm::vec2 kept_clear_of_eye(glm::vec2 place, const Context& context);
    void update_position(const rules::Creature& creature, const Context& context);
    void update_pose(const rules::Creature& creature, const rules::World& world, float seconds);
    void update_aim(const rules::Creature& creature, const rules::World& world, float seconds);
    void update_combat(const rules::Creature& creature, float seconds);
    void update_gait(float seconds);
    void update_facing(const rules::Creature& creature, const Context& context);
    void update_gaze(const Context& context);
    void update_flatness(const rules::Creature& creature, const Context& context);
    void update_attack(const rules::Creature& creature, const Context& context);
    void freeze(const rules::Creature& creature, const rules::World& world);

    Figure figure_;
    Cell cell_;
    Locomotion locomotion_;  // leaves out the shoves
    glm::vec2 shoved_{};     // the sum of them
    glm::vec2 slid_{};       // and as much of that as has been seen
    glm::vec2 footing_{};    // where it stands, before any blow, wind-up or lunge throws it off
    glm::vec2 velocity_{};   // of that, by its own feet, in tiles a second
    glm::vec2 momentum_{};   // the same, as its body has caught up with it
    glm::vec2 off_rock_{};   // how far it is pushed aside
    float bearing_from_eye_ = 0.0F;
    float sway_ = 0.0F;  // degrees to its right, from blows given and taken
    StrikeReach strike_reach_;
    float hoist_ = 0.0F;        // in tiles, over a machine
    bool has_stepped_ = false;  // since the last frame
    std::optional<int> stepped_turn_;
    float course_ = 0.0F;   // the bearing of its latest step
    float emerged_ = 1.0F;  // how far through its rise from the floor
    float seconds_to_shove_ = 0.0F;
    float seconds_left_behind_ = 0.0F;
    bool is_over_chasm_ = false;
    bool is_rigid_ = false;          // it shuns light, and light is on it
    std::optional<int> rigid_turn_;  // the latest on which it was
    float since_warning_ = 0.0F;
    float since_strike_ = kLongAgo;
    float since_shot_ = kLongAgo;
    float since_flinch_ = kLongAgo;
    float since_burn_ = kLongAgo;
    float since_wound_ = kLongAgo;
    float since_evasion_ = kLongAgo;
    float since_miss_ = kLongAgo;
    float since_roar_ = kLongAgo;
};

// The figures of a level's creatures. It hands each event to the view that it concerns.
class CreatureViews {
public:
    // Starts afresh with the creatures of the player's level, where they stand.
    void reset(const rules::World& world);

    // Out of smoke, up through the floor or simply there, as its shape does.
    void appear(const rules::World& world, const rules::Creature& creature);
    void move(const rules::World& world, const rules::Creature& creature);
    // It is knocked or conveyed a tile, once the blow has been seen to land, in `delay` seconds.
    void shove(const rules::Creature& creature, float delay);
    void strike(const rules::Creature& creature);
    // The strike or the miss that follows belongs to the shot, and is no lunge.
    void shoot(const rules::Creature& creature, Cell target);
    void flinch(const rules::Creature& creature);
    void burn(const rules::Creature& creature);
    // A blow has landed on it: it reels, and bleeds.
    void wound(const rules::Creature& creature);
    // A blow has missed it: it sways aside.
    void evade(const rules::Creature& creature);
    // Its own blow goes wide.
    void miss(const rules::Creature& creature);
    // It rears up and bellows, as a boss does when roused or enraged.
    void roar(const rules::Creature& creature);
    void disintegrate(const rules::Creature& creature);
    // It falls, lies a while, and sinks into the floor.
    void slay(const rules::Creature& creature);
    // Into the chasm that it was shoved over.
    void fall(const rules::Creature& creature);
    // Its view ends, and a cutscene goes on from its figure.
    std::optional<Figure> hand_over(const rules::Creature& creature);

    void advance(const rules::World& world, const Pose& eye, const terrain::DistanceField& field, float seconds,
                 float step_seconds);
    // Of those at rest in rooms left behind, only the ones near enough to be seen.
    std::vector<Figure> figures() const;
    // Of those that are not at rest.
    std::vector<CreatureTrack> tracks() const;

private:
    // One that has struck and is gone from its tile in the same turn. It is seen to finish its lunge.
    struct Departure {
        CreatureView view;
        rules::Creature creature;
    };

    // One at rest is woken, since something is about to happen to it.
    CreatureView* view_of(const rules::Creature& creature);
    void advance_departures(const CreatureView::Context& context);
    void drop_last_chamber(const rules::World& world);
    void wake_near_player(const rules::World& world);
    void hand_over_killer(const rules::World& world, float seconds);

    int level_number_ = 0;
    Cell player_cell_;
    float seconds_since_death_ = 0.0F;  // the player's
    std::map<rules::CreatureId, CreatureView> views_;
    std::map<rules::CreatureId, CreatureView> resting_;  // no time passes for these
    std::vector<Departure> departures_;
    Corpses corpses_;
    TurnRate turn_rate_;
};

}  // namespace shadowlight::scene
