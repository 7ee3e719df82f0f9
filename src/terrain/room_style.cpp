#include "terrain/room_style.hpp"

#include "levels/plant_rooms.hpp"
#include "terrain/architecture.hpp"
#include "terrain/noise.hpp"

namespace shadowlight::terrain {

RoomStyle room_style_of(const levels::PlantRoom& plant_room) {
    std::uint64_t salt = 0;
    for (const char letter : plant_room.title) salt = salt * 31 + static_cast<unsigned char>(letter);
    VisualRng rng(plant_room.area.first, salt);
    return {.is_brick = rng.chance(0.45F),
            .is_plated = rng.chance(0.35F),
            .is_limewashed = rng.chance(0.45F),
            .dado = static_cast<Paint>(rng.int_between(0, 3)),
            .services = static_cast<Services>(rng.int_between(0, 3)),
            .lamps = static_cast<LampType>(rng.int_between(0, 4) / 2),
            .spans_east = rng.chance(0.5F),
            .spacing = rng.int_between(4, 5),
            .crane = rng.int_between(2, 14)};
}

std::uint8_t lining_code_of(const RoomStyle& style) {
    return static_cast<std::uint8_t>((style.is_brick ? 1 : 0) + (style.is_plated ? 2 : 0) +
                                     (style.is_limewashed ? 4 : 0) + 8 * static_cast<int>(style.dado));
}

bool is_lamp_row(const RoomStyle& style, int offset, int length) {
    const int rows = std::max(1, (length + 2) / style.spacing);
    const int along = offset - (length - 1 - (rows - 1) * style.spacing) / 2;
    return along >= 0 && along % style.spacing == 0 && along / style.spacing < rows;
}

std::vector<Cell> lamps_of(const levels::Level& level, int plant_room, Area part) {
    const Area area = level.plant_rooms[plant_room].area;
    const RoomStyle style = room_style_of(level.plant_rooms[plant_room]);
    const auto has_room = [&](Cell cell) {
        return !is_wall_overhead(level.tile_at(cell)) && levels::plant_room_at(level, cell) == plant_room;
    };
    std::vector<Cell> lamps;
    const auto hang_near = [&](Cell wanted, Area within) {
        if (has_room(wanted)) return lamps.push_back(wanted);
        const std::vector<Cell> places = within.cells_where(has_room);
        if (!places.empty())
            lamps.push_back(std::ranges::min(places, {}, [&](Cell cell) { return squared_distance(cell, wanted); }));
    };
    area.clipped_to(part).for_each_cell([&](Cell cell) {
        const Cell offset = cell - area.first;
        if (is_lamp_row(style, offset.x, area.width()) && is_lamp_row(style, offset.y, area.height()))
            hang_near(cell, Area::around(cell, 1));
    });
    if (lamps.empty() && part.contains(area.first) && part.contains(area.last)) hang_near(area.first, area);
    return lamps;
}

}  // namespace shadowlight::terrain
