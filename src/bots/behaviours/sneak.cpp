#include "bots/behaviours/behaviours.hpp"
#include "bots/threat/beam_aimer.hpp"
#include "grid/arc.hpp"

namespace shadowlight::bots {
namespace {

// What is added to the steps that a goal takes.
constexpr int kLadderPenalty = -1'000;
constexpr int kBatteryPenalty = -30;
constexpr int kUpwindPenalty = 60;
constexpr int kCrackPenalty = 200;  // for a step between two corners
constexpr int kWakingPenalty = 120;
constexpr int kWakingPenaltyInDraught = 45;

// Cornered, it lets a pursuer come within this many steps, so that those behind are in the beam too.
constexpr int kBurningRange = 2;

enum class Purpose : std::uint8_t {
    Advance,
    FindRoom,  // to lead a sleeper round in: any ground near by will do
};

// What the strongest draught so far says of each goal.
class DraughtModel {
public:
    DraughtModel(const DraughtSample& sample, const KnownMap& map)
        : lead_(sample.downwind()), from_sample_(air_from(sample.cell, map)), from_lead_(air_from(lead_, map)) {}

    bool blows_to(Cell cell) const { return cell == lead_; }

    int penalty_for(const Destination& goal) const {
        if (blows_to(goal.end())) return 0;
        const std::optional<int> beyond = from_lead_.at(goal.cell);
        if (!beyond) return kUpwindPenalty;
        return *beyond / kSoundUnitsPerTile + (beyond < from_sample_.at(goal.cell) ? 1 : kUpwindPenalty);
    }

private:
    static DistanceMap air_from(Cell source, const KnownMap& map) {
        return {map.area(), source, kSoundMetric, [&](Cell cell) { return !levels::is_opaque(map.tile(cell)); }};
    }

