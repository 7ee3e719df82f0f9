#pragma once

#include <cstdlib>

#include "files/state_line.hpp"
#include "rules/perception.hpp"
#include "rules/soundness.hpp"
#include "rules/step.hpp"

namespace shadowlight {

// Whatever a reader lets through must be safe to play, and stay sound.
inline void play_short_game(World world) {
    const auto play = [&](const Command& command) {
        state_line(world, step(world, command));
        perceive(world);
        if (flaw_in(world)) std::abort();
    };
    for (const Direction direction : {Direction::East, Direction::East, Direction::SouthWest, Direction::North})
        play(Step{direction, heading_of(direction)});
    for (const Command& command : std::array<Command, 10>{Look{200}, Wait{}, DimLight{}, Crank{}, Shoot{}, Prefer{'s'},
                                                          Handle{Verb::Use, 0}, Handle{Verb::Wear, 0}, Climb{}, Wait{}})
        play(command);
    for (const Command& command : std::array<Command, 5>{Craft{'f'}, Leap{Direction::East, 90}, Strike{},
                                                         Sprint{Direction::West, 270}, Prefer{'x'}})
        play(command);
}

}  // namespace shadowlight
