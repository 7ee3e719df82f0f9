#include "platform/paths.hpp"

#include <fmt/format.h>

#include <map>
#include <stdexcept>

#include "platform/system.hpp"

namespace shadowlight::platform {
namespace {

namespace fs = std::filesystem;

fs::path environment_path(const char* name) { return environment_variable(name).value_or(""); }

// The XDG specification has a relative path ignored, like an empty one.
std::optional<fs::path> find_xdg_folder(const char* variable, const char* under_home) {
    if (const fs::path base = environment_path(variable); base.is_absolute()) return base / "shadowlight";
    if (const fs::path home = environment_path("HOME"); !home.empty()) return home / under_home / "shadowlight";
    return std::nullopt;
}

fs::path xdg_folder(const char* variable, const char* under_home) {
    if (const std::optional<fs::path> folder = find_xdg_folder(variable, under_home)) return *folder;
    throw std::runtime_error(fmt::format("neither {} nor HOME is set: set one to a folder of yours", variable));
}

}  // namespace

fs::path data_folder() {
    static const fs::path folder = data_folder_near(executable_path());
    return folder;
}

fs::path data_folder_near(const fs::path& executable) {
    fs::path beside = executable.parent_path() / "share/shadowlight";
    fs::path above = executable.parent_path().parent_path() / "share/shadowlight";
    if (fs::is_directory(beside / "assets")) return beside;
    if (fs::is_directory(above / "assets")) return above;
    throw std::runtime_error(
        fmt::format("the game's data is in neither {} nor {}: keep the share folder with the program, or build again",
                    beside.string(), above.string()));
}

std::vector<fs::path> data_folders() {
    std::vector<fs::path> folders{data_folder()};
    std::error_code missing;
    if (const std::optional<fs::path> player = find_xdg_folder("XDG_DATA_HOME", ".local/share"))
        if (fs::is_directory(*player / "mods", missing)) folders.push_back(*player / "mods");
    return folders;
}

fs::path find_data(const fs::path& name) {
    const std::vector<fs::path> folders = data_folders();
    std::error_code missing;
    return (fs::exists(folders.back() / name, missing) ? folders.back() : folders.front()) / name;
}

std::vector<fs::path> list_data(const fs::path& folder) {
    std::map<fs::path, fs::path> by_name;
    std::error_code missing;
    for (const fs::path& data : data_folders())
        for (const fs::directory_entry& entry : fs::directory_iterator(data / folder, missing))
            if (!entry.path().filename().string().starts_with('.')) by_name[entry.path().filename()] = entry.path();
    std::vector<fs::path> paths;
    paths.reserve(by_name.size());
    for (const auto& [name, path] : by_name) paths.push_back(path);
    return paths;
}

fs::path settings_folder() { return xdg_folder("XDG_CONFIG_HOME", ".config"); }

fs::path player_data_folder() { return xdg_folder("XDG_DATA_HOME", ".local/share"); }

std::optional<fs::path> dungeon_folder() {
    const fs::path home = environment_path("HOME");
    return home.empty() ? std::nullopt : std::optional(home / ".rlg327");
}

}  // namespace shadowlight::platform
