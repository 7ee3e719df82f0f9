// What is said of creatures in a mode that fights, from their kind and their numbers alone.
#pragma once

#include <string>

#include "rules/world.hpp"
#include "ui/text/inspection.hpp"

namespace shadowlight::ui {

// "the brother", or a unique one's own name.
std::string the_creature(const rules::CreatureKind& kind);

// How it moves and fights, and what it leaves, a sentence for each. Empty for one that has no ways of its own.
std::string behaviour_text(const rules::Mode& mode, const rules::CreatureKind& kind);

// The harm that it does, before defence.
DiceRoll damage_of(const rules::CreatureKind& kind);

// "3 north, 2 west"
std::string offset_text(Cell offset);

// "asleep", "about to strike"
std::string_view temper_text(const rules::Creature& creature);

// "brother, 3 north, 2 west: 12 of 20, hunting"
std::string creature_line(const rules::World& world, const rules::Creature& creature);

Inspection inspect(const rules::World& world, const rules::Creature& creature);

// Those that the player sees, nearest first.
std::vector<rules::Creature> creatures_in_sight(const rules::World& world);

}  // namespace shadowlight::ui
