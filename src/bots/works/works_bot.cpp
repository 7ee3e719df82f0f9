#include "bots/works/works_bot.hpp"

#include "bots/bearings.hpp"
#include "bots/bot.hpp"
#include "bots/works/goals.hpp"

namespace shadowlight::bots {
namespace {

// Looking is free, but nobody turns right round at every step.
constexpr int kTurnsBetweenGlances = 3;
constexpr int kHeardNear = 6;  // in tiles

// It heals with the power that it has beyond so many batteries; and, when it is in a bad way, with more.
constexpr int kBatteriesKept = 1;
constexpr int kBadlyHurtBelow = 40;  // in a hundred of full sanity
constexpr int kPowerKeptWhenHurt = 40;

constexpr std::size_t kLongestTrail = 20;

// A turn spent in fighting or working leaves no mark.
void extend_trail(std::deque<Cell>& trail, Cell here, const WorksMove& move) {
    if (move.exposure.cell != here || std::holds_alternative<rules::Wait>(move.command)) trail.push_back(here);
    if (trail.size() > kLongestTrail) trail.pop_front();
}

rules::Light best_setting(const WorksContext& context, Cell cell) {
    const Status& status = context.status;
    if (context.policy.always_high) return rules::Light::High;
    const bool heals = context.mode.lights[static_cast<std::size_t>(rules::Light::High)].turns_per_heal > 0;
    const bool is_badly_hurt = 100 * status.sanity < kBadlyHurtBelow * status.full_sanity;
    const int kept = is_badly_hurt ? kPowerKeptWhenHurt : kBatteriesKept * context.mode.full_power;
    if (heals && status.sanity < status.full_sanity && context.supplies.total_power() > kept) return rules::Light::High;
    return context.known_plant.is_lit(cell) && !heading_to_hold(context, cell) ? rules::Light::Off : rules::Light::Low;
}

bool turns_by_itself(const rules::Command& command) {
    return std::holds_alternative<rules::Step>(command) || std::holds_alternative<rules::Leap>(command) ||
           std::holds_alternative<rules::Sprint>(command);
}

Commands commands_to_play(const WorksContext& context, const WorksMove& move) {
    Commands commands;
    add_light_commands(commands, context.status.light, best_setting(context, move.exposure.cell));
    const int degrees = degrees_between(context.status.heading, move.exposure.heading);
    if (degrees != 0 && !turns_by_itself(move.command)) commands.emplace_back(rules::Look{degrees});
    if (move.thrown) commands.emplace_back(rules::Prefer{*move.thrown});
    commands.push_back(move.command);
    return commands;
}

}  // namespace

Commands WorksBot::decide(const Observation& observation) {
    const Status& status = observation.status;
    if (!memory_ || memory_->level_number != status.level_number) memory_.emplace(observation);
    Memory& memory = *memory_;
    memory.known_plant.update(observation);
    if (turn_state_.turn != status.turn) turn_state_ = {.turn = status.turn};
    for (const SeenCreature& creature : observation.creatures)
        if (std::ranges::count(turn_state_.foes, creature.id, &SeenCreature::id) == 0)
            turn_state_.foes.push_back(creature);

    if (!std::exchange(turn_state_.has_looked, true) && should_look_around(observation, memory)) {
        next_glance_ = status.turn + kTurnsBetweenGlances;
        Commands commands;
        add_light_commands(commands, status.light, std::max(status.light, rules::Light::Low));
        commands.emplace_back(rules::Look{360});
        return commands;
    }
    // An act that took no turn was refused, as a leap in the dark may be.
    if (std::exchange(turn_state_.has_acted, true) || memory.known_plant.rooms().empty()) return {rules::Wait{}};
    return act(observation, memory);
}

// At once for what must be kept in the light; now and then for any other sound, or to learn the room.
bool WorksBot::should_look_around(const Observation& observation, const Memory& memory) const {
    const Status& status = observation.status;
    const std::optional<int> room = memory.known_plant.room_at(status.cell);
    if (status.power == 0 || (room && memory.known_plant.rooms()[*room].powered)) return false;
    const bool is_due = status.turn >= next_glance_;
    const auto is_alarming = [&](const rules::Noise& noise) {
        const rules::CreatureKind& kind = mode_.creatures[noise.kind];
        return noise.distance <= std::max(kHeardNear, kind.shoots) && (is_due || kind.shuns_light);
    };
    if (policy_.listens && std::ranges::any_of(observation.noises, is_alarming)) return true;
    return is_due && room && !memory.known_plant.unseen_in(*room).empty();
}

Commands WorksBot::act(const Observation& observation, Memory& memory) const {
    const Status& status = observation.status;
    const Supplies supplies(mode_, policy_, status, memory.known_plant.generators_lacking());
    const std::vector<rules::Noise> noises = policy_.listens ? observation.noises : std::vector<rules::Noise>{};
    RoomRoute& route = memory.route;
    WorksContext context{mode_, policy_, status, memory.known_plant, supplies, turn_state_.foes, noises};
    context.returns = static_cast<int>(std::ranges::count(memory.trail, status.cell));
    const auto find_way = [&] {
        route.update(memory.known_plant, status.cell, supplies.has_fuse());
        context.turns_in_room = memory.turns_in_room[route.room()];
        return way_to_next_task(context, route);
    };
    std::optional<MoveCountMap> way = find_way();
    if (!way) {
        route.give_up();
        way = find_way();
    }
    if (!way) way.emplace(memory.known_plant, route.room(), std::array{status.cell});
    memory.turns_in_room[route.room()] += 1;
    const WorksMove move = choose_works_move(context, *way);
    extend_trail(memory.trail, status.cell, move);
    return commands_to_play(context, move);
}

}  // namespace shadowlight::bots
