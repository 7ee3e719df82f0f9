#include "bots/bearings.hpp"

#include "grid/arc.hpp"

namespace shadowlight::bots {

int heading_toward(Cell offset, int degrees_apart) {
    const auto nearness_of = [&](int heading) {
        const Cell ray = ray_along(heading);
        return ray.x * offset.x + ray.y * offset.y;
    };
    int best = 0;
    int nearest = nearness_of(best);
    for (int heading = degrees_apart; heading < 360; heading += degrees_apart) {
        const int nearness = nearness_of(heading);
        if (nearness > nearest) best = heading;
        nearest = std::max(nearest, nearness);
    }
    return best;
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
