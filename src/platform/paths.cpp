#include "platform/paths.hpp"

#include <fmt/format.h>

#include <stdexcept>

#include "platform/system.hpp"

namespace shadowlight::platform {
namespace {

namespace fs = std::filesystem;

fs::path environment_path(const char* name) { return environment_variable(name).value_or(""); }

// The XDG specification has a relative path ignored, like an empty one.
fs::path xdg_folder(const char* variable, const char* under_home) {
    if (const fs::path base = environment_path(variable); base.is_absolute()) return base / "shadowlight";
    if (const fs::path home = environment_path("HOME"); !home.empty()) return home / under_home / "shadowlight";
    throw std::runtime_error(fmt::format("neither {} nor HOME is set: set one to a folder of yours", variable));
}

}  // namespace

fs::path data_folder() { return data_folder_near(executable_path()); }

fs::path data_folder_near(const fs::path& executable) {
    fs::path beside = executable.parent_path() / "share/shadowlight";
    fs::path above = executable.parent_path().parent_path() / "share/shadowlight";
    if (fs::is_directory(beside / "assets")) return beside;
    if (fs::is_directory(above / "assets")) return above;
    throw std::runtime_error(
        fmt::format("the game's data is in neither {} nor {}: keep the share folder with the program, or build again",
                    beside.string(), above.string()));
}

fs::path settings_folder() { return xdg_folder("XDG_CONFIG_HOME", ".config"); }

fs::path player_data_folder() { return xdg_folder("XDG_DATA_HOME", ".local/share"); }

std::optional<fs::path> dungeon_folder() {
    const fs::path home = environment_path("HOME");
    return home.empty() ? std::nullopt : std::optional(home / ".rlg327");
}

}  // namespace shadowlight::platform
