#include <cstdio>

#include "app/sitting.hpp"
#include "app/subcommands.hpp"
#include "files/state_line.hpp"
#include "run/replay_cursor.hpp"

namespace shadowlight {

void run_replay(const ReplayOptions& options) {
    Replay replay = read_replay(options.file);
    if (options.verify) {
        const ReplayEnd end = verify_replay(std::move(replay), options.file);
        std::puts(state_line(end.world, end.events).c_str());
        return;
    }
    Sitting sitting(options.window, *replay.start);
    sitting.watch(ReplayCursor(std::move(replay), options.file));
    sitting.play_to_end();
}

}  // namespace shadowlight
