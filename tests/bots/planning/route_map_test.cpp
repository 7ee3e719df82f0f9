#include "bots/planning/route_map.hpp"

#include "support/catch.hpp"
#include "support/worlds.hpp"

namespace shadowlight::bots {
namespace {

// From the west end of a row of tiles to its east end.
int cost_along(const std::vector<levels::Tile>& row, const rules::Mode& mode, RouteMap::Request request = {}) {
    const Cell end{static_cast<int>(row.size()) - 1, 0};
    Observation observation{.map_area = {{}, end}};
    for (int x = 0; x <= end.x; ++x) observation.tiles.push_back({{x, 0}, row[x]});
    KnownMap map(observation);
    map.update(observation);

    const std::array goals{CellCost{end, 0}};
    request.area = map.area();
    request.goals = goals;
    RouteMap routes;
    routes.compute(mode, map, request);
    return routes.at({0, 0});
}

}  // namespace

TEST_CASE("a route leaps a chasm only in a mode that leaps") {
    const std::vector row{levels::Tile::Floor, levels::Tile::Chasm, levels::Tile::Chasm, levels::Tile::Floor};
    CHECK(cost_along(row, works_mode()) == 1);
    CHECK(cost_along(row, escape_mode()) == RouteMap::kNoRoute);
}

TEST_CASE("a route passes a gate only with a key, and pays for hazards") {
    const std::vector row{levels::Tile::Floor, levels::Tile::Gate, levels::Tile::Floor};
    const std::array hazards{CellCost{{1, 0}, 5}};
    CHECK(cost_along(row, escape_mode()) == RouteMap::kNoRoute);
    CHECK(cost_along(row, escape_mode(), {.has_key = true}) == 2);
    CHECK(cost_along(row, escape_mode(), {.hazards = hazards, .has_key = true}) == 7);
}

TEST_CASE("a route may end at an exit or a fixture, and passes neither") {
    const levels::Tile tile = GENERATE(levels::Tile::Ladder, levels::Tile::Chest);
    CHECK(cost_along({levels::Tile::Floor, levels::Tile::Floor, tile}, escape_mode()) == 2);
    CHECK(cost_along({levels::Tile::Floor, tile, levels::Tile::Floor}, escape_mode()) == RouteMap::kNoRoute);
}

}  // namespace shadowlight::bots
