// Where the recordings are.
#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

namespace shadowlight::audio {

// The variants of each sound, in order, by name.
using SoundFiles = std::map<std::string, std::vector<std::filesystem::path>>;

// Those of creatures: assets/creatures/hound/sounds/warn-1.ogg and -2.ogg are "hound/warn".
// A later data folder's variants of a sound take the place of all an earlier one's.
SoundFiles list_call_files(const std::vector<std::filesystem::path>& data_folders);
// Those and all the rest: assets/sounds/door/slam-1.ogg is "door/slam".
SoundFiles list_sound_files(const std::vector<std::filesystem::path>& data_folders);

}  // namespace shadowlight::audio
