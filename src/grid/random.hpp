// Random numbers, and dice.
#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <utility>

namespace shadowlight {
inline namespace grid {

// SplitMix64's finaliser: nearby inputs give unrelated outputs.
constexpr std::uint64_t mix_bits(std::uint64_t value) {
    value = (value ^ (value >> 30U)) * 0xbf58476d1ce4e5b9ULL;
    value = (value ^ (value >> 27U)) * 0x94d049bb133111ebULL;
    return value ^ (value >> 31U);
}

// Whole numbers from `least` to `most`, both included.
struct Range {
    int least = 0;
    int most = 0;

    constexpr bool contains(int value) const { return value >= least && value <= most; }
};

// SplitMix64. The standard distributions differ between libraries, so a seed would not name one game everywhere.
class Random {
public:
    constexpr Random() = default;
    constexpr explicit Random(std::uint64_t state) : state_(state) {}

    // One of many independent sequences from one seed.
    static constexpr Random stream(std::uint64_t seed, std::uint64_t number) {
        return Random(mix_bits(mix_bits(seed + kIncrement) + number));
    }

    constexpr std::uint64_t next() { return mix_bits(state_ += kIncrement); }

    // 0 to `count` - 1.
    constexpr int below(int count) {
        return static_cast<int>(((next() >> 32U) * static_cast<std::uint64_t>(count)) >> 32U);
    }
    // `low` to `high`, both included.
    constexpr int between(int low, int high) { return low + below(high - low + 1); }
    constexpr int within(Range range) { return between(range.least, range.most); }
    constexpr bool chance(int times, int out_of) { return below(out_of) < times; }

    // `choices` must not be empty.
    template <typename List>
    constexpr auto pick(const List& choices) {
        return choices[below(static_cast<int>(choices.size()))];
    }

    template <typename List>
    constexpr void shuffle(List& list) {
        for (int count = static_cast<int>(list.size()); count > 1; --count)
            std::swap(list[count - 1], list[below(count)]);
    }

    constexpr std::uint64_t state() const { return state_; }

private:
    static constexpr std::uint64_t kIncrement = 0x9e3779b97f4a7c15ULL;
    std::uint64_t state_ = 0;
};

// No roll is further from 0 than this, so that a sum of a few cannot overflow.
inline constexpr int kMaxRoll = 1'000'000;
inline constexpr int kMaxDice = 1000;

// `base`, and `count` rolls of 1 to `sides`. Dice without sides add nothing.
struct DiceRoll {
    int base = 0;
    int count = 0;
    int sides = 0;

    friend constexpr bool operator==(DiceRoll, DiceRoll) = default;

    constexpr int least() const { return clamp_roll(base + (sides > 0 ? count : 0)); }
    constexpr int most() const { return clamp_roll(base + count * sides); }
    constexpr int mean() const { return (least() + most()) / 2; }

    constexpr int roll(Random& random) const {
        if (least() == most()) return least();  // with no draw, however it is spelt
        int sum = base;
        for (int die = 0; die < count; ++die) sum += random.between(1, sides);
        return clamp_roll(sum);
    }

    // As short as it can be: "3+2d6", "2d6" or "3".
    std::string text() const {
        if (least() == most()) return std::to_string(least());
        return (base == 0 ? "" : std::to_string(base) + '+') + std::to_string(count) + 'd' + std::to_string(sides);
    }

private:
    static constexpr int clamp_roll(int sum) { return std::clamp(sum, -kMaxRoll, kMaxRoll); }
};

}  // namespace grid
}  // namespace shadowlight
