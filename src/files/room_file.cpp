#include "files/room_file.hpp"

#include <fmt/format.h>

#include "files/cave_file.hpp"
#include "files/file_io.hpp"
#include "files/text.hpp"
#include "levels/signs.hpp"

namespace shadowlight::files {
namespace {

constexpr std::size_t kMaxRoomBytes = std::size_t{1} << 20U;

MapFile read_room_file(const std::filesystem::path& path) { return parse_draft(read_text(path, kMaxRoomBytes), path); }

levels::RoomTemplate template_of(MapFile file, const std::filesystem::path& path) {
    if (file.level.title.empty()) file.level.title = path.stem().string();
    return {std::move(file.level), file.has_start};
}

[[noreturn]] void refuse_room(const MapFile& file, const levels::RoomTemplateError& flaw,
                              const std::filesystem::path& path) {
    const Grid<levels::Tile>& tiles = file.level.tiles;
    const auto at_cell = [&](std::string_view problem) {
        return FileError(path, file.first_row_line + flaw.cell.y,
                         fmt::format("column {} {}", flaw.cell.x + 1, problem));
    };
    const std::string slots = fmt::format("tile {}, {} or {}", levels::kDoorSlots[0] + 1, levels::kDoorSlots[1] + 1,
                                          levels::kDoorSlots[2] + 1);
    switch (flaw.cause) {
        case levels::RoomTemplateError::Cause::WrongSize:
            throw FileError(path, fmt::format("is {0}x{1} tiles. Make it {2}x{2}, with its walls.", tiles.width(),
                                              tiles.height(), levels::kRoomSide));
        case levels::RoomTemplateError::Cause::NoDoor:
            throw FileError(path, "has no door. Put a / at " + slots + " of an outer wall.");
        case levels::RoomTemplateError::Cause::GapInWall:
            throw at_cell("is a gap in the outer wall. Make it # or a door.");
        case levels::RoomTemplateError::Cause::MisplacedDoor:
            throw at_cell("has a door that lines up with no other. Move it to " + slots + " of an outer wall.");
        case levels::RoomTemplateError::Cause::ForbiddenTile:
            throw at_cell(fmt::format("has '{}', which has no place in such a room. Take it out.",
                                      levels::sign_of(tiles[flaw.cell])));
        case levels::RoomTemplateError::Cause::Unreachable: break;
    }
    throw at_cell("cannot be reached from the room's first door. Give it a way there, on foot or by a leap.");
}

}  // namespace

std::vector<std::filesystem::path> list_rooms(const std::filesystem::path& folder) {
    return list_files(folder, kRoomExtension);
}

levels::RoomTemplate read_room(const std::filesystem::path& path) { return template_of(read_room_file(path), path); }

levels::RoomTemplate read_room_for(const rules::Mode& mode, const std::filesystem::path& path) {
    MapFile file = read_room_file(path);
    file.mode = mode.name;  // a room serves any mode that has a plant and knows its signs
    validate_map_for(mode, file, path);
    levels::RoomTemplate room = template_of(file, path);
    const std::vector<levels::RoomTemplateError> flaws = levels::validate_room_template(room);
    if (!flaws.empty()) refuse_room(file, flaws.front(), path);
    return room;
}

std::vector<std::string> add_user_rooms(rules::Mode& mode, const std::filesystem::path& folder) {
    std::vector<std::string> problems;
    if (std::ranges::count(mode.levels, levels::Generator::Plant, &levels::LevelPlan::generator) == 0) return problems;
    for (const std::filesystem::path& path : list_rooms(folder)) {
        try {
            levels::RoomTemplate room = read_room_for(mode, path);
            room.is_custom = true;
            for (levels::LevelPlan& plan : mode.levels)
                if (plan.generator == levels::Generator::Plant) plan.plant.templates.push_back(room);
        } catch (const FileError& error) {
            problems.emplace_back(error.what());
        }
    }
    return problems;
}

}  // namespace shadowlight::files
