#include <fmt/format.h>

#include "files/file_error.hpp"
#include "files/rlg327_file.hpp"
#include "files/rlg327_layout.hpp"

namespace shadowlight {
namespace {

void append_number(std::string& bytes, std::size_t number, std::size_t size) {
    while (size-- > 0) bytes += static_cast<char>(number >> (8 * size) & 0xFFU);
}

void append_cell(std::string& bytes, Cell cell) {
    append_number(bytes, cell.x, 1);
    append_number(bytes, cell.y, 1);
}

Area open_bounds(const Level& level) {
    Area bounds{level.tiles.area().last, {0, 0}};
    level.tiles.for_each_cell([&](Cell cell) {
        if (is_rock(level.tiles[cell])) return;
        bounds = {{std::min(bounds.first.x, cell.x), std::min(bounds.first.y, cell.y)},
                  {std::max(bounds.last.x, cell.x), std::max(bounds.last.y, cell.y)}};
    });
    return bounds;
}

// The least move that brings all of `open` inside the layout's ring, if there is one.
std::optional<Cell> shift_to_fit(Area open, const Rlg327Layout& layout) {
    const Cell least = Cell{1, 1} - open.first;
    const Cell most = Cell{layout.width - 2, layout.height - 2} - open.last;
    const Area shifts{least, most};
    return shifts.is_empty() ? std::nullopt : std::optional(shifts.nearest_to({0, 0}));
}

// The format's rooms are floor from corner to corner, which a cavern's chambers are not.
std::vector<Area> square_rooms(const Level& level) {
    std::vector<Area> rooms = level.rooms;
    std::erase_if(rooms, [&](const Area& room) {
        return !room.cells_where([&](Cell cell) { return is_rock(level.tile_at(cell)); }).empty();
    });
    return rooms;
}

// The format has no gates, and one left shut would wall off what is behind it.
int stored_hardness(const Level& level, Cell cell) {
    return is_rock(level.tile_at(cell)) ? level.hardness_at(cell) : 0;
}

std::string dungeon_body(const MapFile& map, const Rlg327Layout& layout, Cell shift) {
    const Level& level = map.level;
    std::string body;
    if (layout.has_player) append_cell(body, level.start + shift);

    const Area whole{{0, 0}, {layout.width - 1, layout.height - 1}};
    whole.for_each_cell([&](Cell cell) {
        append_number(body, whole.shrunk(1).contains(cell) ? stored_hardness(level, cell - shift) : kUnbreakable, 1);
    });

    const std::vector<Area> rooms = square_rooms(level);
    if (layout.has_stairs) append_number(body, rooms.size(), 2);
    for (const Area& room : rooms) {
        append_cell(body, room.first + shift);
        append_cell(body, {room.width(), room.height()});
    }
    if (!layout.has_stairs) return body;

    const Stairs stairs = stairs_of(map);
    for (const std::vector<Cell>& flight : {stairs.up, stairs.down}) {
        append_number(body, flight.size(), 2);
        for (const Cell stair : flight) append_cell(body, stair + shift);
    }
    return body;
}

std::vector<std::string> beyond_layout(const MapFile& map, const Rlg327Layout& layout) {
    const Level& level = map.level;
    const Stairs stairs = stairs_of(map);
    std::vector<std::string> parts;
    if (map.has_start && !layout.has_player) parts.emplace_back("start");
    if (stairs.up.size() + stairs.down.size() > 0 && !layout.has_stairs) parts.emplace_back("exits");
    if (std::ranges::count(level.tiles.values(), Tile::Gate) > 0) parts.emplace_back("gates");
    if (std::ranges::any_of(level.tiles.values(), [](Tile tile) { return tile >= Tile::Obstacle; }))
        parts.emplace_back("fittings");
    if (!level.items.empty()) parts.emplace_back("items");
    if (!level.spawns.empty()) parts.emplace_back("creatures");
    if (!level.objects.empty()) parts.emplace_back("objects");
    return parts;
}

}  // namespace

Rlg327Bytes format_rlg327(const MapFile& map, const std::filesystem::path& path) {
    const Area open = open_bounds(map.level);
    for (const Rlg327Layout& layout : {kSpring2019, kSpring2017}) {
        const std::optional<Cell> shift = shift_to_fit(open, layout);
        if (!shift) continue;
        const std::string body = dungeon_body(map, layout, *shift);
        std::string bytes(layout.marker);
        append_number(bytes, 0, 4);
        append_number(bytes, layout.marker.size() + kRlg327PreambleBytes + body.size(), 4);
        return {bytes + body, beyond_layout(map, layout)};
    }
    throw FileError(path, fmt::format("the level's floor spans {}x{} tiles, and an RLG327 file holds at most {}x{}. "
                                      "Write a .cave file instead.",
                                      open.width(), open.height(), kSpring2017.width - 2, kSpring2017.height - 2));
}

}  // namespace shadowlight
