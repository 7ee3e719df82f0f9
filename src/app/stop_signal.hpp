#pragma once

namespace shadowlight {

// From now on SIGINT, SIGTERM and SIGHUP only ask, so that the work in hand is finished and everything is closed in
// order. A second SIGINT or SIGTERM is not so patient.
void catch_stop_signals();
bool is_asked_to_stop();

}  // namespace shadowlight
