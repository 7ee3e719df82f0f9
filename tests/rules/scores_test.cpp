#include "rules/scores.hpp"

#include "support/catch.hpp"
#include "support/worlds.hpp"

namespace shadowlight::rules {

TEST_CASE("points come from levels, relics and an escape") {
    World world = world_from_ascii({"@"});
    world.over = Ending::Dead;
    CHECK(points_of(world) == 0);
    hand_over(world, "EI");
    CHECK(points_of(world) == 500);
    world.over = Ending::Won;
    world.player.sanity = 40;
    world.turn = 1900;
    CHECK(points_of(world) == 500 + 1000 + 200 + 100);
    world.turn = 5000;
    world.level_number = 3;
    CHECK(points_of(world) == 500 + 3000 + 200);
}

TEST_CASE("each table keeps its own ten best, and the earlier of two alike") {
    HighScores book;
    const ScoreEntry gentle{.mode = "escape", .difficulty = "gentle", .points = 1};
    book.enter(gentle);
    book.enter(gentle);
    for (std::uint64_t seed = 0; seed < 15; ++seed)
        book.enter({.mode = "escape", .difficulty = "normal", .points = seed == 12 ? 900 : 50, .seed = seed});
    const std::vector<ScoreEntry> table = book.table("escape", "normal");
    REQUIRE(table.size() == 10);
    CHECK(table.front().seed == 12);
    CHECK(table.back().seed == 8);
    CHECK(book.rank_of(gentle) == 1);
    CHECK(book.entries.size() == 12);
}

}  // namespace shadowlight::rules
