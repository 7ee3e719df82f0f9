#include "cave/dressing.hpp"

#include "cave/dressing/features.hpp"

namespace shadowlight {
namespace {

struct Furnishing {
    std::vector<Feature> features;
    std::vector<void (*)(Site&)> landmarks;
};

const Furnishing& furnishing_of(Scenery scenery) {
    static const std::array<Furnishing, kSceneryCount> by_scenery{{
        {{{add_rubble, 0.6F},
          {add_boulders, 0.4F},
          {add_stalactites, 0.12F},
          {add_drip, 0.2F},
          {add_fungus, 0.085F},
          {add_bones, 0.04F}},
         {add_crystals, add_skeleton, add_cairn, add_candles}},
        {{{add_rubble, 0.2F},
          {add_stalactites, 0.75F},
          {add_stalagmites, 0.4F},
          {add_boulders, 0.2F},
          {add_column, 0.3F},
          {add_drip, 0.12F},
          {add_fungus, 0.03F},
          {add_bones, 0.04F}},
         {add_crystals, add_skeleton, add_candles}},
        {{{add_timber_set, 1.0F},
          {add_rails, 1.0F},
          {add_roof_beam, 1.0F},
          {add_pit_prop, 0.45F},
          {add_rubble, 0.5F},
          {add_boulders, 0.3F},
          {add_roots, 0.3F},
          {add_planks, 0.1F},
          {add_bones, 0.03F},
          {add_fungus, 0.02F}},
         {add_lantern, add_stores, add_skeleton, add_lantern}},
        {{{add_portal, 1.0F},
          {add_capitals, 1.0F},
          {add_burials, 1.0F},
          {add_sconce, 0.2F},
          {add_fetters, 0.07F},
          {add_fallen_blocks, 0.16F},
          {add_rubble, 0.15F},
          {add_drip, 0.04F},
          {add_bones, 0.04F}},
         {add_skeleton, add_candles, add_ledger_stone, add_ledger_stone}},
        {{{add_truss, 1.0F},
          {add_stanchions, 1.0F},
          {add_crane, 1.0F},
          {add_hoist_chains, 0.09F},
          {add_services, 1.0F},
          {add_wall_fittings, 1.0F},
          {add_brink, 1.0F},
          {add_gangway_lines, 1.0F},
          {add_litter, 1.0F}},
         {add_floor_drain, add_drip}},
    }};
    return by_scenery.at(static_cast<std::size_t>(scenery));
}

// Landmarks keep to every third tile each way, so that no two are side by side.
constexpr int kLandmarkSpacing = 3;
constexpr float kLandmarkChance = 0.4F;

}  // namespace

Dressing dress_tile(const Level& level, Cell cell, std::uint64_t seed) {
    Dressing dressing;
    // A plant's steelwork and pipes pass over whatever stands in it.
    const Tile tile = level.tile_at(cell);
    if (geology_of(level.scenery).is_lined ? is_walled_aloft(tile) : tile != Tile::Floor) return dressing;

    Site site(level, cell, seed, dressing);
    const Furnishing& furnishing = furnishing_of(level.scenery);
    if (cell.x % kLandmarkSpacing == 0 && cell.y % kLandmarkSpacing == 0 && site.dice().chance(kLandmarkChance))
        furnishing.landmarks[site.dice().count(0, static_cast<int>(furnishing.landmarks.size()) - 1)](site);
    for (const Feature& feature : furnishing.features)
        if (site.dice().chance(feature.chance)) feature.add(site);
    return dressing;
}

Dressing dress_with_spoil(const Level& level, Cell cell, std::uint64_t seed) {
    Dressing dressing;
    Site site(level, cell, seed, dressing);
    for (const auto add : {add_boulders, add_rubble, add_rubble}) add(site);
    return dressing;
}

}  // namespace shadowlight
