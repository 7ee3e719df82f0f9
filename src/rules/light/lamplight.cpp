#include "rules/light/lamplight.hpp"

namespace shadowlight::rules {

Lamplight::Lamplight(const World& world) {
    const levels::Level& level = world.level();
    const Area near = Area::around(world.player.cell, kLamplightSightRange);
    for (const levels::PlantRoom& plant_room : level.plant_rooms)
        if (plant_room.powered && !plant_room.with_walls().clipped_to(near).is_empty())
            plant_rooms_.push_back(plant_room.with_walls());
    for (const Flare& flare : world.floor().flares)
        if (near.shrunk(-flare.radius).contains(flare.cell))
            flares_.emplace_back(flare.cell, flare.radius,
                                 [&](Cell cell) { return levels::is_opaque(level.tile_at(cell)); });
}

bool Lamplight::illuminates(Cell cell) const {
    const auto has_it = [cell](const auto& lit) { return lit.contains(cell); };
    return std::ranges::any_of(plant_rooms_, has_it) || std::ranges::any_of(flares_, has_it);
}

void burn_down_flares(World& world, Events& events) {
    std::vector<Flare>& flares = world.floor().flares;
    for (Flare& flare : flares)
        if (--flare.turns_left <= 0)
            events.emplace_back(ItemChanged{ItemChanged::Expired, Item{flare.kind}, flare.cell});
    std::erase_if(flares, [](const Flare& flare) { return flare.turns_left <= 0; });
}

}  // namespace shadowlight::rules
