#include "files/import/rlg327_file.hpp"

#include <fmt/format.h>

#include "files/file_io.hpp"

namespace shadowlight::files {
namespace {

constexpr std::string_view kDamaged = "The file is damaged: copy or save it again.";

class DungeonError : public FileError {
public:
    DungeonError(const std::filesystem::path& path, std::size_t at, std::string_view problem,
                 std::string_view remedy = kDamaged)
        : FileError(path, fmt::format("byte {}: {}. {}", at, problem, remedy)), byte(at) {}

    std::size_t byte;
};

std::uint32_t number_in(std::string_view bytes, bool big_endian) {
    std::uint32_t number = 0;
    for (std::size_t i = 0; i < bytes.size(); ++i)
        number = number << 8U | static_cast<std::uint8_t>(bytes[big_endian ? i : bytes.size() - 1 - i]);
    return number;
}

// Reads the file as one layout.
class DungeonReader {
public:
    DungeonReader(std::string_view bytes, const Rlg327Layout& layout, std::filesystem::path path)
        : bytes_(bytes), layout_(layout), path_(std::move(path)) {}

    MapFile read() {
        read_preamble();
        const std::size_t player_at = at_;
        if (layout_.has_player) map_.level.start = read_cell("the player");
        read_hardness();
        if (layout_.has_player) require_floor(map_.level.start, "the player", player_at);
        map_.has_start = layout_.has_player;
        read_rooms();
        if (layout_.has_stairs) {
            Stairs& stairs = map_.listed_stairs.emplace();
            stairs.up = read_stairs("up", levels::Tile::Ladder);
            stairs.down = read_stairs("down", levels::Tile::Hatch);
        }
        if (at_ < bytes_.size()) refuse(at_, fmt::format("{} bytes follow the last stair", bytes_.size() - at_));
        return std::move(map_);
    }

private:
    // The size also gives the byte order: no dungeon is long enough for the wrong order to give the smaller number.
    void read_preamble() {
        take(layout_.marker.size(), "the marker");
        const std::size_t version_at = at_;
        const std::string_view version = take(4, "the version");
        const std::size_t size_at = at_;
        const std::string_view size = take(4, "the size");
        big_endian_ = number_in(size, true) <= number_in(size, false);
        if (number_in(size, !big_endian_) == bytes_.size()) big_endian_ = !big_endian_;

        if (const std::uint32_t number = number_in(version, big_endian_); number != 0)
            throw DungeonError(path_, version_at, fmt::format("the version is {}", number), "Save it as version 0.");
        const std::size_t stated = number_in(size, big_endian_);
        if (stated > bytes_.size())
            refuse(bytes_.size(),
                   fmt::format("the file is cut off, for byte {} gives its size as {}", size_at, stated));
        if (stated < bytes_.size())
            refuse(size_at, fmt::format("the size is given as {}, but the file has {} bytes", stated, bytes_.size()));
    }

    void read_hardness() {
        levels::Level& level = map_.level;
        level.tiles = Grid<levels::Tile>(layout_.width, layout_.height, levels::Tile::Bedrock);
        level.hardness = Grid<std::uint8_t>(layout_.width, layout_.height, levels::kUnbreakable);
        const Area inside = level.tiles.area().shrunk(1);
        (layout_.stores_ring ? level.tiles.area() : inside).for_each_cell([&](Cell cell) {
            const auto hardness = static_cast<std::uint8_t>(read_number(1, "the hardness grid"));
            if (hardness == levels::kUnbreakable) return;
            if (!inside.contains(cell))
                refuse(at_ - 1, fmt::format("{},{} is on the outer ring, but its hardness is {}, not 255", cell.x,
                                            cell.y, hardness));
            level.hardness[cell] = hardness;
            level.tiles[cell] = hardness == 0 ? levels::Tile::Floor : levels::Tile::Rock;
        });
    }

    void read_rooms() {
        const std::size_t count = layout_.has_stairs ? read_number(2, "the count of rooms")
                                                     : (bytes_.size() - at_ + kRlg327RoomBytes - 1) / kRlg327RoomBytes;
        for (std::size_t number = 1; number <= count; ++number)
            map_.level.rooms.push_back(read_room(fmt::format("room {} of {}", number, count)));
    }

    Area read_room(const std::string& what) {
        const std::size_t room_at = at_;
        const std::string_view bytes = take(kRlg327RoomBytes, what);
        const auto field = [&](char name) {
            return int{static_cast<std::uint8_t>(bytes[layout_.room_order.find(name)])};
        };
        const Cell corner{field('x'), field('y')};
        const Area room{corner, corner + Cell{field('w') - 1, field('h') - 1}};
        if (room.is_empty()) refuse(room_at, fmt::format("{} is {} by {} tiles", what, field('w'), field('h')));
        room.for_each_cell([&](Cell cell) { require_floor(cell, what, room_at); });
        return room;
    }

    std::vector<Cell> read_stairs(std::string_view way, levels::Tile exit) {
        std::vector<Cell> stairs(read_number(2, fmt::format("the count of {} stairs", way)));
        for (std::size_t i = 0; i < stairs.size(); ++i) {
            const std::string what = fmt::format("{} stair {} of {}", way, i + 1, stairs.size());
            stairs[i] = read_cell(what);
            require_floor(stairs[i], what, at_ - 2);
            if (levels::Tile& tile = map_.level.tiles[stairs[i]]; tile == levels::Tile::Floor) tile = exit;
        }
        return stairs;
    }

    void require_floor(Cell cell, std::string_view what, std::size_t at) const {
        if (!levels::is_rock(map_.level.tile_at(cell))) return;
        const char* where = map_.level.tiles.contains(cell) ? "in the rock" : "outside the dungeon";
        refuse(at, fmt::format("{} is {}, at {},{}", what, where, cell.x, cell.y));
    }

