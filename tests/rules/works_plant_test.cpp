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
    CHECK(all_of_kind(events, RoomChanged::Entered).at(0).room == index);
    CHECK(world.floor().creatures.size() == 3);
    for (const Cell chasm : promised.chasms) CHECK(world.level().tiles[chasm] == levels::Tile::Chasm);

    world.player.cell = door + Cell{-1, 4};
    CHECK(count_of(step(world, kEastward), RoomChanged::Entered) == 0);
    CHECK(world.floor().creatures.size() == 3);
}

TEST_CASE("a room stays as it was left, and its creatures stay in it") {
    World world = test_plant({"@..\\.W..."});
    const Creature before = beast(world);
    CHECK(track_of(world, 5).back() == before.cell);
    CHECK(beast(world).temper == Temper::Idle);

    world.player.cell = {3, 0};
    CHECK(count_of(wait_for(world, 12), CreatureAttacked::Warned) > 0);
    step(world, stride(Direction::West));
    CHECK(count_of(wait_for(world, 10), CreatureMoved::Stepped) == 0);
    CHECK(beast(world).cell == Cell{4, 0});
}

TEST_CASE("a throw goes into the next room only from its doorway") {
    World world = test_plant({"@..\\.W..."});
    const char sign = GENERATE('r', 'x');
    hand_over(world, std::string(2, sign));
    const Events from_outside = step(world, Shoot{});
    CHECK(all_of_kind<MissileFired>(from_outside).at(0).cell == Cell{3, 0});
    CHECK(count_of<CreatureHurt>(from_outside) == 0);

    world.player.cell = {3, 0};
    const Events from_doorway = step(world, Shoot{});
    CHECK(all_of_kind<MissileFired>(from_doorway).at(0).cell == Cell{5, 0});
    CHECK(count_of<CreatureHurt>(from_doorway) == 1);
}

TEST_CASE("a bulkhead hides what is behind it until it is walked into") {
    World world = test_plant({"@/..."});
    CHECK_FALSE(Eyesight(world).sees({3, 0}));
    CHECK(count_of<FixtureChanged>(step(world, kEastward), levels::Tile::Bulkhead) == 1);
    CHECK(Eyesight(world).sees({3, 0}));
    CHECK(world.player.cell == Cell{0, 0});
}

TEST_CASE("a seam breaks loudly, and all that it held is taken at once") {
    World world = dim_test_plant({"@;.......W"});
    const Events events = step(world, GENERATE(Command(Strike{}), Command(kEastward)));
    CHECK(count_of(events, CreatureRoused::Noticed) == 1);
    const int dropped = count_of(events, ItemChanged::Spilled);
    CHECK(dropped == std::ssize(world.mode.fixture_of(levels::Tile::Seam)->drops) + 1);
    CHECK(count_of(step(world, kEastward), ItemHandled::Taken) == dropped);
    CHECK(held(world, 'w') >= 1);
}

TEST_CASE("supplies on one tile are taken in the order that they fell") {
    World world = test_plant({"@."});
    place_items(world, world.floor(), {{{1, 0}, 'w'}, {{1, 0}, 's'}, {{1, 0}, 'c'}});
    std::string taken;
    for (const ItemHandled& event : all_of_kind<ItemHandled>(step(world, kEastward)))
        taken += world.kind_of(event.item).sign;
    CHECK(taken == "wsc");
}

TEST_CASE("batteries, flares, ammunition and fuses are each crafted from their parts, in a turn") {
    World world = test_plant({"@."});
    const ItemKind kind = kind_signed(world, GENERATE('a', 'x', 'r', 'f'));
    CHECK(refusal_of(world, Craft{kind.sign}) == CommandRefused::NoParts);
    for (const Ingredient& part : kind.recipe)
        add_to_stack(world.player.inventory, world.mode.item_named(part.item).value_or(-1), part.count);
    CHECK(count_of(step(world, Craft{kind.sign}), ItemHandled::Crafted) == 1);
    CHECK(world.turn == 1);
    CHECK(held(world, kind.sign) == kind.amount.most());
    CHECK(held(world, 's') + held(world, 'w') + held(world, 'c') == 0);
    CHECK(step(world, Craft{'s'}).empty());
}

