// What the player has, and what they can do with it.
#pragma once

#include <optional>
#include <vector>

#include "rules/event.hpp"
#include "rules/world.hpp"

namespace shadowlight::rules {

using EffectTest = bool (*)(Effect);

// With an empty stack for each kind that has a place in the pack.
Inventory empty_inventory(const Mode& mode);

// How many are stacked: of one kind, or of all kinds with this effect.
int count_of(const Inventory& inventory, int kind);
int count_of(const Mode& mode, const Inventory& inventory, Effect effect);
inline int count_of(const World& world, Effect effect) { return count_of(world.mode, world.player.inventory, effect); }

// The stacks whose effect passes `test`, in their order. Relics are in the order found.
std::vector<Item> stacks_of(const Mode& mode, const Inventory& inventory, EffectTest test);
std::vector<Item> relics_of(const World& world);

void add_to_stack(Inventory& inventory, int kind, int count);
// Of the mode's first stacked kind with this effect, if it has one.
void gain(World& world, Effect effect, int count = 1);

// The kind of the first stack that is not empty, and whose effect passes `test`.
std::optional<int> first_stacked(const World& world, EffectTest test);
// Uses up one from the first such stack with this effect. False if there is none.
bool spend(World& world, Effect effect);

// Moves a defence, or a thing to throw, to the front of the pack.
void prefer(World& world, char sign, Events& events);

// Puts it where its kind is stored, or uses it at once. There must be room for it.
void receive(World& world, const Item& item, Events& events);
bool has_room_for(const World& world, const Item& item);

Cost handle(World& world, Handle command, Events& events);

}  // namespace shadowlight::rules
