#include "input/repertoire.hpp"

#include <algorithm>

#include "rules/missiles.hpp"
#include "settings/bindings.hpp"

namespace shadowlight {

bool has_use_for(const Mode& mode, Action action) {
    switch (action) {
        case Action::Crank: return mode.crank_power > 0;
        case Action::Shoot:
            return has_things_to_throw(mode) || std::ranges::count(mode.gear, Effect::Arrows, &GearKind::effect) > 0 ||
                   std::ranges::count(mode.objects, ObjectType::Ranged, &ObjectKind::type) > 0;
        case Action::NextGear: return std::ranges::count_if(mode.gear, is_kept_ready, &GearKind::effect) > 1;
        case Action::Leap: return mode.moves.leaps;
        case Action::Sprint: return mode.moves.sprints;
        case Action::Inventory: return !mode.gear.empty() || !mode.objects.empty();
        case Action::Strike:
        case Action::ListCreatures:
        case Action::InspectCreature: return mode.fights;
        case Action::Descend:
        case Action::Ascend: return mode.descends;
        default: return !opens_inventory(action) || !mode.objects.empty();
    }
}

std::optional<Action> action_with(const MoveRules& moves, const ControlSettings& settings, InputContext context,
                                  Control control, char32_t typed) {
    const Control bound = bound_control(settings, context, control, typed);
    const std::vector<Binding> bindings = bindings_for(settings, context);
    const auto is_bound = [&](Control to, Action action) {
        return std::ranges::count(bindings, Binding{to, action}) > 0;
    };
    if (moves.leaps && is_bound(bound, Action::Leap)) return Action::Leap;
    if (moves.sprints && is_bound(bound, Action::Sprint)) return Action::Sprint;
    if (moves.sprints && is_shifted(control) && is_bound(Control::LeftShift, Action::Sprint) &&
        !is_put_to_use_by_player(settings, control)) {
        const std::optional<Action> plain = bound_action(settings, context, unshifted(control));
        if (plain && is_step(*plain)) return plain;
    }
    const std::optional<Action> action = bound_action(settings, context, bound);
    const bool is_lacking = (action == Action::Leap && !moves.leaps) || (action == Action::Sprint && !moves.sprints);
    return is_lacking ? std::nullopt : action;
}

std::optional<Climb> stair_underfoot(const World& world) {
    const Tile tile = world.level().tile_at(world.player.cell);
    if (!world.mode.descends) return std::nullopt;
    if (tile == Tile::Hatch && !world.on_last_level()) return Climb{.down = true};
    if (tile == Tile::Ladder && world.level_number > 1) return Climb{.down = false};
    return std::nullopt;
}

}  // namespace shadowlight
