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

}  // namespace shadowlight
