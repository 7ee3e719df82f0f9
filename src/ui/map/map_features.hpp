// What a mode may ask of the map, in its presentation's `map`.
#pragma once

#include <array>
#include <string_view>

#include "rules/mode.hpp"

namespace shadowlight::ui {

enum class MapFeature : std::uint8_t {
    FrameRoom,        // the camera keeps to the player's room, and glides to the next
    RoomLegend,       // the legend has only the symbols that are in that room
    RecentCreatures,  // the legend has only the few creatures last seen
    AllRound,         // it shows all that the rules let the player see, behind them too
};

inline constexpr std::array<std::string_view, 4> kMapFeatureNames{"frame_room", "room_legend", "recent_creatures",
                                                                  "all_round"};

inline bool has_map_feature(const rules::Mode& mode, MapFeature option) {
    return rules::lists(mode.presentation.map, kMapFeatureNames[static_cast<std::size_t>(option)]);
}

}  // namespace shadowlight::ui
