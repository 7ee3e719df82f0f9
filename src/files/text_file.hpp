#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "files/file_error.hpp"

namespace shadowlight {

// The file as it is. Throws FileError.
std::string read_bytes(const std::filesystem::path& path, std::size_t max_bytes);

// The file as UTF-8 with LF line ends, whichever editor saved it. Throws FileError.
std::string read_text(const std::filesystem::path& path, std::size_t max_bytes);

// The same for bytes already read; `path` is for the messages.
std::string decode_text(std::string_view bytes, const std::filesystem::path& path);

// Those of a folder that end in `extension` and are not hidden, by name. None if there is no such folder.
std::vector<std::filesystem::path> list_files(const std::filesystem::path& folder, std::string_view extension);

// By when they were last written.
std::vector<std::filesystem::path> latest_first(std::vector<std::filesystem::path> files);

}  // namespace shadowlight
