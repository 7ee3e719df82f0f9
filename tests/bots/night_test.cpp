#include "support/night.hpp"
#include "support/catch.hpp"
#include "support/night_playout.hpp"
#include "support/policies.hpp"

namespace shadowlight::bots {
namespace {

struct Night {
    GameResult result;
    NightTally tally;
};

Night night_of(const rules::World& start, BotKind kind = BotKind::Fair) {
    Night night;
    night.result = play_night(start, make_bot(kind, without_mazes(start.mode), start.seed), night.tally);
    return night;
}

Night night_with(const rules::World& start, const PolicyChange& change) {
    Night night;
    night.result = play_night(start, fair_bot_with(without_mazes(start.mode), change), night.tally);
    return night;
}

}  // namespace

TEST_CASE("the night bot passes a sleeper that it hears, and does not wake it") {
    const Night night = night_of(night_on({"#############.Z.######",  //
                                           "@....................^",  //
                                           "##########.........###"}));
    CHECK(night.result.ending == rules::Ending::Won);
    CHECK(night.tally.woken == 0);
}

TEST_CASE("the night bot walks between two sleepers toward a third, with its lamp lowered and its eyes front") {
    const Night night = night_of(night_on({"###############Z########",  //
                                           "@......................Z",  //
                                           "###############Z#####.##",  //
                                           "#####################..^"}));
    CHECK(night.result.ending == rules::Ending::Won);
    CHECK(night.tally.woken == 0);
    CHECK(night.tally.turns_sidelong == 0);
    CHECK(night.tally.turns_lowered > 0);
    CHECK(night.tally.turns_lowered < night.tally.turns);
}

TEST_CASE("the night bot takes the road that has a gate, whichever side it is on") {
    for (const char* row : {"^.........'...@..............", "..............@...'.........^"})
        CHECK(night_of(night_on({row}, {.heading = 0})).result.turns == 14);
}

TEST_CASE("where the lamp cannot be lowered, the night bot looks away from a sleeper") {
    rules::World world = night_on({"#############Z#######",  //
                                   "@...................^"});
    world.mode.beam.tilts = false;
    const Night night = night_of(world);
    CHECK(night.result.ending == rules::Ending::Won);
    CHECK(night.tally.woken == 0);
}

TEST_CASE("the night bot leads a seeker that bars the way round a loop") {
    const Night night = night_of(night_on({"@.............Y.....^",  //
                                           "###.######.##########",  //
                                           "###.######.##########",  //
                                           "###........##########"}));
    CHECK(night.result.ending == rules::Ending::Won);
    CHECK(night.tally.woken == 1);
    CHECK(night.tally.broken == 0);
}

TEST_CASE("the night bot breaks a sleeper that there is no room to lead aside") {
    const Night night = night_of(night_on({"@...........Z.....^"}));
    CHECK(night.result.ending == rules::Ending::Won);
    CHECK(night.tally.broken == 1);
}

TEST_CASE("Long Night is won by the fair bot, and by neither the reckless nor the random one") {
    const rules::Mode mode = night_mode();
    for (std::uint64_t seed = 1; seed <= 4; ++seed) {
        CAPTURE(seed);
        const rules::World start = rules::start_world(mode, seed);
        const Night fair = night_of(start);
        CHECK(fair.result.ending == rules::Ending::Won);
        CHECK(fair.tally.percent_of_turns(fair.tally.turns_at_wall) <= 10);
        CHECK(fair.tally.percent_of_turns(fair.tally.turns_sidelong) <= 5);
        CHECK(night_of(start, BotKind::Reckless).result.ending == rules::Ending::Dead);
        CHECK(night_of(start, BotKind::Random).result.ending == rules::Ending::Dead);
    }
}

TEST_CASE("nor is it won with the lamp always lowered, or always raised") {
    const rules::Mode mode = night_mode();
    for (std::uint64_t seed = 1; seed <= 2; ++seed) {
        CAPTURE(seed);
        const rules::World start = rules::start_world(mode, seed);
        CHECK(night_with(start, setting(&Policy::raises_lamp, false)).result.ending == rules::Ending::Dead);
        CHECK(night_with(start, setting(&Policy::lowers_lamp, false)).result.ending == rules::Ending::Dead);
    }
}

TEST_CASE("the night's tally counts a near wall and a sidelong step, however the lamp is held") {
    const int tilt = GENERATE(values({0, rules::kLoweredTilt}));
    const auto [heading, at_wall, sidelong] = GENERATE(table<int, int, int>({{90, 0, 0}, {45, 1, 0}, {180, 0, 1}}));
    rules::World world = night_on({"@....", ".....", "....."});
    rules::step(world, rules::Tilt{tilt});
    const rules::Events events = rules::step(world, rules::Step{Direction::East, heading});
    NightTally tally;
    add_to_tally(tally, world, events);
    CHECK(tally.turns_lowered == (tilt == 0 ? 0 : 1));
    CHECK(tally.turns_at_wall == at_wall);
    CHECK(tally.turns_sidelong == sidelong);
}

}  // namespace shadowlight::bots
