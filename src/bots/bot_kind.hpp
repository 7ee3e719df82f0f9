#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace shadowlight::bots {

enum class BotKind : std::uint8_t { Fair, Hurried, Reckless, Random };
inline constexpr std::array<std::string_view, 4> kBotNames{"fair", "hurried", "reckless", "random"};

}  // namespace shadowlight::bots
