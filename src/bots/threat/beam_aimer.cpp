#include "bots/threat/beam_aimer.hpp"

#include "grid/arc.hpp"
#include "rules/light/beam.hpp"

namespace shadowlight::bots {
namespace {

// What a heading costs, against each bearing that it is off the way ahead.
constexpr int kFacingRock = 10;
constexpr int kFacingAside = 30;
constexpr int kFaintRisk = 100;
constexpr int kLikelyRisk = 20 * kFaintRisk;
constexpr int kCertainRisk = 20 * kLikelyRisk;

constexpr int kWidestGlanceDegrees = 60;  // from the step, beyond which it faces aside

// A glimpse goes no farther round than this, and must promise so many new cells.
constexpr int kWidestGlimpseDegrees = 100;
constexpr int kCellsWorthGlimpse = 8;

// Rock is close within this many quarters of a tile.
constexpr int kQuartersToCloseRock = 7;

int least_sound_tiles(Cell offset) {
    const int diagonals = std::min(std::abs(offset.x), std::abs(offset.y));
    const int air = diagonals * kSoundMetric.diagonal + (steps_between(offset, {}) - diagonals) * kSoundMetric.straight;
    return (air + kSoundUnitsPerTile / 2) / kSoundUnitsPerTile;
}

// To a cell in sight. Sound cuts no corners, so it may have to go by straight steps.
int most_sound_tiles(Cell offset) {
    constexpr int kLongestDetour = 2;
    return std::min(std::abs(offset.x) + std::abs(offset.y), least_sound_tiles(offset) + kLongestDetour);
}

void add_on(Bearings bearings, int amount, ByBearing& sums) {
    for (int bearing = 0; bearing < kBearingCount; ++bearing)
        if ((bearings & bearing_bit(bearing)) != 0) sums[bearing] += amount;
}

// Whether it is rock, or has not been seen and would carry on a wall that has.
bool is_likely_rock(const KnownMap& map, Cell cell) {
    const auto is_rock_beside = [&](Direction way) { return !is_diagonal(way) && map.is_known_rock(cell + way); };
    return map.is_seen(cell) ? map.is_known_rock(cell) : std::ranges::any_of(kDirections, is_rock_beside);
}

std::vector<rules::Noise> unplaced_breathing(const Context& context) {
    std::vector<rules::Noise> breathing;
    for (const rules::Noise& noise : context.observation.noises)
        if (noise.asleep && context.memory.creatures.find(noise.id) == nullptr) breathing.push_back(noise);
    return breathing;
}

// Of these, the one that is the shortest turn from `from`.
int nearest_bearing(Bearings set, int from) {
    int turn = 0;
    while ((set & bearing_bit(from + turn)) == 0) turn = turn > 0 ? -turn : 1 - turn;
    return (from + turn + kBearingCount) % kBearingCount;
}

}  // namespace

BeamAimer::BeamAimer(const Context& context)
    : context_(context),
      eye_(context.status.cell),
      bearing_(context.status.heading / kDegreesPerBearing),
      breathing_(unplaced_breathing(context)),
      doubtful_(doubtful_from(eye_)),
      lowered_(hold_of(context.can_lower_lamp())),
      raised_(hold_of(context.can_lower_lamp() && !context.policy.raises_lamp)),
      reachable_(spread_within(bearing_bit(bearing_), lowered_.harmless | bearing_bit(bearing_))) {}

Commands BeamAimer::glimpse(SweptBearings& swept) const {
    return look_along(bearings_worth_glimpse(swept.raised) & open_bearings(eye_), raised_, swept.raised);
}

Commands BeamAimer::look_at(Cell cell, SweptBearings& swept) const {
    if (std::ranges::count(doubtful_, cell) == 0) return {};
    const auto look = [&](const Hold& hold, Bearings& done) {
        const Bearings lighting = context_.beam.lighting(cell - eye_, hold.is_lowered);
        return (lighting & done) == 0 ? look_along(lighting, hold, done) : Commands{};
    };
    const Commands commands = look(raised_, swept.raised);
    return commands.empty() ? look(lowered_, swept.lowered) : commands;
}

Commands BeamAimer::step_to(Cell cell, Cell beyond) const {
    const Direction direction = direction_of(cell - eye_);
    const int ahead = heading_toward(beyond == cell ? offset_of(direction) : beyond - cell);
    const Bearings open = open_bearings(cell);
    const std::vector<Cell> doubtful = doubtful_from(cell);
    const ByBearing risks = risks_after_step(cell, doubtful, lowered_);
    const auto cost_of = [&](int bearing) {
        const int heading = bearing * kDegreesPerBearing;
        return risks[bearing] + degrees_apart(heading, ahead) / kDegreesPerBearing +
               ((open & bearing_bit(bearing)) == 0 ? kFacingRock : 0) +
               (degrees_apart(heading, heading_of(direction)) > kWidestGlanceDegrees ? kFacingAside : 0);
    };
    int best = bearing_;
    for (int bearing = 0; bearing < kBearingCount; ++bearing)
        if ((reachable_ & bearing_bit(bearing)) != 0 && cost_of(bearing) < cost_of(best)) best = bearing;

    const bool may_raise =
        (raised_.harmless & bearing_bit(best)) != 0 && risks_after_step(cell, doubtful, raised_)[best] == 0;
    Commands commands = turn_to(best, may_raise ? raised_ : lowered_);
    // A slight turn that is harmless as the lamp is held can be left to the step.
    if (const auto* look = commands.size() == 1 ? std::get_if<rules::Look>(&commands.front()) : nullptr;
        look != nullptr && std::abs(look->degrees) <= kWidestGlanceDegrees)
        commands.clear();
    commands.emplace_back(rules::Step{direction, best * kDegreesPerBearing});
    return commands;
}

BeamAimer::Hold BeamAimer::hold_of(bool is_lowered) const {
    Hold hold{.is_lowered = is_lowered};
    for (const Cell cell : doubtful_)
        if (may_hold_sleeper_in_view(cell)) hold.harmless &= ~context_.beam.lighting(cell - eye_, is_lowered);
    return hold;
}

Bearings BeamAimer::bearings_worth_glimpse(Bearings swept) const {
    const KnownMap& map = context_.map;
    const FieldOfView view(eye_, context_.mode.beam.reach, [&](Cell cell) { return is_likely_rock(map, cell); });
    ByBearing new_cells{};
    for (const Cell cell : doubtful_) {
        const Bearings lighting = context_.beam.lighting(cell - eye_, raised_.is_lowered);
        if (view.contains(cell) && !is_likely_rock(map, cell) && (lighting & swept) == 0)
            add_on(lighting, 1, new_cells);
    }
    Bearings worth = 0;
    for (int bearing = 0; bearing < kBearingCount; ++bearing) {
        const int heading = bearing * kDegreesPerBearing;
        if (new_cells[bearing] >= kCellsWorthGlimpse &&
            degrees_apart(heading, context_.status.heading) <= kWidestGlimpseDegrees &&
            map.is_open(eye_ + direction_of(ray_along(heading))))
            worth |= bearing_bit(bearing);
    }
    return worth;
}

// Along the nearest of these bearings that is harmless, and new.
Commands BeamAimer::look_along(Bearings wanted, const Hold& hold, Bearings& swept) const {
    if (context_.status.is_lowered() == hold.is_lowered) swept |= bearing_bit(bearing_);
    wanted &= hold.harmless & reachable_ & ~swept;
    if (wanted == 0) return {};
    const int bearing = nearest_bearing(wanted, bearing_);
    swept |= bearing_bit(bearing);
    return turn_to(bearing, hold);
}

// The shorter way round, with the lamp lowered across whatever breathes; the longer, if even that would touch one.
Commands BeamAimer::turn_to(int bearing, const Hold& hold) const {
    const Status& status = context_.status;
    int degrees = degrees_between(status.heading, bearing * kDegreesPerBearing);
    const auto is_harmless = [&](const Hold& held) {
        const int way = degrees < 0 ? -1 : 1;
        for (int passed = bearing; (passed - bearing_) % kBearingCount != 0; passed -= way)
            if ((held.harmless & bearing_bit(passed)) == 0) return false;
        return true;
    };
    if (!is_harmless(lowered_)) degrees += degrees < 0 ? 360 : -360;

    Commands commands;
    bool is_lowered = status.is_lowered();
    const auto take = [&](const Hold& next) {
        if (std::exchange(is_lowered, next.is_lowered) != next.is_lowered)
            commands.emplace_back(rules::Tilt{next.is_lowered ? rules::kLoweredTilt : 0});
    };
    if (degrees != 0) {
        if (hold.is_lowered || !is_harmless(raised_)) take(lowered_);
        commands.emplace_back(rules::Look{degrees});
    }
    take(hold);
    return commands;
}

ByBearing BeamAimer::risks_after_step(Cell cell, const std::vector<Cell>& doubtful, const Hold& hold) const {
    ByBearing risks{};
    for (const Cell target : doubtful) {
        const Bearings lighting = context_.beam.lighting(target - cell, hold.is_lowered);
        if (lighting != 0 && target != cell) add_on(lighting, risk_of_lighting(target, cell), risks);
    }
    return risks;
}

std::vector<Cell> BeamAimer::doubtful_from(Cell eye) const {
    const int reach = context_.mode.beam.reach;
    const KnownMap& map = context_.map;
    const FieldOfView view(eye, reach, [&](Cell cell) { return map.is_known_rock(cell); });
    return Area::around(eye, reach).cells_where([&](Cell cell) {
        return view.contains(cell) && (!map.is_seen(cell) || context_.memory.creatures.sleeps_at(cell));
    });
}

Bearings BeamAimer::open_bearings(Cell eye) const {
    Bearings open = kAllBearings;
    for (int bearing = 0; bearing < kBearingCount; ++bearing) {
        const Cell ray = ray_along(bearing * kDegreesPerBearing);
        for (int quarters = 1; quarters <= kQuartersToCloseRock; ++quarters) {
            const auto tiles = [&](int part) {
                return (part * quarters + (part < 0 ? -2 : 2) * kRayLength) / (4 * kRayLength);
            };
            if (context_.map.is_known_rock(eye + Cell{tiles(ray.x), tiles(ray.y)})) open &= ~bearing_bit(bearing);
        }
    }
    return open;
}

// A sleeper in the line of sight is heard from its true direction.
bool BeamAimer::may_hold_sleeper_in_view(Cell cell) const {
    const Cell offset = cell - eye_;
    return context_.memory.creatures.sleeps_at(cell) || std::ranges::any_of(breathing_, [&](const rules::Noise& noise) {
               return least_sound_tiles(offset) <= noise.distance && noise.distance <= most_sound_tiles(offset) &&
                      direction_of(offset) == noise.direction;
           });
}

// One that the step brings into sight is heard from roughly its direction, and from no farther than by way of the step.
int BeamAimer::risk_of_lighting(Cell cell, Cell after_step_to) const {
    if (context_.memory.creatures.sleeps_at(cell)) return kCertainRisk;
    if (may_hold_sleeper_in_view(cell)) return kLikelyRisk;
    const auto may_be_there = [&](const rules::Noise& noise) {
        return least_sound_tiles(cell - eye_) <= noise.distance &&
               noise.distance <= most_sound_tiles(after_step_to - eye_) + most_sound_tiles(cell - after_step_to) &&
               degrees_apart(heading_of(direction_of(cell - eye_)), heading_of(noise.direction)) <= 90;
    };
    return std::ranges::any_of(breathing_, may_be_there) ? kFaintRisk : 0;
}

}  // namespace shadowlight::bots
