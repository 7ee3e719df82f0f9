#include "files/dice_text.hpp"

#include "files/words.hpp"

namespace shadowlight {

std::optional<DiceRoll> dice_from(std::string_view text) {
    const std::size_t d = text.find('d');
    const bool has_dice = d != std::string_view::npos;
    const std::size_t plus = text.substr(0, d).rfind('+');
    const bool has_base = !has_dice || plus != std::string_view::npos;
    const std::size_t count_at = has_base ? plus + 1 : 0;

    const std::optional<int> base = has_base ? whole_number(text.substr(0, has_dice ? plus : d)) : 0;
    const std::optional<int> count = has_dice ? whole_number(text.substr(count_at, d - count_at)) : 0;
    const std::optional<int> sides = has_dice ? whole_number(text.substr(d + 1)) : 0;
    if (!base || !count || !sides) return std::nullopt;
    const bool fits = Range{-kGreatestRoll, kGreatestRoll}.contains(*base) && Range{0, kMostDice}.contains(*count) &&
                      Range{0, kGreatestRoll}.contains(*sides);
    return fits ? std::optional(DiceRoll{*base, *count, *sides}) : std::nullopt;
}

}  // namespace shadowlight
