#include "terrain/dressing.hpp"

#include "terrain/dressing/features.hpp"
#include "terrain/themes/decor.hpp"

namespace shadowlight::terrain {
namespace {

struct FeatureTable {
    std::vector<Feature> features;
    std::vector<void (*)(Site&)> landmarks;
};

const FeatureTable& feature_table_of(levels::Scenery scenery) {
    static const std::array<FeatureTable, levels::kSceneryCount> by_scenery{{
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
          {add_piers, 1.0F},
          {add_corona, 1.0F},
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

constexpr float kObstacleScale = 1.12F;
constexpr float kGritChance = 0.3F;
constexpr float kFittingChance = 0.8F;
constexpr float kFittingSetback = 0.42F;  // from the tile's middle

const Decor& decor_of(Theme theme) {
    static const std::array<Decor, kThemeCount> by_theme{store_decor(), ossuary_decor(), grotto_decor(), shrine_decor(),
                                                         geode_decor()};
    return by_theme.at(static_cast<std::size_t>(theme));
}

void add_one_of(const std::vector<Decor::Prop>& props, Site& site, const MeshBuilder& model) {
    props[site.rng().int_between(0, static_cast<int>(props.size()) - 1)](site, model);
}

// A niche or a door's throat: all that is in it must be plain to see.
bool is_cramped(const Site& site) {
    using enum Direction;
    return (site.is_wall(East) && site.is_wall(West)) || (site.is_wall(North) && site.is_wall(South));
}

}  // namespace

Dressing dress_tile(const levels::Level& level, Cell cell, std::uint64_t seed, const Landform& landform) {
    Dressing dressing;
    // A plant's steelwork and pipes pass over whatever stands in it.
    const levels::Tile tile = level.tile_at(cell);
    if (geology_of(level.scenery).is_lined ? is_wall_overhead(tile) : tile != levels::Tile::Floor) return dressing;

    Site site(level, cell, seed, dressing, landform);
    const FeatureTable& table = feature_table_of(level.scenery);
    if (cell.x % kLandmarkSpacing == 0 && cell.y % kLandmarkSpacing == 0 && site.rng().chance(kLandmarkChance))
        table.landmarks[site.rng().int_between(0, static_cast<int>(table.landmarks.size()) - 1)](site);
    for (const Feature& feature : table.features)
        if (site.rng().chance(feature.chance)) feature.add(site);
    return dressing;
}

Dressing dress_dug_tile(const levels::Level& level, Cell cell, std::uint64_t seed, const Landform& landform) {
    Dressing dressing;
    Site site(level, cell, seed, dressing, landform);
    for (const auto add : {add_boulders, add_rubble, add_rubble}) add(site);
    return dressing;
}

Theme theme_of(std::uint64_t seed, int level_number) {
    const std::uint64_t stride = 1 + seed / kThemeCount % (kThemeCount - 1);
    return static_cast<Theme>((seed % kThemeCount + stride * static_cast<std::uint64_t>(level_number - 1)) %
                              kThemeCount);
}

Theme theme_of(levels::Scenery scenery) {
    constexpr std::array kByScenery{Theme::Grotto, Theme::Ossuary, Theme::Store, Theme::Ossuary, Theme::Store};
    return kByScenery.at(static_cast<std::size_t>(scenery));
}

Dressing dress_chamber_tile(const levels::Level& level, Cell cell, std::uint64_t seed, Theme theme,
                            const Landform& landform) {
    Dressing dressing;
    Site site(level, cell, seed, dressing, landform);
    if (is_cramped(site)) return dressing;
    for (const Feature& feature : decor_of(theme).features)
        if (site.rng().chance(feature.chance)) feature.add(site);
    if (level.tile_at(cell) == levels::Tile::Floor && site.rng().chance(kGritChance)) add_rubble(site);
    return dressing;
}

void add_furniture(const levels::Level& level, Cell cell, std::uint64_t seed, Theme theme, Dressing& dressing,
                   const Landform& landform) {
    const levels::Tile tile = level.tile_at(cell);
    if (tile != levels::Tile::Obstacle && tile != levels::Tile::Decoration) return;
    Site site(level, cell, seed + 1, dressing, landform);
    const Decor& decor = decor_of(theme);
    const MeshBuilder model = site.model().at(site.floor_at(site.middle())).turned(site.rng().spread(180.0F));
    if (tile == levels::Tile::Obstacle)
        add_one_of(decor.obstacles, site, model.scaled(kObstacleScale));
    else
        add_one_of(decor.decorations, site, model);
}

void add_fitting(const levels::Level& level, Cell cell, std::uint64_t seed, Theme theme, Dressing& dressing,
                 const Landform& landform) {
    // No step, not even a diagonal one, comes near a wall that runs on to either side.
    const auto is_straight = [&](Direction side) {
        return std::ranges::all_of(
            std::array{-1, 0, 1}, [&](int turn) { return levels::is_rock(level.tile_at(cell + rotated(side, turn))); });
    };
    const auto wall = std::ranges::find_if(kStraightDirections, is_straight);
    const levels::Tile tile = level.tile_at(cell);
    if (wall == kStraightDirections.end() || (tile != levels::Tile::Floor && tile != levels::Tile::Decoration)) return;
    Site site(level, cell, seed + 2, dressing, landform);
    if (is_cramped(site) || !site.rng().chance(kFittingChance)) return;
    const auto bearing = static_cast<float>(heading_of(*wall));
    const glm::vec2 foot = site.middle() + kFittingSetback * toward_bearing(bearing);
    add_one_of(decor_of(theme).fittings, site, site.model().at(at_height(foot, 0.0F)).turned(bearing + 180.0F));
}

}  // namespace shadowlight::terrain
