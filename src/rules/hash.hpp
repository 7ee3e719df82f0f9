#pragma once

#include "rules/world.hpp"

namespace shadowlight::rules {

// A fingerprint of all the world's state, the same on every platform. The mode counts by its name and difficulty.
std::uint64_t hash_of(const World& world);

}  // namespace shadowlight::rules
