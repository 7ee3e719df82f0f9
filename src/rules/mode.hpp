#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "levels/plan.hpp"
#include "rules/object.hpp"

namespace shadowlight {

enum class Light : std::uint8_t { Off, Low, High };

// How a creature closes on its quarry.
enum class Pursuit : std::uint8_t {
    Weave,   // always diagonally, through anything
    Direct,  // in a straight line, by open tiles where they are as quick
};

// A creature acts every kTicksAtSpeedOne / speed ticks. The player's speed is 10.
inline constexpr int kTicksAtSpeedOne = 1000;
inline constexpr int kTicksPerTurn = kTicksAtSpeedOne / 10;

inline constexpr int kLeastTicksPerAct = kTicksAtSpeedOne / 100;

// Where even an endless game is won.
inline constexpr int kDeepestLevel = 100'000;

// Any combination works.
struct Traits {
    bool smart = false;       // takes the shortest path, and goes to where it last saw the player
    bool telepathic = false;  // always knows where the player is
    bool tunnelling = false;  // digs through rock in its way
    bool erratic = false;     // half the time, steps or jumps at random
};

struct CreatureKind {
    std::string name;
    char sign = 'S';

    Traits traits;
    int ticks_per_act = kTicksPerTurn;
    int chase_ticks_per_act = 0;  // once the chase has begun; 0 if it takes no part
    bool sleeps = false;          // it begins asleep, until the beam or a touch disturbs it
    int wakes_after = 0;          // turns on its level, disturbed or not; 0 for never
    bool returns = true;          // another may take its place once it is destroyed

    Pursuit pursuit = Pursuit::Direct;
    bool passes_rock = false;
    bool solid = true;        // blocks the player and other creatures
    bool needs_sight = true;  // to notice the player
    int patience = 0;         // the turns that it hunts on after losing the player
    bool tracks = false;      // and spends them following the player's footsteps
    int wander_odds = 0;      // when idle, it moves one turn in this many; 0 for never

    int harm = 0;
    bool strikes_from_rock = false;
    bool warns = true;    // a turn before it strikes
    bool lunges = false;  // once it has warned, it can take a step and strike in one turn
    int recoil_turns = 0;
    bool dives = false;  // after a strike it goes to ground, and comes up elsewhere

    int hold_turns = 0;              // how long the beam can hold it, between one strike and the next
    int burns_per_throw = 0;         // 0 if it is never thrown
    int burns_to_destroy = 0;        // 0 if it does not burn
    std::array<int, 3> slowed_by{};  // indexed by Light: the percentage that the beam adds to its time between acts

    bool flies = false;    // over furniture
    bool roams = false;    // when idle, it holds a course rather than steps at random
    int harm_spread = 0;   // a strike does up to this much more than `harm`
    bool catches = false;  // its strike also restarts the level
    int points = 0;        // for leaving it alive without being hurt by it

    // Another kind's, if it borrows them. No rule depends on them.
    std::string borrowed_shape;
    std::string borrowed_voice;

    // For a mode that fights.
    DiceRoll health;
    DiceRoll damage;   // in place of `harm`, if it has any
    DiceRoll speed;    // likewise in place of `ticks_per_act`, rolled for each one
    int rarity = 100;  // its weight in the draw, up to 100
    Range levels{1, kDeepestLevel};
    bool picks_up = false;  // what it walks over, and drops it on dying
    bool destroys = false;  // what it walks over
    bool unique = false;    // there is at most one in a game
    bool boss = false;      // it waits on the last floor, and to kill it wins
    int summons = 0;        // creatures that a boss calls up at half health

    // No rule depends on these.
    char symbol = ' ';  // in a terminal; if blank, its sign
    std::vector<Hue> colours;
    std::string description;

    std::string_view shape() const { return borrowed_shape.empty() ? name : borrowed_shape; }
    std::string_view voice() const { return borrowed_voice.empty() ? name : borrowed_voice; }
};

enum class Effect : std::uint8_t {
    Soothe,  // at once: `amount` of sanity
    Haste,   // until the exit: speed is `amount` in a hundred
    Armour,  // likewise for harm
    Bounty,  // likewise for the level's score
    Freeze,  // for `amount` turns, creatures and traps stand still
    Arrows,  // `amount` are carried, and each kills the first creature within `reach` tiles
    Block,   // `amount` are carried, and each stops one strike
    Slay,    // and this also kills the striker
    Blast,   // and this clears creatures, obstacles and traps from `reach` steps round
};

constexpr bool is_defence(Effect effect) {
    return effect == Effect::Block || effect == Effect::Slay || effect == Effect::Blast;
}
constexpr bool is_carried(Effect effect) { return effect == Effect::Arrows || is_defence(effect); }

// An item of the mode's own.
struct GearKind {
    std::string name;
    char sign = 'a';
    Effect effect = Effect::Soothe;
    int amount = 1;
    int reach = 0;
    std::string borrowed_shape;

