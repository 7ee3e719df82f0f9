#include "app/stop_signal.hpp"

#include <csignal>

namespace shadowlight {
namespace {

volatile std::sig_atomic_t asked_to_stop = 0;

void ask_to_stop(int signal) {
    asked_to_stop = 1;
#if defined(SIGHUP)
    if (signal == SIGHUP) return;  // one lost connection sends two: the shell's and the system's
#endif
    std::signal(signal, SIG_DFL);
}

}  // namespace

void catch_stop_signals() {
    std::signal(SIGINT, ask_to_stop);
    std::signal(SIGTERM, ask_to_stop);
#if defined(SIGHUP)
    // Its terminal has been closed, unless it was started to outlast that.
    if (std::signal(SIGHUP, ask_to_stop) == SIG_IGN) std::signal(SIGHUP, SIG_IGN);
    std::signal(SIGPIPE, SIG_IGN);  // a lost display or reader is then an error, which leaves time to save
#endif
}

bool is_asked_to_stop() { return asked_to_stop != 0; }

}  // namespace shadowlight
