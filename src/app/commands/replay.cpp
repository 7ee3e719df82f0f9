#include <algorithm>
#include <cstdio>

#include "app/application.hpp"
#include "app/commands/commands.hpp"
#include "files/json_reports.hpp"
#include "session/replay_cursor.hpp"

namespace shadowlight::app {

void run_replay(const ReplayOptions& options) {
    files::Replay replay = files::read_replay(options.file);
    if (options.verify) {
        const bool has_hashes =
            std::ranges::any_of(replay.moves, [](const auto& move) { return move.hash.has_value(); });
        if (!has_hashes && !replay.moves.empty())
            std::fputs("shadowlight: its hashes were not checked: it has none that this version can compare.\n",
                       stderr);
        const session::ReplayEnd end = session::verify_replay(std::move(replay), options.file);
        std::puts(files::state_line(end.world, end.events).c_str());
        return;
    }
    Application application(options.window, *replay.start);
    application.watch(session::ReplayCursor(std::move(replay), options.file));
    application.run_to_end();
}

}  // namespace shadowlight::app
