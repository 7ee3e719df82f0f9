// The one way that the player is hurt, that a creature dies, and that a game ends.
#pragma once

#include <optional>

#include "rules/event.hpp"
#include "rules/world.hpp"

namespace shadowlight::rules {

// By a creature, or else by the fixture that the player stands on. Armour has its share first.
void hurt_player(World& world, int harm, const std::optional<Creature>& creature, Events& events);

// However it dies, it is gone from the floor, leaves its loot and scores; and to kill the last floor's boss wins.
void kill_creature(World& world, CreatureId id, CreatureDied::How how, Events& events);

// Nothing happens if it has already ended.
void end_game(World& world, Ending ending, Events& events);

}  // namespace shadowlight::rules
