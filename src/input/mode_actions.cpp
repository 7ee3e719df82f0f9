#include "input/mode_actions.hpp"

#include <algorithm>

#include "rules/combat/missiles.hpp"
#include "settings/bindings.hpp"

namespace shadowlight::input {

bool is_action_available(const rules::Mode& mode, settings::Action action) {
    switch (action) {
        case settings::Action::Crank: return mode.crank_power > 0;
        case settings::Action::Shoot:
            return rules::has_throwables(mode) ||
                   std::ranges::count(mode.gear, rules::Effect::Arrows, &rules::GearKind::effect) > 0 ||
                   std::ranges::count(mode.objects, rules::ObjectType::Ranged, &rules::ObjectKind::type) > 0;
        case settings::Action::NextGear:
            return std::ranges::count_if(mode.gear, rules::is_selectable, &rules::GearKind::effect) > 1;
        case settings::Action::Leap: return mode.moves.leaps;
        case settings::Action::Sprint: return mode.moves.sprints;
        case settings::Action::Inventory: return !mode.gear.empty() || !mode.objects.empty();
        case settings::Action::Strike:
        case settings::Action::ListCreatures:
        case settings::Action::InspectCreature: return mode.fights;
        case settings::Action::Descend:
        case settings::Action::Ascend: return mode.descends;
        default: return !settings::opens_inventory(action) || !mode.objects.empty();
    }
}

std::optional<settings::Action> resolve_action(const rules::MoveRules& moves, const settings::ControlSettings& settings,
                                               settings::InputContext context, settings::Control control,
                                               char32_t typed) {
    const settings::Control bound = settings::bound_control(settings, context, control, typed);
    const std::vector<settings::Binding> bindings = settings::bindings_for(settings, context);
    const auto is_bound = [&](settings::Control to, settings::Action action) {
        return std::ranges::count(bindings, settings::Binding{to, action}) > 0;
    };
    if (moves.leaps && is_bound(bound, settings::Action::Leap)) return settings::Action::Leap;
    if (moves.sprints && is_bound(bound, settings::Action::Sprint)) return settings::Action::Sprint;
    if (moves.sprints && settings::is_shifted(control) &&
        is_bound(settings::Control::LeftShift, settings::Action::Sprint) &&
        !settings::is_bound_by_player(settings, control)) {
        const std::optional<settings::Action> plain =
            settings::bound_action(settings, context, settings::unshifted(control));
        if (plain && settings::is_step(*plain)) return plain;
    }
    const std::optional<settings::Action> action = settings::bound_action(settings, context, bound);
    const bool is_lacking =
        (action == settings::Action::Leap && !moves.leaps) || (action == settings::Action::Sprint && !moves.sprints);
    return is_lacking ? std::nullopt : action;
}

std::optional<rules::Climb> stair_underfoot(const rules::World& world) {
    const levels::Tile tile = world.level().tile_at(world.player.cell);
    if (!world.mode.descends) return std::nullopt;
    if (tile == levels::Tile::Hatch && !world.on_last_level()) return rules::Climb{.down = true};
    if (tile == levels::Tile::Ladder && world.level_number > 1) return rules::Climb{.down = false};
    return std::nullopt;
}

}  // namespace shadowlight::input
