// What is said of items: the words in their folders, and what follows from their effects and numbers.
#pragma once

#include <span>
#include <string>

#include "rules/command.hpp"
#include "rules/world.hpp"
#include "ui/text/inspection.hpp"

namespace shadowlight::ui {

// "iron bar" and "the iron bar". An artefact's own name takes no article.
std::string item_name(const rules::ItemKind& kind);
std::string the_item(const rules::ItemKind& kind);

// What one making of it gives: "a fuse", "3 rivets".
std::string batch_text(const rules::ItemKind& kind);

// "Double speed, until the exit." The first is of one that has yet to be made.
std::string use_text(const rules::ItemKind& kind);
std::string use_text(const rules::Mode& mode, const rules::Item& item);

// For the HUD: "double speed".
std::string buff_text(const rules::ItemKind& kind, int amount);

// "cell ×2 and scrap". Empty if it has no recipe.
std::string recipe_text(const rules::Mode& mode, const rules::ItemKind& kind);

// Its use or, for a part, what it makes: "It goes into a battery or a flare."
std::string purpose_text(const rules::Mode& mode, const rules::ItemKind& kind);

// "Make one from wire ×2.", or how else it is come by.
std::string how_to_make(const rules::Mode& mode, rules::Effect effect);

const std::string& name_of_type(rules::ItemType type);  // "ranged weapon"
const std::string& name_of_worn_slot(int slot);         // "Ranged"
const std::string& name_of_verb(rules::Verb verb);      // "Take off"

// Those that matter: "2d6, hit +3". Empty if there are none.
std::string stats_text(const rules::Mode& mode, const rules::Item& item);

// "iron bar (2d6, hit +3)"
std::string item_line(const rules::Mode& mode, const rules::Item& item);

// What wearing it would change: "In place of the iron bar: damage +2.5, speed -1." Empty if it is not for wearing.
std::string comparison_text(const rules::Mode& mode, const rules::Player& player, const rules::Item& item);

// One that `is_on_player` already is compared with nothing.
Inspection inspect(const rules::Mode& mode, const rules::Player& player, const rules::Item& item,
                   bool is_on_player = false);

// "2d6 + 1d4"
std::string dice_text(std::span<const DiceRoll> dice);

// The player's blow, odds, defence, speed and load.
std::vector<Fact> player_stats(const rules::Mode& mode, const rules::Player& player);

// In all the ammunition that is carried.
int shots_carried(const rules::Mode& mode, const rules::Player& player);

}  // namespace shadowlight::ui
