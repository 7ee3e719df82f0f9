// What the interface is showing, and what it reads from the game each frame.
#pragma once

#include <cstdint>

namespace shadowlight {

// The pages that the rest of the game tells apart.
enum class Screen : std::uint8_t { Title, Play, Pause, Help, Journal, Inventory, Creatures, End, Other };
enum class View : std::uint8_t { FirstPerson, Map };

}  // namespace shadowlight