    Cell read_cell(std::string_view what) {
        const std::string_view bytes = take(2, what);
        return {static_cast<std::uint8_t>(bytes[0]), static_cast<std::uint8_t>(bytes[1])};
    }

    std::uint32_t read_number(std::size_t size, std::string_view what) {
        return number_in(take(size, what), big_endian_);
    }

    std::string_view take(std::size_t size, std::string_view what) {
        if (size > bytes_.size() - at_) refuse(bytes_.size(), fmt::format("the file is cut off in {}", what));
        at_ += size;
        return bytes_.substr(at_ - size, size);
    }

    [[noreturn]] void refuse(std::size_t at, std::string_view problem) const { throw DungeonError(path_, at, problem); }

    std::string_view bytes_;
    Rlg327Layout layout_;
    std::filesystem::path path_;
    std::size_t at_ = 0;
    bool big_endian_ = true;
    MapFile map_{.format = MapFormat::Rlg327};
};

const Rlg327Layout& named_layout(std::string_view bytes, const std::filesystem::path& path) {
    for (const Rlg327Layout& layout : kNamedRlg327Layouts)
        if (layout.marker.starts_with(bytes.substr(0, layout.marker.size()))) return layout;
    throw DungeonError(path, kRlg327Marker.size(), "the marker is not that of a known dungeon layout",
                       "Use a dungeon marked RLG327, alone or with -S2017, -S2018, -F2018, -S2019, -S2021 or -S2025.");
}

// Three layouts share the bare marker. Rooms are four bytes each, so the file's length tells whether the ring is
// stored, and the right order for a room's bytes is the one that puts every room on floor.
MapFile read_unnamed_layout(std::string_view bytes, const std::filesystem::path& path) {
    constexpr std::size_t kRinglessBytes = kRlg327Marker.size() + kRlg327PreambleBytes +
                                           static_cast<std::size_t>((kSpring2016.width - 2) * (kSpring2016.height - 2));
    if (bytes.size() % kRlg327RoomBytes == kRinglessBytes % kRlg327RoomBytes)
        return DungeonReader(bytes, kSpring2016, path).read();
    try {
        return DungeonReader(bytes, kFall2016, path).read();
    } catch (const DungeonError& first) {
        try {
            return DungeonReader(bytes, kFall2017, path).read();
        } catch (const DungeonError& second) {
            if (second.byte >= first.byte) throw;  // the order that read further is the likelier one
        }
        throw;
    }
}

void append_number(std::string& bytes, std::size_t number, std::size_t size) {
    while (size-- > 0) bytes += static_cast<char>(number >> (8 * size) & 0xFFU);
}

void append_cell(std::string& bytes, Cell cell) {
    append_number(bytes, cell.x, 1);
    append_number(bytes, cell.y, 1);
}

Area open_bounds(const levels::Level& level) {
    Area bounds{level.tiles.area().last, {0, 0}};
    level.tiles.for_each_cell([&](Cell cell) {
        if (levels::is_rock(level.tiles[cell])) return;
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
std::vector<Area> square_rooms(const levels::Level& level) {
    std::vector<Area> rooms = level.rooms;
    std::erase_if(rooms, [&](const Area& room) {
        return !room.cells_where([&](Cell cell) { return levels::is_rock(level.tile_at(cell)); }).empty();
    });
    return rooms;
}

// The format has no gates, and one left shut would wall off what is behind it.
int stored_hardness(const levels::Level& level, Cell cell) {
    return levels::is_rock(level.tile_at(cell)) ? level.hardness_at(cell) : 0;
}

std::string dungeon_body(const MapFile& map, const Rlg327Layout& layout, Cell shift) {
    const levels::Level& level = map.level;
    std::string body;
    if (layout.has_player) append_cell(body, level.start + shift);

    const Area whole{{0, 0}, {layout.width - 1, layout.height - 1}};
    whole.for_each_cell([&](Cell cell) {
        append_number(body,
                      whole.shrunk(1).contains(cell) ? stored_hardness(level, cell - shift) : levels::kUnbreakable, 1);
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
    const levels::Level& level = map.level;
    const Stairs stairs = stairs_of(map);
    std::vector<std::string> parts;
    if (map.has_start && !layout.has_player) parts.emplace_back("start");
    if (stairs.up.size() + stairs.down.size() > 0 && !layout.has_stairs) parts.emplace_back("exits");
    if (std::ranges::count(level.tiles.values(), levels::Tile::Gate) > 0) parts.emplace_back("gates");
    if (std::ranges::any_of(level.tiles.values(), [](levels::Tile tile) { return tile >= levels::Tile::Obstacle; }))
        parts.emplace_back("fittings");
    if (!level.items.empty()) parts.emplace_back("items");
    if (!level.spawns.empty()) parts.emplace_back("creatures");
    if (!level.objects.empty()) parts.emplace_back("objects");
    return parts;
}

}  // namespace

bool is_rlg327(std::string_view bytes) {
    return !bytes.empty() && kRlg327Marker.starts_with(bytes.substr(0, kRlg327Marker.size()));
}

MapFile parse_rlg327(std::string_view bytes, const std::filesystem::path& path) {
    const bool has_text_after_marker = bytes.size() > kRlg327Marker.size() && bytes[kRlg327Marker.size()] >= ' ';
    if (!has_text_after_marker) return read_unnamed_layout(bytes, path);
    return DungeonReader(bytes, named_layout(bytes, path), path).read();
}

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

}  // namespace shadowlight::files
