#include "rules/bays.hpp"

#include "levels/bays.hpp"
#include "rules/population.hpp"

namespace shadowlight {

bool is_left_behind(const World& world, Cell cell) {
    const std::optional<int> bay = bay_at(world.level(), cell);
    return bay && !world.level().bays[*bay].with_walls().contains(world.player.cell);
}

void open_bulkhead(World& world, Cell door, Events& events) {
    world.floor().level.tiles[door] = Tile::OpenBulkhead;
    events.emplace_back(BulkheadOpened{door});
    enter_bays_at(world, door, events);
}

void enter_bays_at(World& world, Cell cell, Events& events) {
    Floor& floor = world.floor();
    for (int index = 0; index < std::ssize(floor.level.bays); ++index) {
        Bay& bay = floor.level.bays[index];
        if (bay.entered || !bay.with_walls().contains(cell)) continue;
        events.emplace_back(BayEntered{index});
        if (!bay.chasms.empty()) events.emplace_back(CaveChanged{bay.area});
        std::erase_if(bay.chasms, [&](Cell chasm) { return chasm == world.player.cell || chasm == floor.level.start; });
        for (const Spawn& spawn : fill_bay(floor.level, bay))
            events.emplace_back(CreatureAppeared{floor.creatures.emplace_back(make_creature(world, spawn))});
        std::erase_if(floor.haunts, [&](Cell haunt) { return floor.level.tiles[haunt] == Tile::Chasm; });
    }
}

}  // namespace shadowlight
