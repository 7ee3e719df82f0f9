#include "app/new_game.hpp"
#include "app/sitting.hpp"
#include "app/stop_signal.hpp"
#include "app/subcommands.hpp"

namespace shadowlight {

void run_play(const PlayOptions& options) {
    Sitting sitting(options, new_game(options.game));
    catch_stop_signals();
    while (!is_asked_to_stop() && !sitting.is_over()) sitting.play_frame();
}

}  // namespace shadowlight
