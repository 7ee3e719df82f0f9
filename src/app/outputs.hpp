#pragma once

#include "app/command_line.hpp"

namespace shadowlight {

// Throws FileError if the command would destroy a file, or could not write one that it is asked for.
void check_outputs_of(const Invocation& invocation);

}  // namespace shadowlight
