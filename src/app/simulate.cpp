#include <cstdio>

#include "app/new_game.hpp"
#include "app/subcommands.hpp"
#include "files/state_line.hpp"

namespace shadowlight {

void run_simulate(const SimulateOptions& options) {
    check_keys(options.keys);  // before anything is printed
    Run run = new_run(options.game);
    const auto print_state = [&](const Events& events) { std::puts(state_line(run.world(), events).c_str()); };
    print_state({});
    play_keys(run, options.keys, print_state);
    keep_as_asked(run.snapshot(), options.keep);
}

}  // namespace shadowlight
