// All that is particular to an operating system.
#pragma once

#include <filesystem>

namespace shadowlight {

std::filesystem::path executable_path();

}  // namespace shadowlight
