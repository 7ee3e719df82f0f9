#include "support/night.hpp"
#include "bots/playout.hpp"
#include "support/catch.hpp"

namespace shadowlight::bots {
namespace {

struct Night {
    GameResult result;
    int woken = 0;
    int broken = 0;
};

// The bot is given the mode's numbers without its mazes.
Night night_of(const rules::World& start, BotKind kind = BotKind::Fair) {
    rules::Mode numbers = start.mode;
    for (levels::LevelPlan& plan : numbers.levels) plan.drawn = {};
    Night night;
    night.result =
        play_out(start, make_bot(kind, numbers, start.seed), [&](const rules::World&, const rules::Events& events) {
            night.woken += count_of(events, rules::CreatureRoused::Woke);
            night.broken += count_of(events, rules::CreatureDied::Destroyed);
        });
    return night;
}

}  // namespace

TEST_CASE("the night bot passes a sleeper that it hears, and does not wake it") {
    const Night night = night_of(night_on({"#############.Z.######",  //
                                           "@....................^",  //
                                           "##########.........###"}));
    CHECK(night.result.ending == rules::Ending::Won);
    CHECK(night.woken == 0);
}

TEST_CASE("the night bot leads a seeker that bars the way round a loop") {
    const Night night = night_of(night_on({"@.............Y.....^",  //
                                           "###.######.##########",  //
                                           "###.######.##########",  //
                                           "###........##########"}));
    CHECK(night.result.ending == rules::Ending::Won);
    CHECK(night.woken == 1);
    CHECK(night.broken == 0);
}

TEST_CASE("the night bot breaks a sleeper that there is no room to lead aside") {
    const Night night = night_of(night_on({"@...........Z.....^"}));
    CHECK(night.result.ending == rules::Ending::Won);
    CHECK(night.broken == 1);
}

TEST_CASE("Long Night is won by the fair bot, and by neither the reckless nor the random one") {
    const rules::Mode mode = night_mode();
    int wins = 0;
    for (std::uint64_t seed = 1; seed <= 4; ++seed) {
        CAPTURE(seed);
        const rules::World start = rules::start_world(mode, seed);
        const GameResult fair = night_of(start).result;
        CHECK(fair.ending.has_value());
        wins += fair.ending == rules::Ending::Won ? 1 : 0;
        CHECK(night_of(start, BotKind::Reckless).result.ending == rules::Ending::Dead);
        CHECK(night_of(start, BotKind::Random).result.ending == rules::Ending::Dead);
    }
    CHECK(wins >= 3);
}

}  // namespace shadowlight::bots
