#include <cstdio>

#include "app/application.hpp"
#include "app/commands/commands.hpp"
#include "files/json_reports.hpp"
#include "session/replay_cursor.hpp"

namespace shadowlight::app {

void run_replay(const ReplayOptions& options) {
    files::Replay replay = files::read_replay(options.file);
    if (options.verify) {
        const session::ReplayEnd end = session::verify_replay(std::move(replay), options.file);
        std::puts(files::state_line(end.world, end.events).c_str());
        return;
    }
    Application application(options.window, *replay.start);
    application.watch(session::ReplayCursor(std::move(replay), options.file));
    application.run_to_end();
}

}  // namespace shadowlight::app
