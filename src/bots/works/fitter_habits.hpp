// All that the works bot decides a turn by: its policy, its supplies and what it senses.
#pragma once

namespace shadowlight {

// Each can be taken away, to show what it is worth.
struct FitterHabits {
    bool evades = true;
    bool listens = true;
    bool stares = true;   // at what shuns the light
    bool fights = true;   // more than what stands in its way
    bool gathers = true;  // more than fuses need
    bool throws = true;
    bool sprints = true;
    bool uses_switches = true;
    bool dazzles = false;  // the light is always on high
};

inline constexpr FitterHabits kRecklessFitter{
    .evades = false, .listens = false, .uses_switches = false, .dazzles = true};

}  // namespace shadowlight
