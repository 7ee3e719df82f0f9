// settings.toml, which a person may edit.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "settings/settings.hpp"

namespace shadowlight::files {

struct LoadedSettings {
    settings::Settings settings;
    std::vector<std::string> problems;  // for the player: each names the file and the line
};

// Never fails. Whatever is missing or wrong keeps its default, and one bad line does not spoil the others.
LoadedSettings read_settings(const std::filesystem::path& path);

// Gives the words for a key.
using Translate = const std::string& (*)(std::string_view key);

// Writes the values that differ between `before` and `after` into the file, and leaves the rest of it as it is,
// whoever wrote that. A missing file is first made, with every setting explained. Throws FileError.
void update_settings(const std::filesystem::path& path, const settings::Settings& before,
                     const settings::Settings& after, Translate translate);

}  // namespace shadowlight::files
