#include "bots/endless/runner.hpp"
#include "bots/trial.hpp"
#include "support/catch.hpp"
#include "support/worlds.hpp"

namespace shadowlight {
namespace {

World runner_after(const Rows& rows, RunnerHabits habits = {}) {
    World last = start_world(endless_mode(), 1, level_from_rows(rows));
    play_out(last, std::make_unique<RunnerBot>(endless_mode(), habits),
             [&](const World& world, const Events& /*events*/) { last = world; });
    return last;
}

Tally endless_tally(BotKind kind) {
    std::vector<GameResult> results;
    for (int seed = 1; seed <= 7; ++seed)
        results.push_back(play_out(start_world(endless_mode(), seed), make_bot(kind, endless_mode(), seed)));
    return tally_of(results);
}

}  // namespace

TEST_CASE("the runner fetches the key, opens the chest and leaves by the door, timing every trap") {
    const Rows rows{"#####$#######",  //
                    "k.*.*@.*.*.=."};
    const World careful = runner_after(rows);
    CHECK(careful.over == Ending::Won);
    CHECK(careful.player.sanity == 50);
    CHECK(runner_after(rows, {.times_spikes = false}).player.sanity < 50);
}

TEST_CASE("the runner makes for a door that stands open, and not for a locked one") {
    const World world = runner_after({".,F.", "...s", "...+", "...-", ",...", "..'@", "..=.", "'.-d", "..s."});
    CHECK(world.over == Ending::Won);
}

TEST_CASE("the runner shoots what bars its way") {
    const World world = runner_after({"###$##########",  //
                                      "ka@.......4.=."});
    CHECK(world.over == Ending::Won);
    CHECK(world.floor().creatures.empty());
}

TEST_CASE("in Endless, skill gets far") {
    const Tally fair = endless_tally(BotKind::Fair);
    const Tally reckless = endless_tally(BotKind::Reckless);
    CHECK(fair.median_level >= std::max(8, 3 * endless_tally(BotKind::Random).median_level));
    CHECK(fair.median_level > reckless.median_level);
    CHECK(fair.stuck + reckless.stuck == 0);
}

}  // namespace shadowlight
