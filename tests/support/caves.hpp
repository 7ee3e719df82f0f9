// Levels and their rock, for tests of the picture.
#pragma once

#include "levels/plant_rooms.hpp"
#include "support/worlds.hpp"
#include "terrain/distance_field.hpp"

namespace shadowlight {

// Any six in a row have each scenery once as caverns and once as the classic tunnels.
inline levels::Level sample_level(int index) {
    levels::Level level =
        rules::generate_level(escape_mode(index % 2 == 0 ? "normal" : "classic"), index, 1 + index % 3);
    level.scenery = static_cast<levels::Scenery>(index % 3);
    return level;
}

inline terrain::DistanceField whole_cave(const levels::Level& level,
                                         const terrain::Landform& landform = terrain::Landform::plain()) {
    return {level, {0, 0}, level.tiles.area().last, landform};
}

// Gates too: they can be opened.
inline std::vector<Cell> hollow_tiles(const levels::Level& level) {
    return level.tiles.area().cells_where([&](Cell cell) { return !levels::is_rock(level.tile_at(cell)); });
}

// Rock and floor in chequers, so that every step is a squeeze between two corners.
inline levels::Rows chequers(int side) {
    levels::Rows rows(side, std::string(side, '#'));
    for (int y = 1; y < side - 1; ++y)
        for (int x = 1; x < side - 1; ++x)
            if ((x + y) % 2 == 0) rows[y][x] = '.';
    rows[side / 2][side / 2] = '@';
    return rows;
}

inline levels::Level two_halls() {
    levels::Level level =
        levels::level_from_rows({"###############", "#.......#.....#", "#.@..~..#..#..#", "#....~../.....#",
                                 "#.,.....#.....#", "#..~~~~~#.....#", "###############"});
    level.scenery = levels::Scenery::Plant;
    level.plant_rooms = levels::find_plant_rooms(level);
    return level;
}

}  // namespace shadowlight
