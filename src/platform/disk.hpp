// What writing a file safely needs and the standard library lacks.
#pragma once

#include <cstdio>
#include <filesystem>
#include <system_error>

namespace shadowlight::platform {

// Waits until what was written to the file is on the disk, and so would outlast a power cut.
std::error_code sync_to_disk(const std::filesystem::path& path);

// Why this user may not write to the file or in the folder; no error if they may.
std::error_code write_access(const std::filesystem::path& path);

// A stream that shares the descriptor's position. Null, with errno set, if it is not open for writing.
std::FILE* open_descriptor(int descriptor);

}  // namespace shadowlight::platform
