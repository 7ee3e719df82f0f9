#include "bots/works/fitter.hpp"

#include "bots/bearings.hpp"
#include "bots/switching.hpp"
#include "bots/works/chores.hpp"

namespace shadowlight {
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
void extend_trail(std::deque<Cell>& trail, Cell here, const Gambit& gambit) {
    if (gambit.exposure.cell != here || std::holds_alternative<Wait>(gambit.command)) trail.push_back(here);
    if (trail.size() > kLongestTrail) trail.pop_front();
}

Light best_setting(const Shift& shift, Cell cell) {
    const Status& status = shift.status;
    if (shift.habits.dazzles) return Light::High;
    const bool heals = shift.mode.lights[static_cast<std::size_t>(Light::High)].turns_per_heal > 0;
    const bool is_badly_hurt = 100 * status.sanity < kBadlyHurtBelow * status.full_sanity;
    const int kept = is_badly_hurt ? kPowerKeptWhenHurt : kBatteriesKept * shift.mode.full_power;
    if (heals && status.sanity < status.full_sanity && shift.provisions.power_in_hand() > kept) return Light::High;
    return shift.notes.is_lit(cell) && !heading_to_hold(shift, cell) ? Light::Off : Light::Low;
}

bool turns_by_itself(const Command& command) {
    return std::holds_alternative<Step>(command) || std::holds_alternative<Leap>(command) ||
           std::holds_alternative<Sprint>(command);
}

Commands commands_to_play(const Shift& shift, const Gambit& gambit) {
    Commands commands;
    add_switching(commands, shift.status.light, best_setting(shift, gambit.exposure.cell));
    const int degrees = degrees_between(shift.status.heading, gambit.exposure.heading);
    if (degrees != 0 && !turns_by_itself(gambit.command)) commands.emplace_back(Look{degrees});
    if (gambit.thrown) commands.emplace_back(Prefer{*gambit.thrown});
    commands.push_back(gambit.command);
    return commands;
}

}  // namespace

Commands FitterBot::decide(const Observation& observation) {
    const Status& status = observation.status;
    if (!memory_ || memory_->level_number != status.level_number) memory_.emplace(observation);
    Memory& memory = *memory_;
    memory.notes.update(observation);
    if (moment_.turn != status.turn) moment_ = {.turn = status.turn};
    for (const SeenCreature& creature : observation.creatures)
        if (std::ranges::count(moment_.foes, creature.id, &SeenCreature::id) == 0) moment_.foes.push_back(creature);

    if (!std::exchange(moment_.has_looked, true) && should_look_round(observation, memory)) {
        next_glance_ = status.turn + kTurnsBetweenGlances;
        Commands commands;
        add_switching(commands, status.light, std::max(status.light, Light::Low));
        commands.emplace_back(Look{360});
        return commands;
    }
    // An act that took no turn was refused, as a leap in the dark may be.
    if (std::exchange(moment_.has_acted, true) || memory.notes.rooms().empty()) return {Wait{}};
    return act(observation, memory);
}

// At once for what must be kept in the light; now and then for any other sound, or to learn the room.
bool FitterBot::should_look_round(const Observation& observation, const Memory& memory) const {
    const Status& status = observation.status;
    const std::optional<int> room = memory.notes.room_at(status.cell);
    if (status.power == 0 || (room && memory.notes.rooms()[*room].powered)) return false;
    const bool is_due = status.turn >= next_glance_;
    const auto is_alarming = [&](const Noise& noise) {
        const CreatureKind& kind = mode_.creatures[noise.kind];
        return noise.distance <= std::max(kHeardNear, kind.shoots) && (is_due || kind.shuns_light);
    };
    if (habits_.listens && std::ranges::any_of(observation.noises, is_alarming)) return true;
    return is_due && room && !memory.notes.unseen_in(*room).empty();
}

Commands FitterBot::act(const Observation& observation, Memory& memory) const {
    const Status& status = observation.status;
    const Provisions provisions(mode_, habits_, status, memory.notes.generators_lacking());
    const std::vector<Noise> noises = habits_.listens ? observation.noises : std::vector<Noise>{};
    Itinerary& itinerary = memory.itinerary;
    Shift shift{mode_, habits_, status, memory.notes, provisions, moment_.foes, noises};
    shift.returns = static_cast<int>(std::ranges::count(memory.trail, status.cell));
    const auto find_way = [&] {
        itinerary.update(memory.notes, status.cell, provisions.has_fuse());
        shift.turns_in_room = memory.turns_in_room[itinerary.room()];
        return way_to_next_chore(shift, itinerary);
    };
    std::optional<StrideMap> way = find_way();
    if (!way) {
        itinerary.give_up();
        way = find_way();
    }
    if (!way) way.emplace(memory.notes, itinerary.room(), std::array{status.cell});
    memory.turns_in_room[itinerary.room()] += 1;
    const Gambit gambit = choose_gambit(shift, *way);
    extend_trail(memory.trail, status.cell, gambit);
    return commands_to_play(shift, gambit);
}

}  // namespace shadowlight
