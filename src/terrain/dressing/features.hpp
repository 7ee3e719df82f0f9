// Each adds one feature to a site, or nothing if the site has no place for it.
#pragma once

#include "terrain/dressing/site.hpp"

namespace shadowlight::terrain {

// dripstone.cpp
void add_stalactites(Site& site);
void add_great_stalactite(Site& site);
void add_drapery(Site& site);
void add_stalagmites(Site& site);
void add_stalagmite_boss(Site& site);
void add_column(Site& site);
void add_drip(Site& site);
void add_waterfall(Site& site);

// stonework.cpp
void add_rubble(Site& site);
// Of stones no larger than `size`.
void add_rubble_round(Site& site, glm::vec2 place, float radius, float size);
void add_fallen_slabs(Site& site);
void add_boulders(Site& site);
void add_boulder_fall(Site& site);
void add_leaning_flake(Site& site);
void add_chockstone(Site& site);
void add_roof_blade(Site& site);
void add_crystals(Site& site);
void add_cairn(Site& site);

// remains.cpp
void add_bones(Site& site);
void add_skeleton(Site& site);
void add_fungus(Site& site);
void add_roots(Site& site);
void add_candles(Site& site);

// mine.cpp
void add_timber_set(Site& site);
void add_pit_prop(Site& site);
void add_roof_timbers(Site& site);
// Whatever the form says.
void add_close_timbers(Site& site);
void add_hoist(Site& site);
// Down from `length` over its hook, which is at the builder's origin.
void add_hanging_chain(Site& site, const MeshBuilder& hook, float length);
void add_rails(Site& site);
void add_planks(Site& site);
void add_lantern(Site& site);
void add_stores(Site& site);

// crypt.cpp, for a scenery that is built
void add_portal(Site& site);
void add_piers(Site& site);
void add_corona(Site& site);
void add_burials(Site& site);
void add_sconce(Site& site);
void add_fetters(Site& site);
void add_fallen_blocks(Site& site);
void add_ledger_stone(Site& site);

// The rest are for a plant.
// steelwork.cpp
void add_truss(Site& site);
void add_stanchions(Site& site);
void add_crane(Site& site);
void add_hoist_chains(Site& site);

// services.cpp, wall_fittings.cpp and brink.cpp
void add_services(Site& site);
void add_wall_fittings(Site& site);
void add_brink(Site& site);

// litter.cpp
void add_gangway_lines(Site& site);
void add_floor_drain(Site& site);
void add_litter(Site& site);

}  // namespace shadowlight::terrain
