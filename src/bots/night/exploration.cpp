#include "bots/night/exploration.hpp"

#include "grid/arc.hpp"
#include "grid/field_of_view.hpp"

namespace shadowlight::bots {
namespace {

// In tiles: how much longer the sound's path may be than the line of sight, as it cannot cut corners; and how much
// longer again from a step away.
constexpr int kDetourInView = 2;
constexpr int kDetourAfterStep = 4;

// Each against the worth of seeing one more tile.
constexpr int kFaintRisk = 1'000;
constexpr int kLikelyRisk = 20 * kFaintRisk;
constexpr int kCertainRisk = 20 * kLikelyRisk;

bool is_as_far_as(const rules::Noise& noise, Cell offset, int detour) {
    const int diagonals = std::min(std::abs(offset.x), std::abs(offset.y));
    const int air = diagonals * kSoundMetric.diagonal + (steps_between(offset, {}) - diagonals) * kSoundMetric.straight;
    const int tiles = (air + kSoundUnitsPerTile / 2) / kSoundUnitsPerTile;
    return tiles <= noise.distance && noise.distance <= tiles + detour;
}

// How many bearings to turn, by `way` of 1 or -1, to come to the last that is `wanted` and pass none that is `barred`.
int bearings_to_turn(int from, int way, Bearings wanted, Bearings barred) {
    int farthest = 0;
    for (int turn = 1; turn <= kBearingCount; ++turn) {
        const Bearings bit = bearing_bit(from + way * turn);
        if ((bit & barred) != 0) break;
        if ((bit & wanted) != 0) farthest = turn;
    }
    return farthest;
}

// What is added to the steps that a goal takes.
constexpr int kLadderPenalty = -1'000;
constexpr int kBatteryPenalty = -30;
constexpr int kUpwindPenalty = 60;
constexpr int kCrackPenalty = 200;  // for a step between two corners
constexpr int kWakingPenalty = 120;
constexpr int kWakingPenaltyInDraught = 45;

}  // namespace

std::optional<int> BeamAimer::next_sweep(int heading, Bearings& swept) const {
    Bearings wanted = 0;
    Bearings barred = 0;
    for (const Cell cell : unseen_from(eye_))
        (may_hold_sleeper_in_view(cell) ? barred : wanted) |= beam_.lighting(cell - eye_);
    for (const Pursuer& pursuer : creatures_.pursuers()) wanted |= widened(beam_.lighting(pursuer.cell - eye_), 1);

    const int from = heading / kDegreesPerBearing;
    swept |= bearing_bit(from);
    for (const int way : {1, -1}) {
        const int turns = bearings_to_turn(from, way, wanted & ~swept, barred);
        for (int turn = 1; turn <= turns; ++turn) swept |= bearing_bit(from + way * turn);
        if (turns > 0) return way * turns * kDegreesPerBearing - heading % kDegreesPerBearing;
    }
    return std::nullopt;
}

int BeamAimer::heading_for_step(Cell cell) const {
    std::array<int, kBearingCount> costs{};
    const auto charge = [&](Cell offset, int cost) {
        const Bearings lighting = beam_.lighting(offset);
        for (int bearing = 0; bearing < kBearingCount; ++bearing)
            if ((lighting & bearing_bit(bearing)) != 0) costs[bearing] += cost;
    };
    for (const Cell unseen : unseen_from(cell)) charge(unseen - cell, risk_after_step(unseen) - 1);
    if (!known_map_.at(cell)) {  // the step may fail, and leave the beam shining from here
        for (const Cell unseen : unseen_from(eye_))
            if (may_hold_sleeper_in_view(unseen)) charge(unseen - eye_, kLikelyRisk);
    }

    const int ahead = heading_of(direction_of(cell - eye_)) / kDegreesPerBearing;
    const auto least =
        costs[ahead] == std::ranges::min(costs) ? costs.begin() + ahead : std::ranges::min_element(costs);
    return static_cast<int>(least - costs.begin()) * kDegreesPerBearing;
}

std::vector<Cell> BeamAimer::unseen_from(Cell eye) const {
    const FieldOfView view(eye, reach_, [this](Cell cell) { return known_map_.is_known_rock(cell); });
    return Area::around(eye, reach_).cells_where([&](Cell cell) {
        return view.contains(cell) && !known_map_.at(cell);
    });
}

// A sleeper in the line of sight is heard from its true direction.
bool BeamAimer::may_hold_sleeper_in_view(Cell cell) const {
    return creatures_.sleeps_at(cell) || std::ranges::any_of(creatures_.breathing(), [&](const rules::Noise& noise) {
               return is_as_far_as(noise, cell - eye_, kDetourInView) && direction_of(cell - eye_) == noise.direction;
           });
}

int BeamAimer::risk_after_step(Cell cell) const {
    if (creatures_.sleeps_at(cell)) return kCertainRisk;
    if (may_hold_sleeper_in_view(cell)) return kLikelyRisk;
    const auto may_be_there = [&](const rules::Noise& noise) {
        return is_as_far_as(noise, cell - eye_, kDetourAfterStep);
    };
    return std::ranges::any_of(creatures_.breathing(), may_be_there) ? kFaintRisk : 0;
}

// What the strongest draught so far says of each goal.
class Explorer::DraughtModel {
public:
    DraughtModel(const DraughtSample& sample, const KnownMap& known_map)
        : lead_(sample.cell + sample.draught.direction),
          from_sample_(air_from(sample.cell, known_map)),
          from_lead_(air_from(lead_, known_map)) {}

