#include "bots/night/night_bot.hpp"

#include "grid/arc.hpp"

namespace shadowlight::bots {
namespace {

// Cornered, it lets a pursuer come within this many steps, so that those behind are in the beam too.
constexpr int kBurningRange = 2;

}  // namespace

Commands NightBot::decide(const Observation& observation) {
    const Status& status = observation.status;
    if (!memory_ || memory_->status.level_number != status.level_number)
        memory_ = Memory{.status = status, .known_map = KnownMap(observation)};
    Memory& memory = *memory_;
    update_memory(memory, observation);
    if (memory.is_cornered) return fight_cornered(memory);
    if (status.light == rules::Light::High) return {rules::DimLight{}};

    const BeamAimer aimer(beam_, mode_.beam.reach, memory.known_map, memory.creatures, status.cell);
    if (const std::optional<int> sweep = aimer.next_sweep(status.heading, memory.swept)) return {rules::Look{*sweep}};

    const std::optional<Cell> next = next_cell(memory);
    if (!next) return fight_cornered(memory);
    if (next == status.cell) return {rules::Wait{}};
    memory.tried = next;
    return {rules::Step{direction_of(*next - status.cell), aimer.heading_for_step(*next)}};
}

void NightBot::update_memory(Memory& memory, const Observation& observation) const {
    const Status& status = observation.status;
    const bool has_time_passed = std::exchange(memory.status, status).turn != status.turn;
    const std::optional<Cell> tried = std::exchange(memory.tried, std::nullopt);
    if (tried && tried != status.cell) {
        // What it walked into is in the way of its feet, but perhaps not of the beam.
        const levels::Tile felt = memory.creatures.note_bump(*tried) ? levels::Tile::Floor : levels::Tile::Obstacle;
        if (!memory.known_map.at(*tried)) memory.known_map.update({.status = status, .tiles = {{*tried, felt}}});
        memory.path.clear();
    }
    memory.known_map.update(observation);
    memory.explorer.note_draught(observation);
    if (has_time_passed) {
        memory.swept = 0;
        if (!memory.creatures.pursuers().empty()) {
            PursuitSimulator simulator = make_simulator(memory.known_map, memory.creatures);
            memory.creatures.pass_turn(simulator, status.cell);
        }
    }
    const std::size_t pursuers = memory.creatures.pursuers().size();
    memory.creatures.update(observation, memory.known_map);
    if (memory.creatures.pursuers().size() < pursuers) memory.is_cornered = false;
}

PursuitSimulator NightBot::make_simulator(const KnownMap& known_map, const KnownCreatures& creatures) const {
    Grid<Passability> ground(known_map.area().width(), known_map.area().height());
    ground.for_each_cell([&](Cell cell) {
        if (levels::is_open(known_map.at(cell).value_or(levels::Tile::Rock))) ground[cell] = Passability::Clear;
    });
    for (const Pursuer& sleeper : creatures.sleepers()) ground[sleeper.cell] = Passability::Sleeper;
    return {mode_, std::move(ground)};
}

// It keeps to its plan for as long as that is safe and leads somewhere new, or it would dither.
std::optional<Cell> NightBot::next_cell(Memory& memory) const {
    PursuitSimulator simulator = make_simulator(memory.known_map, memory.creatures);
    SafePath& path = memory.path;
    const auto leads_on = [&](Cell end) {
        return end == memory.known_map.ladder() || (!memory.known_map.at(end) && !memory.creatures.sleeps_at(end));
    };
    if (path.empty() || !leads_on(path.back()) || !is_safe(path, simulator, memory.creatures.pursuers()))
        path = plan(memory, simulator);
    if (path.empty()) return std::nullopt;
    const Cell next = path.front();
    path.pop_front();
    return next;
}

// Empty if there is no safe way. Before it wakes a sleeper it looks for room, until it has enough or has seen all.
SafePath NightBot::plan(const Memory& memory, PursuitSimulator& simulator) const {
    const Cell here = memory.status.cell;
    const auto way_to = [&](const std::optional<ExploreGoal>& goal) {
        return goal ? find_safe_path(simulator, here, memory.creatures.pursuers(), *goal).value_or(SafePath{})
                    : SafePath{};
    };
    const auto choose = [&](Explorer::Purpose purpose) {
        return memory.explorer.choose(here, memory.known_map, memory.creatures, simulator, purpose);
    };
    const std::optional<ExploreGoal> goal = choose(Explorer::Purpose::Advance);
    SafePath way = way_to(goal);
    if (goal && !way.empty() && (!memory.creatures.sleeps_at(way.back()) || can_get_past(memory, *goal, way)))
        return way;
    const SafePath detour = way_to(choose(Explorer::Purpose::FindRoom));
    return detour.empty() ? way : detour;
}

// Plays the waking through in its head.
bool NightBot::can_get_past(const Memory& memory, const ExploreGoal& waking, const SafePath& approach) const {
    KnownCreatures creatures = memory.creatures;
    PursuitSimulator before = make_simulator(memory.known_map, creatures);
    for (std::size_t turn = 0; turn + 1 < approach.size(); ++turn) creatures.pass_turn(before, approach[turn]);
    creatures.note_bump(waking.end());

    KnownMap known_map = memory.known_map;
    known_map.update({.tiles = {{waking.end(), levels::Tile::Floor}}});
    PursuitSimulator after = make_simulator(known_map, creatures);
    return find_safe_path(after, waking.cell, creatures.pursuers(), {waking.end(), waking.onward}).has_value();
}

// Once it has begun to burn one, it goes on until that breaks.
Commands NightBot::fight_cornered(Memory& memory) const {
    const Status& status = memory.status;
    Bearings lighting = kAllBearings;
    memory.is_cornered = false;
    for (const Pursuer& pursuer : memory.creatures.pursuers()) {
        if (steps_between(pursuer.cell, status.cell) > kBurningRange) continue;
        const Bearings shared = lighting & beam_.lighting(pursuer.cell - status.cell);
        if (shared != 0) lighting = shared;
        memory.is_cornered = true;
    }
    if (!memory.is_cornered) return {rules::DimLight{}, rules::Wait{}};
    const Bearings squarely = narrowed(lighting, 1) != 0 ? narrowed(lighting, 1) : lighting;
    const int heading = std::countr_zero(squarely) * kDegreesPerBearing;
    return {rules::Look{degrees_between(status.heading, heading)}, rules::BrightenLight{}, rules::Wait{}};
}

}  // namespace shadowlight::bots
