#include "files/names.hpp"

#include "files/text.hpp"

namespace shadowlight::files {

std::optional<DiceRoll> parse_dice(std::string_view text) {
    const std::size_t d = text.find('d');
    const bool has_dice = d != std::string_view::npos;
    const std::size_t plus = text.substr(0, d).rfind('+');
    const bool has_base = !has_dice || plus != std::string_view::npos;
    const std::size_t count_at = has_base ? plus + 1 : 0;

    const std::optional<int> base = has_base ? parse_int(text.substr(0, has_dice ? plus : d)) : 0;
    const std::optional<int> count = has_dice ? parse_int(text.substr(count_at, d - count_at)) : 0;
    const std::optional<int> sides = has_dice ? parse_int(text.substr(d + 1)) : 0;
    if (!base || !count || !sides) return std::nullopt;
    const bool fits = Range{-kMaxRoll, kMaxRoll}.contains(*base) && Range{0, kMaxDice}.contains(*count) &&
                      Range{0, kMaxRoll}.contains(*sides);
    return fits ? std::optional(DiceRoll{*base, *count, *sides}) : std::nullopt;
}

}  // namespace shadowlight::files
