#include "platform/signals.hpp"

#include <csignal>

namespace shadowlight::platform {
namespace {

volatile std::sig_atomic_t stop_requested = 0;

void request_stop(int signal) {
    stop_requested = 1;
#if defined(SIGHUP)
    if (signal == SIGHUP) return;  // one lost connection sends two: the shell's and the system's
#endif
    std::signal(signal, SIG_DFL);
}

}  // namespace

void catch_stop_signals() {
    std::signal(SIGINT, request_stop);
    std::signal(SIGTERM, request_stop);
#if defined(SIGHUP)
    // Its terminal has been closed, unless it was started to outlast that.
    if (std::signal(SIGHUP, request_stop) == SIG_IGN) std::signal(SIGHUP, SIG_IGN);
    std::signal(SIGPIPE, SIG_IGN);  // a lost display or reader is then an error, which leaves time to save
#endif
}

bool is_stop_requested() { return stop_requested != 0; }

}  // namespace shadowlight::platform
