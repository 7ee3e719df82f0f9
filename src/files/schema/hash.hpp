#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "rules/world.hpp"

namespace shadowlight::files {

// A fingerprint of all that a save holds of the world, the same on every platform. The mode counts by its name and
// difficulty, and a route by its length and its latest steps, so that a long game costs no more than a short one.
std::uint64_t hash_of(const rules::World& world);

// FNV-1a, under which no change to one byte goes unnoticed.
std::uint64_t checksum_of(std::string_view bytes);

// Sixteen digits.
std::string to_hex(std::uint64_t value);
std::optional<std::uint64_t> from_hex(std::string_view digits);

}  // namespace shadowlight::files
