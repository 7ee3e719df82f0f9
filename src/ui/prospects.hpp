// What the player could do next in a plant, and what is about to be done to them, for any view to show.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "rules/world.hpp"
#include "settings/action.hpp"

namespace shadowlight {

struct Prospect {
    std::string words;
    std::optional<Action> action;  // Leap, or a step by the compass; nothing if it cannot be done
};

// Of the chasm that begins beside the player.
Prospect prospect_of_leap(const World& world, Direction way);

// Of the fixture beside the player that is nearest to the bearing, if it is no more than `widest` degrees off it.
std::optional<Prospect> prospect_of_fixture(const World& world, float bearing, float widest);

// The tiles that a creature has taken aim along, nearest first. Empty unless it shoots next turn.
std::vector<Cell> line_of_fire(const World& world, const Creature& creature);

// "1 of 3 generators", or what to do once all those run.
std::string errand_in_plant(const World& world);

// The room that the player is in, or at a door of.
const Bay* room_of_player(const World& world);

}  // namespace shadowlight
