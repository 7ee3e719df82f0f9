#pragma once

#include <cstdint>

namespace shadowlight {

// Abandon asks before a game in progress is given up for a new one, and Leave before it is quit.
enum class Screen : std::uint8_t { Title, Play, Pause, Help, Journal, Brightness, Abandon, Leave, End };
enum class View : std::uint8_t { FirstPerson, Map };

}  // namespace shadowlight
