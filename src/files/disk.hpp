// The one thing that writing a file safely needs and the standard library lacks.
#pragma once

#include <filesystem>
#include <system_error>

namespace shadowlight {

// Waits until what was written to the file is on the disk, and so would outlast a power cut.
std::error_code sync_to_disk(const std::filesystem::path& path);

}  // namespace shadowlight
