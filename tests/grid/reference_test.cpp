// The quick structures, each against the plainest way of getting the same answer.
#include <optional>
#include <set>
#include <tuple>
#include <utility>

#include "grid/cell_pool.hpp"
#include "grid/distance_map.hpp"
#include "grid/field_of_view.hpp"
#include "grid/random.hpp"
#include "support/catch.hpp"

namespace shadowlight {
inline namespace grid {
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

// A range of slopes, in columns to a row. Equal fractions give equal doubles, so the comparisons are exact.
struct Slopes {
    double least = -1;
    double most = 1;
};

// One quadrant, cell by cell. `lit` holds the slopes that no nearer row has shaded.
void add_plain_sight(const Grid<int>& tolls, Cell eye, int radius, Cell out, std::set<std::pair<int, int>>& seen) {
    std::vector<Slopes> lit(1);
    for (int depth = 1; depth <= radius; ++depth) {
        const auto slope_to = [&](double column) { return column / depth; };
        for (const Slopes beam : std::exchange(lit, {})) {
            for (int column = -depth; column <= depth; ++column) {
                const Slopes part{std::max(beam.least, slope_to(column - 0.5)),
                                  std::min(beam.most, slope_to(column + 0.5))};
                if (part.least >= part.most) continue;
                const Cell cell = eye + out * depth + Cell{-out.y, out.x} * column;
                const bool is_opaque = tolls.value_or(cell, 0) == 0;
                const bool lights_centre = slope_to(column) >= beam.least && slope_to(column) <= beam.most;
                if ((is_opaque || lights_centre) && is_within(cell, eye, radius)) seen.emplace(cell.x, cell.y);
                if (is_opaque) continue;
                if (lit.empty() || lit.back().most != part.least) lit.push_back(part);
                lit.back().most = part.most;
            }
        }
    }
}

bool has_plain_sight(const Grid<int>& tolls, Cell eye, int radius) {
    std::set<std::pair<int, int>> seen{{eye.x, eye.y}};
    for (const Direction out : kStraightDirections) add_plain_sight(tolls, eye, radius, offset_of(out), seen);
    const auto is_seen = [&](Cell cell) { return seen.contains({cell.x, cell.y}); };
    const FieldOfView view(eye, radius, [&](Cell cell) { return tolls.value_or(cell, 0) == 0; });
    return view.cells() == Area::around(eye, radius).cells_where(is_seen);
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
        CAPTURE(trial);
        REQUIRE(has_plain_sight(tolls, eye, random.below(25)));
    }
}

TEST_CASE("so is sight across a great hall, where a row is too wide to read at once") {
    Random random(1);
    for (int pillars = 0; pillars < 8; ++pillars) {
        Grid<int> tolls(150, 150, 1);
        for (int raised = 0; raised < 3 * pillars; ++raised) tolls[any_cell_of(tolls.area(), random)] = 0;
        CAPTURE(pillars);
        REQUIRE(has_plain_sight(tolls, any_cell_of(tolls.area().shrunk(40), random), 100));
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

}  // namespace grid
}  // namespace shadowlight
