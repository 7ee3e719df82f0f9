#include "bots/works/fitter.hpp"
#include "bots/trial.hpp"
#include "support/catch.hpp"
#include "support/worlds.hpp"

namespace shadowlight {
namespace {

struct Played {
    World world;
    Events events;
};

Played fitter_plays(const World& start, FitterHabits habits = {}) {
    Played played{start, {}};
    play_out(start, std::make_unique<FitterBot>(start.mode, habits), [&](const World& world, const Events& events) {
        if (world.over) played.world = world;
        played.events.insert(played.events.end(), events.begin(), events.end());
    });
    return played;
}

Commands first_decision(const World& world) {
    Seat seat(make_bot(BotKind::Fair, world.mode, 0));
    World copy = world;
    Commands commands;
    while (copy.turn == world.turn) seat.witness(step(copy, commands.emplace_back(seat.next_command(copy))));
    return commands;
}

template <typename Kind>
std::vector<Kind> all_in(const Events& events) {
    std::vector<Kind> found;
    for (const Event& event : events)
        if (const Kind* kind = std::get_if<Kind>(&event)) found.push_back(*kind);
    return found;
}

Tally works_tally(BotKind kind, int runs) {
    std::vector<GameResult> results;
    for (int seed = 1; seed <= runs; ++seed)
        results.push_back(play_out(start_world(works_mode(), seed), make_bot(kind, works_mode(), seed)));
    return tally_of(results);
}

}  // namespace

TEST_CASE("the fitter goes out of its way for wire, makes a fuse, starts the generator and takes the lift") {
    const Played played = fitter_plays(works_from_ascii({"#################",  //
                                                         "#;..#...#..&#...#",  //
                                                         "#.../.@./.../.{.#",  //
                                                         "#;..#...#...#...#",  //
                                                         "#################"}));
    CHECK(played.world.over == Ending::Won);
    CHECK(count_of<SeamBroken>(played.events) >= 1);
    CHECK(count_of<GeneratorStarted>(played.events) == 1);
}

TEST_CASE("the fitter leaps, leaps twice and kicks along a wall") {
    const Played played = fitter_plays(works_from_ascii({"################",  //
                                                         "#@.~.~~.~~~~..{#",  //
                                                         "################"}));
    CHECK(played.world.over == Ending::Won);
    std::vector<LeapKind> kinds;
    for (const Leapt& leapt : all_in<Leapt>(played.events)) kinds.push_back(leapt.path.kind);
    CHECK(kinds == std::vector{LeapKind::Single, LeapKind::Double, LeapKind::WallKick});
}

TEST_CASE("the fitter goes round by other rooms when a door cannot be reached") {
    const Played played = fitter_plays(works_from_ascii({"###########",  //
                                                         "#@..%./..{#",  //
                                                         "#...%.#...#",  //
                                                         "##/#####/##",  //
                                                         "#.........#",  //
                                                         "###########"}));
    CHECK(played.world.over == Ending::Won);
    CHECK(count_of<BulkheadOpened>(played.events) == 2);
}

TEST_CASE("the fitter lends its only fuse to a switch, loots the store, and takes the fuse on to the generator") {
    const Played played = fitter_plays(works_from_ascii({"#############",  //
                                                         "#.b.#?..#..&#",  //
                                                         "##[##.../...#",  //
                                                         "#@f.....#..{#",  //
                                                         "#############"}));
    CHECK(played.world.over == Ending::Won);
    CHECK(played.world.player.batteries == 1);
    CHECK(count_of<SwitchThrown>(played.events) == 2);
}

TEST_CASE("the fitter gets round the foreman with the light on him, and drives him over an edge") {
    const Played played = fitter_plays(works_from_ascii({"###########",  //
                                                         "#....~..#.#",  //
                                                         "#@...M../{#",  //
                                                         "#.......#.#",  //
                                                         "###########"}));
    CHECK(count_of<CreatureFell>(played.events) == 1);
    CHECK(count_of<CreatureStruck>(played.events) == 0);
}

TEST_CASE("the fitter steps out of the line of an archer that has given its warning") {
    World world = works_from_ascii({"###########",  //
                                    "#.........#",  //
                                    "#@......A{#",  //
                                    "#.........#",  //
                                    "###########"});
    world.floor().creatures.front().temper = Temper::WindingUp;
    Events events;
    for (const Command& command : first_decision(world)) events = step(world, command);
    CHECK(world.player.cell.y != 2);
    CHECK(count_of<CreatureShot>(events) == 0);
}

TEST_CASE("the fitter sprints down an empty hall") {
    const World world = works_from_ascii({"@...........{"});
    CHECK(fitter_plays(world).world.turn == 9);
    CHECK(fitter_plays(world, {.sprints = false}).world.turn == 12);
}

TEST_CASE("the fitter spares its battery under lamps") {
    const Played played = fitter_plays(works_from_ascii({"!@..........{"}));
    CHECK(played.world.over == Ending::Won);
    CHECK(played.world.player.power == works_mode().full_power);
}

TEST_CASE("a bot is shown a plant's rooms and doors, and nothing that is in them") {
    class Auditor : public Bot {
    public:
        explicit Auditor(const World& world) : world_(world), bot_(make_bot(BotKind::Fair, world.mode, 0)) {}

        Commands decide(const Observation& observation) override {
            const auto is_on_map = [&](const auto& seen) { return world_.floor().remembered[seen.cell] == 1; };
            REQUIRE(std::ranges::all_of(observation.tiles, is_on_map));
            REQUIRE(std::ranges::all_of(observation.items, is_on_map));
            REQUIRE(std::ranges::all_of(observation.creatures, is_on_map));
            if (std::exchange(is_first_, false)) check_minimap(observation.plant.value());
            return bot_->decide(observation);
        }

    private:
        void check_minimap(const SeenPlant& plant) const {
            CHECK(plant.bays.size() == world_.level().bays.size());
            CHECK(plant.generators_lacking == world_.mode.plant.generators_needed);
            CHECK(std::ranges::count_if(plant.bays, &SeenBay::has_generator) >= plant.generators_lacking);
            CHECK(std::ranges::none_of(plant.bays, [](const SeenBay& bay) { return bay.doors.empty(); }));
        }

        const World& world_;
        std::unique_ptr<Bot> bot_;
        bool is_first_ = true;
    };

    World world = start_world(works_mode(), 1);
    Seat seat(std::make_unique<Auditor>(world));
    while (world.turn < 100 && !world.over) seat.witness(step(world, seat.next_command(world)));
}

TEST_CASE("the random bot leaps, sprints and strikes in a plant") {
    const World world = works_from_ascii({".....~.",  //
                                          ".~.@.~.",  //
                                          ".~....."});
    Events all;
    play_out(world, make_bot(BotKind::Random, world.mode, 1), [&](const World& /*world*/, const Events& events) {
        all.insert(all.end(), events.begin(), events.end());
    });
    CHECK(count_of<Leapt>(all) > 0);
    CHECK(count_of<Sprinted>(all) > 0);
    CHECK(count_of<Swung>(all) > 0);
}

TEST_CASE("The Works is won by skill") {
    constexpr int kRuns = 12;
    const Tally fair = works_tally(BotKind::Fair, kRuns);
    const Tally reckless = works_tally(BotKind::Reckless, kRuns);
    const Tally random = works_tally(BotKind::Random, kRuns);
    CHECK(fair.wins >= kRuns / 4);
    CHECK(2 * reckless.wins <= fair.wins);
    CHECK(random.wins == 0);
    CHECK(fair.stuck + reckless.stuck + random.stuck == 0);
}

}  // namespace shadowlight
