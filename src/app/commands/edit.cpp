#include "app/application.hpp"
#include "app/commands/commands.hpp"
#include "app/new_game.hpp"
#include "platform/paths.hpp"

namespace shadowlight::app {

void run_edit(const EditOptions& options) {
    // A broken file is refused before there is a window.
    editor::DraftFile first = options.file ? DraftFiles(platform::player_data_folder()).read_or_create(*options.file)
                                           : editor::DraftFile{editor::blank_map()};
    Application application(options.window, new_game(playable_or_fallback({})));
    application.edit(std::move(first));
    application.run_to_end();
}

}  // namespace shadowlight::app
