#pragma once

#include <cstdlib>
#include <optional>
#include <string>

#include "content/modes/mode_file.hpp"
#include "files/file_io.hpp"
#include "platform/system.hpp"
#include "support/scratch_folder.hpp"

namespace shadowlight {

inline std::string shipped_mode_text(const std::string& name) {
    return files::read_text(SHADOWLIGHT_DATA_DIR "/assets/modes/" + name + ".toml", 100'000);
}

// While it lasts, the player's mods folder is an empty one of its own.
class ModsFolder {
public:
    ModsFolder() { setenv(kVariable, home_.path().c_str(), 1); }
    ModsFolder(const ModsFolder&) = delete;
    ModsFolder& operator=(const ModsFolder&) = delete;
    ~ModsFolder() {
        if (earlier_) {
            setenv(kVariable, earlier_->c_str(), 1);
        } else {
            unsetenv(kVariable);
        }
    }

    // `name` is as in the game's data: "assets/items/elixir/item.toml".
    std::filesystem::path write(const std::string& name, const std::string& bytes) const {
        return home_.write("shadowlight/mods/" + name, bytes);
    }

    // Writes the mode "mine", and reads it.
    rules::Mode read_mode(const std::string& toml, const std::string& difficulty = "normal",
                          const content::AssetNames& known = {}) const {
        write("assets/modes/mine.toml", toml);
        return content::read_mode("mine", difficulty, known);
    }

private:
    static constexpr const char* kVariable = "XDG_DATA_HOME";

    ScratchFolder home_;
    std::optional<std::string> earlier_ = platform::environment_variable(kVariable);
};

}  // namespace shadowlight
