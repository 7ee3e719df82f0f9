// Leaps and sprints. Each has a function that says where it would end, for a view to show beforehand.
#pragma once

#include "rules/command.hpp"
#include "rules/event.hpp"

namespace shadowlight {

inline constexpr int kSprintSteps = 3;

std::optional<LeapPath> leap_toward(const World& world, Direction direction);

// It stops short of anything that a step would not simply walk on to, and of exits. The player's own cell if it cannot
// begin.
Cell sprint_end(const World& world, Direction direction);

// A creature on the landing takes a blow, and is thrust aside. Free if there is no way over.
Cost take_leap(World& world, const Leap& command, Events& events);

// With no room to run, it is a plain step.
Cost take_sprint(World& world, const Sprint& command, Events& events);

}  // namespace shadowlight
