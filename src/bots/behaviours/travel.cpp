#include "bots/behaviours/behaviours.hpp"
#include "bots/behaviours/light.hpp"
#include "bots/behaviours/moves.hpp"
#include "bots/planning/goals.hpp"
#include "bots/threat/danger.hpp"

namespace shadowlight::bots {
namespace {

constexpr int kMaxTurnsCounted = 200;  // on one cell
constexpr int kCampsBelow = 80;        // sanity
constexpr int kCampTurns = 20;         // and as many again walking

// Returns the goal. With none, no route leads anywhere.
Goal plan_route(Context& context) {
    for (const Goal goal : context.policy.goals)
        if (goal(context)) return goal;
    context.plans.routes = {};
    return nullptr;
}

// A turn spent in fighting or working leaves no trail.
void remember(const Move& move, Context& context) {
    Memory& memory = context.memory;
    const Cell here = context.status.cell;
    memory.turns_in_room[context.plans.rooms.room()] += 1;
    if (!move.is<rules::Crank>() && memory.turns_on[here] < kMaxTurnsCounted) memory.turns_on[here] += 1;
    if (move.cell != here || move.is<rules::Wait>()) memory.extend_trail(here);
}

Move with_bad_habits(Move move, Context& context) {
    const Status& status = context.status;
    const Policy& policy = context.policy;
    if (context.is_hunted()) return move;
    if (policy.flicks_to && status.turn % 2 == 1 && move.light == rules::Light::Low) move.light = *policy.flicks_to;
    if (policy.camps && status.sanity < kCampsBelow && context.timers.turns_camped++ % (2 * kCampTurns) < kCampTurns) {
        const bool is_low = status.power < context.mode.full_power / 2;
        return {is_low ? rules::Command(rules::Crank{}) : rules::Wait{}, status.cell, move.heading, rules::Light::High};
    }
    return move;
}

// To spare a sleeper it turns with the lamp lowered, or failing that in the dark.
Lamp lamp_for_turning(const Context& context, rules::Light light) {
    const Lamp usual{light, context.status.is_lowered()};
    if (waking_bearings(context) == 0) return usual;
    if (context.can_lower_lamp() && waking_bearings(context, true) == 0) return {light, true};
    const bool can_go_dark = context.policy.allows(rules::Light::Off) && context.status.power > 0;
    return can_go_dark ? Lamp{rules::Light::Off, usual.lowered} : usual;
}

// It turns at the dimmer setting. A step turns it by itself.
Commands commands_for(Move move, const Context& context) {
    const Status& status = context.status;
    const int degrees = degrees_between(status.heading, move.heading);
    int* own_heading = heading_in(move.command);
    if (own_heading != nullptr) *own_heading = move.heading;
    const Lamp held{status.light, status.is_lowered()};
    const Lamp wanted{move.light, move.lowered};
    const bool reaches_further =
        (held.light == rules::Light::Off && wanted.light != rules::Light::Off) || (held.lowered && !wanted.lowered);
    Commands commands;
    Lamp lamp = held;
    if (degrees != 0 && (own_heading == nullptr || reaches_further)) {
        lamp = lamp_for_turning(context, std::min(held.light, wanted.light));
        add_lamp_commands(commands, held, lamp);
        commands.emplace_back(rules::Look{degrees});
    }
    add_lamp_commands(commands, lamp, wanted);
    if (move.thrown) commands.emplace_back(rules::Prefer{*move.thrown});
    commands.push_back(move.command);
    return commands;
}

}  // namespace

Commands travel(Context& context) {
    const Status& status = context.status;
    // A move that took no turn and went nowhere was refused, as a leap in the dark may be.
    const std::pair now(status.turn, status.cell);
    if (std::exchange(context.timers.last_move, now) == now) return {rules::Wait{}};
    if (plan_route(context) == leave && context.map.tile(status.cell) == levels::Tile::Hatch &&
        context.plans.routes.at(status.cell) >= 0) {
        context.plans.has_tried_stair = true;  // the plans outlast this command only if the stair leads nowhere
        return {rules::Climb{.down = true}};
    }
    const Move move = choose_move(context);
    remember(move, context);
    return commands_for(with_bad_habits(move, context), context);
}

}  // namespace shadowlight::bots
