#pragma once

#include <functional>

#include "levels/plant/room_pattern.hpp"

namespace shadowlight {

// Deals patterns so that one plant shows as many of the templates as it can. The patterns must outlive it.
class PatternDeck {
public:
    PatternDeck(const std::vector<RoomPattern>& patterns, std::size_t templates)
        : patterns_(patterns), uses_(templates) {}

    // Of those that fit, one of the least used, and the player's before the game's. Null if none fits.
    const RoomPattern* draw(Random& random, const std::function<bool(const RoomPattern&)>& fits);

private:
    const std::vector<RoomPattern>& patterns_;
    std::vector<int> uses_;  // of each template
};

}  // namespace shadowlight
