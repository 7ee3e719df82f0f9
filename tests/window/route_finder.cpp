#include "window/route_finder.hpp"

#include <algorithm>
#include <map>
#include <tuple>

#include "input/steering.hpp"
#include "levels/exits.hpp"
#include "levels/paths.hpp"
#include "rules/step.hpp"

namespace shadowlight {
namespace {

constexpr std::size_t kAttemptsKept = 24;
constexpr int kMostRouteMoves = 2000;

struct Attempt {
    World world;
    std::vector<Keystroke> keys;
    int promise = 0;

    void strike(const char* key, const Command& command) {
        if (world.over) return;
        keys.push_back({key, command});
        step(world, command);
    }

    void walk(Direction direction) {
        const int eighths = (heading_of(direction) - world.player.heading + 360) % 360 / 45;
        for (int turns = std::min(eighths, 8 - eighths); turns > 0; --turns) {
            strike(eighths <= 4 ? "e" : "q", Look{eighths <= 4 ? 45 : -45});
        }
        strike("w", Step{direction, world.player.heading});
    }
};

// Every way to spend the next turn, with the light at each setting.
std::vector<Attempt> continuations(Attempt attempt) {
    std::vector<Attempt> all;
    for (int setting = 0; setting < 3; ++setting) {
        const World& world = attempt.world;
        for (const Direction direction : kDirections) {
            const Cell to = world.player.cell + direction;
            if (is_obstructed(world, to) || world.level().tile_at(to) == Tile::Hatch) continue;
            all.emplace_back(attempt).walk(direction);
        }
        all.emplace_back(attempt).strike("space", Wait{});
        all.emplace_back(attempt).strike("r", Crank{});
        attempt.strike("f", CycleLight{});
    }
    return all;
}

// Nearer daylight is better, with enough sanity and power left to get there, by the fewest keys.
int promise_of(const Attempt& attempt, const std::vector<DistanceMap>& to_ladders) {
    const World& world = attempt.world;
    const Player& player = world.player;
    const int steps_left = to_ladders[world.level_number - 1].at(player.cell).value_or(1000);
    const int power = player.power + player.batteries * world.mode.full_power;
    return 100000 * world.level_number - 20 * steps_left + 4 * player.sanity + 2 * power -
           static_cast<int>(attempt.keys.size());
}

// The best attempt for each place and light, so that those kept are not all alike.
std::vector<Attempt> most_promising(std::vector<Attempt> attempts) {
    std::ranges::stable_sort(attempts, std::greater(), &Attempt::promise);
    std::map<std::tuple<int, int, Light>, bool> seen;
    std::vector<Attempt> kept;
    for (Attempt& attempt : attempts) {
        const Player& player = attempt.world.player;
        if (std::exchange(seen[{player.cell.x, player.cell.y, player.light}], true)) continue;
        if (kept.size() < kAttemptsKept) kept.push_back(std::move(attempt));
    }
    return kept;
}

}  // namespace

std::vector<Keystroke> find_winning_route(const World& world) {
    std::vector<DistanceMap> to_ladders;
    for (const Floor& floor : world.floors) {
        to_ladders.push_back(walk_distances(floor.level, find_tile(floor.level, Tile::Ladder).value()));
    }

    std::vector<Attempt> attempts{{world}};
    for (int move = 0; move < kMostRouteMoves && !attempts.empty(); ++move) {
        std::vector<Attempt> alive;
        for (Attempt& attempt : attempts) {
            for (Attempt& next : continuations(std::move(attempt))) {
                if (next.world.over == Ending::Won) return next.keys;
                if (next.world.over) continue;
                next.promise = promise_of(next, to_ladders);
                alive.push_back(std::move(next));
            }
        }
        attempts = most_promising(std::move(alive));
    }
    return {};
}

}  // namespace shadowlight
