#include <cstdio>

#include "app/subcommands.hpp"
#include "files/state_line.hpp"
#include "run/replay_cursor.hpp"

namespace shadowlight {

void run_replay(const ReplayOptions& options) {
    const ReplayEnd end = verify_replay(read_replay(options.file), options.file);
    std::puts(state_line(end.world, end.events).c_str());
}

}  // namespace shadowlight
