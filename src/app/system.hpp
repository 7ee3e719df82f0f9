// All that is particular to an operating system.
#pragma once

#include <filesystem>

namespace shadowlight {

std::filesystem::path executable_path();

bool is_stderr_a_terminal();

}  // namespace shadowlight
