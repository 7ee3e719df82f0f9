#include "bots/behaviours/behaviours.hpp"
#include "bots/threat/beam_aimer.hpp"
#include "grid/arc.hpp"

namespace shadowlight::bots {
namespace {

// What is added to the steps that a goal takes.
constexpr int kLadderPenalty = -1'000;
constexpr int kBatteryPenalty = -30;
constexpr int kUpwindPenalty = 60;
constexpr int kUnmarkedPenalty = 170;  // for what does not lie past the farthest gate
constexpr int kAboutTurnPenalty = 6;
constexpr int kCrackPenalty = 200;  // for a step between two corners
constexpr int kWakingPenalty = 120;
constexpr int kWakingPenaltyInDraught = 45;

// Cornered, it lets a pursuer come within this many steps, so that those behind are in the beam too.
constexpr int kBurningRange = 2;

// Rather than lead a sleeper for more turns than this, it looks for room nearer by.
constexpr int kLongestLead = 60;

constexpr std::size_t kStepsLookedAhead = 3;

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

// An open gate marks the way: it lies beyond the one that is farthest from where the bot arrived.
class Waymark {
public:
    Waymark(const KnownMap& map, PursuitSimulator& simulator) : from_arrival_(simulator.steps_to(map.arrival())) {
        for (const Cell gate : map.find(levels::Tile::OpenGate)) {
            if (from_arrival_.at(gate) <= steps_to_gate_) continue;
            steps_to_gate_ = from_arrival_.at(gate).value_or(0);
            from_gate_ = simulator.steps_to(gate);
        }
    }

