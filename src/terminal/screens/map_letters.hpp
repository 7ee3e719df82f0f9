// The glyph for each thing on the map. Colour only repeats what the character says.
#pragma once

#include "rules/world.hpp"
#include "terminal/print.hpp"
#include "ui/contents.hpp"

namespace shadowlight {

enum class Visibility : std::uint8_t { Unknown, Remembered, Seen, Lit, Lamplit };

inline constexpr Letter kPlayerLetter{U'@', {.bold = true, .reversed = true}};
inline constexpr Letter kNoiseLetter{U'~', {.hue = LetterHue::Magenta, .bold = true}};
inline constexpr Letter kFlareLetter{U'i', kAlarmingLetters};

Letter letter_of_tile(const World& world, Cell cell, Visibility visibility);
Letter letter_of_item(const Item& item);
// As it lies: with others, it is drawn as a pile.
Letter letter_of_object(const ObjectKind& kind, bool is_in_pile);
Letter letter_of_creature(const Mode& mode, const Creature& creature);
Letter letter_of_heading(Direction heading);
Letter letter_of_line_of_fire(Direction course);

struct LetterMeaning {
    Letter letter;
    std::string meaning;
};

// Those that such a game has need of.
std::vector<LetterMeaning> letters_in(const Mode& mode, const Contents& contents);

}  // namespace shadowlight
