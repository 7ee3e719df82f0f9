#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "rules/mode.hpp"

namespace shadowlight {

// `folder` is assets/modes, which holds NAME.toml for each mode. All three throw FileError.
Mode read_mode(const std::filesystem::path& folder, const std::string& name, const std::string& difficulty);
std::vector<std::string> list_modes(const std::filesystem::path& folder);
std::vector<std::string> list_difficulties(const std::filesystem::path& folder, const std::string& name);

}  // namespace shadowlight
