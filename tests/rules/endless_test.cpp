#include <set>

#include "rules/arena.hpp"
#include "rules/combat/creature_attacks.hpp"
#include "rules/combat/harm.hpp"
#include "rules/fixtures/spikes.hpp"
#include "rules/light/sight.hpp"
#include "rules/scores.hpp"
#include "rules/stocking.hpp"
#include "rules/validate.hpp"
#include "support/catch.hpp"
#include "support/endless.hpp"

namespace shadowlight::rules {
namespace {

World chamber(const levels::Rows& rows, const Mode& mode = endless_mode()) {
    return start_world(mode, 1, levels::level_from_rows(rows), {.heading = 90});
}

// Tier 3 does 8 at once and every turn, and never wanders.
Mode with_plain_hound() {
    Mode mode = endless_mode();
    mode.creatures[2] = {.name = "hound", .sign = '3', .damage = {8}, .warns = false, .points = 5};
    return mode;
}

Events go_east(World& world, int steps) {
    Events all;
    for (; steps > 0; --steps)
        for (const Event& event : step(world, stride(Direction::East))) all.push_back(event);
    return all;
}

void wait_until_spikes(World& world, Cell trap, bool out, int turns_to_change) {
    while (spikes_at(world, trap).out != out || spikes_at(world, trap).turns_to_change != turns_to_change)
        step(world, Wait{});
}

}  // namespace

TEST_CASE("Endless has the seven tiers' harm and points, and starts at 50 sanity") {
    const std::array<Range, 7> harm{{{1, 3}, {3, 6}, {6, 10}, {10, 13}, {13, 17}, {17, 21}, {21, 25}}};
    const std::array points{1, 2, 5, 10, 15, 20, 25};
    const Mode& mode = endless_mode();
    REQUIRE(mode.creatures.size() == 7);
    for (std::size_t tier = 0; tier < 7; ++tier) {
        const CreatureKind& kind = mode.creatures[tier];
        CHECK(kind.points == points.at(tier));
        CHECK(kind.flies == (tier == 0));
        CHECK(kind.warns);
        for (const auto& [level, growth] : {std::pair(4, 0), {5, 1}, {9, 1}, {30, 6}}) {
            CHECK(harm_of(mode, kind, level).least == harm.at(tier).least + growth);
            CHECK(harm_of(mode, kind, level).most == harm.at(tier).most + growth);
        }
    }
    CHECK(start_world(mode, 1).player.sanity == 50);
}

TEST_CASE("a strike's harm is drawn from the whole of its range") {
    Mode mode = with_plain_hound();
    mode.creatures[2].damage = {7, 1, 3};
    World world = start_world(mode, 1, levels::level_from_rows({"@3"}), {.sanity = 9999});
    std::set<int> harms;
    for (int turn = 0; turn < 40; ++turn) harms.insert(all_of_kind<PlayerHurt>(step(world, Wait{})).at(0).amount);
    CHECK(harms == std::set{8, 9, 10});
}

TEST_CASE("the key opens the chest, and its amulet the door") {
    World world = chamber({"#$###",  //
                           "k@=.."});
    CHECK(count_of<PlayerBlocked>(go_east(world, 1), levels::Tile::Door) == 1);
    CHECK(count_of<PlayerBlocked>(step(world, stride(Direction::North)), levels::Tile::Chest) == 1);
    CHECK(world.turn == 0);

    step(world, stride(Direction::West));
    CHECK(count_of<FixtureChanged>(step(world, stride(Direction::NorthEast)), levels::Tile::Chest) == 1);
    CHECK((count_of(world, Effect::Key) == 0 && count_of(world, Effect::Amulet) == 1));
    CHECK(count_of<PlayerBlocked>(step(world, stride(Direction::NorthEast))) == 1);

    CHECK(count_of<FixtureChanged>(go_east(world, 2), levels::Tile::Door) == 1);
    CHECK(count_of(world, Effect::Amulet) == 0);
    go_east(world, 1);
    CHECK(world.over == Ending::Won);
}

TEST_CASE("no amulet opens the door that the player came in by, and shut doors hide what is behind them") {
    World world = chamber({"@|.."});
    gain(world, Effect::Amulet);
    CHECK(count_of<PlayerBlocked>(go_east(world, 1), levels::Tile::SealedDoor) == 1);
    CHECK(world.floor().remembered[{2, 0}] == 0);
}

TEST_CASE("an obstacle blocks a step but not sight, and decoration blocks nothing") {
    World world = chamber({"@,%..."});
    CHECK(count_of<PlayerBlocked>(go_east(world, 2)) == 1);
    CHECK(world.player.cell == Cell{1, 0});
    CHECK(world.floor().remembered[{5, 0}] == 1);
}

TEST_CASE("only what flies crosses an obstacle") {
    Mode mode = with_plain_hound();
    mode.creatures[2].flies = GENERATE(false, true);
    World world = chamber({"@%%3"}, mode);
    CHECK((count_of<PlayerHurt>(wait_for(world, 4)) > 0) == mode.creatures[2].flies);
}

TEST_CASE("a creature that has not noticed the player wanders far, and never into a doorway") {
    World world = chamber({"@#.....2.....-.."});
    std::set<int> visited;
    for (int turn = 0; turn < 90; ++turn) {
        step(world, Wait{});
        visited.insert(beast(world).cell.x);
    }
    CHECK(visited.size() >= 8);
    CHECK(*visited.rbegin() < 13);
}

TEST_CASE("a level scores the points of each creature left alive that never hurt the player") {
    World world = chamber({"3.@..-######",  //
                           "############",  //
                           "3#3#4#######"},
                          with_plain_hound());
    std::erase_if(world.floor().creatures, [](const Creature& creature) { return creature.cell == Cell{2, 2}; });
    step(world, Wait{});
    const bool has_idol = GENERATE(false, true);
    if (has_idol) hand_over(world, "i");

    const LevelScore level_score = level_score_in(go_east(world, 3)).value_or(LevelScore{});
    REQUIRE(level_score.outcomes.size() == 2);
    const CreatureOutcome hounds = level_score.outcomes[0];
    CHECK((hounds.evaded == 1 && hounds.hurt_you == 1 && hounds.slain == 1));
    CHECK(level_score.points == (has_idol ? 30 : 15));
    CHECK(score_of(world).points == level_score.points);
}

TEST_CASE("a tonic gives 10 sanity") {
    World world = chamber({"@t"});
    go_east(world, 1);
    CHECK(world.player.sanity == 60);
}

TEST_CASE("boots give two steps for a creature's one") {
    Mode mode = with_plain_hound();
    mode.creatures[2].traits.telepathic = true;
    World world = chamber({"@f..................3"}, mode);
    go_east(world, 1);
    CHECK(count_of(wait_for(world, 10), CreatureMoved::Stepped) == 5);
}

TEST_CASE("a helmet halves harm, rounding up, and a second does no more") {
    World world = chamber({"@3"}, with_plain_hound());
    hand_over(world, "hh");
    CHECK(all_of_kind<PlayerHurt>(step(world, Wait{})).at(0).amount == 4);
    Events scratch;
    hurt_player(world, 1, beast(world), scratch);
    CHECK(all_of_kind<PlayerHurt>(scratch).at(0).amount == 1);
}

TEST_CASE("an hourglass stops creatures and traps for 9 turns") {
    World world = chamber({"@g3.*"}, with_plain_hound());
    const SpikeState before = spikes_at(world, {4, 0});
    go_east(world, 1);
    CHECK(count_of(wait_for(world, 8), ItemChanged::Expired) == 1);
    CHECK(world.player.sanity == 50);
    CHECK(spikes_at(world, {4, 0}).turns_to_change == before.turns_to_change);
    CHECK(count_of<PlayerHurt>(step(world, Wait{})) == 1);
}

TEST_CASE("three arrows each kill the first creature in line, over obstacles and not through rock") {
    World world = chamber({"@a..%.3.3#3"}, with_plain_hound());
    CHECK(count_of(step(world, Shoot{}), CommandRefused::NoArrows) == 1);
    CHECK(world.turn == 0);
    go_east(world, 1);
    CHECK(all_of_kind(step(world, Shoot{}), CreatureDied::Slain).at(0).creature.cell == Cell{6, 0});
    CHECK(all_of_kind(step(world, Shoot{}), CreatureDied::Slain).at(0).creature.cell == Cell{8, 0});
    const auto miss = all_of_kind<MissileFired>(step(world, Shoot{})).at(0);
    CHECK((!miss.hit && miss.cell == Cell{8, 0}));
    CHECK(world.turn == 4);
    CHECK(count_of(step(world, Shoot{}), CommandRefused::NoArrows) == 1);
}

TEST_CASE("an arrow follows the heading to the degree") {
    const auto kills_at = [](int heading) {
        World world =
            start_world(with_plain_hound(), 1, levels::level_from_rows({"@........", ".........", "........3"}),
                        {.heading = heading});
        hand_over(world, "a");
        return count_of(step(world, Shoot{}), CreatureDied::Slain) == 1;
    };
    CHECK((kills_at(100) && kills_at(104) && kills_at(108)));
    CHECK_FALSE((kills_at(90) || kills_at(112) || kills_at(284)));
}

TEST_CASE("a shield blocks one hit, and the creature still counts as evaded") {
    World world = chamber({"@3"}, with_plain_hound());
    hand_over(world, "d");
    CHECK(count_of(step(world, Wait{}), CreatureAttacked::Parried) == 1);
    CHECK(level_score_of(world).points == 5);
    CHECK(world.player.sanity == 50);
    step(world, Wait{});
    CHECK(world.player.sanity == 42);
}

TEST_CASE("a sword kills one attacker") {
    World world = chamber({"3@3"}, with_plain_hound());
    hand_over(world, "s");
    step(world, Wait{});
    CHECK(ascii_row(world, 0) == ".@3");
    CHECK(world.player.sanity == 42);
}

TEST_CASE("a bomb clears the 3x3 when the player is hit, but for the rock and the chest") {
    World world = chamber({"%3*$%",  //
                           "%#@3%",  //
                           "%%,3%"},
                          with_plain_hound());
    hand_over(world, "o");
    CHECK(count_of(step(world, Wait{}), CreatureDied::Slain) == 3);
    CHECK(levels::Rows{ascii_row(world, 0), ascii_row(world, 1), ascii_row(world, 2)} ==
          levels::Rows{"%..$%", "%#@.%", "%...%"});
    CHECK(world.floor().traps.empty());
    CHECK(world.player.sanity == 50);
}

TEST_CASE("the player chooses, for free and even before having it, which defence goes first") {
    const char sign = GENERATE('d', 's', 'o');
    World world = chamber({"@3"}, with_plain_hound());
    CHECK(count_of(step(world, Prefer{sign}), ItemHandled::Chosen) == 1);
    CHECK(count_of(step(world, Prefer{'a'}), ItemHandled::Chosen) == 0);
    CHECK(world.turn == 0);
    hand_over(world, "dso");
    const std::optional<Item> defence = all_of_kind(step(world, Wait{}), CreatureAttacked::Parried).at(0).item;
    CHECK(world.kind_of(defence.value_or(Item{})).sign == sign);
}

TEST_CASE("spikes are out for 6 turns and in for 6, and click the turn before they rise") {
    World world = chamber({"@*"});
    wait_until_spikes(world, {1, 0}, true, 6);
    std::string rhythm;
    for (int turn = 0; turn < 24; ++turn) {
        const Events events = step(world, Wait{});
        rhythm += count_of(events, TrapChanged::Rose) > 0   ? '^'
                  : count_of(events, TrapChanged::Sank) > 0 ? 'v'
                                                            : ".!"[count_of(events, TrapChanged::Armed)];
    }
    CHECK(rhythm == ".....v....!^.....v....!^");
}

TEST_CASE("spikes do 5 harm on each turn that ends on them while they are out, whatever the defences") {
    World world = chamber({"@*"});
    hand_over(world, "d");
    wait_until_spikes(world, {1, 0}, false, 2);
    go_east(world, 1);
    CHECK(world.player.sanity == 50);
    wait_for(world, 12);
    CHECK(world.player.sanity == 20);
    wait_for(world, 4);
    CHECK(world.over == Ending::Dead);
    CHECK((world.killer.fixture == levels::Tile::Spikes && !world.killer.creature));
}

TEST_CASE("a door is passed by an ordinary step, into the very chamber that its level begins with") {
    World world = start_world(tame_endless(), GENERATE(1, 2, 3));
    for (int number = 2; number <= 12; ++number) {
        hand_over(world, "fhid");
        world.player.power = 1;
        const Events events = run_errand(world);
        REQUIRE(world.level_number == number);
        REQUIRE(count_of(events, LevelChanged::Exited) == 0);
        REQUIRE(all_of_kind(events, PlayerMoved::Walked).at(0).cell == world.player.cell);
        REQUIRE(all_of_kind(events, PlayerMoved::Walked).at(0).from ==
                all_of_kind(events, LevelChanged::Continued).at(0).cell);
        REQUIRE(count_of(events, CreatureMoved::Appeared) == std::ssize(world.floor().creatures));
        REQUIRE(levels::rows_of(snapshot_level(world)) ==
                levels::rows_of(generate_level(world.mode, world.seed, number)));
        REQUIRE((world.player.buffs.empty() && world.player.power == 100));
    }
    CHECK(first_stacked(world, is_defence));
}

TEST_CASE("nothing that can be seen changes as the next chamber is dug, or as the door slams") {
    World world = start_world(tame_endless(), GENERATE(4, 5));
    while (world.level_number < 8) {
        const levels::Level before = world.level();
        step(world, next_on_errand(world));
        for (const Cell cell : view_from_player(world, 30).cells()) {
            const levels::Tile was = before.tile_at(cell);
            if (!levels::is_door(was) && was != levels::Tile::Chest && was != world.level().tile_at(cell))
                FAIL("a tile changed in view");
        }
    }
    CHECK(world.score > 0);
}

TEST_CASE("after 1,000 levels the world is no larger than after one") {
    Mode mode = tame_endless();
    mode.levels[0].chamber.levels_per_creature = 0;
    mode.senses.sight = 1;
    for (LightRules& light : mode.lights) light.noticed_within = 0;
    World world = start_world(mode, 1);
    const std::size_t tiles = world.level().tiles.values().size();
    while (world.level_number < 1000) REQUIRE(count_of(run_errand(world), LevelChanged::Continued) == 1);
    CHECK(world.floors.size() == 1);
    CHECK(world.level().tiles.values().size() == tiles);
    CHECK(world.level().rooms.size() == 1);
    CHECK(world.floor().items.size() <= 10);
    CHECK(world.floor().route.size() == 1);
    CHECK(world.floor().creatures.size() == 2);
    CHECK_FALSE(validate_world(world));
}

}  // namespace shadowlight::rules
