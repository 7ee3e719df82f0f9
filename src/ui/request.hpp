#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "audio/soundscape.hpp"
#include "levels/level.hpp"
#include "rules/command.hpp"

namespace shadowlight::ui {

// What the player has asked for through a menu, and the interface cannot do by itself.
struct NewGame {  // answered with Interface::begin_game
    std::string mode;
    std::string difficulty;
    std::optional<std::uint64_t> seed;  // a fresh one if empty
    bool is_daily = false;              // the seed is the date
    std::filesystem::path map;          // one of the player's own, unless it is empty
};

// clang-format off
struct ContinueGame { std::string id; };  // likewise; the latest, if the id is empty
struct LeaveGame {};     // answered with Interface::show_title; an unfinished game is kept
struct AbandonGame {};   // likewise, but it is not
struct ListGames {};     // answered in MenuModel::unfinished
struct DeleteGame { std::string id; };  // likewise
struct GiveCommand { rules::Command command; };  // one that takes a turn comes with the menus closed
struct SetScoreName { std::string name; };
struct TakeScreenshot {};
struct Quit {};
struct SettingsChanged {};  // and worth saving; they were in effect as soon as they changed
struct PlayMenuSound { audio::MenuSound sound; };
struct ReplayTape { std::string relic; };  // the name of its kind
struct OpenEditor {};
struct StartPlaytest {};  // LeaveGame then leads back to the editor
// clang-format on

using Request =
    std::variant<NewGame, ContinueGame, LeaveGame, AbandonGame, ListGames, DeleteGame, GiveCommand, SetScoreName,
                 TakeScreenshot, Quit, SettingsChanged, PlayMenuSound, ReplayTape, OpenEditor, StartPlaytest>;
using Requests = std::vector<Request>;

}  // namespace shadowlight::ui
