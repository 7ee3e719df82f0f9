#include "levels/plant_rooms.hpp"
#include "rules/fixtures/plant_rooms.hpp"
#include "rules/light/sight.hpp"
#include "rules/test_plant.hpp"
#include "rules/validate.hpp"

namespace shadowlight::rules {

TEST_CASE("a room gets its chasms and three creatures when its door is first opened, and only then") {
    World world = start_world(works_mode(), GENERATE(1, 2, 3));
    CHECK(world.floor().creatures.empty());
    const Area hub =
        world.level().plant_rooms.at(levels::plant_room_at(world.level(), world.player.cell).value_or(-1)).area;
    const Cell door{hub.last.x + 1, hub.first.y + 6};
    const int index = levels::plant_room_at(world.level(), door + Direction::East).value_or(-1);
    const levels::PlantRoom promised = world.level().plant_rooms.at(index);
    for (const Cell chasm : promised.chasms) CHECK(world.level().tiles[chasm] == levels::Tile::Floor);

    world.player.cell = door + Direction::West;
    const Events events = step(world, kEastward);
    CHECK(all_of_kind<PlantRoomEntered>(events).at(0).plant_room == index);
    CHECK(world.floor().creatures.size() == 3);
    for (const Cell chasm : promised.chasms) CHECK(world.level().tiles[chasm] == levels::Tile::Chasm);

    world.player.cell = door + Cell{-1, 4};
    CHECK(count_of<PlantRoomEntered>(step(world, kEastward)) == 0);
    CHECK(world.floor().creatures.size() == 3);
}

TEST_CASE("a room stays as it was left, and its creatures stay in it") {
    World world = test_plant({"@..\\.W..."});
    const Creature before = beast(world);
    CHECK(track_of(world, 5).back() == before.cell);
    CHECK(beast(world).temper == Temper::Idle);

    world.player.cell = {3, 0};
    CHECK(count_of<CreatureWarned>(wait_for(world, 12)) > 0);
    step(world, stride(Direction::West));
    CHECK(count_of<CreatureMoved>(wait_for(world, 10)) == 0);
    CHECK(beast(world).cell == Cell{4, 0});
}

TEST_CASE("a throw goes into the next room only from its doorway") {
    World world = test_plant({"@..\\.W..."});
    const char sign = GENERATE('r', 'x');
    hand_over(world, std::string(2, sign));
    const Events from_outside = step(world, Shoot{});
    CHECK(all_of_kind<Threw>(from_outside).at(0).to == Cell{3, 0});
    CHECK(count_of<Attacked>(from_outside) == 0);

    world.player.cell = {3, 0};
    const Events from_doorway = step(world, Shoot{});
    CHECK(all_of_kind<Threw>(from_doorway).at(0).to == Cell{5, 0});
    CHECK(count_of<Attacked>(from_doorway) == 1);
}

TEST_CASE("a bulkhead hides what is behind it until it is walked into") {
    World world = test_plant({"@/..."});
    CHECK_FALSE(Eyesight(world).sees({3, 0}));
    CHECK(count_of<BulkheadOpened>(step(world, kEastward)) == 1);
    CHECK(Eyesight(world).sees({3, 0}));
    CHECK(world.player.cell == Cell{0, 0});
}

TEST_CASE("a seam breaks loudly, and all that it held is taken at once") {
    World world = dim_test_plant({"@;.......W"});
    const Events events = step(world, GENERATE(Command(Strike{}), Command(kEastward)));
    CHECK(count_of<CreatureNoticed>(events) == 1);
    const int dropped = count_of<ItemDropped>(events);
    CHECK(dropped == std::ssize(world.mode.plant.seam_gives) + 1);
    CHECK(count_of<PickedUp>(step(world, kEastward)) == dropped);
    CHECK(held(world, 'w') >= 1);
}

TEST_CASE("batteries, flares, ammunition and fuses are each crafted from their parts, in a turn") {
    World world = test_plant({"@."});
    const GearKind kind = gear_of(world, GENERATE('a', 'x', 'r', 'f'));
    CHECK(refusal_of(world, Craft{kind.sign}) == RefusalReason::NoParts);
    for (const Ingredient& part : kind.recipe) hand_over(world, std::string(part.count, part.sign));
    CHECK(count_of<Crafted>(step(world, Craft{kind.sign})) == 1);
    CHECK(world.turn == 1);
    CHECK(held(world, kind.sign) + world.player.batteries == kind.amount);
    CHECK(held(world, 's') + held(world, 'w') + held(world, 'c') == 0);
    CHECK(step(world, Craft{'s'}).empty());
}

TEST_CASE("what a fuse is made of goes into nothing else") {
    const World world = test_plant({"@"});
    for (const Ingredient& part : gear_of(world, 'f').recipe)
        for (const GearKind& kind : world.mode.gear)
            CHECK(std::ranges::count(kind.recipe, part.sign, &Ingredient::sign) == (kind.sign == 'f' ? 1 : 0));
}

TEST_CASE("a fuse brings one room's lamps and shutters to life, and can be taken back") {
    World world = test_plant({"[@?........\\...", "b###########[.."});
    world.player.light = Light::Off;
    world.player.sanity = 50;
    CHECK(refusal_of(world, kEastward) == RefusalReason::NoFuse);
    CHECK(refusal_of(world, stride(Direction::West)) == RefusalReason::NoPower);
    CHECK_FALSE(Eyesight(world).sees({9, 0}));

    hand_over(world, "f");
    CHECK(count_of<ShutterRose>(step(world, kEastward)) == 1);
    CHECK(held(world, 'f') == 0);
    CHECK(Eyesight(world).sees({9, 0}));
    CHECK_FALSE(Eyesight(world).sees({13, 0}));
    wait_for(world, 5);
    CHECK(world.player.sanity == 60);

    CHECK_FALSE(all_of_kind<LampsSwitched>(step(world, kEastward)).at(0).on);
    CHECK(held(world, 'f') == 1);
    CHECK(world.level().tiles[{0, 0}] == levels::Tile::OpenShutter);
    step(world, kEastward);
    CHECK(world.player.sanity == 59);  // a dark turn, and no second comfort
}

TEST_CASE("fuses are counted wherever they go") {
    World world = test_plant({"?@{"});
    CHECK(fuses_gained(world) == 0);
    hand_over(world, "fffw");
    for (const Direction way : {Direction::West, Direction::East, Direction::West}) {
        step(world, stride(way));
        CHECK(fuses_gained(world) == 3);
    }
    CHECK(held(world, 'f') == 2);
}

TEST_CASE("lamplight shows the player to creatures") {
    World world = dim_test_plant({"}@.......W"});
    CHECK(count_of<CreatureNoticed>(step(world, Wait{})) == 1);
}

TEST_CASE("a generator keeps its fuse and its room's power, and is heard") {
    World world = dim_test_plant({"}@&......W"});
    hand_over(world, "f");
    CHECK(count_of<GeneratorStarted>(step(world, kEastward)) == 1);
    CHECK(beast(world).temper == Temper::Hunting);
    CHECK(count_of<Bumped>(step(world, kEastward)) == 1);
    CHECK(held(world, 'f') == 0);
    CHECK(count_of<LampsSwitched>(step(world, stride(Direction::West))) == 0);
}

TEST_CASE("the lift needs three generators running") {
    World world = test_plant({"&&&&", ".@{."});
    hand_over(world, "fff");
    step(world, stride(Direction::NorthWest));
    CHECK(all_of_kind<GeneratorStarted>(step(world, stride(Direction::North))).at(0).lacking == 1);
    CHECK(all_of_kind<LiftStalled>(step(world, kEastward)).at(0).lacking == 1);
    CHECK_FALSE(world.over);
    step(world, stride(Direction::West));
    step(world, stride(Direction::NorthEast));
    step(world, kEastward);
    CHECK(world.over == Ending::Won);
}

TEST_CASE("a player who starts the last generator from the lift is taken up") {
    World world = test_plant({"@{&"});
    hand_over(world, "f");
    CHECK(generators_needed(world) == 1);
    step(world, kEastward);
    step(world, kEastward);
    CHECK(world.over == Ending::Won);
}

TEST_CASE("belts with power carry the player and items a tile every second turn, as far as an edge") {
    World world = test_plant({"@>>>~", "?>>.."});
    world.floor().level.items.push_back({.cell = {1, 1}, .kind = levels::ItemKind::Gear, .sign = 's'});
    world.player.cell = {1, 0};
    CHECK(count_of<Conveyed>(wait_for(world, 4)) == 0);

    world.floor().level.plant_rooms.at(0).powered = true;
    CHECK(count_of<Conveyed>(wait_for(world, 2)) == 1);
    CHECK(world.player.cell == Cell{2, 0});
    wait_for(world, 10);
    CHECK(world.player.cell == Cell{3, 0});
    CHECK(world.level().items.at(0).cell == Cell{3, 1});

    for (int steps = 0; steps < 6 && world.player.cell.x > 0; ++steps) step(world, stride(Direction::West));
    CHECK(world.player.cell == Cell{0, 0});
}

TEST_CASE("a belt tips a creature into a chasm") {
    World world = test_plant({"}@.M>~"});
    beast(world).cell = {4, 0};
    CHECK(count_of<CreatureFell>(wait_for(world, 2)) == 1);
    CHECK(world.score == 1);
}

TEST_CASE("nothing follows the belt that tips a boss into a chasm") {
    World world = test_plant({"}@.M>~"});
    world.mode.creatures[beast(world).kind].boss = true;
    beast(world).cell = {4, 0};
    step(world, Wait{});
    world.player.sanity = 0;
    CHECK(count_of<Died>(step(world, Wait{})) == 0);
    CHECK(world.over == Ending::Won);
}

TEST_CASE("whatever is done in the plant, the world stays sound and no two bodies share a tile") {
    const std::uint64_t seed = GENERATE(1, 2, 3);
    World world = test_plant({"#..>>>)~~.W..#.A..", "?.@;..)~~..O./.~Y.", "&..(<<<~~.M..#.~.{"}, seed);
    hand_over(world, "ffrrxxwwsscc");
    Random random(seed);
    while (world.turn < 400 && !world.over) {
        const Direction way = random.pick(kDirections);
        const int heading = random.below(360);
        step(world, random.pick(std::array<Command, 7>{Step{way, heading}, Step{way, heading}, Leap{way, heading},
                                                       Sprint{way, heading}, Strike{}, Shoot{},
                                                       Craft{random.pick(std::string("afrx"))}}));
        REQUIRE_FALSE(validate_world(world));
        const std::vector<Creature>& creatures = world.floor().creatures;
        for (const Creature& creature : creatures) {
            REQUIRE(creature.cell != world.player.cell);
            REQUIRE(std::ranges::count(creatures, creature.cell, &Creature::cell) == 1);
            REQUIRE((world.kind_of(creature).flies || levels::is_open(world.level().tiles[creature.cell])));
        }
    }
}

}  // namespace shadowlight::rules