    bool blows_to(Cell cell) const { return cell == lead_; }

    int penalty_for(const ExploreGoal& goal) const {
        if (blows_to(goal.end())) return 0;
        const std::optional<int> beyond = from_lead_.at(goal.cell);
        if (!beyond) return kUpwindPenalty;
        return *beyond / kSoundUnitsPerTile + (beyond < from_sample_.at(goal.cell) ? 1 : kUpwindPenalty);
    }

private:
    static DistanceMap air_from(Cell source, const KnownMap& known_map) {
        return {known_map.area(), source, kSoundMetric,
                [&](Cell cell) { return !levels::is_opaque(known_map.at(cell).value_or(levels::Tile::Rock)); }};
    }

    Cell lead_;
    DistanceMap from_sample_;
    DistanceMap from_lead_;
};

void Explorer::note_draught(const Observation& observation) {
    const std::optional<rules::Draught>& draught = observation.draught;
    if (draught && (!strongest_ || draught->strength > strongest_->draught.strength))
        strongest_ = DraughtSample{observation.status.cell, *draught};
}

std::optional<ExploreGoal> Explorer::choose(Cell from, const KnownMap& known_map, const KnownCreatures& creatures,
                                            const PursuitSimulator& simulator, Purpose purpose) const {
    const DistanceMap steps = simulator.clear_steps_to(from);
    std::optional<ExploreGoal> best;
    int least = kUnlimitedReach;
    const auto weigh = [&](const ExploreGoal& goal, int penalty) {
        const std::optional<int> walk = steps.at(goal.cell);
        if (!walk || *walk + penalty >= least) return;
        best = goal;
        least = *walk + penalty;
    };
    if (const std::optional<Cell> ladder = known_map.ladder()) weigh({*ladder}, kLadderPenalty);
    for (const levels::Item& item : known_map.items())
        if (item.kind == levels::ItemKind::Battery) weigh({item.cell}, kBatteryPenalty);

    std::optional<DraughtModel> draught_model;
    if (strongest_ && purpose == Purpose::Advance) draught_model.emplace(*strongest_, known_map);
    const auto penalty_for = [&](const ExploreGoal& goal, Direction onward) {
        const bool is_lead = draught_model && draught_model->blows_to(goal.end());
        int penalty = draught_model ? draught_model->penalty_for(goal) : 0;
        if (creatures.sleeps_at(goal.end())) penalty += is_lead ? kWakingPenaltyInDraught : kWakingPenalty;
        // A sleeper round a corner sounds two tiles off, so a blind step that way might walk into it.
        return penalty + (is_diagonal(onward) && !is_lead ? kCrackPenalty : 0);
    };
    known_map.area().for_each_cell([&](Cell cell) {
        if (!simulator.is_clear(cell)) return;
        for (const Direction onward : kDirections) {
            if (known_map.at(cell + onward)) continue;
            if (purpose == Purpose::Advance || (!is_diagonal(onward) && !creatures.sleeps_at(cell + onward)))
                weigh({cell, onward}, penalty_for({cell, onward}, onward));
        }
    });
    return best;
}

}  // namespace shadowlight::bots
