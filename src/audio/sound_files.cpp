#include "audio/sound_files.hpp"

#include "files/file_io.hpp"

namespace shadowlight::audio {
namespace {

namespace fs = std::filesystem;

// Adds each `group`/NAME/`inner`/SOUND-N.ogg, as NAME/SOUND.
void add_sound_files(SoundFiles& all, const fs::path& group, const fs::path& inner) {
    SoundFiles found;
    for (const fs::path& folder : files::list_folders(group)) {
        for (const fs::path& file : files::list_files(folder / inner, ".ogg")) {
            const std::string stem = file.stem().string();
            found[folder.filename().string() + '/' + stem.substr(0, stem.rfind('-'))].push_back(file);
        }
    }
    for (auto& [name, variants] : found) all[name] = std::move(variants);
}

}  // namespace

SoundFiles list_call_files(const std::vector<fs::path>& data_folders) {
    SoundFiles all;
    for (const fs::path& data : data_folders) add_sound_files(all, data / "assets/creatures", "sounds");
    return all;
}

SoundFiles list_sound_files(const std::vector<fs::path>& data_folders) {
    SoundFiles all = list_call_files(data_folders);
    for (const fs::path& data : data_folders) add_sound_files(all, data / "assets/sounds", {});
    return all;
}

}  // namespace shadowlight::audio
