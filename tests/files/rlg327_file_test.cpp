#include "files/import/rlg327_file.hpp"

#include "files/file_io.hpp"
#include "levels/signs.hpp"
#include "support/refusal.hpp"

namespace shadowlight::files {
namespace {

// One dungeon, a room of 5x3 at 2,4 with a corridor east of it, as each term would have saved it.
struct SampleDungeon {
    std::string marker = "RLG327-S2019";
    std::string player = "\3\5";
    std::string room = "\2\4\5\3";
    bool has_counts = true;
    bool has_ring = true;
    Cell size{80, 21};
    bool big_endian = true;

    static int hardness_at(Cell cell) {
        const bool is_floor = Area{{2, 4}, {6, 6}}.contains(cell) || Area{{7, 5}, {12, 5}}.contains(cell);
        return is_floor ? 0 : 1 + (cell.x * 7 + cell.y * 13) % 254;
    }

    std::string number(std::size_t value, int length) const {
        std::string digits;
        for (int i = 0; i < length; ++i) digits += static_cast<char>(value >> (8 * i) & 0xFFU);
        if (big_endian) std::ranges::reverse(digits);
        return digits;
    }

    std::string bytes() const {
        std::string body = player;
        const Area whole{{0, 0}, size - Cell{1, 1}};
        (has_ring ? whole : whole.shrunk(1)).for_each_cell([&](Cell cell) {
            body += static_cast<char>(whole.shrunk(1).contains(cell) ? hardness_at(cell) : 255);
        });
        // The stairs are out of reading order, one is under the player, and one tile has both kinds.
        body += has_counts ? number(1, 2) + room + number(2, 2) + "\6\6\3\5" + number(1, 2) + "\6\6" : room;
        return marker + number(0, 4) + number(marker.size() + 8 + body.size(), 4) + body;
    }
};

std::vector<SampleDungeon> every_layout() {
    return {{"RLG327", "", "\2\4\5\3", false, false},
            {"RLG327", "", "\2\5\4\3", false},
            {"RLG327", "", "\4\2\3\5", false},
            {"RLG327-S2017", "", "\2\4\5\3", false, true, {160, 105}},
            {"RLG327-S2018", "", "\4\2\3\5", false},
            {"RLG327-F2018", "\3\5", "\2\4\5\3", false},
            {"RLG327-S2019"},
            {"RLG327-S2021"},
            {"RLG327-S2025"}};
}

void check_changed_byte_refused(std::size_t at, char value, const std::string& words) {
    std::string bytes = SampleDungeon().bytes();
    bytes.at(at) = value;
    check_refusal<FileError>([&] { parse_map(bytes, "my.rlg327"); }, words);
}

MapFile through_rlg327(const MapFile& map) { return parse_map(format_rlg327(map, "out.rlg327").bytes, "out.rlg327"); }

}  // namespace

TEST_CASE("every RLG327 layout gives the same dungeon, in both byte orders") {
    SampleDungeon sample = GENERATE(from_range(every_layout()));
    sample.big_endian = GENERATE(true, false);
    CAPTURE(sample.marker, sample.big_endian);
    const MapFile map = parse_map(sample.bytes(), "named-otherwise.cave");
    const levels::Level& level = map.level;

    CHECK(Cell{level.tiles.width(), level.tiles.height()} == sample.size);
    CHECK(level.tile_at({0, 5}) == levels::Tile::Bedrock);
    const auto differs = [&](Cell cell) { return level.hardness_at(cell) != SampleDungeon::hardness_at(cell); };
    CHECK(level.tiles.area().shrunk(1).cells_where(differs).empty());
    REQUIRE(level.rooms.size() == 1);
    CHECK(level.rooms[0].first == Cell{2, 4});
    CHECK(level.rooms[0].last == Cell{6, 6});
    CHECK(map.has_start == !sample.player.empty());
    if (map.has_start) CHECK(level.start == Cell{3, 5});
    CHECK(stairs_of(map).up.size() == (sample.has_counts ? 2 : 0));
    CHECK(stairs_of(map).down.size() == (sample.has_counts ? 1 : 0));
}

TEST_CASE("an S2019 dungeon is written back byte for byte, and always big-endian") {
    const SampleDungeon sample{.big_endian = GENERATE(true, false)};
    const Rlg327Bytes written = format_rlg327(parse_map(sample.bytes(), "my.rlg327"), "out.rlg327");
    CHECK(written.bytes == SampleDungeon().bytes());
    CHECK(written.left_out.empty());
}

TEST_CASE("a dungeon cut off anywhere is refused at that byte") {
    const std::string bytes = GENERATE(from_range(every_layout())).bytes();
    for (std::size_t length = 1; length < bytes.size(); length += length < 30 ? 1 : 97)
        check_refusal<FileError>([&] { parse_map(bytes.substr(0, length), "my.rlg327"); },
                                 "byte " + std::to_string(length) + ": the file is cut off");
}

TEST_CASE("an inconsistent dungeon is refused with the byte and the cause") {
    check_changed_byte_refused(7, 'X', "byte 6: the marker is not");
    check_changed_byte_refused(15, 1, "byte 12: the version is 1");
    check_changed_byte_refused(18, 1, "byte 16: the size is given as");
    check_changed_byte_refused(20, 1, "byte 20: the player is in the rock, at 1,5");
    check_changed_byte_refused(21, 99, "byte 20: the player is outside the dungeon");
    check_changed_byte_refused(25, 0, "byte 25: 3,0 is on the outer ring");
    check_changed_byte_refused(1706, 6, "byte 1704: room 1 of 1 is in the rock, at 7,4");
    check_changed_byte_refused(1706, 0, "byte 1704: room 1 of 1 is 0 by 3");
    check_changed_byte_refused(1710, 40, "byte 1710: up stair 1 of 2 is in the rock");
    check_changed_byte_refused(1715, 2, "byte 1718: the file is cut off in down stair 2 of 2");
    check_changed_byte_refused(1715, 0, "byte 1716: 2 bytes follow the last stair");
}

TEST_CASE("a game keeps a dungeon's ladder if it can be walked to, and otherwise adds one") {
    MapFile map = parse_map(SampleDungeon().bytes(), "my.rlg327");
    CHECK(playable_level(map, "my.rlg327").tiles == map.level.tiles);
    map.level.tiles[{6, 6}] = levels::Tile::Floor;  // which leaves only the one underfoot
    CHECK(playable_level(map, "my.rlg327").tile_at({12, 5}) == levels::Tile::Ladder);
}

TEST_CASE("a cave is moved inside the ring, and what the layout cannot hold is named") {
    const MapFile cave = parse_map("@b+^\n", "my.cave");
    CHECK(format_rlg327(cave, "out.rlg327").left_out == std::vector<std::string>{"gates", "items"});
    CHECK(levels::rows_of(through_rlg327(cave).level)[1].starts_with("B@..^B"));
}

TEST_CASE("a level too large for S2019 is written as S2017, and a larger one refused") {
    const auto corridor = [](std::size_t length) { return parse_map("@" + std::string(length - 1, '.'), "my.cave"); };
    CHECK(through_rlg327(corridor(78)).level.tiles.width() == 80);
    CHECK(through_rlg327(corridor(79)).level.tiles.width() == 160);
    CHECK(format_rlg327(corridor(158), "out.rlg327").left_out == std::vector<std::string>{"start"});
    check_refusal<FileError>([&] { format_rlg327(corridor(159), "out.rlg327"); }, "spans 159x1 tiles");
}

}  // namespace shadowlight::files
