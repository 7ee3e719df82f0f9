// What is said of objects. All of it comes from the kind and the numbers, so it suits any object in a file.
#pragma once

#include <span>
#include <string>

#include "rules/command.hpp"
#include "rules/world.hpp"
#include "ui/inspection.hpp"

namespace shadowlight {

std::string_view name_of_type(ObjectType type);  // "ranged weapon"
std::string_view name_of_worn_slot(int slot);    // "Ranged"
std::string_view name_of_verb(Verb verb);        // "Take off"

// "the iron bar"
std::string the_object(const Mode& mode, const Object& object);

// Those that matter: "2d6, hit +3". Empty if there are none.
std::string numbers_of(const Mode& mode, const Object& object);

// "iron bar (2d6, hit +3)"
std::string object_line(const Mode& mode, const Object& object);

// "Drink it to restore 20 sanity."
std::string use_of(const Mode& mode, const Object& object);

// What wearing it would change: "In place of the iron bar: damage +2.5, speed -1." Empty if it is not for wearing.
std::string comparison_of(const Mode& mode, const Player& player, const Object& object);

// One that `is_on_player` already is compared with nothing.
Inspection inspect(const Mode& mode, const Player& player, const Object& object, bool is_on_player = false);

// "2d6 + 1d4"
std::string dice_in_words(std::span<const DiceRoll> dice);

// The player's blow, odds, defence, speed and load.
std::vector<Fact> totals_of(const Mode& mode, const Player& player);

// In all the ammunition that is carried.
int shots_carried(const Mode& mode, const Player& player);

}  // namespace shadowlight
