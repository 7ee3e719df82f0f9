#include "bots/threat/beam_aimer.hpp"

#include "grid/arc.hpp"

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

}  // namespace

BeamAimer::BeamAimer(const Context& context)
    : beam_(context.beam),
      reach_(context.mode.beam.reach),
      map_(context.map),
      creatures_(context.memory.creatures),
      eye_(context.status.cell) {
    for (const rules::Noise& noise : context.observation.noises)
        if (noise.asleep && creatures_.find(noise.id) == nullptr) breathing_.push_back(noise);
}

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
    if (!map_.is_seen(cell)) {  // the step may fail, and leave the beam shining from here
        for (const Cell unseen : unseen_from(eye_))
            if (may_hold_sleeper_in_view(unseen)) charge(unseen - eye_, kLikelyRisk);
    }

    const int ahead = heading_of(direction_of(cell - eye_)) / kDegreesPerBearing;
    const auto least =
        costs[ahead] == std::ranges::min(costs) ? costs.begin() + ahead : std::ranges::min_element(costs);
    return static_cast<int>(least - costs.begin()) * kDegreesPerBearing;
}

std::vector<Cell> BeamAimer::unseen_from(Cell eye) const {
    const FieldOfView view(eye, reach_, [this](Cell cell) { return map_.is_known_rock(cell); });
    return Area::around(eye, reach_).cells_where([&](Cell cell) { return view.contains(cell) && !map_.is_seen(cell); });
}

// A sleeper in the line of sight is heard from its true direction.
bool BeamAimer::may_hold_sleeper_in_view(Cell cell) const {
    return creatures_.sleeps_at(cell) || std::ranges::any_of(breathing_, [&](const rules::Noise& noise) {
               return is_as_far_as(noise, cell - eye_, kDetourInView) && direction_of(cell - eye_) == noise.direction;
           });
}

int BeamAimer::risk_after_step(Cell cell) const {
    if (creatures_.sleeps_at(cell)) return kCertainRisk;
    if (may_hold_sleeper_in_view(cell)) return kLikelyRisk;
    const auto may_be_there = [&](const rules::Noise& noise) {
        return is_as_far_as(noise, cell - eye_, kDetourAfterStep);
    };
    return std::ranges::any_of(breathing_, may_be_there) ? kFaintRisk : 0;
}

}  // namespace shadowlight::bots
