#include "cave/theme.hpp"

#include "cave/dressing/features.hpp"
#include "cave/themes/decor.hpp"

namespace shadowlight {
namespace {

constexpr float kObstacleScale = 1.12F;
constexpr float kGritChance = 0.3F;
constexpr float kFittingChance = 0.8F;
constexpr float kFittingSetback = 0.42F;  // from the tile's middle

const Decor& decor_of(Theme theme) {
    static const std::array<Decor, kThemeCount> by_theme{store_decor(), ossuary_decor(), grotto_decor(), shrine_decor(),
                                                         geode_decor()};
    return by_theme.at(static_cast<std::size_t>(theme));
}

void add_one_of(const std::vector<Decor::Prop>& props, Site& site, const Modeller& model) {
    props[site.dice().count(0, static_cast<int>(props.size()) - 1)](site, model);
}

// A niche or a door's throat: all that is in it must be plain to see.
bool is_cramped(const Site& site) {
    using enum Direction;
    return (site.is_wall(East) && site.is_wall(West)) || (site.is_wall(North) && site.is_wall(South));
}

}  // namespace

Theme theme_of(std::uint64_t seed, int level_number) {
    const std::uint64_t stride = 1 + seed / kThemeCount % (kThemeCount - 1);
    return static_cast<Theme>((seed % kThemeCount + stride * static_cast<std::uint64_t>(level_number - 1)) %
                              kThemeCount);
}

Theme theme_of(Scenery scenery) {
    constexpr std::array kByScenery{Theme::Grotto, Theme::Ossuary, Theme::Store, Theme::Ossuary, Theme::Store};
    return kByScenery.at(static_cast<std::size_t>(scenery));
}

Dressing dress_chamber_tile(const Level& level, Cell cell, std::uint64_t seed, Theme theme) {
    Dressing dressing;
    Site site(level, cell, seed, dressing);
    if (is_cramped(site)) return dressing;
    for (const Feature& feature : decor_of(theme).features)
        if (site.dice().chance(feature.chance)) feature.add(site);
    if (level.tile_at(cell) == Tile::Floor && site.dice().chance(kGritChance)) add_rubble(site);
    return dressing;
}

void add_furniture(const Level& level, Cell cell, std::uint64_t seed, Theme theme, Dressing& dressing) {
    const Tile tile = level.tile_at(cell);
    if (tile != Tile::Obstacle && tile != Tile::Decoration) return;
    Site site(level, cell, seed + 1, dressing);
    const Decor& decor = decor_of(theme);
    const Modeller model = site.model().at(site.floor_at(site.middle())).turned(site.dice().spread(180.0F));
    if (tile == Tile::Obstacle)
        add_one_of(decor.obstacles, site, model.scaled(kObstacleScale));
    else
        add_one_of(decor.decorations, site, model);
}

void add_fitting(const Level& level, Cell cell, std::uint64_t seed, Theme theme, Dressing& dressing) {
    // No step, not even a diagonal one, comes near a wall that runs on to either side.
    const auto is_straight = [&](Direction side) {
        return std::ranges::all_of(std::array{-1, 0, 1},
                                   [&](int turn) { return is_rock(level.tile_at(cell + rotated(side, turn))); });
    };
    const auto wall = std::ranges::find_if(kStraightDirections, is_straight);
    const Tile tile = level.tile_at(cell);
    if (wall == kStraightDirections.end() || (tile != Tile::Floor && tile != Tile::Decoration)) return;
    Site site(level, cell, seed + 2, dressing);
    if (is_cramped(site) || !site.dice().chance(kFittingChance)) return;
    const auto bearing = static_cast<float>(heading_of(*wall));
    const glm::vec2 foot = site.middle() + kFittingSetback * toward_bearing(bearing);
    add_one_of(decor_of(theme).fittings, site, site.model().at(at_height(foot, 0.0F)).turned(bearing + 180.0F));
}

}  // namespace shadowlight
