#include <set>

#include "grid/arc.hpp"
#include "levels/exits.hpp"
#include "levels/paths.hpp"
#include "rules/arena.hpp"
#include "rules/combat/stats.hpp"
#include "rules/items/inventory.hpp"
#include "rules/light/sight.hpp"
#include "rules/scores.hpp"
#include "rules/validate.hpp"
#include "support/catch.hpp"
#include "support/depths.hpp"

namespace shadowlight::rules {
namespace {

void carry(World& world, const ItemKind& kind) { world.player.inventory.carried.push_back(conjure(world, kind)); }
void lay(World& world, Cell cell, const ItemKind& kind) { world.floor().items.push_back({cell, conjure(world, kind)}); }
void put_on(World& world, const ItemKind& kind) {
    world.player.inventory.worn[slot_of(kind.type)] = conjure(world, kind);
}

// So many blows at a foe to the east, in a fight that neither side can lose.
Events spar(World& world, int blows, int heading = 90) {
    Events all;
    for (; blows > 0; --blows) {
        world.player.sanity = 100;
        beast(world).health = 100;
        for (const Event& event : step(world, Step{Direction::East, heading})) all.push_back(event);
    }
    return all;
}

int hits_among(const Events& events) {
    return static_cast<int>(std::ranges::count_if(all_of_kind<CreatureHurt>(events),
                                                  [](const CreatureHurt& blow) { return blow.amount > 0; }));
}

}  // namespace

TEST_CASE("dice are a base and so many rolls, and never fewer or more") {
    Random random(1);
    std::set<int> rolls;
    for (int roll = 0; roll < 500; ++roll) rolls.insert(DiceRoll{-3, 2, 4}.roll(random));
    CHECK(rolls == std::set{-1, 0, 1, 2, 3, 4, 5});
    CHECK(DiceRoll{7, 5, 0}.roll(random) == 7);
    CHECK(DiceRoll{kMaxRoll, kMaxDice, kMaxRoll}.roll(random) == kMaxRoll);
}

TEST_CASE("stepping into a creature attacks it with the dice of all that is worn, but for the ranged weapon") {
    World world = duel({"@S"});
    std::set<int> bare;
    for (const CreatureHurt& blow : all_of_kind<CreatureHurt>(spar(world, 100))) bare.insert(blow.amount);
    CHECK(bare == std::set{0, 1, 2, 3, 4});
    CHECK((world.turn == 100 && world.player.cell == Cell{0, 0}));

    put_on(world, {.type = ItemType::Weapon, .damage = {20}});
    put_on(world, {.type = ItemType::Ring, .damage = {0, 1, 2}});
    put_on(world, {.type = ItemType::Ranged, .damage = {50}});
    std::set<int> armed;
    for (const CreatureHurt& blow : all_of_kind<CreatureHurt>(spar(world, 100))) armed.insert(blow.amount);
    CHECK(armed == std::set{0, 21, 22});
}

TEST_CASE("hit and light both raise the chance of a blow, and what has not noticed the player is never missed") {
    World world = duel({"@S"});
    const auto chance = [&](int heading) { return all_of_kind<CreatureHurt>(spar(world, 1, heading)).at(0).chance; };
    CHECK(chance(270) == 100);
    CHECK(chance(90) == 80);
    CHECK(chance(270) == 45);
    CHECK(Range{150, 210}.contains(hits_among(spar(world, 400, 270))));
    put_on(world, {.type = ItemType::Gloves, .hit = {10}});
    CHECK(chance(270) == 55);
    put_on(world, {.type = ItemType::Light, .amount = {1}});
    CHECK(chance(270) == 90);
}

TEST_CASE("dodge makes strikes miss, and defence makes them weaker") {
    World world = duel({"@S"});
    CHECK(Range{320, 360}.contains(count_of<PlayerHurt>(spar(world, 400))));
    put_on(world, {.type = ItemType::Cloak, .dodge = {100}, .defence = {100}});
    const Events events = spar(world, 400);
    CHECK(Range{140, 200}.contains(count_of<PlayerHurt>(events)));
    CHECK(count_of<PlayerHurt>(events) + count_of(events, CreatureAttacked::Missed) == 400);
    CHECK(all_of_kind<PlayerHurt>(events).at(0).amount == 5);
}

TEST_CASE("speed gives more turns for a creature's one, and weight takes it away") {
    const auto moves_against = [](int speed, int weight) {
        World world = duel({"@" + std::string(18, '.') + "S"});
        put_on(world, {.type = ItemType::Boots, .speed = {speed}, .weight = {weight}});
        return count_of(wait_for(world, 8), CreatureMoved::Stepped);
    };
    CHECK(moves_against(0, 0) == 8);
    CHECK(moves_against(10, 0) == 4);
    CHECK(moves_against(0, 5 * kWeightPerSpeed) == 16);
}

TEST_CASE("a creature's health and speed are rolled for each one") {
    CreatureKind foe = plain_foe();
    foe.health = {0, 1, 1000};
    foe.speed = {20};
    World world = duel({"@.........S", "SS#########"}, foe);
    const std::vector<Creature>& creatures = world.floor().creatures;
    CHECK(std::set{creatures[0].health, creatures[1].health, creatures[2].health}.size() == 3);
    step(world, Wait{});
    CHECK(beast(world).cell == Cell{8, 0});
}

TEST_CASE("ten things are carried, gold takes no slot, and the rest stays in its pile") {
    World world = duel({"@."});
    lay(world, {1, 0}, {.type = ItemType::Gold, .value = {30}});
    for (int count = 0; count < 12; ++count) lay(world, {1, 0}, {.type = ItemType::Food});
    CHECK(count_of<CommandRefused>(step(world, stride(Direction::East))) == 1);
    CHECK(world.player.inventory.carried.size() == 10);
    CHECK(count_of(world, Effect::Gold) == 30);
    CHECK(pile_at(world.floor(), {1, 0}).size() == 2);
    CHECK(refusal_of(world, Handle{Verb::Take, 0}) == CommandRefused::PackFull);

    const Item bottom = pile_at(world.floor(), {1, 0}).back();
    step(world, Handle{Verb::Destroy, 0});
    step(world, Handle{Verb::Take, 1});
    CHECK(world.player.inventory.carried.back() == bottom);
    step(world, Handle{Verb::Drop, 9});
    CHECK(pile_at(world.floor(), {1, 0}).front() == bottom);
    CHECK(world.turn == 1);
}

TEST_CASE("twelve things are worn, one of each type and two rings, and each swaps with its like") {
    World world = duel({"@"});
    for (int slot = 0; slot < kWornSlots; ++slot) {
        carry(world, {.type = type_in_slot(slot)});
        step(world, Handle{Verb::Wear, 0});
        CHECK(world.player.inventory.worn.at(slot));
    }
    CHECK((world.turn == 12 && world.player.inventory.carried.empty()));

    const ItemType type = GENERATE(ItemType::Helmet, ItemType::Ring);
    const std::optional<Item> old = world.player.inventory.worn[slot_of(type)];
    carry(world, {.type = type});
    step(world, Handle{Verb::Wear, 0});
    CHECK(world.player.inventory.carried.at(0) == old);
    step(world, Handle{Verb::TakeOff, 0});
    CHECK((!world.player.inventory.worn[0] && world.player.inventory.carried.size() == 2));
    CHECK_FALSE(validate_world(world));
}

TEST_CASE("what cannot be done is refused with its cause, for free") {
    World world = duel({"@"});
    put_on(world, {.type = ItemType::Weapon});
    carry(world, {.type = ItemType::Helmet});
    while (world.player.inventory.carried.size() < 10) carry(world, {.type = ItemType::Flask});
    CHECK(refusal_of(world, Handle{Verb::Use, 0}) == CommandRefused::NotUsed);
    CHECK(refusal_of(world, Handle{Verb::Wear, 1}) == CommandRefused::NotWorn);
    CHECK(refusal_of(world, Handle{Verb::TakeOff, 0}) == CommandRefused::PackFull);
    CHECK(refusal_of(world, Shoot{}) == CommandRefused::NoRangedWeapon);
    CHECK(refusal_of(world, Climb{}) == CommandRefused::NoStair);
    for (const Verb verb : {Verb::Wear, Verb::TakeOff, Verb::Drop, Verb::Destroy, Verb::Use, Verb::Take})
        for (const int slot : {-1, 11, 12})
            CHECK(refusal_of(world, Handle{verb, slot}) == CommandRefused::NothingThere);
}

TEST_CASE("a flask heals to full, food raises what full is, a book teaches and a scroll maps") {
    World world = duel({"@#########", "#########."});
    world.player.sanity = 50;
    carry(world, {.type = ItemType::Flask, .amount = {70}});
    carry(world, {.type = ItemType::Food, .amount = {8}});
    carry(world, {.type = ItemType::Book, .amount = {4}});
    carry(world, {.type = ItemType::Scroll});
    step(world, Handle{Verb::Use, 0});
    CHECK(world.player.sanity == 100);
    step(world, Handle{Verb::Use, 0});
    CHECK((world.player.sanity == 108 && full_sanity_of(world) == 108));
    step(world, Handle{Verb::Use, 0});
    CHECK(combat_stats_of(world.player).hit == 4);
    CHECK(world.floor().remembered[{9, 1}] == 0);
    step(world, Handle{Verb::Use, 0});
    CHECK(world.floor().remembered[{9, 1}] == 1);
    CHECK((world.player.inventory.carried.empty() && world.turn == 4));
}

TEST_CASE("a container gives up what it holds, which is never a container or an artefact") {
    World world = duel({"@"});
    conjure(world, {.name = "bread", .type = ItemType::Food, .rarity = 1});
    conjure(world, {.type = ItemType::Weapon, .rarity = 100, .artefact = true});
    carry(world, {.type = ItemType::Container, .amount = {3}, .rarity = 100});
    step(world, Handle{Verb::Use, 0});
    REQUIRE(world.player.inventory.carried.size() == 3);
    for (const Item& object : world.player.inventory.carried) CHECK(world.kind_of(object).name == "bread");
}

TEST_CASE("a wand never misses, and is spent with its last bolt") {
    World world = duel({"@.......S"});
    carry(world, {.type = ItemType::Wand, .amount = {3}, .damage = {30}});
    for (int bolt = 0; bolt < 3; ++bolt) CHECK(count_of<MissileFired>(step(world, Handle{Verb::Use, 0})) == 1);
    CHECK(beast(world).health == 10);
    CHECK(world.player.inventory.carried.empty());
}

TEST_CASE("a ranged weapon shoots ammunition, which stacks, with the dice of both") {
    World world = duel({"@........S"});
    put_on(world, {.type = ItemType::Ranged, .damage = {10}});
    CHECK(refusal_of(world, Shoot{}) == CommandRefused::NoAmmunition);
    lay(world, {0, 0}, {.type = ItemType::Ammunition, .amount = {1}, .damage = {3}});
    world.floor().items.push_back(world.floor().items.front());
    step(world, Handle{Verb::Take, 0});
    step(world, Handle{Verb::Take, 0});
    CHECK(world.player.inventory.carried.size() == 1);
    CHECK(all_of_kind<CreatureHurt>(step(world, Shoot{})).at(0).amount == 13);
    step(world, Shoot{});
    CHECK(world.player.inventory.carried.empty());
}

TEST_CASE("a worn light widens what is seen all round") {
    World world = duel({".....@"});
    CHECK_FALSE(Eyesight(world).sees({0, 0}));
    put_on(world, {.type = ItemType::Light, .amount = {3}});
    CHECK(Eyesight(world).sees({0, 0}));
}

TEST_CASE("PICKUP takes what it walks over, and drops it on dying") {
    CreatureKind thief = plain_foe();
    thief.picks_up = true;
    World world = duel({"@...S"}, thief);
    lay(world, {3, 0}, {.type = ItemType::Weapon, .artefact = true});
    put_on(world, {.type = ItemType::Weapon, .value = {5}, .damage = {100}});
    CHECK(count_of(wait_for(world, 3), ItemChanged::Looted) == 1);
    CHECK(world.floor().items.empty());
    while (!world.floor().creatures.empty()) step(world, stride(Direction::East));
    CHECK(pile_at(world.floor(), {1, 0}).size() == 1);
    CHECK(points_of(world) == 7 + 5);
    CHECK_FALSE(world.over);
}

TEST_CASE("DESTROY smashes what it walks over, but for artefacts") {
    CreatureKind vandal = plain_foe();
    vandal.destroys = true;
    World world = duel({"@...S"}, vandal);
    lay(world, {3, 0}, {.type = ItemType::Weapon});
    lay(world, {3, 0}, {.type = ItemType::Weapon, .artefact = true});
    CHECK(count_of(wait_for(world, 3), ItemChanged::Smashed) == 1);
    REQUIRE(world.floor().items.size() == 1);
    CHECK(world.kind_of(world.floor().items[0].item).artefact);
}

TEST_CASE("PASS comes through rock, and can be struck in it") {
    CreatureKind ghost = plain_foe();
    ghost.passes_rock = true;
    ghost.traits.telepathic = true;
    World world = duel({"@###S"}, ghost);
    wait_for(world, 3);
    CHECK(count_of<CreatureHurt>(step(world, stride(Direction::East))) == 1);
}

TEST_CASE("a boss is roused by being seen, is enraged once at half health, and its death wins") {
    CreatureKind boss = plain_foe();
    boss.boss = boss.sleeps = true;
    boss.summons = 2;
    World world = duel({".....", "@S...", "....."}, boss);
    world.mode.creatures.push_back(plain_foe());
    world.player.sanity = 9999;
    put_on(world, {.type = ItemType::Weapon, .damage = {20}});
    Events events = wait_for(world, 2);
    CHECK(count_of(events, CreatureRoused::Woke) == 1);
    while (!world.over)
        for (const Event& event : step(world, stride(Direction::East))) events.push_back(event);

    CHECK(world.over == Ending::Won);
    REQUIRE(count_of(events, CreatureRoused::Enraged) == 1);
    const Creature enraged = all_of_kind(events, CreatureRoused::Enraged)[0].creature;
    CHECK((enraged.health == 40 && enraged.ticks_per_act == 66));
    CHECK(count_of(events, CreatureMoved::Appeared) == 2);
}

TEST_CASE("stairs wait for their command, lead both ways, and a floor stays as it was left") {
    World world = start_world(depths_mode(), 1);
    for (Floor& floor : world.floors) floor.creatures.clear();
    const Cell stair = levels::find_tile(world.level(), levels::Tile::Hatch).value();
    world.player.cell = stair + Direction::West;
    step(world, stride(Direction::East));
    CHECK(refusal_of(world, Climb{false}) == CommandRefused::NoStair);
    CHECK(world.level_number == 1);
    const std::size_t objects = world.floor().items.size();

    step(world, Climb{true});
    CHECK(world.level_number == 2);
    const Cell way_up = world.floor().ladders.at(0);
    step(world, stride(direction_of(way_up - world.player.cell)));
    step(world, Climb{false});
    CHECK((world.level_number == 1 && world.player.cell == stair));
    CHECK(world.floor().items.size() == objects);
}

TEST_CASE("Depths has three to five 80x21 floors, each joined up and stocked, with one boss on the last") {
    const auto [difficulty, floors] =
        GENERATE(table<std::string, int>({{"gentle", 3}, {"normal", 4}, {"nightmare", 5}}));
    for (int seed = 0; seed < 25; ++seed) {
        const World world = start_world(depths_mode(difficulty), seed);
        REQUIRE(std::ssize(world.floors) == floors);
        REQUIRE_FALSE(validate_world(world));
        for (const Floor& floor : world.floors) {
            const levels::Level& level = floor.level;
            const bool is_last = &floor == &world.floors.back();
            const DistanceMap reached = levels::distances_in(level, level.start, kStraightMetric);
            REQUIRE((level.tiles.width() == 80 && level.tiles.height() == 21 && level.rooms.size() >= 6));
            REQUIRE(level.tiles.area()
                        .cells_where([&](Cell at) { return levels::is_open(level.tiles[at]) && !reached.at(at); })
                        .empty());
            REQUIRE(std::set(level.hardness.values().begin(), level.hardness.values().end()).size() > 50);
            REQUIRE(levels::find_tile(level, levels::Tile::Hatch).has_value() == !is_last);
            REQUIRE(floor.ladders.empty() == (&floor == &world.floors.front()));
            REQUIRE(Range{5, 10}.contains(static_cast<int>(floor.creatures.size())));
            REQUIRE(Range{10, 20}.contains(static_cast<int>(objects_on(world, floor).size())));
            const auto is_boss = [&](const Creature& creature) { return world.kind_of(creature).boss; };
            REQUIRE(std::ranges::count_if(floor.creatures, is_boss) == (is_last ? 1 : 0));
            for (const Creature& creature : floor.creatures) REQUIRE(reached.at(creature.cell) > kStockingClearance);
        }
    }
}

TEST_CASE("rarity weighs the draw, and no unique creature or artefact comes twice in a game") {
    Mode mode = depths_mode();
    mode.creatures = {plain_foe(), plain_foe(), plain_foe()};
    mode.creatures[1].rarity = 25;
    mode.creatures[2].unique = true;
    constexpr ItemType kWeapon = ItemType::Weapon;
    mode.items = {{.type = kWeapon, .rarity = 100},
                  {.type = kWeapon, .rarity = 25},
                  {.type = kWeapon, .rarity = 100, .artefact = true}};
    std::array<int, 3> creatures{};
    std::array<int, 3> objects{};
    constexpr int kGames = 30;
    for (int seed = 0; seed < kGames; ++seed) {
        const World world = start_world(mode, seed);
        for (const Floor& floor : world.floors) {
            for (const Creature& creature : floor.creatures) creatures.at(creature.kind) += 1;
            for (const GroundItem& lying : floor.items) objects.at(lying.item.kind) += 1;
        }
    }
    for (const std::array<int, 3>& counts : {creatures, objects}) {
        CHECK(Range{30, 52}.contains(10 * counts[0] / counts[1]));
        CHECK(counts[2] == kGames);
    }
}

}  // namespace shadowlight::rules
