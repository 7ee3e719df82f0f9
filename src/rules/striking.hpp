#pragma once

#include "rules/command.hpp"
#include "rules/event.hpp"

namespace shadowlight {

// Of the three tiles ahead, the one nearest the heading that has a creature on it; or else a seam; or nothing.
std::optional<Cell> strike_target(const World& world);

// A swing at the air takes its turn too.
Cost strike_ahead(World& world, Events& events);

}  // namespace shadowlight