TEST_CASE("what a fuse is made of goes into nothing else") {
    const World world = test_plant({"@"});
    for (const Ingredient& part : kind_signed(world, 'f').recipe)
        for (const ItemKind& kind : world.mode.items)
            CHECK(std::ranges::count(kind.recipe, part.item, &Ingredient::item) == (kind.sign == 'f' ? 1 : 0));
}

TEST_CASE("a fuse brings one room's lamps and shutters to life, and can be taken back") {
    World world = test_plant({"[@?........\\...", "b###########[.."});
    world.player.light = Light::Off;
    world.player.sanity = 50;
    CHECK(count_of<PlayerBlocked>(step(world, kEastward), levels::Tile::Switch) == 1);
    CHECK(count_of<PlayerBlocked>(step(world, stride(Direction::West)), levels::Tile::Shutter) == 1);
    CHECK(world.turn == 0);
    CHECK_FALSE(Eyesight(world).sees({9, 0}));

    hand_over(world, "f");
    CHECK(count_of<FixtureChanged>(step(world, kEastward), levels::Tile::Shutter) == 1);
    CHECK(held(world, 'f') == 0);
    CHECK(Eyesight(world).sees({9, 0}));
    CHECK_FALSE(Eyesight(world).sees({13, 0}));
    wait_for(world, 5);
    CHECK(world.player.sanity == 60);

    CHECK(count_of(step(world, kEastward), RoomChanged::Darkened) == 1);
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
    CHECK(count_of(step(world, Wait{}), CreatureRoused::Noticed) == 1);
}

TEST_CASE("a generator keeps its fuse and its room's power, and is heard") {
    World world = dim_test_plant({"}@&......W"});
    hand_over(world, "f");
    CHECK(count_of<FixtureChanged>(step(world, kEastward)) == 1);
    CHECK(beast(world).temper == Temper::Hunting);
    CHECK(count_of<PlayerBlocked>(step(world, kEastward)) == 1);
    CHECK(held(world, 'f') == 0);
    CHECK(count_of(step(world, stride(Direction::West)), RoomChanged::Darkened) == 0);
}

TEST_CASE("the lift needs three generators running") {
    World world = test_plant({"&&&&", ".@{."});
    hand_over(world, "fff");
    step(world, stride(Direction::NorthWest));
    CHECK(all_of_kind<FixtureChanged>(step(world, stride(Direction::North))).at(0).amount == 1);
    CHECK(all_of_kind<PlayerBlocked>(step(world, kEastward)).at(0).amount == 1);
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
    place_items(world, world.floor(), {{{1, 1}, 's'}});
    world.player.cell = {1, 0};
    CHECK(count_of(wait_for(world, 4), PlayerMoved::Conveyed) == 0);

    world.floor().level.plant_rooms.at(0).powered = true;
    CHECK(count_of(wait_for(world, 2), PlayerMoved::Conveyed) == 1);
    CHECK(world.player.cell == Cell{2, 0});
    wait_for(world, 10);
    CHECK(world.player.cell == Cell{3, 0});
    CHECK(world.floor().items.at(0).cell == Cell{3, 1});

    for (int steps = 0; steps < 6 && world.player.cell.x > 0; ++steps) step(world, stride(Direction::West));
    CHECK(world.player.cell == Cell{0, 0});
}

TEST_CASE("a belt tips a creature into a chasm") {
    World world = test_plant({"}@.M>~"});
    beast(world).cell = {4, 0};
    CHECK(count_of(wait_for(world, 2), CreatureDied::Fell) == 1);
    CHECK(world.score == 1);
}

TEST_CASE("nothing follows the belt that tips a boss into a chasm") {
    World world = test_plant({"}@.M>~"});
    world.mode.creatures[beast(world).kind].boss = true;
    beast(world).cell = {4, 0};
    step(world, Wait{});
    world.player.sanity = 0;
    CHECK(count_of(step(world, Wait{}), GameEnded::Lost) == 0);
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
