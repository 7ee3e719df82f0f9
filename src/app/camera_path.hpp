#pragma once

#include <filesystem>
#include <vector>

#include "app/options.hpp"

namespace shadowlight {

// A file with X Z YAW PITCH on each line. Blank lines, and all after a #, are skipped. Throws FileError.
std::vector<Viewpoint> read_camera_path(const std::filesystem::path& path);

}  // namespace shadowlight
