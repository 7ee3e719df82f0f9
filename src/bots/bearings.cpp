#include "bots/bearings.hpp"

#include "grid/arc.hpp"

namespace shadowlight {

BeamTable::BeamTable(BeamRules beam) : middle_{beam.reach, beam.reach}, table_(2 * beam.reach + 1, 2 * beam.reach + 1) {
    for (int bearing = 0; bearing < kBearingCount; ++bearing) {
        const Arc arc(bearing * kDegreesPerBearing, beam.angle);
        table_.for_each_cell([&](Cell cell) {
            if (is_within(cell, middle_, beam.reach) && arc.contains(cell - middle_))
                table_[cell] |= bearing_bit(bearing);
        });
    }
}

}  // namespace shadowlight
