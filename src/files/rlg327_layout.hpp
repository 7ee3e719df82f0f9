// How each term's RLG327 files are laid out: a marker, a version, the file's size, and then the body.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace shadowlight {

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

}  // namespace shadowlight
