#pragma once

#include <string>
#include <variant>
#include <vector>

#include "app/options.hpp"

namespace shadowlight {

// What --help and --version ask for.
struct PrintText {
    std::string text;
};

using Invocation = std::variant<PrintText, PlayOptions, SimulateOptions, MapOptions, ScreenshotOptions, ListenOptions,
                                TimedemoOptions, AutoplayOptions, ReplayOptions, EditOptions>;

// `arguments` does not include the program's name. Throws UsageError.
Invocation parse_command_line(std::vector<std::string> arguments);

}  // namespace shadowlight