    bool leads_to(Cell cell) const {
        const std::optional<int> beyond = from_gate_.at(cell);
        return beyond && from_arrival_.at(cell) == steps_to_gate_ + *beyond;
    }

private:
    DistanceMap from_arrival_;
    DistanceMap from_gate_;
    int steps_to_gate_ = 0;
};

// The ladder, a battery near by, or the best way off the known map or through a sleeper. `penalty_for` gives nothing
// for a way that will not do.
template <typename Penalty>
std::optional<Destination> choose_destination(const Context& context, const PursuitSimulator& simulator,
                                              Penalty penalty_for) {
    const KnownMap& map = context.map;
    const DistanceMap steps = simulator.clear_steps_to(context.status.cell);
    std::optional<Destination> best;
    int least = kUnlimitedReach;
    const auto weigh = [&](const Destination& goal, std::optional<int> penalty) {
        const std::optional<int> walk = steps.at(goal.cell);
        if (!walk || !penalty || *walk + *penalty >= least) return;
        best = goal;
        least = *walk + *penalty;
    };
    for (const Cell ladder : map.find(levels::Tile::Ladder)) weigh({ladder}, kLadderPenalty);
    for (const SeenItem& item : map.items())
        if (item.effect == rules::Effect::Spare) weigh({item.cell}, kBatteryPenalty);
    map.bounds().for_each_cell([&](Cell cell) {
        if (!simulator.is_clear(cell)) return;
        for (const Direction onward : kDirections)
            if (!map.is_seen(cell + onward) || context.memory.creatures.sleeps_at(cell + onward))
                weigh({cell, onward}, penalty_for(cell, onward));
    });
    return best;
}

// Down the draught if it has been felt, past the gates, and straight on. It wakes a sleeper only where the way seems to
// lie past it.
std::optional<Destination> choose_way_on(const Context& context, PursuitSimulator& simulator) {
    std::optional<DraughtModel> draught;
    if (context.memory.strongest_draught) draught.emplace(*context.memory.strongest_draught, context.map);
    const Waymark waymark(context.map, simulator);
    const int travelling = context.plans.travelling.value_or(context.status.heading);
    return choose_destination(context, simulator, [&](Cell cell, Direction onward) {
        const Destination goal{cell, onward};
        const bool is_lead = draught && draught->blows_to(goal.end());
        int penalty =
            kAboutTurnPenalty * degrees_apart(travelling, heading_toward(goal.end() - context.status.cell)) / 180;
        if (draught) penalty += draught->penalty_for(goal);
        if (!waymark.leads_to(cell)) penalty += kUnmarkedPenalty;
        if (context.memory.creatures.sleeps_at(goal.end()))
            penalty += is_lead ? kWakingPenaltyInDraught : kWakingPenalty;
        // A sleeper round a corner sounds two tiles off, so a blind step that way might walk into it.
        return penalty + (is_diagonal(onward) && !is_lead ? kCrackPenalty : 0);
    });
}

// More ground near this cell, to lead a sleeper round in.
std::optional<Destination> choose_room_near(const Context& context, PursuitSimulator& simulator, Cell place) {
    const DistanceMap steps = simulator.steps_to(place);
    return choose_destination(context, simulator, [&](Cell cell, Direction onward) {
        const bool may_wake = is_diagonal(onward) || context.memory.creatures.sleeps_at(cell + onward);
        return may_wake || steps.at(cell) > kLongestLead / 2 ? std::nullopt : steps.at(cell);
    });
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
    const std::optional<SafePath> lead = find_safe_path(after, waking.cell, pursuers, {waking.end(), waking.onward});
    return lead && std::ssize(*lead) <= kLongestLead;
}

// Empty if there is no safe way. Before it wakes a sleeper it looks for room, until it has enough or has seen all that
// is near.
SafePath plan_safe_path(const Context& context, PursuitSimulator& simulator) {
    const Tracker& creatures = context.memory.creatures;
    const auto way_to = [&](const std::optional<Destination>& goal) {
        return goal ? find_safe_path(simulator, context.status.cell, creatures.pursuers(), *goal).value_or(SafePath{})
                    : SafePath{};
    };
    const std::optional<Destination> goal = choose_way_on(context, simulator);
    SafePath way = way_to(goal);
    if (goal && !way.empty() && (!creatures.sleeps_at(way.back()) || can_get_past(context, simulator, *goal, way)))
        return way;
    const Cell place = goal && !way.empty() ? goal->cell : context.status.cell;
    const SafePath detour = way_to(choose_room_near(context, simulator, place));
    return detour.empty() ? way : detour;
}

// It keeps to its path for as long as that is safe and leads somewhere new, or it would dither.
void update_path(Context& context) {
    const Tracker& creatures = context.memory.creatures;
    PursuitSimulator simulator = creatures.simulator(context.mode, context.map);
    SafePath& path = context.plans.path;
    const auto leads_on = [&](Cell end) {
        return context.map.tile(end) == levels::Tile::Ladder ||
               (!context.map.is_seen(end) && !creatures.sleeps_at(end));
    };
    if (path.empty() || !leads_on(path.back()) || !is_safe(path, simulator, creatures.pursuers()))
        path = plan_safe_path(context, simulator);
}

bool is_leaving(const Context& context) {
    const SafePath& path = context.plans.path;
    return !path.empty() && context.map.tile(path.back()) == levels::Tile::Ladder;
}

// Once it has begun to burn one, it goes on until that breaks.
Commands burn_pursuers(Context& context) {
    const Status& status = context.status;
    const Pursuers pursuers = context.memory.creatures.pursuers();
    Bearings lighting = kAllBearings;
    context.plans.cornered_by = 0;
    for (const Pursuer& pursuer : pursuers) {
        if (steps_between(pursuer.cell, status.cell) > kBurningRange) continue;
        const Bearings shared = lighting & context.beam.centring(pursuer.cell - status.cell);
        if (shared != 0) lighting = shared;
        context.plans.cornered_by = pursuers.size();
    }
    if (context.plans.cornered_by == 0) return {rules::DimLight{}, rules::Wait{}};
    const Bearings squarely = narrowed(lighting, 1) != 0 ? narrowed(lighting, 1) : lighting;
    const int heading = std::countr_zero(squarely) * kDegreesPerBearing;
    return {rules::Look{degrees_between(status.heading, heading)}, rules::Tilt{0}, rules::BrightenLight{},
            rules::Wait{}};
}

}  // namespace

Commands sneak(Context& context) {
    const Status& status = context.status;
    Plans& plans = context.plans;
    if (context.memory.has_bumped) plans.path.clear();
    if (std::exchange(context.timers.looked_on, status.turn) != status.turn) plans.swept = {};
    if (context.memory.creatures.pursuers().size() < plans.cornered_by) plans.cornered_by = 0;
    if (plans.cornered_by > 0) return burn_pursuers(context);
    if (status.light == rules::Light::High) return {rules::DimLight{}};

    const BeamAimer aimer(context);
    if (!is_leaving(context))
        if (Commands look = aimer.glimpse(plans.swept); !look.empty()) return look;

    update_path(context);
    SafePath& path = plans.path;
    if (path.empty()) return burn_pursuers(context);
    if (Commands look = aimer.look_at(path.back(), plans.swept); !look.empty()) return look;

    const Cell next = path.front();
    const Cell beyond = path[std::min(kStepsLookedAhead, path.size() - 1)];
    path.pop_front();
    if (next == status.cell) return {rules::Wait{}};
    context.memory.tried = next;
    plans.travelling = heading_of(direction_of(next - status.cell));
    return aimer.step_to(next, beyond);
}

}  // namespace shadowlight::bots
