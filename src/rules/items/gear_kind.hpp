// Gear is counted, where objects each have numbers of their own.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "grid/random.hpp"

namespace shadowlight::rules {

enum class Effect : std::uint8_t {
    Soothe,   // at once: `amount` of sanity
    Haste,    // until the exit: speed is `amount` in a hundred
    Armour,   // likewise for harm
    Bounty,   // likewise for the level's score
    Freeze,   // for `amount` turns, creatures and traps stand still
    Arrows,   // `amount` are carried, and each kills the first creature within `reach` tiles
    Block,    // `amount` are carried, and each stops one strike
    Slay,     // and this also kills the striker
    Blast,    // and this clears creatures, obstacles and traps from `reach` steps round
    Part,     // `amount` are carried, to craft with
    Fuse,     // likewise, for a switch or a generator
    Missile,  // likewise, and each is thrown up to `reach` tiles, for `damage`
    Flare,    // the same, and where it lands it lights `radius` tiles round for `turns`
    Spare,    // at once: `amount` spare batteries
};

constexpr bool is_defence(Effect effect) {
    return effect == Effect::Block || effect == Effect::Slay || effect == Effect::Blast;
}
constexpr bool is_thrown(Effect effect) { return effect == Effect::Missile || effect == Effect::Flare; }
constexpr bool is_fuse(Effect effect) { return effect == Effect::Fuse; }
constexpr bool is_carried(Effect effect) { return effect >= Effect::Arrows && effect <= Effect::Flare; }

// Whether the player chooses which of it is used first.
constexpr bool is_selectable(Effect effect) { return is_defence(effect) || is_thrown(effect); }

struct Ingredient {
    char sign = ' ';
    int count = 1;
};

// An item of the mode's own.
struct GearKind {
    std::string name;
    char sign = 'a';
    Effect effect = Effect::Soothe;
    int amount = 1;
    int reach = 0;
    std::string borrowed_shape;
    DiceRoll damage;
    int radius = 0;
    int turns = 0;
    std::vector<Ingredient> recipe;  // for `amount` of it; empty if it cannot be crafted

    std::string_view shape() const { return borrowed_shape.empty() ? name : borrowed_shape; }
};

}  // namespace shadowlight::rules
