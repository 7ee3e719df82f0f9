// How creatures move: steering, collisions, and the order in which they act.
#pragma once

#include <functional>

#include "rules/world.hpp"

namespace shadowlight {

// Whether the creature could step that way.
using WayTest = std::function<bool(Direction)>;

// North, with nothing drawn, for a kind that has no use for one.
Direction first_course(const CreatureKind& kind, Random& random);

// Each gives the course for its next step, which may be as blocked as the last.
Direction course_held(const Creature& creature, Pursuit pursuit, const WayTest& can_go);
Direction course_roamed(Direction course, const WayTest& can_go, Random& random);

}  // namespace shadowlight
