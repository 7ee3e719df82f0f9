#pragma once

#include <cstdlib>

#include "files/json_reports.hpp"
#include "rules/player/perception.hpp"
#include "rules/step.hpp"
#include "rules/validate.hpp"

namespace shadowlight {

// Whatever a reader lets through must be safe to play, and stay sound.
inline void play_short_game(rules::World world) {
    const auto play = [&](const rules::Command& command) {
        files::state_line(world, rules::step(world, command));
        rules::perceive(world);
        if (rules::validate_world(world)) std::abort();
    };
    for (const Direction direction : {Direction::East, Direction::East, Direction::SouthWest, Direction::North})
        play(rules::Step{direction, heading_of(direction)});
    for (const rules::Command& command : std::array<rules::Command, 10>{
             rules::Look{200}, rules::Wait{}, rules::DimLight{}, rules::Crank{}, rules::Shoot{}, rules::Prefer{'s'},
             rules::Handle{rules::Verb::Use, 0}, rules::Handle{rules::Verb::Wear, 0}, rules::Climb{}, rules::Wait{}})
        play(command);
    for (const rules::Command& command :
         std::array<rules::Command, 5>{rules::Craft{'f'}, rules::Leap{Direction::East, 90}, rules::Strike{},
                                       rules::Sprint{Direction::West, 270}, rules::Prefer{'x'}})
        play(command);
}

}  // namespace shadowlight
