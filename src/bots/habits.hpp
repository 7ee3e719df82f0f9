// The fair bot's policy, and what it takes things to be worth.
#pragma once

#include "rules/world.hpp"

namespace shadowlight {

// How the fair bot plays. The defaults are its best; the rest are there to measure what each part of the game is worth.
struct Habits {
    std::optional<Light> shunned_light;  // a setting that it never chooses
    bool cranks = true;
    bool listens = true;
    std::optional<Light> flicks_to;  // with nothing hunting it, has this setting on every other turn
    bool camps = false;              // when hurt and alone, stands cranking and healing
    bool walks_backward = false;     // faces away from every step

    bool allows(Light light) const { return light != shunned_light; }
};

}  // namespace shadowlight
