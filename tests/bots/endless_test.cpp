#include "bots/playout.hpp"
#include "support/catch.hpp"
#include "support/policies.hpp"
#include "support/worlds.hpp"

namespace shadowlight::bots {
namespace {

rules::World endless_bot_after(const levels::Rows& rows, const PolicyChange& change = {}) {
    rules::World last = rules::start_world(endless_mode(), 1, levels::level_from_rows(rows));
    play_out(last, fair_bot_with(endless_mode(), change),
             [&](const rules::World& world, const rules::Events& /*events*/) { last = world; });
    return last;
}

PlayoutStats endless_tally(BotKind kind) {
    std::vector<GameResult> results;
    for (int seed = 1; seed <= 7; ++seed)
        results.push_back(play_out(rules::start_world(endless_mode(), seed), make_bot(kind, endless_mode(), seed)));
    return summarise(results);
}

}  // namespace

TEST_CASE("the Endless bot fetches the key, opens the chest and leaves by the door, timing every trap") {
    const levels::Rows rows{"#####$#######",  //
                            "k.*.*@.*.*.=."};
    const rules::World careful = endless_bot_after(rows);
    CHECK(careful.over == rules::Ending::Won);
    CHECK(careful.player.sanity == 50);
    CHECK(endless_bot_after(rows, setting(&Policy::times_spikes, false)).player.sanity < 50);
}

TEST_CASE("the Endless bot makes for a door that stands open, and not for a locked one") {
    const rules::World world =
        endless_bot_after({".,F.", "...s", "...+", "...-", ",...", "..'@", "..=.", "'.-d", "..s."});
    CHECK(world.over == rules::Ending::Won);
}

TEST_CASE("the Endless bot shoots what bars its way") {
    const rules::World world = endless_bot_after({"###$##########",  //
                                                  "ka@.......4.=."});
    CHECK(world.over == rules::Ending::Won);
    CHECK(world.floor().creatures.empty());
}

TEST_CASE("in Endless, skill gets far") {
    const PlayoutStats fair = endless_tally(BotKind::Fair);
    const PlayoutStats reckless = endless_tally(BotKind::Reckless);
    CHECK(fair.median_level >= std::max(8, 3 * endless_tally(BotKind::Random).median_level));
    CHECK(fair.median_level > reckless.median_level);
    CHECK(fair.stuck + reckless.stuck == 0);
}

}  // namespace shadowlight::bots