    Cell lead_;
    DistanceMap from_sample_;
    DistanceMap from_lead_;
};

// A battery near by, the ladder, or the edge of the known map, down the draught if it has been felt. It wakes a sleeper
// only where the way seems to lie past it.
std::optional<Destination> choose_destination(const Context& context, const PursuitSimulator& simulator,
                                              Purpose purpose) {
    const KnownMap& map = context.map;
    const Tracker& creatures = context.memory.creatures;
    const std::optional<DraughtSample>& strongest = context.memory.strongest_draught;
    const DistanceMap steps = simulator.clear_steps_to(context.status.cell);
    std::optional<Destination> best;
    int least = kUnlimitedReach;
    const auto weigh = [&](const Destination& goal, int penalty) {
        const std::optional<int> walk = steps.at(goal.cell);
        if (!walk || *walk + penalty >= least) return;
        best = goal;
        least = *walk + penalty;
    };
    for (const Cell ladder : map.find(levels::Tile::Ladder)) weigh({ladder}, kLadderPenalty);
    for (const SeenItem& item : map.items())
        if (item.effect == rules::Effect::Spare) weigh({item.cell}, kBatteryPenalty);

    std::optional<DraughtModel> draught_model;
    if (strongest && purpose == Purpose::Advance) draught_model.emplace(*strongest, map);
    const auto penalty_for = [&](const Destination& goal, Direction onward) {
        const bool is_lead = draught_model && draught_model->blows_to(goal.end());
        int penalty = draught_model ? draught_model->penalty_for(goal) : 0;
        if (creatures.sleeps_at(goal.end())) penalty += is_lead ? kWakingPenaltyInDraught : kWakingPenalty;
        // A sleeper round a corner sounds two tiles off, so a blind step that way might walk into it.
        return penalty + (is_diagonal(onward) && !is_lead ? kCrackPenalty : 0);
    };
    map.bounds().for_each_cell([&](Cell cell) {
        if (!simulator.is_clear(cell)) return;
        for (const Direction onward : kDirections) {
            if (map.is_seen(cell + onward)) continue;
            if (purpose == Purpose::Advance || (!is_diagonal(onward) && !creatures.sleeps_at(cell + onward)))
                weigh({cell, onward}, penalty_for({cell, onward}, onward));
        }
    });
    return best;
}

// Plays the waking through in its head.
bool can_get_past(const Context& context, PursuitSimulator& simulator, const Destination& waking,
                  const SafePath& approach) {
    Pursuers pursuers = context.memory.creatures.pursuers();
    for (std::size_t turn = 0; turn + 1 < approach.size(); ++turn) simulator.survives_turn(pursuers, approach[turn]);
    for (const Contact& contact : context.contacts)
        if (contact.cell == waking.end() && !contact.is_roused())
            pursuers.push_back({contact.id, contact.kind, contact.cell, rules::kTurnsToWake * rules::kTicksPerTurn});
    std::ranges::sort(pursuers, {}, &Pursuer::id);

    PursuitSimulator after = simulator.without_sleeper_at(waking.end());
    return find_safe_path(after, waking.cell, pursuers, {waking.end(), waking.onward}).has_value();
}

// Empty if there is no safe way. Before it wakes a sleeper it looks for room, until it has enough or has seen all.
SafePath plan_safe_path(const Context& context, PursuitSimulator& simulator) {
    const Tracker& creatures = context.memory.creatures;
    const auto way_to = [&](const std::optional<Destination>& goal) {
        return goal ? find_safe_path(simulator, context.status.cell, creatures.pursuers(), *goal).value_or(SafePath{})
                    : SafePath{};
    };
    const std::optional<Destination> goal = choose_destination(context, simulator, Purpose::Advance);
    SafePath way = way_to(goal);
    if (goal && !way.empty() && (!creatures.sleeps_at(way.back()) || can_get_past(context, simulator, *goal, way)))
        return way;
    const SafePath detour = way_to(choose_destination(context, simulator, Purpose::FindRoom));
    return detour.empty() ? way : detour;
}

// It keeps to its path for as long as that is safe and leads somewhere new, or it would dither.
std::optional<Cell> next_safe_cell(Context& context) {
    const Tracker& creatures = context.memory.creatures;
    PursuitSimulator simulator = creatures.simulator(context.mode, context.map);
    SafePath& path = context.plans.path;
    const auto leads_on = [&](Cell end) {
        return context.map.tile(end) == levels::Tile::Ladder ||
               (!context.map.is_seen(end) && !creatures.sleeps_at(end));
    };
    if (path.empty() || !leads_on(path.back()) || !is_safe(path, simulator, creatures.pursuers()))
        path = plan_safe_path(context, simulator);
    if (path.empty()) return std::nullopt;
    const Cell next = path.front();
    path.pop_front();
    return next;
}

// Once it has begun to burn one, it goes on until that breaks.
Commands burn_pursuers(Context& context) {
    const Status& status = context.status;
    const Pursuers pursuers = context.memory.creatures.pursuers();
    Bearings lighting = kAllBearings;
    context.plans.cornered_by = 0;
    for (const Pursuer& pursuer : pursuers) {
        if (steps_between(pursuer.cell, status.cell) > kBurningRange) continue;
        const Bearings shared = lighting & context.beam.lighting(pursuer.cell - status.cell);
        if (shared != 0) lighting = shared;
        context.plans.cornered_by = pursuers.size();
    }
    if (context.plans.cornered_by == 0) return {rules::DimLight{}, rules::Wait{}};
    const Bearings squarely = narrowed(lighting, 1) != 0 ? narrowed(lighting, 1) : lighting;
    const int heading = std::countr_zero(squarely) * kDegreesPerBearing;
    return {rules::Look{degrees_between(status.heading, heading)}, rules::BrightenLight{}, rules::Wait{}};
}

}  // namespace

Commands sneak(Context& context) {
    const Status& status = context.status;
    Plans& plans = context.plans;
    if (context.memory.has_bumped) plans.path.clear();
    if (std::exchange(context.timers.looked_on, status.turn) != status.turn) plans.swept = 0;
    if (context.memory.creatures.pursuers().size() < plans.cornered_by) plans.cornered_by = 0;
    if (plans.cornered_by > 0) return burn_pursuers(context);
    if (status.light == rules::Light::High) return {rules::DimLight{}};

    const BeamAimer aimer(context);
    if (const std::optional<int> sweep = aimer.next_sweep(status.heading, plans.swept)) return {rules::Look{*sweep}};

    const std::optional<Cell> next = next_safe_cell(context);
    if (!next) return burn_pursuers(context);
    if (next == status.cell) return {rules::Wait{}};
    context.memory.tried = next;
    return {rules::Step{direction_of(*next - status.cell), aimer.heading_for_step(*next)}};
}

}  // namespace shadowlight::bots
