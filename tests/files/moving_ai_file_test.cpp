#include "files/file_io.hpp"
#include "files/map_file.hpp"
#include "levels/signs.hpp"
#include "support/refusal.hpp"

namespace shadowlight::files {
namespace {

std::string with_octile_header(const std::string& rows) { return "type octile\nheight 3\nwidth 6\nmap\n" + rows; }

void check_octile_refused(const std::string& text, const std::string& words) {
    check_refusal<FileError>([&] { parse_map(text, "my.map"); }, words);
}

}  // namespace

TEST_CASE("a Moving AI map is read as it is, however it was saved") {
    const std::string text =
        GENERATE(with_octile_header(".T.GS@\n@O..W.\n@T...@\n"),
                 "\xEF\xBB\xBF\nType  Octile\r\nWIDTH\t6\r\nheight 3 \r\nmap\r\n\r\n.T.GS@ \r\n@O..W.\r\n@T...@");
    const MapFile map = parse_map(text, "named-otherwise.cave");
    CHECK(map.format == MapFormat::MovingAi);
    CHECK_FALSE(map.has_start);
    CHECK(map.level.tiles == levels::level_from_rows({"@#...#", "##..#.", "##...#"}).tiles);
}

TEST_CASE("a header called type does not make a cave a Moving AI map") {
    CHECK(parse_map("type : maze\n@.\n", "my.map").format == MapFormat::Cave);
}

TEST_CASE("a bad Moving AI map is refused with its line") {
    check_octile_refused("type octile\nheight 3\n", "line 2: the file is cut off before");
    check_octile_refused("type octile\nheight 3\nmap\n", "line 3: the rows begin with no width");
    check_octile_refused("type hex\n", "line 1: type is 'hex'");
    check_octile_refused("type octile\nheight 99999999999\n", "line 2: height is '99999999999'");
    check_octile_refused("type octile\nwidth 2\nwidth 2\n", "line 3: width is given twice");
    check_octile_refused("type octile\nwidth 2\nheight 1\n..\n", "line 4: a Moving AI header has only");
    check_octile_refused(with_octile_header("......\n"), "line 5: the file is cut off after 1 of its 3 rows");
    check_octile_refused(with_octile_header("......\n..."), "line 6: the row has 3 tiles, but the width is 6");
    check_octile_refused(with_octile_header(".......\n"), "line 5: the row has 7 tiles");
    check_octile_refused(with_octile_header("..é...\n"), "line 5: column 3 has 'é'");
    check_octile_refused(with_octile_header("......\n......\n......\n......\n"), "line 8: there are more rows");
}

TEST_CASE("a game puts a start and a ladder at the two ends of the largest stretch of floor") {
    const MapFile map = parse_map("type octile\nheight 1\nwidth 10\nmap\n..@....@..\n", "my.map");
    const levels::Level level = playable_level(map, "my.map");
    CHECK(levels::rows_of(level) == levels::Rows{"..#^..@#.."});
    CHECK(level.heading == 270);
}

TEST_CASE("a map with too little floor cannot be played") {
    const std::string row = GENERATE("@@@", ".@.");
    const MapFile map = parse_map("type octile\nheight 1\nwidth 3\nmap\n" + row, "my.map");
    check_refusal<FileError>([&] { playable_level(map, "my.map"); }, "no room for a start and a ladder");
}

}  // namespace shadowlight::files
