#include "files/cave_file.hpp"

#include <fmt/format.h>

#include "files/cave_annotations.hpp"
#include "files/file_error.hpp"
#include "files/names.hpp"
#include "files/words.hpp"
#include "grid/arc.hpp"
#include "levels/census.hpp"
#include "levels/signs.hpp"

namespace shadowlight {
namespace {

constexpr int kCaveVersion = 2;
constexpr int kVersionWithoutAnnotations = 1;

// A row of tiles with a stray colon in it is not a header: a name begins with a letter and has no rock in it.
std::optional<CaveHeader> as_header(std::string_view line) {
    const std::size_t colon = line.find(':');
    if (colon == std::string_view::npos) return std::nullopt;
    const std::string_view name = trim(line.substr(0, colon));
    if (name.empty() || name.find_first_of("#.@") != std::string_view::npos) return std::nullopt;
    return CaveHeader{std::string(name), std::string(trim(line.substr(colon + 1)))};
}

class CaveParser {
public:
    explicit CaveParser(std::filesystem::path path) : path_(std::move(path)) {}

    MapFile parse(std::string_view text) {
        while (!text.empty()) {
            line_ += 1;
            read_line(trim_end(with_plain_spaces(take_line(text))));
        }
        if (rows_.empty()) throw FileError(path_, "has no rows of tiles. Draw some, with # for rock and . for floor.");

        Level level = level_of_rows();
        annotate(level, annotations_for(level));
        level.title = cave_.level.title;
        level.scenery = cave_.level.scenery;
        level.heading = cave_.level.heading;
        cave_.level = std::move(level);
        cave_.has_start = has_start(rows_);
        cave_.first_row_line = first_row_line_;
        return std::move(cave_);
    }

private:
    void read_line(std::string_view line) {
        if (line.empty()) return;
        if (const std::optional<CaveHeader> header = as_header(line)) {
            if (rows_.empty()) return read_header(*header);
            if (!is_annotation_name(lower_case(header->name)))
                refuse("a header comes after the tiles. Move it above them.");
            annotation_lines_.emplace_back(line_, *header);
            return;
        }
        if (!annotation_lines_.empty()) refuse("this is no annotation, and comes after one. Keep the rows together.");
        if (rows_.empty()) first_row_line_ = line_;
        if (line_ - first_row_line_ >= kMaxLevelSide) refuse_size();
        rows_.resize(line_ - first_row_line_);  // a blank line between two rows is a row of rock
        rows_.emplace_back(line);
    }

    void read_header(const CaveHeader& header) {
        const std::string name = lower_case(header.name);
        if (name == "title") {
            if (header.value.size() > kLongestTitle)
                refuse(fmt::format("the title is longer than {} bytes. Shorten it.", kLongestTitle));
            cave_.level.title = header.value;
        } else if (name == "mode") {
            cave_.mode = lower_case(header.value);
        } else if (name == "version") {
            check_version(header.value);
        } else if (name == "heading") {
            cave_.level.heading = heading_from(header.value);
        } else if (name == "scenery") {
            cave_.level.scenery = scenery_from(header.value);
        } else {
            cave_.extras.push_back(header);
            return;
        }
        if (std::ranges::count(names_read_, name) > 0) refuse(fmt::format("{} is given twice. Keep one.", name));
        names_read_.push_back(name);
    }

    void check_version(std::string_view value) const {
        const int version = whole_number(value).value_or(0);
        if (version < 1)
            refuse(fmt::format("version is '{}', but it numbers the file format. Write version: {}.", value,
                               kCaveVersion));
        if (version > kCaveVersion)
            refuse(fmt::format("the map is of version {}, and this game reads up to {}. Update the game.", version,
                               kCaveVersion));
    }

    int heading_from(std::string_view value) const {
        const std::optional<int> degrees = whole_number(value);
        if (!degrees)
            refuse(fmt::format("heading is '{}'. Give whole degrees clockwise from north, such as 90.", value));
        return wrap_heading(*degrees);
    }

    Scenery scenery_from(std::string_view value) const {
        std::string name = lower_case(value);
        std::ranges::replace_if(
            name, [](char letter) { return letter == ' ' || letter == '_'; }, '-');
        const std::optional<Scenery> scenery = value_named<Scenery>(kSceneryNames, name);
        if (!scenery) refuse(fmt::format("scenery is '{}'. Use {}.", value, one_of(kSceneryNames)));
        return *scenery;
    }

    Annotations annotations_for(const Level& level) const {
        AnnotationReader reader(rows_, level, path_);
        for (const auto& [line, annotation] : annotation_lines_)
            reader.read(line, lower_case(annotation.name), annotation.value);
        return std::move(reader).finish();
    }

    Level level_of_rows() {
        try {
            return draft_from_rows(rows_);
        } catch (const SignError& error) {
            line_ = first_row_line_ + error.cell.y;
            refuse_rows(error);
        }
    }

    [[noreturn]] void refuse_rows(const SignError& error) const {
        const int column = error.cell.x + 1;
        switch (error.cause) {
            case SignError::Cause::SecondStart: refuse(fmt::format("column {} has a second @. Keep one.", column));
            case SignError::Cause::TooLarge: refuse_size();
            case SignError::Cause::NoStart:
            case SignError::Cause::UnknownSign: break;
        }
        refuse(fmt::format("column {} has {}, which is not a map sign. Use # or ., or another from docs/map-format.md.",
                           column, describe_character(std::string_view(rows_[error.cell.y]).substr(error.cell.x))));
    }

    [[noreturn]] void refuse_size() const {
        refuse(fmt::format("the map is larger than {0}x{0} tiles. Make it smaller.", kMaxLevelSide));
    }

    [[noreturn]] void refuse(const std::string& problem) const { throw FileError(path_, line_, problem); }

    std::filesystem::path path_;
    int line_ = 0;
    int first_row_line_ = 0;
    std::vector<std::string> names_read_;
    Rows rows_;
    std::vector<std::pair<int, CaveHeader>> annotation_lines_;
    MapFile cave_;
};

}  // namespace

MapFile parse_draft(std::string_view text, const std::filesystem::path& path) { return CaveParser(path).parse(text); }

MapFile parse_cave(std::string_view text, const std::filesystem::path& path) {
    MapFile cave = parse_draft(text, path);
    if (!cave.has_start) throw FileError(path, "has no start. Put one @ where the player begins.");
    return cave;
}

std::string format_cave(const MapFile& cave) {
    const Level& level = cave.level;
    const std::string annotations = format_annotations(annotations_of(level, cave.has_start));
    std::string text = fmt::format("version: {}\n", annotations.empty() ? kVersionWithoutAnnotations : kCaveVersion);
    if (!level.title.empty()) text += fmt::format("title: {}\n", level.title);
    if (!cave.mode.empty()) text += fmt::format("mode: {}\n", cave.mode);
    text += fmt::format("scenery: {}\nheading: {}\n", name_in(kSceneryNames, level.scenery), level.heading);
    for (const CaveHeader& extra : cave.extras) text += fmt::format("{}: {}\n", extra.name, extra.value);
    for (const std::string& row : rows_of(level, cave.has_start)) text += row + '\n';
    return text + annotations;
}

}  // namespace shadowlight
