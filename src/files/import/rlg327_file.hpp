// The dungeon files of the RLG327 roguelike, in every layout and both byte orders.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "files/map_file.hpp"

namespace shadowlight::files {

bool is_rlg327(std::string_view bytes);

// Throws FileError, naming the byte; `path` is for the messages.
MapFile parse_rlg327(std::string_view bytes, const std::filesystem::path& path);

struct Rlg327Bytes {
    std::string bytes;
    std::vector<std::string> left_out;  // what the level has that the layout cannot hold: "items"
};

// Big-endian, in the S2019 layout, or the larger S2017 if it must be. Throws FileError if the level fits neither.
// S2019 stores `level.start`, whether or not the map came with one.
Rlg327Bytes format_rlg327(const MapFile& map, const std::filesystem::path& path);

// How each term's RLG327 files are laid out: a marker, a version, the file's size, and then the body.

struct Rlg327Layout {
    std::string_view marker;
    std::string_view room_order = "xywh";  // what a room's four bytes are
    int width = 80;
    int height = 21;
    bool stores_ring = true;  // the outermost cells, which are always unbreakable
    bool has_player = false;
    bool has_stairs = false;  // and then each list begins with its count
};

inline constexpr std::string_view kRlg327Marker = "RLG327";  // all begin with this
inline constexpr std::size_t kRlg327RoomBytes = 4;
inline constexpr std::size_t kRlg327PreambleBytes = 8;  // the version and the size

inline constexpr Rlg327Layout kSpring2016{.marker = kRlg327Marker, .stores_ring = false};
inline constexpr Rlg327Layout kFall2016{.marker = kRlg327Marker, .room_order = "xwyh"};
inline constexpr Rlg327Layout kFall2017{.marker = kRlg327Marker, .room_order = "yxhw"};
inline constexpr Rlg327Layout kSpring2017{.marker = "RLG327-S2017", .width = 160, .height = 105};
inline constexpr Rlg327Layout kSpring2019{.marker = "RLG327-S2019", .has_player = true, .has_stairs = true};

// Those that their marker alone tells apart.
inline constexpr std::array kNamedRlg327Layouts{
    kSpring2017,
    Rlg327Layout{.marker = "RLG327-S2018", .room_order = "yxhw"},
    Rlg327Layout{.marker = "RLG327-F2018", .has_player = true},
    kSpring2019,
    Rlg327Layout{.marker = "RLG327-S2021", .has_player = true, .has_stairs = true},
    Rlg327Layout{.marker = "RLG327-S2025", .has_player = true, .has_stairs = true},
};

}  // namespace shadowlight::files
