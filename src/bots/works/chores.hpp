// What to do next within one room.
#pragma once

#include "bots/works/itinerary.hpp"
#include "bots/works/shift.hpp"
#include "bots/works/stride_map.hpp"

namespace shadowlight {

// To the nearest thing that is worth its detour, or else to what the route has come here for. Nothing if there is
// no way to either.
std::optional<StrideMap> way_to_next_chore(const Shift& shift, const Itinerary& itinerary);

}  // namespace shadowlight
