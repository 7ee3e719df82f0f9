// Each subcommand has a file of its own. One that returns has succeeded; one that fails throws, and `main` reports it.
#pragma once

#include "app/cli/options.hpp"

namespace shadowlight::app {

void run_play(const PlayOptions& options);
void run_simulate(const SimulateOptions& options);
void run_map(const MapOptions& options);
void run_screenshot(const ScreenshotOptions& options);
void run_listen(const ListenOptions& options);
void run_timedemo(const TimedemoOptions& options);
void run_autoplay(const AutoplayOptions& options);
void run_replay(const ReplayOptions& options);
void run_edit(const EditOptions& options);

}  // namespace shadowlight::app
