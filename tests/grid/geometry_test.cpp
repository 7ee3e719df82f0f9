#include "grid/arc.hpp"
#include "grid/distance_map.hpp"
#include "grid/field_of_view.hpp"
#include "grid/random.hpp"
#include "support/catch.hpp"

namespace shadowlight {
inline namespace grid {
namespace {

// '#' is solid, and so is all outside.
struct Sketch {
    std::vector<std::string> rows;

    Area area() const { return {{0, 0}, {static_cast<int>(rows[0].size()) - 1, static_cast<int>(rows.size()) - 1}}; }
    bool is_solid(Cell cell) const { return !area().contains(cell) || rows[cell.y][cell.x] == '#'; }

    FieldOfView view_from(Cell eye, int radius) const {
        return {eye, radius, [this](Cell cell) { return is_solid(cell); }};
    }
    DistanceMap distances_from(Cell source, Metric metric, int reach = kUnlimitedReach) const {
        return {area(), source, metric, [this](Cell cell) { return !is_solid(cell); }, reach};
    }
};

Sketch rubble(std::uint64_t seed, int side) {
    Random random(seed);
    Sketch sketch{std::vector<std::string>(side, std::string(side, '.'))};
    sketch.area().for_each_cell([&](Cell cell) { sketch.rows[cell.y][cell.x] = random.chance(1, 4) ? '#' : '.'; });
    return sketch;
}

}  // namespace

TEST_CASE("the random generator gives SplitMix64's published sequence") {
    Random random(1234567);
    CHECK(random.next() == 6457827717110365317ULL);
    CHECK(random.next() == 3203168211198807973ULL);
}

TEST_CASE("a random range gives both its ends and nothing beyond") {
    Random random(1);
    std::vector<int> drawn(200);
    for (int& value : drawn) value = random.within({5, 9});
    CHECK(std::ranges::min(drawn) == 5);
    CHECK(std::ranges::max(drawn) == 9);
}

TEST_CASE("a right-angled arc includes both its edges exactly, at every compass heading") {
    for (const Direction facing : kDirections) {
        const Arc arc(heading_of(facing), 90);
        const Cell ahead = offset_of(facing);
        Area::around({0, 0}, 30).for_each_cell([&](Cell cell) {
            const int along = cell.x * ahead.x + cell.y * ahead.y;
            const int aside = cell.x * ahead.y - cell.y * ahead.x;
            REQUIRE(arc.contains(cell) == (along >= std::abs(aside)));
        });
    }
}

TEST_CASE("an arc follows a heading between compass points") {
    const Arc arc(20, 53);  // from -6.5 to 46.5 degrees
    CHECK(arc.contains({-1, -10}));
    CHECK_FALSE(arc.contains({-2, -10}));
    CHECK(arc.contains({7, -7}));
    CHECK_FALSE(arc.contains({8, -7}));
}

TEST_CASE("a swept arc covers the side that it turns through") {
    CHECK(Arc(0, 90, 180).contains({5, 0}));
    CHECK_FALSE(Arc(0, 90, 180).contains({-5, 0}));
    CHECK(Arc(0, 90, -180).contains({-5, 0}));
    CHECK_FALSE(Arc(0, 90, -180).contains({5, 0}));
    CHECK(Arc(0, 90, 270).contains({-5, -1}));
}

TEST_CASE("an offset has the nearest compass direction") {
    for (const Direction direction : kDirections) CHECK(direction_of(offset_of(direction) * 7) == direction);
    CHECK(direction_of({10, -4}) == Direction::East);
    CHECK(direction_of({10, -5}) == Direction::NorthEast);
}

TEST_CASE("sight reaches every wall of a room, and is round") {
    const Sketch room{{"#######", "#.....#", "#.....#", "#.....#", "#######"}};
    CHECK(room.view_from({1, 1}, 10).cells().size() == 35);
    CHECK(room.view_from({1, 1}, 3).contains({4, 1}));
    CHECK_FALSE(room.view_from({1, 1}, 3).contains({4, 2}));
}

TEST_CASE("a pillar is seen and hides what is behind it") {
    const FieldOfView view = Sketch{{".......", "..#....", "......."}}.view_from({0, 1}, 10);
    CHECK(view.contains({2, 1}));
    CHECK_FALSE(view.contains({3, 1}));
    CHECK_FALSE(view.contains({6, 1}));
    CHECK(view.contains({3, 0}));
}

TEST_CASE("sight is symmetric") {
    for (std::uint64_t seed = 1; seed <= 12; ++seed) {
        const Sketch cave = rubble(seed, 14);
        const std::vector<Cell> clear = cave.area().cells_where([&](Cell cell) { return !cave.is_solid(cell); });
        std::vector<FieldOfView> views;
        views.reserve(clear.size());
        for (const Cell eye : clear) views.push_back(cave.view_from(eye, 10));
        int one_way = 0;
        for (std::size_t a = 0; a < clear.size(); ++a)
            for (std::size_t b = 0; b < a; ++b) one_way += views[a].contains(clear[b]) != views[b].contains(clear[a]);
        CAPTURE(seed);
        CHECK(one_way == 0);
    }
}

TEST_CASE("feet squeeze between two corners, but sound and straight steps do not") {
    const Sketch crack{{".#", "#."}};
    CHECK(crack.distances_from({0, 0}, kWalkMetric).at({1, 1}) == 1);
    CHECK_FALSE(crack.distances_from({0, 0}, kSoundMetric).at({1, 1}));
    CHECK_FALSE(crack.distances_from({0, 0}, kStraightMetric).at({1, 1}));
}

TEST_CASE("sound goes round a corner, and takes a diagonal at the root of two") {
    CHECK(Sketch{{".#", ".."}}.distances_from({0, 0}, kSoundMetric).at({1, 1}) == 2 * kSoundUnitsPerTile);
    const int diagonal = Sketch{{"..", ".."}}.distances_from({0, 0}, kSoundMetric).at({1, 1}).value_or(0);
    CHECK(static_cast<double>(diagonal) / kSoundUnitsPerTile == Approx(1.414214));
}

TEST_CASE("a reach cuts a distance map off without changing it") {
    const Sketch cave = rubble(3, 30);
    const DistanceMap whole = cave.distances_from({15, 15}, kSoundMetric);
    const DistanceMap near = cave.distances_from({15, 15}, kSoundMetric, 8);
    cave.area().for_each_cell([&](Cell cell) {
        const bool in_reach = whole.at(cell) && whole.at(cell) <= 8 * kSoundUnitsPerTile;
        REQUIRE(near.at(cell) == (in_reach ? whole.at(cell) : std::nullopt));
    });
}

TEST_CASE("a distance map with a reach looks only at cells within it") {
    int farthest = 0;
    const auto is_passable = [&](Cell cell) {
        farthest = std::max(farthest, steps_between(cell, {1000, 1000}));
        return true;
    };
    const DistanceMap map({{0, 0}, {2047, 2047}}, {1000, 1000}, kSoundMetric, is_passable, 5);
    CHECK(farthest == 5);
}

TEST_CASE("the way to the source is as long as the distance") {
    const DistanceMap map = Sketch{{".#.", ".#.", "..."}}.distances_from({0, 0}, kWalkMetric);
    int steps = 0;
    for (auto cell = map.toward_source({2, 0}); cell; cell = map.toward_source(*cell)) ++steps;
    CHECK(steps == 4);
    CHECK(map.at({2, 0}) == 4);
    CHECK_FALSE(map.toward_source({1, 0}));
}

}  // namespace grid
}  // namespace shadowlight
