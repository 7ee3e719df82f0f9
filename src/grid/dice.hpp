#pragma once

#include <algorithm>
#include <string>

#include "grid/random.hpp"

namespace shadowlight {

// No roll is further from 0 than this, so that a sum of a few cannot overflow.
inline constexpr int kGreatestRoll = 1'000'000;
inline constexpr int kMostDice = 1000;

// `base`, and `count` rolls of 1 to `sides`. Dice without sides add nothing.
struct DiceRoll {
    int base = 0;
    int count = 0;
    int sides = 0;

    friend constexpr bool operator==(DiceRoll, DiceRoll) = default;

    constexpr int least() const { return bounded(base + (sides > 0 ? count : 0)); }
    constexpr int most() const { return bounded(base + count * sides); }
    constexpr int mean() const { return (least() + most()) / 2; }

    constexpr int roll(Random& random) const {
        if (least() == most()) return least();  // with no draw, however it is spelt
        int sum = base;
        for (int die = 0; die < count; ++die) sum += random.between(1, sides);
        return bounded(sum);
    }

    // As short as it can be: "3+2d6", "2d6" or "3".
    std::string text() const {
        if (least() == most()) return std::to_string(least());
        return (base == 0 ? "" : std::to_string(base) + '+') + std::to_string(count) + 'd' + std::to_string(sides);
    }

private:
    static constexpr int bounded(int sum) { return std::clamp(sum, -kGreatestRoll, kGreatestRoll); }
};

}  // namespace shadowlight
