#include "rules/lamplight.hpp"

namespace shadowlight {

Lamplight::Lamplight(const World& world) {
    const Level& level = world.level();
    const Area near = Area::around(world.player.cell, kSightByLamplight);
    for (const Bay& bay : level.bays)
        if (bay.powered && !bay.with_walls().clipped_to(near).is_empty()) bays_.push_back(bay.with_walls());
    for (const Flare& flare : world.floor().flares)
        if (near.shrunk(-flare.radius).contains(flare.cell))
            flares_.emplace_back(flare.cell, flare.radius, [&](Cell cell) { return is_opaque(level.tile_at(cell)); });
}

bool Lamplight::falls_on(Cell cell) const {
    const auto has_it = [cell](const auto& lit) { return lit.contains(cell); };
    return std::ranges::any_of(bays_, has_it) || std::ranges::any_of(flares_, has_it);
}

void burn_down_flares(World& world, Events& events) {
    std::vector<Flare>& flares = world.floor().flares;
    for (Flare& flare : flares)
        if (--flare.turns_left <= 0) events.emplace_back(FlareDied{flare.cell});
    std::erase_if(flares, [](const Flare& flare) { return flare.turns_left <= 0; });
}

}  // namespace shadowlight
