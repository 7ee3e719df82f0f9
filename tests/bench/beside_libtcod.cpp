// libtcod's maps and buffers are made beforehand and used again. Ours are made inside the timing, as they are in play.
#include "bench/beside_libtcod.hpp"

#include <libtcod/fov.h>
#include <libtcod/path.h>

#include <array>
#include <cmath>
#include <memory>
#include <stdexcept>

#include "bench/ratio.hpp"
#include "grid/field_of_view.hpp"
#include "grid/random.hpp"
#include "levels/exits.hpp"
#include "levels/paths.hpp"

namespace shadowlight {
namespace {

constexpr int kSourcesPerLevel = 200;

// libtcod holds slopes as floats, so it may differ along a line of sight that exactly grazes a rock.
constexpr double kMostSightDifference = 0.01;

using Dijkstra = std::unique_ptr<TCOD_Dijkstra, decltype(&TCOD_dijkstra_delete)>;

// Where results go, so that the compiler cannot leave out the work.
volatile int sink = 0;

// libtcod is quicker when a step costs the toll of the cell entered, since it then sets each cell only once.
float toll_of_entering(int /*from_x*/, int /*from_y*/, int x, int y, void* tolls) {
    return (*static_cast<const Grid<float>*>(tolls))[{x, y}];
}

// One level as both sides hold it, and the cells that both start from.
struct Course {
    explicit Course(const levels::Level& ours)
        : level(ours), map(TCOD_map_new(ours.tiles.width(), ours.tiles.height())), tolls(map->width, map->height) {
        level.tiles.for_each_cell([&](Cell cell) {
            const levels::Tile tile = level.tiles[cell];
            TCOD_map_set_properties(map.get(), cell.x, cell.y, !is_rock(tile), is_open(tile));
            tolls[cell] = static_cast<float>(tunnel_weight(level, cell).value_or(0));
        });
        const std::vector<Cell> floor = find_tiles(level, levels::Tile::Floor);
        Random random(1);
        for (Cell& source : sources) source = random.pick(floor);
    }

    // How many times as long libtcod takes.
    template <typename Theirs, typename Ours>
    double race(Theirs theirs, Ours ours) const {
        return median_ratio([&] { return seconds_of([&] { std::ranges::for_each(sources, theirs); }); },
                            [&] { return seconds_of([&] { std::ranges::for_each(sources, ours); }); });
    }

    const levels::Level& level;
    tcod::MapPtr_ map;
    Grid<float> tolls;
    std::array<Cell, kSourcesPerLevel> sources;
};

double race_sight(const Course& course, int radius) {
    const auto theirs = [&](Cell eye) {
        sink = TCOD_map_compute_fov(course.map.get(), eye.x, eye.y, radius, true, FOV_SYMMETRIC_SHADOWCAST);
    };
    const auto ours = [&](Cell eye) {
        return FieldOfView(eye, radius, [&](Cell cell) { return is_rock(course.level.tile_at(cell)); });
    };

    int seen = 0;
    int differing = 0;
    for (const Cell eye : course.sources) {
        theirs(eye);
        const FieldOfView view = ours(eye);
        course.level.tiles.for_each_cell([&](Cell cell) {
            if (squared_distance(cell, eye) == radius * radius) return;  // libtcod leaves out the circle itself
            seen += view.contains(cell) ? 1 : 0;
            differing += view.contains(cell) != TCOD_map_is_in_fov(course.map.get(), cell.x, cell.y) ? 1 : 0;
        });
    }
    if (differing > kMostSightDifference * seen)
        throw std::runtime_error(fmt::format("libtcod differs on {} of {} cells in sight", differing, seen));
    return course.race(theirs, [&](Cell eye) { sink = ours(eye).contains(eye + Direction::North) ? 1 : 0; });
}

template <typename Ours>
double race_distances(const Course& course, const Dijkstra& dijkstra, Ours ours) {
    const auto theirs = [&](Cell source) { TCOD_dijkstra_compute(dijkstra.get(), source.x, source.y); };
    for (const Cell source : course.sources) {
        theirs(source);
        const DistanceMap distances = ours(source);
        course.level.tiles.for_each_cell([&](Cell cell) {
            // Their path pays the toll at its far end, and ours the one at its source.
            const float paid = TCOD_dijkstra_get_distance(dijkstra.get(), cell.x, cell.y);
            const long expected = paid < 0 ? -1 : std::lround(paid - course.tolls[cell] + course.tolls[source]);
            if (distances.at(cell).value_or(-1) != expected)
                throw std::runtime_error(fmt::format("libtcod differs on the distance to {},{}", cell.x, cell.y));
        });
    }
    return course.race(theirs, [&](Cell source) { sink = ours(source).at(course.sources[0]).value_or(0); });
}

double race_walking(Course& course) {
    return race_distances(course, {TCOD_dijkstra_new(course.map.get(), 1.0F), TCOD_dijkstra_delete},
                          [&](Cell source) { return walk_distances(course.level, source); });
}

double race_tunnelling(Course& course) {
    const Dijkstra dijkstra(
        TCOD_dijkstra_new_using_function(course.map->width, course.map->height, toll_of_entering, &course.tolls, 1.0F),
        TCOD_dijkstra_delete);
    return race_distances(course, dijkstra, [&](Cell source) { return tunnel_distances(course.level, source); });
}

}  // namespace

void compare_with_libtcod(std::string_view name, const std::vector<levels::Level>& levels, int beam_reach) {
    const auto report = [&](std::string_view what, auto race) {
        std::vector<double> ratios;
        for (const levels::Level& level : levels) {
            Course course(level);
            ratios.push_back(race(course));
        }
        std::ranges::sort(ratios);
        const double median = (ratios[(ratios.size() - 1) / 2] + ratios[ratios.size() / 2]) / 2;
        print_row(fmt::format("{} beside libtcod, on {}", what, name), "2x or more",
                  fmt::format("{:.1f}x ({:.1f}x to {:.1f}x by map)", median, ratios.front(), ratios.back()));
    };
    report("Sight as far as the beam", [&](Course& course) { return race_sight(course, beam_reach); });
    report("Sight across the whole map", [](Course& course) {
        return race_sight(course, static_cast<int>(std::hypot(course.map->width, course.map->height)));
    });
    report("Walking distances", race_walking);
    report("Tunnelling distances", race_tunnelling);
}

}  // namespace shadowlight
