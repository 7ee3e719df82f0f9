#pragma once

namespace shadowlight::platform {

// From now on SIGINT, SIGTERM and SIGHUP only set a flag, so that work is finished and everything is closed in
// order. A second SIGINT or SIGTERM ends the program at once.
void catch_stop_signals();
bool is_stop_requested();

}  // namespace shadowlight::platform
