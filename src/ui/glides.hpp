#pragma once

#include <map>

#include "rules/event.hpp"
#include "ui/draw/plane.hpp"

namespace shadowlight {

// Moves whatever is drawn of a creature smoothly from tile to tile.
class Glides {
public:
    void present(const Event& event);
    void advance(float seconds);
    void settle() { lags_.clear(); }

    // In tiles.
    Point place_of(const Creature& creature) const;

private:
    std::map<CreatureId, Point> lags_;  // from its tile to where each moving creature is drawn
};

}  // namespace shadowlight
