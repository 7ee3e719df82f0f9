#include "files/import/moving_ai_file.hpp"

#include <fmt/format.h>

#include "files/file_io.hpp"
#include "files/text.hpp"
#include "levels/signs.hpp"

namespace shadowlight::files {
namespace {

constexpr std::string_view kOpenTerrain = ".GS";      // ground, ground again and swamp
constexpr std::string_view kBlockedTerrain = "@OTW";  // out of bounds twice, trees and water

struct KeywordLine {
    std::string keyword;  // in lower case
    std::string value;
};

KeywordLine keyword_line(std::string_view line) {
    line = trim(line);
    const std::size_t gap = std::min(line.find_first_of(" \t"), line.size());
    return {lower_case(line.substr(0, gap)), std::string(trim(line.substr(gap)))};
}

// The lines that are not blank, one at a time.
class NonBlankLines {
public:
    explicit NonBlankLines(std::string_view text) : rest_(text) {}

    std::optional<std::string> next() {
        while (!rest_.empty()) {
            number_ += 1;
            const std::string line = with_plain_spaces(take_line(rest_));
            if (!trim(line).empty()) return std::string(trim(line));
        }
        return std::nullopt;
    }

    int number() const { return number_; }

private:
    std::string_view rest_;
    int number_ = 0;
};

class MovingAiParser {
public:
    MovingAiParser(std::string_view text, std::filesystem::path path) : lines_(text), path_(std::move(path)) {}

    MapFile parse() {
        read_header();
        MapFile map{.format = MapFormat::MovingAi, .has_start = false};
        map.level.tiles = Grid<levels::Tile>(width_, height_, levels::Tile::Rock);
        for (int y = 0; y < height_; ++y) read_row(map.level.tiles, y);
        if (lines_.next())
            refuse(fmt::format("there are more rows than the height of {}. Correct the height.", height_));
        return map;
    }

private:
    void read_header() {
        while (const std::optional<std::string> line = lines_.next()) {
            const KeywordLine header = keyword_line(*line);
            if (header.keyword == "height") {
                read_side(header, height_);
            } else if (header.keyword == "width") {
                read_side(header, width_);
            } else if (header.keyword == "map" && header.value.empty()) {
                if (width_ > 0 && height_ > 0) return;
                refuse(
                    fmt::format("the rows begin with no {0} given. Add a {0} line.", width_ > 0 ? "height" : "width"));
            } else if (header.keyword != "type") {
                refuse(
                    "a Moving AI header has only the lines type, height, width and map. Remove or correct this one.");
            } else if (lower_case(header.value) != "octile") {
                refuse(fmt::format("type is '{}', and only octile maps are grids of tiles. Use one.", header.value));
            }
        }
        refuse("the file is cut off before the line 'map'. Copy it again.");
    }

    void read_side(const KeywordLine& header, int& side) const {
        if (side > 0) refuse(fmt::format("{} is given twice. Keep one.", header.keyword));
        side = parse_int(header.value).value_or(0);
        if (side < 1 || side > levels::kMaxLevelSide)
            refuse(fmt::format("{} is '{}'. Give a whole number from 1 to {}.", header.keyword, header.value,
                               levels::kMaxLevelSide));
    }

    void read_row(Grid<levels::Tile>& tiles, int y) {
        const std::optional<std::string> row = lines_.next();
        if (!row)
            refuse(fmt::format("the file is cut off after {} of its {} rows. Copy it again, or correct the height.", y,
                               height_));
        for (int x = 0; x < std::min<std::ptrdiff_t>(std::ssize(*row), width_); ++x) {
            if (kOpenTerrain.find((*row)[x]) != std::string_view::npos) {
                tiles[{x, y}] = levels::Tile::Floor;
            } else if (kBlockedTerrain.find((*row)[x]) == std::string_view::npos) {
                refuse(fmt::format("column {} has {}, which is not Moving AI terrain. Use . G S @ O T or W.", x + 1,
                                   describe_character(std::string_view(*row).substr(x))));
            }
        }
        if (std::ssize(*row) != width_)
            refuse(fmt::format("the row has {} tiles, but the width is {}. Copy the file again, or correct the row.",
                               row->size(), width_));
    }

    [[noreturn]] void refuse(const std::string& problem) const { throw FileError(path_, lines_.number(), problem); }

    NonBlankLines lines_;
    std::filesystem::path path_;
    int width_ = 0;
    int height_ = 0;
};

}  // namespace

bool is_moving_ai(std::string_view text) {
    const std::string first = NonBlankLines(text).next().value_or("");
    const std::string keyword = keyword_line(first).keyword;
    const bool is_cave_header = first.find(':') != std::string::npos;
    return !is_cave_header && (keyword == "type" || keyword == "height" || keyword == "width");
}

MapFile parse_moving_ai(std::string_view text, const std::filesystem::path& path) {
    return MovingAiParser(text, path).parse();
}

}  // namespace shadowlight::files
