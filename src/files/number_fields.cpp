#include "files/number_fields.hpp"

#include "files/dice_text.hpp"

namespace shadowlight {

void describe(Entry& entry, Range& range, Range allowed) {
    auto& [least, most] = range;
    entry.field("least", least, allowed);
    entry.field("most", most, Range{least, allowed.most});
}

void describe(Entry& entry, DiceRoll& dice) {
    std::string text = dice.text();
    entry.text(text, kLongestKindName);
    if (!entry.is_reading()) return;
    const std::optional<DiceRoll> read = dice_from(text);
    if (!read) entry.refuse("must be dice, such as \"3+2d6\"");
    dice = *read;
}

}  // namespace shadowlight
