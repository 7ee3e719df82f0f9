#include "files/cave_annotations.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

#include "files/file_error.hpp"
#include "files/mode_limits.hpp"
#include "files/names.hpp"
#include "files/words.hpp"
#include "levels/bays.hpp"
#include "levels/census.hpp"

namespace shadowlight {
namespace {

enum class AnnotationKind : std::uint8_t { Covered, Object, Room, BayLabel, Hardness, Stocked };
constexpr auto kAnnotationNames =
    std::to_array<std::string_view>({"under", "object", "room", "plant-room", "hardness", "stocked"});

// In the order of ObjectNumbers.
constexpr auto kObjectNumberNames =
    std::to_array<std::string_view>({"hit", "dodge", "defence", "speed", "weight", "attribute", "value"});
constexpr std::size_t kFirstUnsignedNumber = 5;

std::string line_at(AnnotationKind kind, Cell cell, std::string_view rest) {
    return fmt::format("{}: {},{} {}\n", name_in(kAnnotationNames, kind), cell.x, cell.y, rest);
}

std::string object_words(const PlacedObject& object) {
    std::string words = object.name;
    for (std::size_t index = 0; index < object.numbers.size(); ++index)
        if (object.numbers[index]) words += fmt::format(" {}={}", kObjectNumberNames[index], *object.numbers[index]);
    return words;
}

// From the first rock of the row that is not plain, to the last.
std::string hardness_line(const Grid<std::uint8_t>& hardness, int y) {
    int first = 0;
    int end = hardness.width();
    while (first < end && hardness[{first, y}] == kPlainRock) ++first;
    while (first < end && hardness[{end - 1, y}] == kPlainRock) --end;
    std::string digits;
    for (Cell cell{first, y}; cell.x < end; ++cell.x)
        digits += hardness[cell] == kPlainRock ? "--" : fmt::format("{:02x}", hardness[cell]);
    return digits.empty() ? "" : line_at(AnnotationKind::Hardness, {first, y}, digits);
}

}  // namespace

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
        case AnnotationKind::BayLabel: return read_bay_label(cell, value);
        case AnnotationKind::Hardness: return read_hardness(cell, value);
        case AnnotationKind::Stocked: break;
    }
    annotations_.is_stocked = lower_case(value) == "yes";
    if (!annotations_.is_stocked && lower_case(value) != "no") refuse("stocked must be yes or no.");
}

Annotations AnnotationReader::finish() && { return cropped(annotations_, level_.tiles.area()); }

void AnnotationReader::read_covered(Cell cell, std::string_view signs) {
    if (signs.size() != 1 || !is_sign(signs.front()) || signs.front() == '@')
        refuse("under takes a tile and one sign other than @, such as 5,20 ^.");
    const std::optional<Tile> tile = tile_of_sign(signs.front());
    if (tile && tile_of_sign(sign_at(cell)))
        refuse(fmt::format("{},{} has nothing on it to cover a tile. Move this line's tile, or remove it.", cell.x,
                           cell.y));
    if (tile && !is_open(*tile) && sign_at(cell) == '@') refuse("the start cannot be on that tile. Remove this line.");
    annotations_.covered.push_back({cell, signs.front()});
}

// The numbers are taken from the end, since a name may be any words.
void AnnotationReader::read_object(Cell cell, std::string_view words) {
    PlacedObject object{cell};
    for (std::size_t space = 0; (space = words.find_last_of(" \t")) != std::string_view::npos;) {
        const std::string_view word = words.substr(space + 1);
        const std::size_t equals = word.find('=');
        const auto index = value_named<std::size_t>(kObjectNumberNames, lower_case(word.substr(0, equals)));
        if (!index || equals == std::string_view::npos) break;
        const Range allowed{*index < kFirstUnsignedNumber ? kAnyRoll.least : 0, kAnyRoll.most};
        object.numbers[*index] = whole_number(word.substr(equals + 1));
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
    if (annotations_.rooms.size() == kMostThings || room_tiles_ > kMostTiles)
        refuse(fmt::format("the limit is {} rooms, of {} tiles in all. Remove some.", kMostThings, kMostTiles));
    annotations_.rooms.push_back(room);
}

void AnnotationReader::read_bay_label(Cell cell, std::string_view words) {
    const std::optional<BayRole> role = value_named<BayRole>(kBayRoleNames, lower_case(take_word(words)));
    if (!role) refuse(fmt::format("plant-room takes a tile, then {}, then any title.", one_of(kBayRoleNames)));
    if (annotations_.bay_labels.size() == kMostBays || words.size() > kLongestTitle)
        refuse(fmt::format("the limit is {} rooms, and {} bytes to a title.", kMostBays, kLongestTitle));
    annotations_.bay_labels.push_back({cell, *role, std::string(words)});
}

void AnnotationReader::read_hardness(Cell cell, std::string_view digits) {
    Grid<std::uint8_t>& hardness = annotations_.hardness;
    if (hardness.values().empty())
        hardness = Grid<std::uint8_t>(level_.tiles.width(), level_.tiles.height(), kPlainRock);
    for (; !digits.empty(); digits.remove_prefix(2), ++cell.x) {
        const std::string_view pair = digits.substr(0, 2);
        int value = pair == "--" ? kPlainRock : 0;
        const char* const end = std::from_chars(pair.data(), pair.data() + pair.size(), value, 16).ptr;
        if ((pair != "--" && end != pair.data() + 2) || value < 1 || value >= kUnbreakable)
            refuse(fmt::format("the hardness at {},{} must be two hex digits from 01 to fe, or --.", cell.x, cell.y));
        if (hardness.contains(cell)) hardness[cell] = static_cast<std::uint8_t>(value);
    }
}

Cell AnnotationReader::take_cell(std::string_view& words) const {
    constexpr Range kAnyPlace{0, kMaxLevelSide - 1};
    const std::size_t comma = std::min(words.find(','), words.size());
    const std::optional<int> x = whole_number(trim(words.substr(0, comma)));
    words = trim(words.substr(std::min(comma + 1, words.size())));
    const std::optional<int> y = whole_number(take_word(words));
    if (!x || !y || !kAnyPlace.contains(*x) || !kAnyPlace.contains(*y))
        refuse(fmt::format("a tile is missing. Write it as COLUMN,ROW, each from 0 to {}.", kAnyPlace.most));
    return {*x, *y};
}

char AnnotationReader::sign_at(Cell cell) const {
    const std::string& row = rows_[cell.y];
    return cell.x < std::ssize(row) ? row[cell.x] : sign_of(Tile::Rock);
}

void AnnotationReader::refuse(const std::string& problem) const { throw FileError(path_, line_, problem); }

std::string format_annotations(const Annotations& annotations) {
    using enum AnnotationKind;
    std::string text = annotations.is_stocked ? fmt::format("{}: yes\n", name_in(kAnnotationNames, Stocked)) : "";
    for (const CoveredSign& below : annotations.covered) text += line_at(Covered, below.cell, {&below.sign, 1});
    for (const PlacedObject& object : annotations.objects) text += line_at(Object, object.cell, object_words(object));
    for (const Area room : annotations.rooms)
        text += line_at(Room, room.first, fmt::format("{},{}", room.last.x, room.last.y));
    for (const auto& label : annotations.bay_labels)
        text +=
            line_at(BayLabel, label.cell, trim(fmt::format("{} {}", name_in(kBayRoleNames, label.role), label.title)));
    for (int y = 0; y < annotations.hardness.height(); ++y) text += hardness_line(annotations.hardness, y);
    return text;
}

}  // namespace shadowlight
