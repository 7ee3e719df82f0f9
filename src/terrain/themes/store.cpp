// Where the miners kept their tackle.
#include "terrain/dressing/features.hpp"
#include "terrain/themes/decor.hpp"

namespace shadowlight::terrain {

Decor store_decor() {
    return {.obstacles = "store.obstacles",
            .decorations = "store.decorations",
            .fittings = "store.fittings",
            .features = {{add_close_timbers, 1.0F}, {add_hoist, 0.05F}, {add_boulders, 0.2F}},
            .piers = {{add_pit_prop, 0.6F}}};
}

}  // namespace shadowlight::terrain
