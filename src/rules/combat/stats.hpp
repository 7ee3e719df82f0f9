#pragma once

#include "rules/world.hpp"

namespace shadowlight::rules {

inline constexpr int kBaseSpeed = kTicksAtSpeedOne / kTicksPerTurn;
inline constexpr int kWeightPerSpeed = 30;  // each so much that is worn takes one from speed
inline constexpr int kMaxSightFromLight = 6;

// The player's numbers in a fight: their own, and those of all that they wear.
struct CombatStats {
    int hit = 0;
    int dodge = 0;
    int defence = 0;
    int weight = 0;
    int speed = kBaseSpeed;  // once weight has had its share
};

CombatStats combat_stats_of(const Player& player);

// The dice of a blow. A ranged weapon has no part in it.
std::vector<DiceRoll> melee_dice_of(const Mode& mode, const Player& player);

// In a hundred. One that has not noticed the player is never missed.
int chance_to_hit(const CombatStats& combat_stats, Temper temper, bool is_in_light);
int chance_to_be_hit(const CombatStats& combat_stats);

// Rounded up, so that no defence makes a strike harmless.
int harm_after_defence(const CombatStats& combat_stats, int harm);

// Tiles that the player's worn light adds to their sight.
int reach_of_worn_light(const Player& player);

// The mode's, and what food has added.
int full_sanity_of(const World& world);

}  // namespace shadowlight::rules
