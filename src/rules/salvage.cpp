#include "rules/salvage.hpp"

#include "rules/creatures.hpp"
#include "rules/walking.hpp"

namespace shadowlight {

namespace {

void leave_gear(World& world, Cell cell, char sign, Events& events) {
    if (!world.mode.gear_signed(sign)) return;
    const Item item{.cell = cell, .kind = ItemKind::Gear, .sign = sign};
    world.floor().level.items.push_back(item);
    events.emplace_back(ItemDropped{item});
}

}  // namespace

void drop_salvage(World& world, const Creature& creature, Events& events) {
    const std::string& drops = world.kind_of(creature).drops;
    if (drops.empty()) return;
    const std::vector<Cell> ground =
        Area::around(creature.cell, 1).cells_where([&](Cell cell) { return is_open(world.level().tile_at(cell)); });
    if (ground.empty()) return;
    const Cell cell = std::ranges::min(ground, {}, [&](Cell near) {
        return std::pair(squared_distance(near, creature.cell), squared_distance(near, world.player.cell));
    });
    leave_gear(world, cell, world.random.pick(drops), events);
    if (cell == world.player.cell) pick_up(world, events);
}

void break_seam(World& world, Cell seam, Events& events) {
    const PlantRules& plant = world.mode.plant;
    world.floor().level.tiles[seam] = Tile::Floor;
    events.emplace_back(SeamBroken{seam});
    for (const char sign : plant.seam_gives) leave_gear(world, seam, sign, events);
    if (!plant.seam_may_give.empty()) leave_gear(world, seam, world.random.pick(plant.seam_may_give), events);
    make_noise(world, plant.work_heard_within, events);
}

}  // namespace shadowlight
