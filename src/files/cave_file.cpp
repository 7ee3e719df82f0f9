#include "files/cave_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

#include "files/file_io.hpp"
#include "files/mode_limits.hpp"
#include "files/names.hpp"
#include "files/text.hpp"
#include "grid/arc.hpp"
#include "levels/limits.hpp"
#include "levels/plant_rooms.hpp"
#include "levels/signs.hpp"

namespace shadowlight::files {
namespace {

constexpr int kCaveVersion = 2;
constexpr int kVersionWithoutAnnotations = 1;

enum class AnnotationKind : std::uint8_t { Covered, Object, Room, PlantRoomLabel, Hardness, Stocked };
constexpr auto kAnnotationNames =
    std::to_array<std::string_view>({"under", "object", "room", "plant-room", "hardness", "stocked"});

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

        levels::Level level = level_of_rows();
        levels::annotate(level, annotations_for(level));
        level.title = cave_.level.title;
        level.scenery = cave_.level.scenery;
        level.heading = cave_.level.heading;
        cave_.level = std::move(level);
        cave_.has_start = levels::has_start(rows_);
        cave_.first_row_line = first_row_line_;
        return std::move(cave_);
    }

private:
    void read_line(std::string_view line) {
        if (line.empty()) return;
        if (const std::optional<CaveHeader> header = as_header(line)) {
            if (rows_.empty()) return read_header(*header);
            if (!is_annotation_name(lower_case(header->name)))
                refuse(
                    fmt::format("a header comes after the tiles. Move it above them or, for an annotation, write {}.",
                                one_of(kAnnotationNames)));
            annotation_lines_.emplace_back(line_, *header);
            return;
        }
        if (!annotation_lines_.empty()) refuse("this is no annotation, and comes after one. Keep the rows together.");
        if (rows_.empty()) first_row_line_ = line_;
        if (line_ - first_row_line_ >= levels::kMaxLevelSide) refuse_size();
        rows_.resize(line_ - first_row_line_);  // a blank line between two rows is a row of rock
        rows_.emplace_back(line);
    }

