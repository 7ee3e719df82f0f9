#include "rules/striking.hpp"

#include "grid/arc.hpp"
#include "rules/combat.hpp"
#include "rules/population.hpp"
#include "rules/salvage.hpp"

namespace shadowlight {

std::optional<Cell> strike_target(const World& world) {
    if (!world.mode.moves.strikes) return std::nullopt;
    const Player& player = world.player;
    const Direction ahead = direction_along(player.heading);
    const int lean = wrap_heading(player.heading - heading_of(ahead)) < 180 ? 1 : -1;
    const std::array cells{player.cell + ahead, player.cell + rotated(ahead, lean),
                           player.cell + rotated(ahead, -lean)};
    for (const Cell cell : cells)
        if (is_taken(world, cell)) return cell;
    for (const Cell cell : cells)
        if (world.level().tile_at(cell) == Tile::Seam) return cell;
    return std::nullopt;
}

Cost strike_ahead(World& world, Events& events) {
    if (!world.mode.moves.strikes) return Cost::Free;
    const std::optional<Cell> target = strike_target(world);
    events.emplace_back(
        Swung{target.value_or(world.player.cell + direction_along(world.player.heading)), target.has_value()});
    if (!target) return Cost::Turn;
    if (const Creature* foe = creature_blocking(world, *target)) {
        attack(world, foe->id, events);
    } else {
        break_seam(world, *target, events);
    }
    return Cost::Turn;
}

}  // namespace shadowlight
