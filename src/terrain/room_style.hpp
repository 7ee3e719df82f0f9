#pragma once

#include <vector>

#include "levels/level.hpp"
#include "terrain/space.hpp"

namespace shadowlight::terrain {

enum class Paint : std::uint8_t { Green, Blue, Oxide, Ochre };
enum class Services : std::uint8_t { Steam, Cables, Air, Mains };
enum class LampType : std::uint8_t { Sodium, Mercury, Tungsten };

// How one room of a plant was built and fitted. It follows from the room's place and title, and no rule depends on it.
struct RoomStyle {
    bool is_brick = false;   // or concrete
    bool is_plated = false;  // its floor
    bool is_limewashed = false;
    Paint dado = Paint::Green;
    Services services = Services::Steam;
    LampType lamps = LampType::Sodium;
    bool spans_east = false;  // its trusses; or else south
    int spacing = 4;          // of trusses and lamps, in tiles
    int crane = 0;            // how many tiles along its rails the crane was left
};

RoomStyle room_style_of(const levels::PlantRoom& plant_room);

// What shaders/lining.glsl needs to know of it.
std::uint8_t lining_code_of(const RoomStyle& style);

// Whether a row of lamps runs this many tiles into a room that is `length` across.
bool is_lamp_row(const RoomStyle& style, int offset, int length);

// The tiles over which a room's lamps hang, in one part of the level. A room wholly within it has at least one.
std::vector<Cell> lamps_of(const levels::Level& level, int plant_room, Area part);

}  // namespace shadowlight::terrain
