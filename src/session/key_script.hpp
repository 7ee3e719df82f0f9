#pragma once

#include <string_view>
#include <vector>

#include "rules/command.hpp"

namespace shadowlight::session {

// One key of a written game:
//   q w e a d z x c  step NW N NE W E SW S SE and face that way; in capitals, step without turning
//   s + -            cycle, brighten, dim the light
//   . r f            wait, crank, shoot
//   < >              take a stair up, or down
//   [VERB N]         wear, remove, drop, destroy, use or take what is in slot N
//   pX               put first the defence whose map sign is X
//   (N)              look N degrees clockwise; (-N) anticlockwise
struct ScriptKey {
    rules::Command command;
    bool keeps_heading = false;

    // The command that it stands for when the player faces `heading`.
    rules::Command command_at(int heading) const;
};

// Spaces and line ends between keys are skipped. Throws std::invalid_argument, with a message for the player.
std::vector<ScriptKey> parse_keys(std::string_view keys);

}  // namespace shadowlight::session
