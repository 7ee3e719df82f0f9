#pragma once

#include <array>
#include <string>
#include <vector>

#include "levels/plan.hpp"

namespace shadowlight {

// How a creature closes on its quarry.
enum class Pursuit : std::uint8_t {
    Weave,   // always diagonally, through anything
    Direct,  // in a straight line, by open tiles where they are as quick
};

struct CreatureKind {
    std::string name;  // also picks its shape and its voice
    char sign = 'S';

    Pursuit pursuit = Pursuit::Direct;
    bool passes_rock = false;
    bool solid = true;        // blocks the player and other creatures
    bool needs_sight = true;  // to notice the player
    int patience = 0;         // the turns that it hunts on after losing the player
    int wander_odds = 0;      // when idle, it moves one turn in this many; 0 for never

    int harm = 0;
    bool strikes_from_rock = false;
    bool warns = true;    // a turn before it strikes
    bool lunges = false;  // once it has warned, it can take a step and strike in one turn
    int recoil_turns = 0;

    int hold_turns = 0;       // how long the beam can hold it, between one strike and the next
    int burns_per_throw = 0;  // 0 if it is never thrown
    int burns_to_destroy = 0;
};

struct BeamRules {
    int angle = 90;  // the whole width, in degrees
    int reach = 10;  // in tiles
};

enum class BeamEffect : std::uint8_t { None, Hold, Burn };

// What a turn costs and does with the flashlight at one setting.
struct LightRules {
    int power_cost = 0;
    int sanity_cost = 0;
    int turns_per_heal = 0;  // for one point of sanity; 0 if it does not heal
    int noticed_within = 0;  // in tiles
    BeamEffect effect = BeamEffect::None;
};

struct SenseRules {
    int sight = 0;    // tiles seen all round, lit or not
    int hearing = 0;  // tiles along the sound's path
};

// Where and when creatures turn up. Distances are in steps from the player.
struct HauntingRules {
    int return_odds = 0;        // with m creatures gone, one comes back with a chance of m in this many; 0 for never
    int jump_clearance = 0;     // none is thrown to, or appears at, this distance or less
    int arrival_clearance = 0;  // those this near to where the player arrives are moved away; 0 leaves them be
};

// A mode at one difficulty: all the numbers that the rules run on. The files are in assets/modes/.
struct Mode {
    std::string name;
    std::string difficulty;
    int level_count = 3;
    int full_sanity = 100;
    int full_power = 100;
    int crank_power = 0;  // 0 where there is no crank
    int crank_sanity_cost = 0;
    int crank_heard_within = 0;  // tiles along the sound's path
    bool bumps_take_a_turn = false;
    bool looking_costs_power = false;
    BeamRules beam;
    std::array<LightRules, 3> lights;  // indexed by Light
    SenseRules senses;
    HauntingRules haunting;
    std::array<int, kRelicCount> relic_sanity{};  // indexed by Relic
    std::vector<CreatureKind> creatures;
    std::vector<LevelPlan> levels;  // `level_count` of them
};

}  // namespace shadowlight