    void read_header(const CaveHeader& header) {
        const std::string name = lower_case(header.name);
        if (name == "title") {
            if (header.value.size() > levels::kMaxTitleLength)
                refuse(fmt::format("the title is longer than {} bytes. Shorten it.", levels::kMaxTitleLength));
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
        const int version = parse_int(value).value_or(0);
        if (version < 1)
            refuse(fmt::format("version is '{}', but it numbers the file format. Write version: {}.", value,
                               kCaveVersion));
        if (version > kCaveVersion)
            refuse(fmt::format("the map is of version {}, and this game reads up to {}. Update the game.", version,
                               kCaveVersion));
    }

    int heading_from(std::string_view value) const {
        const std::optional<int> degrees = parse_int(value);
        if (!degrees)
            refuse(fmt::format("heading is '{}'. Give whole degrees clockwise from north, such as 90.", value));
        return wrap_heading(*degrees);
    }

    levels::Scenery scenery_from(std::string_view value) const {
        std::string name = lower_case(value);
        std::ranges::replace_if(
            name, [](char letter) { return letter == ' ' || letter == '_'; }, '-');
        const std::optional<levels::Scenery> scenery = value_named<levels::Scenery>(kSceneryNames, name);
        if (!scenery) refuse(fmt::format("scenery is '{}'. Use {}.", value, one_of(kSceneryNames)));
        return *scenery;
    }

    levels::Annotations annotations_for(const levels::Level& level) const {
        AnnotationReader reader(rows_, level, path_);
        for (const auto& [line, annotation] : annotation_lines_)
            reader.read(line, lower_case(annotation.name), annotation.value);
        return std::move(reader).finish();
    }

    levels::Level level_of_rows() {
        try {
            return levels::draft_from_rows(rows_);
        } catch (const levels::SignError& error) {
            line_ = first_row_line_ + error.cell.y;
            refuse_rows(error);
        }
    }

    [[noreturn]] void refuse_rows(const levels::SignError& error) const {
        const int column = error.cell.x + 1;
        switch (error.cause) {
            case levels::SignError::Cause::SecondStart:
                refuse(fmt::format("column {} has a second @. Keep one.", column));
            case levels::SignError::Cause::TooLarge: refuse_size();
            case levels::SignError::Cause::NoStart:
            case levels::SignError::Cause::UnknownSign: break;
        }
        refuse(fmt::format("column {} has {}, which is not a map sign. Use # or ., or another from docs/map-format.md.",
                           column, describe_character(std::string_view(rows_[error.cell.y]).substr(error.cell.x))));
    }

    [[noreturn]] void refuse_size() const {
        refuse(fmt::format("the map is larger than {0}x{0} tiles. Make it smaller.", levels::kMaxLevelSide));
    }

    [[noreturn]] void refuse(const std::string& problem) const { throw FileError(path_, line_, problem); }

    std::filesystem::path path_;
    int line_ = 0;
    int first_row_line_ = 0;
    std::vector<std::string> names_read_;
    levels::Rows rows_;
    std::vector<std::pair<int, CaveHeader>> annotation_lines_;
    MapFile cave_;
};

// In the order of ItemStats.
constexpr auto kObjectNumberNames =
    std::to_array<std::string_view>({"hit", "dodge", "defence", "speed", "weight", "attribute", "value"});
constexpr std::size_t kFirstUnsignedNumber = 5;

std::string line_at(AnnotationKind kind, Cell cell, std::string_view rest) {
    return fmt::format("{}: {},{} {}\n", name_in(kAnnotationNames, kind), cell.x, cell.y, rest);
}

std::string object_words(const levels::NamedSpawn& object) {
    std::string words = object.name;
    for (std::size_t index = 0; index < object.numbers.size(); ++index)
        if (object.numbers[index]) words += fmt::format(" {}={}", kObjectNumberNames[index], *object.numbers[index]);
    return words;
}

// From the first rock of the row that is not plain, to the last.
std::string hardness_line(const Grid<std::uint8_t>& hardness, int y) {
    int first = 0;
    int end = hardness.width();
    while (first < end && hardness[{first, y}] == levels::kDefaultHardness) ++first;
    while (first < end && hardness[{end - 1, y}] == levels::kDefaultHardness) --end;
    std::string digits;
    for (Cell cell{first, y}; cell.x < end; ++cell.x)
        digits += hardness[cell] == levels::kDefaultHardness ? "--" : fmt::format("{:02x}", hardness[cell]);
    return digits.empty() ? "" : line_at(AnnotationKind::Hardness, {first, y}, digits);
}

}  // namespace

MapFile parse_draft(std::string_view text, const std::filesystem::path& path) { return CaveParser(path).parse(text); }

MapFile parse_cave(std::string_view text, const std::filesystem::path& path) {
    MapFile cave = parse_draft(text, path);
    if (!cave.has_start) throw FileError(path, "has no start. Put one @ where the player begins.");
    return cave;
}

std::string format_cave(const MapFile& cave) {
    const levels::Level& level = cave.level;
    const std::string annotations = format_annotations(levels::annotations_of(level, cave.has_start));
    std::string text = fmt::format("version: {}\n", annotations.empty() ? kVersionWithoutAnnotations : kCaveVersion);
    if (!level.title.empty()) text += fmt::format("title: {}\n", level.title);
    if (!cave.mode.empty()) text += fmt::format("mode: {}\n", cave.mode);
    text += fmt::format("scenery: {}\nheading: {}\n", name_in(kSceneryNames, level.scenery), level.heading);
    for (const CaveHeader& extra : cave.extras) text += fmt::format("{}: {}\n", extra.name, extra.value);
    for (const std::string& row : levels::rows_of(level, cave.has_start)) text += row + '\n';
    return text + annotations;
}

