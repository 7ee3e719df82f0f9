#pragma once

#include <optional>
#include <string>

#include "rules/world.hpp"

namespace shadowlight::rules {

// The rules take for granted that a world's parts agree: each index has its element, and each cell its tile. This
// says in words where one that they did not make falls short, or nothing if it is valid.
std::optional<std::string> validate_world(const World& world);

}  // namespace shadowlight::rules
