#include <future>

#include "app/new_game.hpp"
#include "app/sitting.hpp"
#include "app/stop_signal.hpp"
#include "app/subcommands.hpp"
#include "cave/relief.hpp"

namespace shadowlight {

void run_play(const PlayOptions& asked) {
    PlayOptions options = asked;
    if (!options.skip_title && !options.game.load) options.game = playable_stand_in(options.game);
    Run run = new_players_run(options.game);
    // Opening the window takes about as long, on one core.
    const auto relief = std::async(std::launch::async, Relief::of, run.world().level().scenery);
    Sitting sitting(options, std::move(run));
    catch_stop_signals();
    while (!is_asked_to_stop() && !sitting.is_over()) sitting.play_frame();
    sitting.close();
}

}  // namespace shadowlight
