#include <csignal>

#include "app/new_game.hpp"
#include "app/sitting.hpp"
#include "app/subcommands.hpp"

namespace shadowlight {
namespace {

volatile std::sig_atomic_t asked_to_stop = 0;

// The frame in hand is finished and everything is closed in order. A second signal is not so patient.
void ask_to_stop(int signal) {
    asked_to_stop = 1;
    std::signal(signal, SIG_DFL);
}

}  // namespace

void run_play(const PlayOptions& options) {
    Sitting sitting(options, new_game(options.game));
    std::signal(SIGINT, ask_to_stop);
    std::signal(SIGTERM, ask_to_stop);
    while (asked_to_stop == 0 && !sitting.is_over()) sitting.play_frame();
}

}  // namespace shadowlight
