// What is said of creatures: the words in their folders, and what follows from their numbers.
#pragma once

#include <string>

#include "content/words/words.hpp"
#include "rules/world.hpp"
#include "ui/text/inspection.hpp"

namespace shadowlight::ui {

// "brother", "the brother" and "a brother". A unique one's own name takes no article.
std::string creature_name(const rules::CreatureKind& kind);
std::string the_creature(const rules::CreatureKind& kind);
std::string a_creature(const rules::CreatureKind& kind);

// The one that its definition gives, or else the one in its folder's words. It may be empty.
std::string description_of(const rules::CreatureKind& kind);

// The sentence for a key such as "creature.strikes": the kind's own, or else its shape's, or else one that suits
// anything. {the_creature} and {a_creature} are filled in, besides the arguments.
std::string creature_message(const rules::CreatureKind& kind, std::string_view key, content::Arguments arguments = {});
// The same, of one whose name the player has yet to learn.
std::string unnamed_creature_message(const rules::CreatureKind& kind, std::string_view key,
                                     content::Arguments arguments = {});

// How it moves and fights, and what it leaves, a sentence for each. Empty for one that has no ways of its own.
std::string behaviour_text(const rules::Mode& mode, const rules::CreatureKind& kind);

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