bool is_annotation_name(std::string_view name) {
    return value_named<AnnotationKind>(kAnnotationNames, name).has_value();
}

void AnnotationReader::read(int line, std::string_view name, std::string_view value) {
    line_ = line;
    const AnnotationKind kind = value_named<AnnotationKind>(kAnnotationNames, name).value();
    const Cell cell = kind == AnnotationKind::Stocked ? Cell{} : take_cell(value);
    // Rock and rooms that have been cut off the map are simply gone, but a thing should not vanish unremarked.
    if (!level_.tiles.contains(cell) && (kind == AnnotationKind::Covered || kind == AnnotationKind::Object))
        refuse(fmt::format("{},{} is off the map. Give a tile as COLUMN,ROW, counting from 0,0.", cell.x, cell.y));
    switch (kind) {
        case AnnotationKind::Covered: return read_covered(cell, value);
        case AnnotationKind::Object: return read_object(cell, value);
        case AnnotationKind::Room: return read_room(cell, value);
        case AnnotationKind::PlantRoomLabel: return read_plant_room_label(cell, value);
        case AnnotationKind::Hardness: return read_hardness(cell, value);
        case AnnotationKind::Stocked: break;
    }
    annotations_.is_stocked = lower_case(value) == "yes";
    if (!annotations_.is_stocked && lower_case(value) != "no") refuse("stocked must be yes or no.");
}

levels::Annotations AnnotationReader::finish() && { return levels::cropped(annotations_, level_.tiles.area()); }

void AnnotationReader::read_covered(Cell cell, std::string_view signs) {
    if (signs.size() != 1 || !levels::is_sign(signs.front()) || signs.front() == '@')
        refuse("under takes a tile and one sign other than @, such as 5,20 ^.");
    const std::optional<levels::Tile> tile = levels::tile_of_sign(signs.front());
    if (tile && levels::tile_of_sign(sign_at(cell)))
        refuse(fmt::format("{},{} has nothing on it to cover a tile. Move this line's tile, or remove it.", cell.x,
                           cell.y));
    if (tile && !levels::is_open(*tile) && sign_at(cell) == '@')
        refuse("the start cannot be on that tile. Remove this line.");
    annotations_.covered.push_back({cell, signs.front()});
}

// The numbers are taken from the end, since a name may be any words.
void AnnotationReader::read_object(Cell cell, std::string_view words) {
    levels::NamedSpawn object{cell};
    for (std::size_t space = 0; (space = words.find_last_of(" \t")) != std::string_view::npos;) {
        const std::string_view word = words.substr(space + 1);
        const std::size_t equals = word.find('=');
        const auto index = value_named<std::size_t>(kObjectNumberNames, lower_case(word.substr(0, equals)));
        if (!index || equals == std::string_view::npos) break;
        const Range allowed{*index < kFirstUnsignedNumber ? kAnyRoll.least : 0, kAnyRoll.most};
        object.numbers[*index] = parse_int(word.substr(equals + 1));
        if (!object.numbers[*index] || !allowed.contains(*object.numbers[*index]))
            refuse(fmt::format("{} must be a whole number from {} to {}.", kObjectNumberNames[*index], allowed.least,
                               allowed.most));
        words = trim(words.substr(0, space));
    }
    if (words.empty()) refuse("the object has no name. Write one after its tile.");
    object.name = words;
    annotations_.objects.push_back(std::move(object));
}

void AnnotationReader::read_room(Cell first, std::string_view words) {
    const Area room{first, take_cell(words)};
    if (room.is_empty() || !words.empty()) refuse("room takes its north-west and south-east tiles, such as 2,1 9,6.");
    const Area within = room.clipped_to(level_.tiles.area());
    room_tiles_ += static_cast<std::size_t>(within.width()) * within.height();
    if (annotations_.rooms.size() == levels::kMaxEntities || room_tiles_ > levels::kMaxTiles)
        refuse(fmt::format("the limit is {} rooms, of {} tiles in all. Remove some.", levels::kMaxEntities,
                           levels::kMaxTiles));
    annotations_.rooms.push_back(room);
}

