#include "bots/controller.hpp"
#include "support/catch.hpp"
#include "support/worlds.hpp"

namespace shadowlight::bots {

TEST_CASE("a bot is shown what the beam lights, and not what is behind it or behind rock") {
    const rules::World world = world_from_ascii({"##############",  //
                                                 "#C...@..D#E..#",  //
                                                 "##############"},
                                                "normal", {.heading = 90});
    const Observation observation = observation_of(world);
    REQUIRE(observation.supplies.size() == 1);
    CHECK(observation.supplies[0].kind == escape_mode().item_named("ration"));
    for (const SeenTile& seen : observation.tiles) CHECK(Range{3, 9}.contains(seen.cell.x));
}

TEST_CASE("a bot hears only the direction and distance of what it cannot see") {
    const Observation observation = observation_of(world_from_ascii({"S....@.."}, "normal", {.heading = 90}));
    CHECK(observation.creatures.empty());
    REQUIRE(observation.noises.size() == 1);
    CHECK(observation.noises[0].direction == Direction::West);
    CHECK(observation.noises[0].distance == 5);
}

TEST_CASE("a bot is shown the whole arc of a look") {
    rules::World world = world_from_ascii({"C....@....D"});
    const rules::Events events = rules::step(world, rules::Look{180});
    CHECK(observation_of(world, events).supplies.empty());
    const Observation observation = observation_of(world, events, 180);
    REQUIRE(observation.supplies.size() == 1);
    CHECK(observation.supplies[0].kind == escape_mode().item_named("ration"));
}

TEST_CASE("a bot is never shown a tile that the player's own map lacks") {
    class Auditor : public Bot {
    public:
        explicit Auditor(const rules::World& world) : world_(world), bot_(make_bot(BotKind::Fair, world.mode, 0)) {}

        Commands decide(const Observation& observation) override {
            REQUIRE(std::ranges::all_of(observation.tiles,
                                        [&](SeenTile seen) { return world_.floor().remembered[seen.cell] == 1; }));
            return bot_->decide(observation);
        }

    private:
        const rules::World& world_;
        std::unique_ptr<Bot> bot_;
    };

    rules::World world = generated_world(GENERATE(1, 2), "normal", 2);
    BotController controller(std::make_unique<Auditor>(world));
    while (world.turn < 100 && !world.over) controller.observe(rules::step(world, controller.next_command(world)));
}

}  // namespace shadowlight::bots
