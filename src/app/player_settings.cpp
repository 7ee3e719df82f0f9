#include "app/player_settings.hpp"

#include <utility>

#include "content/words/words.hpp"
#include "files/file_io.hpp"
#include "files/settings_file.hpp"

namespace shadowlight::app {

PlayerSettings::PlayerSettings(std::filesystem::path file, const PlayOptions& options) : file_(std::move(file)) {
    files::LoadedSettings read = files::read_settings(file_);
    notices_ = std::move(read.problems);
    current_ = read.settings;
    if (options.size) current_.picture.fullscreen = false;
    if (options.fullscreen) current_.picture.fullscreen = true;
    if (options.quality) current_.picture.quality = *options.quality;
    if (options.keymap) current_.controls.keymap = *options.keymap;
    saved_ = current_;
    if (std::error_code unknown; !std::filesystem::exists(file_, unknown) && !unknown) save();
}

void PlayerSettings::save() {
    try {
        files::update_settings(file_, saved_, current_, content::tr);
        saved_ = current_;
    } catch (const files::FileError& error) {
        notices_.push_back(content::tr("notice.settings.not_saved", {{"problem", error.what()}}));
    }
}

std::vector<std::string> PlayerSettings::take_notices() { return std::exchange(notices_, {}); }

}  // namespace shadowlight::app
