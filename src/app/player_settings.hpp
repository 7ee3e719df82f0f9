#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "app/cli/options.hpp"

namespace shadowlight::app {

// The settings of one launch: those of the player's file, under those of the command line, which are never saved.
// No problem with the file stops the game.
class PlayerSettings {
public:
    // Writes the file if there is none, so that there is one to edit.
    PlayerSettings(std::filesystem::path file, const PlayOptions& options);

    settings::Settings& current() { return current_; }
    // Writes whatever has changed since the last time.
    void save();
    // What the player should be told. Each notice is given once.
    std::vector<std::string> take_notices();

private:
    std::filesystem::path file_;
    settings::Settings current_;
    settings::Settings saved_;
    std::vector<std::string> notices_;
};

}  // namespace shadowlight::app
