// What is said of creatures in a mode that fights, from their kind and their numbers alone.
#pragma once

#include <string>

#include "rules/world.hpp"
#include "ui/inspection.hpp"

namespace shadowlight {

// "the brother", or a unique one's own name.
std::string the_creature(const CreatureKind& kind);

// How it moves and fights, and what it leaves, a sentence for each. Empty for one that has no ways of its own.
std::string ways_of(const Mode& mode, const CreatureKind& kind);

// The harm that it does, before defence.
DiceRoll strike_of(const CreatureKind& kind);

// "3 north, 2 west"
std::string offset_in_words(Cell offset);

// "asleep", "about to strike"
std::string_view temper_in_words(const Creature& creature);

// "brother, 3 north, 2 west: 12 of 20, hunting"
std::string creature_line(const World& world, const Creature& creature);

Inspection inspect(const World& world, const Creature& creature);

// Those that the player sees, nearest first.
std::vector<Creature> creatures_in_sight(const World& world);

}  // namespace shadowlight
