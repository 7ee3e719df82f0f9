#pragma once

#include <functional>

namespace shadowlight::app {

// Calls `run` with the stop signals caught, and then `save`, however `run` ends: by returning, by throwing, or by a
// library calling exit(), as Xlib does when the display has gone.
void run_and_save(const std::function<void()>& run, const std::function<void()>& save);

}  // namespace shadowlight::app
