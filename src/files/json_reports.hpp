#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "files/map_file.hpp"
#include "rules/event.hpp"

namespace shadowlight::files {

// What a front end adds to a state line.
struct ViewState {
    std::string_view name;
    std::array<float, 2> body{};  // x and z, in tiles
};

// The world and the events that led to it, as one line of JSON with no line end.
std::string state_line(const rules::World& world, const rules::Events& events,
                       const std::optional<ViewState>& view = {});

// What `map` prints about a level, each as JSON with no line end.

// Its size, and its counts of open tiles, rooms and exits.
std::string level_summary(const MapFile& map);

// A list of rows, with null where no path from `from` reaches. In steps.
std::string walk_distance_rows(const levels::Level& level, Cell from);

// The same, in the turns that a creature takes which digs.
std::string tunnel_distance_rows(const levels::Level& level, Cell from);

// The same, in tiles along a sound's path.
std::string sound_distance_rows(const levels::Level& level, Cell from);

}  // namespace shadowlight::files
