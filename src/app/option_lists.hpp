// The options that each subcommand takes. Parsing fills in the struct that is given, which must outlive it.
#pragma once

#include <CLI/CLI.hpp>

#include "app/options.hpp"

namespace shadowlight {

// The help's heading over the options that choose a game.
inline constexpr const char* kGameGroup = "Which game";

void add_game_options(CLI::App& app, GameOptions& game);

void declare_options(CLI::App& app, PlayOptions& options);
void declare_options(CLI::App& app, SimulateOptions& options);
void declare_options(CLI::App& app, EditOptions& options);
void declare_options(CLI::App& app, ReplayOptions& options);
void declare_options(CLI::App& app, MapOptions& options);
void declare_options(CLI::App& app, ScreenshotOptions& options);
void declare_options(CLI::App& app, ListenOptions& options);
void declare_options(CLI::App& app, TimedemoOptions& options);
void declare_options(CLI::App& app, AutoplayOptions& options);

}  // namespace shadowlight
