#pragma once

#include <vector>

#include "scene/stage.hpp"

namespace shadowlight {

// Variants of a render list that together show every kind of thing that a level may come to show. A driver compiles a
// shader when it first draws with it, and that must not be the moment at which a creature appears.
std::vector<Stage> rehearsals_of(const Stage& stage);

}  // namespace shadowlight
