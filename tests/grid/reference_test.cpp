// The quick structures, each against the plainest way of getting the same answer.
#include <optional>
#include <set>
#include <tuple>

#include "grid/cell_pool.hpp"
#include "grid/distance_map.hpp"
#include "grid/field_of_view.hpp"
#include "grid/random.hpp"
#include "support/catch.hpp"

namespace shadowlight {
namespace {

// Of any shape, from open to nearly solid. 0 is solid, and so is all outside.
Grid<int> random_tolls(Random& random, int dearest) {
    const int width = random.between(1, 24);
    Grid<int> tolls(width, random.between(1, 24));
    const int solid_in_ten = random.below(6);
    for (int& toll : tolls.values()) toll = random.chance(solid_in_ten, 10) ? 0 : random.between(1, dearest);
    return tolls;
}

Cell any_cell_of(Area area, Random& random) {
    return {random.between(area.first.x, area.last.x), random.between(area.first.y, area.last.y)};
}

struct Way {
    std::optional<int> distance;
    std::optional<Cell> from;
};

// Dijkstra's method as the textbooks have it.
Grid<Way> plain_ways(const Grid<int>& tolls, Cell source, Metric metric, int reach) {
    Grid<Way> ways(tolls.width(), tolls.height());
    ways[source].distance = 0;
    std::set<std::tuple<int, int, int>> leads{{0, source.y, source.x}};
    while (!leads.empty()) {
        const auto [distance, y, x] = leads.extract(leads.begin()).value();
        const Cell from{x, y};
        for (const Direction direction : kDirections) {
            const Cell to = from + direction;
            const int price = is_diagonal(direction) ? metric.diagonal : metric.straight;
            if (price == 0 || tolls.value_or(to, 0) == 0) continue;
            if (is_diagonal(direction) && !metric.cuts_corners && tolls[{x, to.y}] * tolls[{to.x, y}] == 0) continue;
            const int length = distance + price * std::max(tolls[from], 1);
            if (length >= ways[to].distance.value_or(reach * metric.straight + 1)) continue;
            ways[to] = {length, from};
            leads.emplace(length, to.y, to.x);
        }
    }
    return ways;
}

// Slopes are columns over rows, in units that make each slope within this many rows a whole number.
constexpr int kDeepestSight = 12;
constexpr int kSlopeOfOne = 2 * 27'720;

// One quadrant, cell by cell. `lit` holds the ranges of slope that no nearer row has shaded.
void add_plain_sight(const Grid<int>& tolls, Cell eye, int radius, Cell out, std::vector<Cell>& seen) {
    std::vector<Range> lit{{-kSlopeOfOne, kSlopeOfOne}};
    for (int depth = 1; depth <= radius; ++depth) {
        const int half_cell = kSlopeOfOne / (2 * depth);
        std::vector<Range> still_lit;
        for (const Range beam : lit) {
            for (int column = -depth; column <= depth; ++column) {
                const int centre = 2 * column * half_cell;
                const Range part{std::max(beam.least, centre - half_cell), std::min(beam.most, centre + half_cell)};
                if (part.least >= part.most) continue;
                const Cell cell = eye + out * depth + Cell{-out.y, out.x} * column;
                const bool is_opaque = tolls.value_or(cell, 0) == 0;
                if ((is_opaque || beam.contains(centre)) && is_within(cell, eye, radius)) seen.push_back(cell);
                if (!is_opaque) still_lit.push_back(part);
            }
        }
        lit = still_lit;
    }
}

}  // namespace

TEST_CASE("a distance map has the distances of plain Dijkstra, and breaks ties as it does") {
    const Metric metric = GENERATE(kWalkMetric, kStraightMetric, kSoundMetric);
    const int dearest = GENERATE(1, 3);
    Random random(dearest);
    for (int trial = 0; trial < 150; ++trial) {
        const Grid<int> tolls = random_tolls(random, dearest);
        const Cell source = any_cell_of(tolls.area(), random);
        const int reach = random.chance(1, 3) ? kUnlimitedReach : random.below(20);
        const auto toll_of = [&](Cell cell) { return tolls[cell]; };
        const DistanceMap map(tolls.area(), source, metric, toll_of, reach);
        const Grid<Way> ways = plain_ways(tolls, source, metric, reach);
        const auto differs = [&](Cell cell) {
            const Way way = ways.value_or(cell, {});
            return map.at(cell) != way.distance || map.toward_source(cell) != way.from;
        };
        CAPTURE(metric.diagonal, dearest, trial);
        REQUIRE(tolls.area().shrunk(-2).cells_where(differs).empty());
    }
}

TEST_CASE("a distance map from outside its area reaches nothing") {
    const DistanceMap map({{0, 0}, {3, 3}}, {4, 0}, kWalkMetric, [](Cell) { return true; });
    CHECK_FALSE(map.at({4, 0}));
    CHECK_FALSE(map.toward_source({3, 0}));
}

TEST_CASE("sight is what plain shadowcasting gives") {
    Random random(1);
    for (int trial = 0; trial < 400; ++trial) {
        const Grid<int> tolls = random_tolls(random, 1);
        const Cell eye = any_cell_of(tolls.area(), random);
        const int radius = random.between(0, kDeepestSight);
        std::vector<Cell> seen{eye};
        for (const Direction out : kStraightDirections) add_plain_sight(tolls, eye, radius, offset_of(out), seen);
        const auto is_seen = [&](Cell cell) { return std::ranges::find(seen, cell) != seen.end(); };
        const FieldOfView view(eye, radius, [&](Cell cell) { return tolls.value_or(cell, 0) == 0; });
        CAPTURE(trial);
        REQUIRE(view.cells() == Area::around(eye, radius).cells_where(is_seen));
    }
}

TEST_CASE("a pool of cells keeps the order of a plain list") {
    const Area area{{-3, 2}, {8, 12}};
    CellPool pool(area);
    std::vector<Cell> list;
    Random random(1);
    for (int change = 0; change < 1500; ++change) {
        const Cell cell = any_cell_of(area, random);
        const bool is_listed = std::ranges::count(list, cell) > 0;
        REQUIRE(pool.contains(cell) == is_listed);
        if (random.chance(1, 30)) {
            pool.remove(Area::around(cell, 2));
            std::erase_if(list, [&](Cell other) { return steps_between(cell, other) <= 2; });
        } else if (random.chance(1, 3)) {
            pool.remove(cell);
            std::erase(list, cell);
        } else {
            pool.add(cell);
            if (!is_listed) list.push_back(cell);
        }
        std::vector<Cell> drawn(pool.size());
        for (int rank = 0; rank < pool.size(); ++rank) drawn[rank] = pool[rank];
        REQUIRE(drawn == list);
    }
}

}  // namespace shadowlight
