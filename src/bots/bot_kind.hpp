#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace shadowlight::bots {

enum class BotKind : std::uint8_t { Fair, Reckless, Random };
inline constexpr std::array<std::string_view, 3> kBotNames{"fair", "reckless", "random"};

}  // namespace shadowlight::bots
