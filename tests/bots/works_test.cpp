#include "bots/playout.hpp"
#include "support/catch.hpp"
#include "support/policies.hpp"
#include "support/worlds.hpp"

namespace shadowlight::bots {
namespace {

struct Played {
    rules::World world;
    rules::Events events;
};

Played works_bot_plays(const rules::World& start, const PolicyChange& change = {}) {
    Played played{start, {}};
    play_out(start, fair_bot_with(start.mode, change), [&](const rules::World& world, const rules::Events& events) {
        if (world.over) played.world = world;
        played.events.insert(played.events.end(), events.begin(), events.end());
    });
    return played;
}

Commands first_decision(const rules::World& world) {
    BotController controller(make_bot(BotKind::Fair, world.mode, 0));
    rules::World copy = world;
    Commands commands;
    while (copy.turn == world.turn)
        controller.observe(rules::step(copy, commands.emplace_back(controller.next_command(copy))));
    return commands;
}

PlayoutStats works_tally(BotKind kind, int runs) {
    std::vector<GameResult> results;
    for (int seed = 1; seed <= runs; ++seed)
        results.push_back(play_out(rules::start_world(works_mode(), seed), make_bot(kind, works_mode(), seed)));
    return summarise(results);
}

}  // namespace

TEST_CASE("the Works bot goes out of its way for wire, makes a fuse, starts the generator and takes the lift") {
    const Played played = works_bot_plays(works_from_ascii({"#################",  //
                                                            "#;..#...#..&#...#",  //
                                                            "#.../.@./.../.{.#",  //
                                                            "#;..#...#...#...#",  //
                                                            "#################"}));
    CHECK(played.world.over == rules::Ending::Won);
    CHECK(count_of<rules::FixtureChanged>(played.events, levels::Tile::Seam) >= 1);
    CHECK(count_of<rules::FixtureChanged>(played.events, levels::Tile::Generator) == 1);
}

TEST_CASE("the Works bot leaps, leaps twice and kicks along a wall") {
    const Played played = works_bot_plays(works_from_ascii({"################",  //
                                                            "#@.~.~~.~~~~..{#",  //
                                                            "################"}));
    CHECK(played.world.over == rules::Ending::Won);
    std::vector<levels::LeapKind> kinds;
    for (const auto& leapt : all_of_kind(played.events, rules::PlayerMoved::Leapt)) kinds.push_back(leapt.leap.kind);
    CHECK(kinds == std::vector{levels::LeapKind::Single, levels::LeapKind::Double, levels::LeapKind::WallKick});
}

TEST_CASE("the Works bot goes round by other rooms when a door cannot be reached") {
    const Played played = works_bot_plays(works_from_ascii({"###########",  //
                                                            "#@..%./..{#",  //
                                                            "#...%.#...#",  //
                                                            "##/#####/##",  //
                                                            "#.........#",  //
                                                            "###########"}));
    CHECK(played.world.over == rules::Ending::Won);
    CHECK(count_of<rules::FixtureChanged>(played.events, levels::Tile::Bulkhead) == 2);
}

TEST_CASE("the Works bot lends its only fuse to a switch, loots the store, and takes the fuse on to the generator") {
    const Played played = works_bot_plays(works_from_ascii({"#############",  //
                                                            "#.b.#?..#..&#",  //
                                                            "##[##.../...#",  //
                                                            "#@f.....#..{#",  //
                                                            "#############"}));
    CHECK(played.world.over == rules::Ending::Won);
    CHECK(count_of(played.world, rules::Effect::Spare) == 1);
    CHECK(count_of<rules::FixtureChanged>(played.events, levels::Tile::Switch) == 1);
    CHECK(count_of<rules::FixtureChanged>(played.events, levels::Tile::ThrownSwitch) == 1);
}

TEST_CASE("the Works bot gets round the foreman with the light on him, and drives him over an edge") {
    const Played played = works_bot_plays(works_from_ascii({"###########",  //
                                                            "#....~..#.#",  //
                                                            "#@...M../{#",  //
                                                            "#.......#.#",  //
                                                            "###########"}));
    CHECK(count_of(played.events, rules::CreatureDied::Fell) == 1);
    CHECK(count_of<rules::PlayerHurt>(played.events) == 0);
}

TEST_CASE("the Works bot steps out of the line of an archer that has given its warning") {
    rules::World world = works_from_ascii({"###########",  //
                                           "#.........#",  //
                                           "#@......A{#",  //
                                           "#.........#",  //
                                           "###########"});
    world.floor().creatures.front().temper = rules::Temper::WindingUp;
    rules::Events events;
    for (const rules::Command& command : first_decision(world)) events = rules::step(world, command);
    CHECK(world.player.cell.y != 2);
    CHECK(count_of(events, rules::CreatureAttacked::Shot) == 0);
}

TEST_CASE("the Works bot sprints down an empty hall") {
    const rules::World world = works_from_ascii({"@...........{"});
    CHECK(works_bot_plays(world).world.turn == 9);
    CHECK(works_bot_plays(world, setting(&Policy::sprints, false)).world.turn == 12);
}

TEST_CASE("the Works bot spares its battery under lamps") {
    const Played played = works_bot_plays(works_from_ascii({"!@..........{"}));
    CHECK(played.world.over == rules::Ending::Won);
    CHECK(played.world.player.power == works_mode().full_power);
}

TEST_CASE("a bot is shown a plant's rooms and doors, and nothing that is in them") {
    class Auditor : public Bot {
    public:
        explicit Auditor(const rules::World& world) : world_(world), bot_(make_bot(BotKind::Fair, world.mode, 0)) {}

        Commands decide(const Observation& observation) override {
            const auto is_on_map = [&](const auto& seen) { return world_.floor().remembered[seen.cell] == 1; };
            REQUIRE(std::ranges::all_of(observation.tiles, is_on_map));
            REQUIRE(std::ranges::all_of(observation.supplies, is_on_map));
            REQUIRE(std::ranges::all_of(observation.creatures, is_on_map));
            if (std::exchange(is_first_, false)) check_minimap(observation.plant.value());
            return bot_->decide(observation);
        }

    private:
        void check_minimap(const SeenPlant& plant) const {
            CHECK(plant.plant_rooms.size() == world_.level().plant_rooms.size());
            CHECK(plant.generators_lacking == world_.mode.plant.generators_needed);
            CHECK(std::ranges::count_if(plant.plant_rooms, &SeenPlantRoom::has_generator) >= plant.generators_lacking);
            CHECK(std::ranges::none_of(plant.plant_rooms,
                                       [](const SeenPlantRoom& plant_room) { return plant_room.doors.empty(); }));
        }

        const rules::World& world_;
        std::unique_ptr<Bot> bot_;
        bool is_first_ = true;
    };

    rules::World world = rules::start_world(works_mode(), 1);
    BotController controller(std::make_unique<Auditor>(world));
    while (world.turn < 100 && !world.over) controller.observe(rules::step(world, controller.next_command(world)));
}

TEST_CASE("the random bot leaps, sprints and strikes in a plant") {
    const rules::World world = works_from_ascii({".....~.",  //
                                                 ".~.@.~.",  //
                                                 ".~....."});
    rules::Events all;
    play_out(world, make_bot(BotKind::Random, world.mode, 1),
             [&](const rules::World& /*world*/, const rules::Events& events) {
                 all.insert(all.end(), events.begin(), events.end());
             });
    CHECK(count_of(all, rules::PlayerMoved::Leapt) > 0);
    CHECK(count_of(all, rules::PlayerMoved::Sprinted) > 0);
    CHECK(count_of<rules::PlayerSwung>(all) > 0);
}

TEST_CASE("The Works is won by skill") {
    constexpr int kRuns = 40;
    const PlayoutStats fair = works_tally(BotKind::Fair, kRuns);
    const PlayoutStats reckless = works_tally(BotKind::Reckless, kRuns);
    const PlayoutStats random = works_tally(BotKind::Random, kRuns);
    CHECK(fair.wins >= kRuns / 4);
    CHECK(2 * reckless.wins <= fair.wins);
    CHECK(random.wins == 0);
    CHECK(fair.stuck + reckless.stuck + random.stuck == 0);
}

}  // namespace shadowlight::bots
