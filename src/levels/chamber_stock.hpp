#pragma once

#include "levels/berth.hpp"
#include "levels/chamber_site.hpp"

namespace shadowlight {

// No creature begins this many steps from the entrance, or fewer.
inline constexpr int kChamberClearance = 4;

// Where the passages from the two doors open into the interior.
struct Mouths {
    Cell entrance;
    Cell exit;
};

// Adds the key, the chest, traps, gear, obstacles, creatures and decoration. Gear lies in a niche behind spikes or,
// failing that, off the way out with a creature beside it. False if the key or the chest does not fit.
bool stock_chamber(Level& level, ChamberSite& site, const ChamberPlan& plan, const Berth& berth, Mouths mouths,
                   Random& random);

}  // namespace shadowlight
