#include "app/camera_path.hpp"

#include <sstream>

#include "app/option_values.hpp"
#include "files/text_file.hpp"

namespace shadowlight {

std::vector<Viewpoint> read_camera_path(const std::filesystem::path& path) {
    constexpr std::size_t kMostBytes = std::size_t{16} << 20U;
    std::istringstream text(read_text(path, kMostBytes));
    std::vector<Viewpoint> viewpoints;
    int number = 0;
    for (std::string line; std::getline(text, line);) {
        ++number;
        line = line.substr(0, line.find('#'));
        if (line.find_first_not_of(" \t") == std::string::npos) continue;
        const std::optional<Viewpoint> viewpoint = parse_viewpoint(line);
        if (!viewpoint) {
            throw FileError(path, number, "write X and Z in tiles, a yaw, and a pitch from -90 to 90: 5.5 20.5 270 0");
        }
        viewpoints.push_back(*viewpoint);
    }
    if (viewpoints.empty()) throw FileError(path, "the path is empty: write X Z YAW PITCH on each line");
    return viewpoints;
}

}  // namespace shadowlight
