#pragma once

#include "terrain/dressing/site.hpp"

namespace shadowlight::terrain {

// What a chamber of one theme is furnished with. Each prop is modelled on the floor, facing -z.
struct Decor {
    using Prop = void (*)(Site&, const MeshBuilder&);

    std::vector<Prop> obstacles;    // about the tile's middle: they fill most of it, and come up to the waist
    std::vector<Prop> decorations;  // likewise, but no higher than the ankle
    std::vector<Prop> fittings;     // tall and shallow, with their backs to a straight wall
    std::vector<Feature> features;  // overhead, and at the foot of any wall
    std::vector<Feature> piers;     // from floor to roof, where a wall has no room for a fitting
};

Decor store_decor();
Decor ossuary_decor();
Decor grotto_decor();
Decor shrine_decor();
Decor geode_decor();

}  // namespace shadowlight::terrain
