#pragma once

#include "grid/field_of_view.hpp"
#include "rules/event.hpp"

namespace shadowlight::rules {

// How far off what is lit can be seen: from corner to corner of a room.
inline constexpr int kLamplightSightRange = 19;

// The light near the player that is not their own: the lamps of plant rooms that have power, and flares.
class Lamplight {
public:
    explicit Lamplight(const World& world);

    bool is_dark() const { return plant_rooms_.empty() && flares_.empty(); }
    bool illuminates(Cell cell) const;

private:
    std::vector<Area> plant_rooms_;
    std::vector<FieldOfView> flares_;
};

void burn_down_flares(World& world, Events& events);

}  // namespace shadowlight::rules
