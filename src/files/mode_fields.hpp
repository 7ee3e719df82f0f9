#pragma once

#include "files/entry.hpp"
#include "rules/mode.hpp"

namespace shadowlight {

// A mode's data as saves and replays carry it, with nothing left to look up in assets/modes/.
void describe(Entry& entry, Mode& mode);

}  // namespace shadowlight
