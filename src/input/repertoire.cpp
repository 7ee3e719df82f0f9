#include "input/repertoire.hpp"

#include <algorithm>

namespace shadowlight {

bool has_use_for(const Mode& mode, Action action) {
    switch (action) {
        case Action::Crank: return mode.crank_power > 0;
        case Action::Shoot:
            return std::ranges::count(mode.gear, Effect::Arrows, &GearKind::effect) > 0 ||
                   std::ranges::count(mode.objects, ObjectType::Ranged, &ObjectKind::type) > 0;
        case Action::NextDefence: return std::ranges::count_if(mode.gear, is_defence, &GearKind::effect) > 1;
        case Action::Inventory: return !mode.gear.empty() || !mode.objects.empty();
        case Action::Strike:
        case Action::ListCreatures:
        case Action::InspectCreature: return mode.fights;
        case Action::Descend:
        case Action::Ascend: return mode.descends;
        default: return !opens_inventory(action) || !mode.objects.empty();
    }
}

std::optional<Climb> stair_underfoot(const World& world) {
    const Tile tile = world.level().tile_at(world.player.cell);
    if (!world.mode.descends) return std::nullopt;
    if (tile == Tile::Hatch && !world.on_last_level()) return Climb{.down = true};
    if (tile == Tile::Ladder && world.level_number > 1) return Climb{.down = false};
    return std::nullopt;
}

}  // namespace shadowlight
