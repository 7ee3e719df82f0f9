// What a level and a finished game score, and the high scores.
#pragma once

#include <vector>

#include "rules/world.hpp"

namespace shadowlight {

// The creatures of one kind that a level began with, by what has come of them.
struct Outcome {
    int kind = 0;  // index into Mode::creatures
    int evaded = 0;
    int hurt_you = 0;
    int slain = 0;
};

// A level's score for evasion, and how it comes about.
struct Reckoning {
    int level_number = 1;
    std::vector<Outcome> outcomes;  // in the mode's order
    int percent = 100;              // of the evaded creatures' points that is scored
    int points = 0;
};

// What the level would score if the player left it now.
Reckoning reckoning_of(const World& world);

}  // namespace shadowlight
