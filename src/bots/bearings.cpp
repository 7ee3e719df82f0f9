#include "bots/bearings.hpp"

#include "grid/arc.hpp"
#include "rules/light/beam.hpp"

namespace shadowlight::bots {
namespace {

// For each cell round the player, the bearings on which a creature there would have at least this much of the beam.
Grid<Bearings> bearings_giving(rules::Exposure least, const rules::BeamRules& shape, int tilt) {
    const Cell middle{shape.reach, shape.reach};
    Grid<Bearings> table(2 * shape.reach + 1, 2 * shape.reach + 1);
    for (int bearing = 0; bearing < kBearingCount; ++bearing) {
        const rules::Beam beam(shape, {bearing * kDegreesPerBearing, tilt});
        table.for_each_cell([&](Cell cell) {
            if (is_within(cell, middle, beam.reach()) &&
                beam.exposure_at(rules::fine_middle_of(cell - middle)) >= least)
                table[cell] |= bearing_bit(bearing);
        });
    }
    return table;
}

}  // namespace

int heading_toward(Cell offset) {
    constexpr int kHalfOctantDegrees = 23;
    const auto miss = [&](int heading) {
        const Cell ray = ray_along(wrap_heading(heading));
        return std::abs(ray.x * offset.y - ray.y * offset.x);
    };
    const int roughly = heading_of(direction_of(offset));
    int best = roughly;
    for (int heading = roughly - kHalfOctantDegrees; heading <= roughly + kHalfOctantDegrees; ++heading)
        if (miss(heading) < miss(best)) best = heading;
    return wrap_heading(best);
}

int* heading_in(rules::Command& command) {
    const auto heading = [](auto& kind) -> int* {
        if constexpr (requires { kind.heading; }) {
            return &kind.heading;
        } else {
            return nullptr;
        }
    };
    return std::visit(heading, command);
}

BeamTable::BeamTable(rules::BeamRules beam)
    : middle_{beam.reach, beam.reach},
      level_(bearings_giving(rules::Exposure::Spill, beam, 0)),
      core_(bearings_giving(rules::Exposure::Core, beam, 0)),
      lowered_(bearings_giving(rules::Exposure::Spill, beam, rules::kLoweredTilt)),
      can_be_lowered_(beam.tilts && rules::Beam(beam, {.tilt = rules::kLoweredTilt}).is_lowered()) {}

}  // namespace shadowlight::bots
