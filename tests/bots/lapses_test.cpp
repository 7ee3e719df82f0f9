#include "bots/lapses.hpp"

#include <set>

#include "bots/bearings.hpp"
#include "bots/playout.hpp"
#include "files/schema/hash.hpp"
#include "support/catch.hpp"
#include "support/worlds.hpp"

namespace shadowlight::bots {
namespace {

LapseDice hurried_dice(std::uint64_t seed = 1) { return {policy_for(BotKind::Hurried, escape_mode()).lapses, seed}; }

std::uint64_t hash_after(rules::World world, BotKind kind, std::uint64_t seed, int turns) {
    BotController controller(make_bot(kind, world.mode, seed));
    while (world.turn < turns && !world.over) controller.observe(rules::step(world, controller.next_command(world)));
    return files::hash_of(world);
}

}  // namespace

TEST_CASE("the hurried bot loses one turn in five, however often it decides in each") {
    LapseDice dice = hurried_dice();
    int lost = 0;
    for (int decision = 0; decision < 3 * 5000; ++decision) lost += dice.loses_turn(decision / 3) ? 1 : 0;
    CHECK(Range{900, 1100}.contains(lost));
}

TEST_CASE("the hurried bot aims up to 20 degrees to either side, on the move and standing") {
    LapseDice dice = hurried_dice();
    std::set<int> stepping;
    std::set<int> standing;
    for (int attempt = 0; attempt < 1000; ++attempt) {
        const auto step = std::get<rules::Step>(dice.misaimed({stride(Direction::North)}).at(0));
        REQUIRE(step.direction == Direction::North);
        stepping.insert(degrees_between(0, step.heading));
        standing.insert(std::get<rules::Look>(dice.misaimed({rules::Look{90}, rules::Shoot{}}).at(0)).degrees - 90);
        REQUIRE(std::get<rules::Look>(dice.misaimed({rules::Look{90}}).at(0)).degrees == 90);
    }
    CHECK(stepping == standing);
    CHECK(*stepping.begin() == -20);
    CHECK(*stepping.rbegin() == 20);
}

TEST_CASE("with nothing hunting it, the hurried bot is the fair one") {
    const rules::World world = world_from_ascii({"@.........#", "#########.#", "^.........#"});
    CHECK(hash_after(world, BotKind::Hurried, 1, 50) == hash_after(world, BotKind::Fair, 1, 50));
}

TEST_CASE("in every mode the hurried bot's lapses follow its own seed, and the fair bot has none") {
    const std::string name = GENERATE("escape", "night", "endless", "depths", "works");
    CAPTURE(name);
    const rules::Mode mode = content::read_mode(name, "normal");
    const rules::World world = rules::start_world(mode, 1, name == "night" ? 5 : 1);
    const auto played_by = [&](BotKind kind, std::uint64_t seed) { return hash_after(world, kind, seed, 200); };
    const std::uint64_t hurried = played_by(BotKind::Hurried, 1);
    CHECK(hurried == played_by(BotKind::Hurried, 1));
    CHECK(hurried != played_by(BotKind::Hurried, 2));
    CHECK(played_by(BotKind::Fair, 1) == played_by(BotKind::Fair, 2));
}

}  // namespace shadowlight::bots
