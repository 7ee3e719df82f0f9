#include "input/repertoire.hpp"

#include <algorithm>

namespace shadowlight {

bool has_use_for(const Mode& mode, Action action) {
    switch (action) {
        case Action::Crank: return mode.crank_power > 0;
        case Action::Shoot: return std::ranges::count(mode.gear, Effect::Arrows, &GearKind::effect) > 0;
        case Action::NextDefence: return std::ranges::count_if(mode.gear, is_defence, &GearKind::effect) > 1;
        case Action::Inventory: return !mode.gear.empty();
        default: return true;
    }
}

}  // namespace shadowlight
