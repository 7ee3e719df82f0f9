#include "bots/bearings.hpp"

#include "grid/arc.hpp"

namespace shadowlight::bots {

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
    : middle_{beam.reach, beam.reach}, table_(2 * beam.reach + 1, 2 * beam.reach + 1) {
    for (int bearing = 0; bearing < kBearingCount; ++bearing) {
        const Arc arc(bearing * kDegreesPerBearing, beam.angle);
        table_.for_each_cell([&](Cell cell) {
            if (is_within(cell, middle_, beam.reach) && arc.contains(cell - middle_))
                table_[cell] |= bearing_bit(bearing);
        });
    }
}

}  // namespace shadowlight::bots
