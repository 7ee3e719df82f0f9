#pragma once

#include <string>
#include <variant>
#include <vector>

#include "levels/level.hpp"
#include "scene/sound/soundscape.hpp"

namespace shadowlight {

// What the player has asked for through a menu, and the interface cannot do by itself.
// clang-format off
struct NewGame { std::string difficulty; };  // answered with Interface::begin_game
struct Quit {};
struct SettingsChanged {};  // and worth saving; they were in effect as soon as they changed
struct PlayMenuSound { MenuSound sound; };
struct ReplayTape { Relic relic; };
// clang-format on

using Request = std::variant<NewGame, Quit, SettingsChanged, PlayMenuSound, ReplayTape>;
using Requests = std::vector<Request>;

}  // namespace shadowlight
