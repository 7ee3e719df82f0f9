#pragma once

#include "terrain/dressing/site.hpp"

namespace shadowlight::terrain {

// What a chamber of one theme is furnished with.
struct Decor {
    // Lists in assets/scenery/props.toml.
    std::string_view obstacles;    // about the tile's middle: they fill most of it, and come up to the waist
    std::string_view decorations;  // likewise, but no higher than the ankle
    std::string_view fittings;     // tall and shallow, with their backs to a straight wall
    // It grows out of the wall on that bearing, in place of half the fittings.
    void (*wall_growth)(Site&, float bearing) = nullptr;
    std::vector<Feature> features;  // overhead, and at the foot of any wall
    std::vector<Feature> piers;     // from floor to roof, where a wall has no room for a fitting
};

Decor store_decor();
Decor ossuary_decor();
Decor grotto_decor();
Decor shrine_decor();
Decor geode_decor();

}  // namespace shadowlight::terrain
