// The player's steps, leaps and sprints, and what they open or pick up on the way.
#pragma once

#include "rules/command.hpp"
#include "rules/event.hpp"

namespace shadowlight::rules {

void stand_on(World& world, Cell cell);

// However the player has got there: they take what lies on it, and go on if it is an exit.
void enter_cell(World& world, Cell cell, Events& events);

// Turns the player and tries the step, with all that comes of it: a bump, an attack, a lock, an item, an exit.
Cost try_move(World& world, const Step& command, Events& events);

// The same, at a walk or a run. A run is a sprint that may bend: it makes as much noise, and as many tiles in two
// turns.
Cost take_step(World& world, const Step& command, Events& events);

// Leaps and sprints. Each has a function that says where it would end, for a view to show beforehand.

inline constexpr int kSprintSteps = 3;

// Exits and spikes are walked on to, so that a run never carries the player through one unawares.
bool can_run_on(levels::Tile tile);

std::optional<levels::LeapPath> leap_toward(const World& world, Direction direction);

// It stops short of anything that a step would not simply walk on to, and of exits. The player's own cell if it cannot
// begin.
Cell sprint_end(const World& world, Direction direction);

// A creature on the landing takes a blow, and is thrust aside. Free if there is no way over.
Cost take_leap(World& world, const Leap& command, Events& events);

// With no room to run, it is a plain step.
Cost take_sprint(World& world, const Sprint& command, Events& events);

}  // namespace shadowlight::rules
