#include <cstdio>

#include "app/commands/commands.hpp"
#include "app/new_game.hpp"
#include "files/json_reports.hpp"

namespace shadowlight::app {

void run_simulate(const SimulateOptions& options) {
    validate_keys(options.keys);  // before anything is printed
    session::Session session = new_session(options.game);
    const auto print_state = [&](const rules::Events& events) {
        std::puts(files::state_line(session.world(), events).c_str());
    };
    print_state({});
    play_keys(session, options.keys, print_state);
    write_save_and_replay(session.snapshot(), options.keep);
}

}  // namespace shadowlight::app