void AnnotationReader::read_plant_room_label(Cell cell, std::string_view words) {
    const std::optional<levels::PlantRoomRole> role =
        value_named<levels::PlantRoomRole>(kPlantRoomRoleNames, lower_case(take_word(words)));
    if (!role) refuse(fmt::format("plant-room takes a tile, then {}, then any title.", one_of(kPlantRoomRoleNames)));
    if (annotations_.plant_room_labels.size() == levels::kMaxPlantRooms || words.size() > levels::kMaxTitleLength)
        refuse(fmt::format("the limit is {} rooms, and {} bytes to a title.", levels::kMaxPlantRooms,
                           levels::kMaxTitleLength));
    annotations_.plant_room_labels.push_back({cell, *role, std::string(words)});
}

void AnnotationReader::read_hardness(Cell cell, std::string_view digits) {
    Grid<std::uint8_t>& hardness = annotations_.hardness;
    if (hardness.values().empty())
        hardness = Grid<std::uint8_t>(level_.tiles.width(), level_.tiles.height(), levels::kDefaultHardness);
    for (; !digits.empty(); digits.remove_prefix(2), ++cell.x) {
        const std::string_view pair = digits.substr(0, 2);
        int value = pair == "--" ? levels::kDefaultHardness : 0;
        const char* const end = std::from_chars(pair.data(), pair.data() + pair.size(), value, 16).ptr;
        if ((pair != "--" && end != pair.data() + 2) || value < 1 || value >= levels::kUnbreakable)
            refuse(fmt::format("the hardness at {},{} must be two hex digits from 01 to fe, or --.", cell.x, cell.y));
        if (hardness.contains(cell)) hardness[cell] = static_cast<std::uint8_t>(value);
    }
}

Cell AnnotationReader::take_cell(std::string_view& words) const {
    constexpr Range kAnyPlace{0, levels::kMaxLevelSide - 1};
    const std::size_t comma = std::min(words.find(','), words.size());
    const std::optional<int> x = parse_int(trim(words.substr(0, comma)));
    words = trim(words.substr(std::min(comma + 1, words.size())));
    const std::optional<int> y = parse_int(take_word(words));
    if (!x || !y || !kAnyPlace.contains(*x) || !kAnyPlace.contains(*y))
        refuse(fmt::format("a tile is missing. Write it as COLUMN,ROW, each from 0 to {}.", kAnyPlace.most));
    return {*x, *y};
}

char AnnotationReader::sign_at(Cell cell) const {
    const std::string& row = rows_[cell.y];
    return cell.x < std::ssize(row) ? row[cell.x] : levels::sign_of(levels::Tile::Rock);
}

void AnnotationReader::refuse(const std::string& problem) const { throw FileError(path_, line_, problem); }

std::string format_annotations(const levels::Annotations& annotations) {
    using enum AnnotationKind;
    std::string text = annotations.is_stocked ? fmt::format("{}: yes\n", name_in(kAnnotationNames, Stocked)) : "";
    for (const levels::CoveredSign& below : annotations.covered) text += line_at(Covered, below.cell, {&below.sign, 1});
    for (const levels::NamedSpawn& object : annotations.objects)
        text += line_at(Object, object.cell, object_words(object));
    for (const Area room : annotations.rooms)
        text += line_at(Room, room.first, fmt::format("{},{}", room.last.x, room.last.y));
    for (const auto& label : annotations.plant_room_labels)
        text += line_at(PlantRoomLabel, label.cell,
                        trim(fmt::format("{} {}", name_in(kPlantRoomRoleNames, label.role), label.title)));
    for (int y = 0; y < annotations.hardness.height(); ++y) text += hardness_line(annotations.hardness, y);
    return text;
}

}  // namespace shadowlight::files
