// A whole game under the default controls: W is held, and the mouse steers.
#include <chrono>

#include "app/new_game.hpp"
#include "input/input_event.hpp"
#include "levels/exits.hpp"
#include "levels/paths.hpp"
#include "rules/items/inventory.hpp"
#include "rules/step.hpp"
#include "support/catch.hpp"
#include "terrain/space.hpp"
#include "window/running_game.hpp"

namespace shadowlight {
namespace {

constexpr std::uint64_t kSeedsToChooseFrom = 30;
constexpr Metric kStraightestWay{.straight = 10, .diagonal = 14, .cuts_corners = true};
constexpr float kMouseCountsPerDegree = 10.0F;

// The way up through a game: on each level to its key, if it has one, and then to its ladder.
class Itinerary {
public:
    explicit Itinerary(const rules::World& start) : start_(start) {}

    Cell next_tile(int level_number, Cell from, bool has_key) {
        const rules::Floor& floor = start_.floors.at(level_number - 1);
        Cell goal = levels::find_tile(floor.level, levels::Tile::Ladder).value();
        if (has_key) level_of_last_key_ = level_number;
        for (const rules::GroundItem& lying : floor.items)
            if (start_.kind_of(lying.item).sign == 'k' && level_of_last_key_ != level_number) goal = lying.cell;

        const auto is_passable = [&](Cell cell) {
            const levels::Tile tile = floor.level.tile_at(cell);
            if (tile == levels::Tile::Gate) return level_of_last_key_ == level_number;
            return cell == goal || cell == from || (levels::is_open(tile) && !levels::is_exit(tile));
        };
        const DistanceMap distances(floor.level.tiles.area(), goal, kStraightestWay, is_passable, kUnlimitedReach);
        return from + std::ranges::min(kDirections, {}, [&](Direction way) {
                   return distances.at(from + way).value_or(std::numeric_limits<int>::max());
               });
    }

private:
    const rules::World& start_;
    int level_of_last_key_ = 0;
};

// The least sanity that is left to one who follows the itinerary and loses every `lapse`th turn; 0 if they never get
// out.
int margin_of(const rules::World& start, int lapse) {
    rules::World world = start;
    Itinerary itinerary(start);
    int least = world.player.sanity;
    rules::step(world, rules::DimLight{});
    for (int moves = 1; moves < 400 && !world.over; ++moves) {
        const bool has_key = rules::count_of(world.player.inventory, world.mode.item_with_sign('k').value()) > 0;
        const Direction way =
            direction_of(itinerary.next_tile(world.level_number, world.player.cell, has_key) - world.player.cell);
        rules::step(world, moves % lapse == 0 ? rules::Command(rules::Wait{}) : rules::Step{way, heading_of(way)});
        least = std::min(least, world.player.sanity);
    }
    return world.over == rules::Ending::Won ? least : 0;
}

// The hands that follow are not exact, so the seed is the one that best forgives them.
app::GameOptions most_forgiving_game() {
    std::pair<int, std::uint64_t> best;
    for (std::uint64_t seed = 1; seed <= kSeedsToChooseFrom; ++seed) {
        const rules::World start = app::new_game({.difficulty = "gentle", .seed = seed});
        best = std::max(best, {std::min({margin_of(start, 3), margin_of(start, 5), margin_of(start, 1000)}), seed});
    }
    CAPTURE(best.first, best.second);
    REQUIRE(best.first > 0);
    return {.difficulty = "gentle", .seed = best.second};
}

}  // namespace

TEST_CASE("a held key and the mouse walk freely up three levels of a live game, which replays to its hash") {
    const app::GameOptions options = most_forgiving_game();
    const rules::World start = app::new_game(options);
    Itinerary itinerary(start);

    const VirtualDisplay display;
    const ScratchFolder folder;
    RunningGame game({"--seed", std::to_string(*options.seed), "--difficulty", "gentle", "--size", "192x108",
                      "--record", folder.path() / "game.replay"},
                     "[comfort]\nstep_seconds = 0.2\n");
    output_of({"xdotool", "click", "5", "keydown", "w"});
    float furthest_off_middle = 0.0F;
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::minutes(5);
    while (game.state().at("over").is_null() && std::chrono::steady_clock::now() < deadline) {
        const nlohmann::json& state = game.state();
        const Cell cell{state.at("x"), state.at("y")};
        const glm::vec2 body{state.at("body").at(0).get<float>(), state.at("body").at(1).get<float>()};
        const glm::vec2 target = terrain::middle_of(itinerary.next_tile(state.at("level"), cell, state.at("keys") > 0));
        if (terrain::cell_at(body) == cell)
            furthest_off_middle = std::max(furthest_off_middle, glm::distance(body, terrain::middle_of(cell)));

        // A turn of a degree or more is answered with a state, which says where the body has got to.
        const float turn = input::turn_between(state.at("heading").get<float>(), terrain::bearing_along(target - body));
        const long counts = std::lround(kMouseCountsPerDegree * std::copysign(std::max(std::abs(turn), 1.5F), turn));
        output_of({"xdotool", "mousemove_relative", "--", std::to_string(counts), "0"});
        do game.next_state();
        while (game.has_next_state());
    }
    output_of({"xdotool", "keyup", "w"});
    CAPTURE(*options.seed, game.state().dump());
    REQUIRE(game.state().at("over") == "won");
    CHECK(game.state().at("level") == 3);
    CHECK(furthest_off_middle > 0.4F);

    const nlohmann::json hash = game.state().at("hash");
    CHECK(game.process().stop() == 0);
    const std::string replayed = output_of({SHADOWLIGHT_PROGRAM, "replay", folder.path() / "game.replay", "--verify"});
    CHECK(nlohmann::json::parse(replayed).at("hash") == hash);
}

}  // namespace shadowlight
