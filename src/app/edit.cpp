#include "app/new_game.hpp"
#include "app/paths.hpp"
#include "app/sitting.hpp"
#include "app/subcommands.hpp"

namespace shadowlight {

void run_edit(const EditOptions& options) {
    // A broken file is refused before there is a window.
    FiledDraft first =
        options.file ? DraftShelf(player_data_folder()).read_or_begin(*options.file) : FiledDraft{blank_map()};
    Sitting sitting(options.window, new_game(playable_stand_in({})));
    sitting.edit(std::move(first));
    sitting.play_to_end();
}

}  // namespace shadowlight
