#pragma once

#include <string>
#include <variant>
#include <vector>

#include "app/cli/options.hpp"

namespace shadowlight::app {

// What --help and --version ask for.
struct PrintText {
    std::string text;
};

using Invocation = std::variant<PrintText, PlayOptions, SimulateOptions, MapOptions, ScreenshotOptions, ListenOptions,
                                TimedemoOptions, AutoplayOptions, ReplayOptions, EditOptions>;

// `arguments` does not include the program's name. Throws UsageError.
Invocation parse_command_line(std::vector<std::string> arguments);

// Throws FileError if the command would destroy a file, or could not write one that it is asked for.
void validate_outputs_of(const Invocation& invocation);

}  // namespace shadowlight::app