    std::string_view shape() const { return borrowed_shape.empty() ? name : borrowed_shape; }
};

struct SpikeRules {
    int harm = 5;  // for each turn that ends on them while they are out
    int turns_out = 6;
    int turns_in = 6;
};

enum class Scoring : std::uint8_t {
    Progress,  // levels climbed, relics found, tiles seen
    Evasion,   // at each exit, the points of the creatures that are alive and never hurt the player
    Plunder,   // floors reached, the points of creatures killed, gold, and the value of what is held
};

struct BeamRules {
    int angle = 90;  // the whole width, in degrees
    int reach = 10;  // in tiles
    bool switches_off = true;
    bool tilts = true;  // up and down with the eye. No rule depends on it.
};

enum class BeamEffect : std::uint8_t { None, Hold, Burn };

// What a turn costs and does with the flashlight at one setting.
struct LightRules {
    int power_cost = 0;
    int sanity_cost = 0;
    int turns_per_heal = 0;  // for one point of sanity; 0 if it does not heal
    int noticed_within = 0;  // in tiles
    int trail_fade = 0;      // turns taken off the patience of each hunter that has lost the player
    BeamEffect effect = BeamEffect::None;
};

struct SenseRules {
    int sight = 0;          // tiles seen all round, lit or not; at 0, nothing outside the beam shows
    int hearing = 0;        // tiles along the sound's path
    int draught = 0;        // tiles along the cave from the ladder; 0 where there is none
    bool remembers = true;  // the map keeps what has been seen. No rule depends on it.
};

// Where and when creatures turn up. Distances are in steps from the player.
struct HauntingRules {
    int return_odds = 0;        // with m creatures gone, one comes back with a chance of m in this many; 0 for never
    int jump_clearance = 0;     // none is thrown to, or appears at, this distance or less
    int arrival_clearance = 0;  // those this near to where the player arrives are moved away; 0 leaves them be
    int path_reach = 0;         // the longest path that a smart creature can find
};

// The last stretch of the last level.
struct ChaseRules {
    int ladder_within = 0;  // it begins this many tiles along the cave from the ladder; 0 for never
    int head_start = 0;     // the pursuer comes up about this many steps behind
};

// How many each floor is given, by rarity.
struct StockingRules {
    Range creatures;  // the boss among them
    Range objects;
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
    bool arrivals_face_view = false;  // coming down a hatch, the player turns to the longest open view
    BeamRules beam;
    std::array<LightRules, 3> lights;  // indexed by Light
    SenseRules senses;
    HauntingRules haunting;
    ChaseRules chase;
    std::array<int, kRelicCount> relic_sanity{};  // indexed by Relic
    std::vector<CreatureKind> creatures;
    std::vector<LevelPlan> levels;  // `level_count` of them

    bool endless = false;  // its one plan makes chamber after chamber, each as the door of the last is reached
    Scoring scoring = Scoring::Progress;
    Light first_light = Light::High;
    bool exits_recharge = false;
    int levels_per_harm = 0;  // every strike grows by one each time so many have passed; 0 for never
    SpikeRules spikes;
    std::vector<GearKind> gear;

    bool fights = false;    // stepping into a creature attacks it, and both sides roll to hit
    bool descends = false;  // level numbers grow downward, and hatches and ladders are stairs that wait for a Climb
    StockingRules stocking;
    std::vector<ObjectKind> objects;

    int last_level() const { return endless ? kDeepestLevel : level_count; }
    const LevelPlan& plan_of(int level_number) const { return levels.at(endless ? 0 : level_number - 1); }

    // The index in `gear` of the kind with this sign.
    std::optional<int> gear_signed(char sign) const {
        const auto kind = std::ranges::find(gear, sign, &GearKind::sign);
        return kind == gear.end() ? std::nullopt : std::optional(static_cast<int>(kind - gear.begin()));
    }
};

}  // namespace shadowlight
