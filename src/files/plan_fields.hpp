#pragma once

#include "files/entry.hpp"
#include "levels/plan.hpp"

namespace shadowlight {

// A level's plan, as saves and replays carry it.
void describe(Entry& entry, LevelPlan& plan);

}  // namespace shadowlight
