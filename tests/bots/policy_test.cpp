#include "bots/playout.hpp"
#include "support/catch.hpp"
#include "support/worlds.hpp"

namespace shadowlight::bots {
namespace {

std::optional<rules::Ending> ending_with(const std::string& policy, rules::World world) {
    world.mode.presentation.bot = policy;
    return play_out(world, make_bot(BotKind::Fair, world.mode, 1)).ending;
}

}  // namespace

TEST_CASE("a policy goes by the name that the mode declares, and by nothing else") {
    rules::Mode mode = escape_mode();
    CHECK(policy_for(BotKind::Fair, mode).foresight == Foresight::Encounter);
    mode.presentation.bot = "works";
    CHECK(policy_for(BotKind::Fair, mode).foresight == Foresight::NextStrike);
    CHECK(policy_for(BotKind::Reckless, mode).foresight == Foresight::None);
}

TEST_CASE("a policy that does not exist is refused, with those that do") {
    rules::Mode mode = escape_mode();
    mode.presentation.bot = "clever";
    CHECK_THROWS_WITH(make_bot(BotKind::Fair, mode, 1),
                      "the mode escape asks for the bot policy \"clever\", and there is none: set `bot` under "
                      "[presentation] to one of escape, night, endless, depths, works");
}

TEST_CASE("one mode's policy finds its way through another's ladders, locks, chasms and machines") {
    const std::string policy = GENERATE("escape", "endless", "depths", "works");
    CAPTURE(policy);
    CHECK(ending_with(policy, world_from_ascii({"@....#", "####.#", "^....#"})) == rules::Ending::Won);
    const levels::Level chamber = levels::level_from_rows({"####$####", "k...@..=."});
    CHECK(ending_with(policy, rules::start_world(endless_mode(), 1, chamber)) == rules::Ending::Won);
    CHECK(ending_with(policy, works_from_ascii({"#################",  //
                                                "#;..#...#~.&#...#",  //
                                                "#.../.@./.~./.{.#",  //
                                                "#;..#...#.~.#...#",  //
                                                "#################"})) == rules::Ending::Won);
}

TEST_CASE("the first behaviour that has something to do decides, and with none a bot waits") {
    const rules::World world = world_from_ascii({"@.^"});
    const Behaviour idle = [](Context& /*context*/) { return Commands{}; };
    const Behaviour crank = [](Context& /*context*/) { return Commands{rules::Crank{}}; };
    const Behaviour shoot = [](Context& /*context*/) { return Commands{rules::Shoot{}}; };
    const auto first_of = [&](std::vector<Behaviour> behaviours) {
        return make_bot({.behaviours = std::move(behaviours)}, world.mode)->decide(observation_of(world)).at(0);
    };
    CHECK(std::holds_alternative<rules::Crank>(first_of({idle, crank, shoot})));
    CHECK(std::holds_alternative<rules::Wait>(first_of({idle})));
}

}  // namespace shadowlight::bots
