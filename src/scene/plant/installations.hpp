#pragma once

#include "cave/mesh.hpp"
#include "levels/level.hpp"

namespace shadowlight {

// Adds the parts that never move of whatever a plant has on this tile. Machinery has the rest.
void add_installation(const Level& level, Cell cell, std::uint64_t seed, Mesh& mesh);

// Differs whenever that would.
std::uint64_t signature_of_installation(const Level& level, Cell cell, std::uint64_t seed);

}  // namespace shadowlight
