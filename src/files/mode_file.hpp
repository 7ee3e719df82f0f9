#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "files/wardrobe.hpp"

namespace shadowlight {

// `folder` is assets/modes, which holds NAME.toml for each mode; drawn levels are in maps/, beside assets/.
// All three throw FileError.
Mode read_mode(const std::filesystem::path& folder, const std::string& name, const std::string& difficulty,
               const Wardrobe& wardrobe = {});
std::vector<std::string> list_modes(const std::filesystem::path& folder);
std::vector<std::string> list_difficulties(const std::filesystem::path& folder, const std::string& name);

}  // namespace shadowlight
