// What is said of gear and objects. It comes from names, effects and numbers, so it suits any item in a mode file.
#pragma once

#include <span>
#include <string>

#include "rules/command.hpp"
#include "rules/mode.hpp"
#include "rules/world.hpp"
#include "ui/text/inspection.hpp"

namespace shadowlight::ui {

// "Double speed, until the exit."
std::string use_text(const rules::GearKind& gear);

// Of a boon, for the HUD: "double speed".
std::string boon_text(const rules::GearKind& gear);

// What one making of it gives: "a fuse", "3 rivets".
std::string batch_text(const rules::GearKind& gear);

// "cell ×2 and scrap", since no rule gives the plural of any name. Empty if it has no recipe.
std::string recipe_text(const rules::Mode& mode, const rules::GearKind& gear);

// "It goes into a battery or a flare."
std::string part_use_text(const rules::Mode& mode, const rules::GearKind& part);

// The first gear with this effect that has a recipe.
const rules::GearKind* craftable_with(const rules::Mode& mode, rules::Effect effect);
inline bool can_make_spares(const rules::Mode& mode) { return craftable_with(mode, rules::Effect::Spare) != nullptr; }

// "Make one from wire ×2.", or how else it is come by.
std::string how_to_make(const rules::Mode& mode, rules::Effect effect);

// "a, b and c"
std::string join_list(std::string_view conjunction, const std::vector<std::string>& things);

// "1 turn", "9 turns"
std::string counted(int count, std::string_view thing);

// What is said of objects. All of it comes from the kind and the numbers, so it suits any object in a file.

std::string_view name_of_type(rules::ObjectType type);  // "ranged weapon"
std::string_view name_of_worn_slot(int slot);           // "Ranged"
std::string_view name_of_verb(rules::Verb verb);        // "Take off"

// "the iron bar"
std::string the_object(const rules::Mode& mode, const rules::Object& object);

// Those that matter: "2d6, hit +3". Empty if there are none.
std::string stats_text(const rules::Mode& mode, const rules::Object& object);

// "iron bar (2d6, hit +3)"
std::string object_line(const rules::Mode& mode, const rules::Object& object);

// "Drink it to restore 20 sanity."
std::string use_text(const rules::Mode& mode, const rules::Object& object);

// What wearing it would change: "In place of the iron bar: damage +2.5, speed -1." Empty if it is not for wearing.
std::string comparison_text(const rules::Mode& mode, const rules::Player& player, const rules::Object& object);

// One that `is_on_player` already is compared with nothing.
Inspection inspect(const rules::Mode& mode, const rules::Player& player, const rules::Object& object,
                   bool is_on_player = false);

// "2d6 + 1d4"
std::string dice_text(std::span<const DiceRoll> dice);

// The player's blow, odds, defence, speed and load.
std::vector<Fact> player_stats(const rules::Mode& mode, const rules::Player& player);

// In all the ammunition that is carried.
int shots_carried(const rules::Mode& mode, const rules::Player& player);

}  // namespace shadowlight::ui
