#pragma once

#include <span>

#include "scene/easing.hpp"
#include "scene/stage.hpp"

namespace shadowlight {

// A chest faces the way in which the cave runs furthest.
float bearing_of_chest(const Level& level, Cell chest);

// The chests' lids, and the amulet that rises from one to the player's hand.
class Chests {
public:
    void rattle(Cell chest) { rattled_ = {chest, 0.0F}; }
    void open(Cell chest) { opened_ = {chest, 0.0F}; }
    void advance(float seconds);
    void put_on(Stage& stage, std::span<const Cell> tiles) const;

private:
    struct Touch {
        Cell chest;
        float seconds = kLongAgo;

        float since(Cell cell) const { return cell == chest ? seconds : kLongAgo; }
    };

    void put_amulet_on(Stage& stage) const;

    Touch rattled_;
    Touch opened_;
};

}  // namespace shadowlight
