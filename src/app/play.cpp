#include <future>

#include "app/new_game.hpp"
#include "app/own_work.hpp"
#include "app/paths.hpp"
#include "app/sitting.hpp"
#include "app/subcommands.hpp"
#include "app/terminal_sitting.hpp"
#include "cave/relief.hpp"

namespace shadowlight {

void run_play(const PlayOptions& options) {
    PlayOptions playable = options;
    if (!options.skip_title && !options.game.load) playable.game = playable_stand_in(options.game);
    Run run = new_players_run(OwnWork(player_data_folder()).with_rooms(playable.game));
    if (options.view == ViewChoice::Terminal || options.plain_text || options.rulers)
        return play_in_terminal(playable, std::move(run));
    // Opening the window takes about as long, on one core.
    const auto relief = std::async(std::launch::async, Relief::of, run.world().level().scenery);
    Sitting sitting(playable, std::move(run));
    sitting.play_to_end();
}

}  // namespace shadowlight
