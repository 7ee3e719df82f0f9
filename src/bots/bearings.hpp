// A bot aims by 24 bearings, and weighs them all at once as the bits of a word.
#pragma once

#include <cstdlib>

#include "grid/grid.hpp"
#include "rules/command.hpp"
#include "rules/mode.hpp"

namespace shadowlight::bots {

inline constexpr int kBearingCount = 24;
inline constexpr int kDegreesPerBearing = 360 / kBearingCount;

// Bit n stands for the heading n * kDegreesPerBearing.
using Bearings = std::uint32_t;
inline constexpr Bearings kAllBearings = (1U << kBearingCount) - 1;

constexpr Bearings bearing_bit(int bearing) { return 1U << ((bearing + kBearingCount) % kBearingCount); }

// With the neighbours of each, `times` over.
constexpr Bearings widened(Bearings set, int times) {
    for (; times > 0; --times)
        set |= (set << 1U | set >> 1U | set << (kBearingCount - 1) | set >> (kBearingCount - 1)) & kAllBearings;
    return set;
}

constexpr Bearings narrowed(Bearings set, int times) { return ~widened(~set & kAllBearings, times) & kAllBearings; }

// All of `allowed` that can be turned to from `set` without leaving it.
constexpr Bearings spread_within(Bearings set, Bearings allowed) {
    for (int turn = 0; turn < kBearingCount; ++turn) set = widened(set & allowed, 1) & allowed;
    return set;
}

// The shorter way round, -180 to 179 degrees.
constexpr int degrees_between(int from, int to) { return (to - from + 540) % 360 - 180; }

inline int degrees_apart(int first, int second) { return std::abs(degrees_between(first, second)); }

// The whole heading that passes nearest to the middle of a tile this far off.
int heading_toward(Cell offset);

// The way that a step, a leap or a sprint leaves the player facing. Null for any other command.
int* heading_in(rules::Command& command);

// Where the beam falls, rock aside.
class BeamTable {
public:
    explicit BeamTable(rules::BeamRules beam);

    // The bearings on which it lights a cell this far from the player.
    Bearings lighting(Cell offset, bool lowered = false) const {
        return (lowered ? lowered_ : level_).value_or(offset + middle_, 0);
    }
    // Of those, the ones on which the cell is in its core.
    Bearings centring(Cell offset) const { return core_.value_or(offset + middle_, 0); }
    // Whether pointing it at the floor makes it any shorter.
    bool can_be_lowered() const { return can_be_lowered_; }

private:
    Cell middle_;
    Grid<Bearings> level_;
    Grid<Bearings> core_;
    Grid<Bearings> lowered_;
    bool can_be_lowered_;
};

}  // namespace shadowlight::bots
