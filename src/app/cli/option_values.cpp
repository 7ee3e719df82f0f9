#include "app/cli/option_values.hpp"

#include <algorithm>
#include <array>
#include <sstream>
#include <vector>

#include "files/file_io.hpp"
#include "files/text.hpp"

namespace shadowlight::app {
namespace {

std::vector<std::string_view> split_at_any(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> words;
    for (auto start = text.find_first_not_of(separators); start != std::string_view::npos;) {
        const auto end = std::min(text.find_first_of(separators, start), text.size());
        words.push_back(text.substr(start, end - start));
        start = text.find_first_not_of(separators, end);
    }
    return words;
}

}  // namespace

std::optional<WindowSize> parse_size(std::string_view text) {
    const auto cross = text.find_first_of("xX");
    if (cross == std::string_view::npos) return std::nullopt;
    const auto width = parse_number(text.substr(0, cross), 1, kLongestWindowSide);
    const auto height = parse_number(text.substr(cross + 1), 1, kLongestWindowSide);
    if (!width || !height) return std::nullopt;
    return WindowSize{*width, *height};
}

std::optional<CameraPose> parse_camera_pose(std::string_view text) {
    constexpr float kFarthestTile = 4096.0F;
    constexpr float kWidestYaw = 36000.0F;

    const auto words = split_at_any(text, ", \t");
    if (words.size() != 4) return std::nullopt;
    const auto x = parse_number(words[0], 0.0F, kFarthestTile);
    const auto z = parse_number(words[1], 0.0F, kFarthestTile);
    const auto yaw = parse_number(words[2], -kWidestYaw, kWidestYaw);
    const auto pitch = parse_number(words[3], -90.0F, 90.0F);
    if (!x || !z || !yaw || !pitch) return std::nullopt;
    return CameraPose{*x, *z, *yaw, *pitch};
}

std::optional<Cell> parse_cell(std::string_view text) {
    const std::size_t comma = text.find(',');
    if (comma == std::string_view::npos) return std::nullopt;
    const std::optional<int> x = files::parse_int(files::trim(text.substr(0, comma)));
    const std::optional<int> y = files::parse_int(files::trim(text.substr(comma + 1)));
    return x && y ? std::optional(Cell{*x, *y}) : std::nullopt;
}

std::optional<ScreenPath> parse_screen(std::string_view text) {
    constexpr std::array<std::string_view, 7> kScreens{"game", "title", "pause", "help", "journal", "end", "inventory"};
    const std::vector<std::string_view> parts = split_at_any(text, "/");
    const auto* first = parts.empty() ? kScreens.end() : std::ranges::find(kScreens, parts.front());
    if (first == kScreens.end()) return std::nullopt;
    return ScreenPath{static_cast<ScreenChoice>(first - kScreens.begin()), {parts.begin() + 1, parts.end()}};
}

std::optional<Omissions> parse_omissions(std::string_view text) {
    Omissions without;
    for (const std::string_view part : split_at_any(text, ", ")) {
        if (part == "hud") {
            without.hud = true;
        } else if (part == "shadow-map") {
            without.shadow_map = true;
        } else if (part == "hints") {
            without.hints = true;
        } else if (part == "dust") {
            without.dust = true;
        } else if (part == "hand") {
            without.hand = true;
        } else {
            return std::nullopt;
        }
    }
    return without;
}

std::vector<CameraPose> read_camera_path(const std::filesystem::path& path) {
    constexpr std::size_t kMostBytes = std::size_t{16} << 20U;
    std::istringstream text(files::read_text(path, kMostBytes));
    std::vector<CameraPose> poses;
    int number = 0;
    for (std::string line; std::getline(text, line);) {
        ++number;
        line = line.substr(0, line.find('#'));
        if (line.find_first_not_of(" \t") == std::string::npos) continue;
        const std::optional<CameraPose> pose = parse_camera_pose(line);
        if (!pose) {
            throw files::FileError(path, number,
                                   "write X and Z in tiles, a yaw, and a pitch from -90 to 90: 5.5 20.5 270 0");
        }
        poses.push_back(*pose);
    }
    if (poses.empty()) throw files::FileError(path, "the path is empty: write X Z YAW PITCH on each line");
    return poses;
}

}  // namespace shadowlight::app
