#pragma once

#include "rules/perception.hpp"
#include "terminal/print.hpp"
#include "ui/contents.hpp"

namespace shadowlight {

// The HUD: the meters and the heading on its first line, and under them all else that this game counts.
// That takes a second line, and more only if it must. `reminder` goes at the end, if there is room for it.
Print print_status(const World& world, const Perception& perception, const Contents& contents, bool holds_beam,
                   std::string_view reminder, int columns);

}  // namespace shadowlight
