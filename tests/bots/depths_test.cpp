#include <set>

#include "bots/playout.hpp"
#include "rules/combat/stats.hpp"
#include "rules/items/ground.hpp"
#include "rules/stocking.hpp"
#include "support/catch.hpp"
#include "support/worlds.hpp"

namespace shadowlight::bots {
namespace {

rules::Mode shipped_depths(const std::string& difficulty = "normal") {
    return content::read_mode("depths", difficulty);
}

// A floor with nothing on it but what the rows show.
rules::World bare_crypt(const levels::Rows& rows) {
    rules::Mode mode = shipped_depths();
    mode.stocking = {};
    return rules::start_world(mode, 1, levels::level_from_rows(rows));
}

rules::Item item_for_map_name(rules::World& world, std::string_view name) {
    const auto kind = std::ranges::find(world.mode.items, name, &rules::ItemKind::name);
    REQUIRE(kind != world.mode.items.end());
    return rules::make_item(world.mode, static_cast<int>(kind - world.mode.items.begin()), world.random);
}

// All that happens while the fair bot plays so many turns.
rules::Events delve(rules::World& world, int turns) {
    BotController controller(make_bot(BotKind::Fair, world.mode, 0));
    rules::Events all;
    for (int commands = 0; world.turn < turns && !world.over; ++commands) {
        REQUIRE(commands < 10 * turns);
        const rules::Events events = rules::step(world, controller.next_command(world));
        controller.observe(events);
        all.insert(all.end(), events.begin(), events.end());
    }
    return all;
}

PlayoutStats depths_tally(BotKind kind, const std::string& difficulty, int runs) {
    const rules::Mode mode = shipped_depths(difficulty);
    std::vector<GameResult> results;
    for (int seed = 1; seed <= runs; ++seed)
        results.push_back(play_out(rules::start_world(mode, seed), make_bot(kind, mode, seed)));
    return summarise(results);
}

}  // namespace

TEST_CASE("the bestiary of Depths has every mix of traits and every ability, and all of it warns") {
    const rules::Mode mode = shipped_depths();
    std::set<std::array<bool, 4>> mixes;
    std::set<char> symbols;
    for (const rules::CreatureKind& kind : mode.creatures) {
        CAPTURE(kind.name);
        mixes.insert({kind.traits.smart, kind.traits.telepathic, kind.traits.tunnelling, kind.traits.erratic});
        CHECK(symbols.insert(kind.symbol).second);
        CHECK(kind.warns);
        CHECK(kind.levels.least <= mode.level_count);
    }
    CHECK(mixes.size() == 16);
    for (const auto ability :
         {&rules::CreatureKind::passes_rock, &rules::CreatureKind::picks_up, &rules::CreatureKind::destroys,
          &rules::CreatureKind::unique, &rules::CreatureKind::boss})
        CHECK(std::ranges::any_of(mode.creatures, ability));
}

TEST_CASE("every type of object can be found on the first floor of Depths") {
    std::set<rules::ItemType> types;
    for (const rules::ItemKind& kind : shipped_depths().items)
        if (kind.from_level == 1 && !kind.artefact && !kind.is_supply()) types.insert(kind.type);
    CHECK(types.size() == static_cast<std::size_t>(rules::ItemType::Supply));
}

TEST_CASE("in Depths, no number of turns of the crank heals as much as it costs") {
    rules::World world = rules::start_world(shipped_depths(GENERATE("gentle", "normal", "nightmare")), 1);
    world.floor().creatures.clear();
    world.player.sanity = 60;
    world.player.power = 0;
    const int cranks = GENERATE(1, 2, 5);
    for (int round = 0; round < 2; ++round) {
        for (int turn = 0; turn < cranks; ++turn) {
            rules::step(world, rules::Crank{});
            while (world.player.light != rules::Light::High) rules::step(world, rules::BrightenLight{});
        }
        while (world.player.power > 0) rules::step(world, rules::Wait{});
    }
    CHECK(world.player.sanity < 60);
}

TEST_CASE("a bot sees the top of a pile from afar, and all of it only underfoot") {
    rules::World world = bare_crypt({"@.#."});
    const Cell here = world.player.cell;
    const rules::Item knife = item_for_map_name(world, "bread knife");
    const rules::Item wine = item_for_map_name(world, "altar wine");
    world.floor().items = {{here + Cell{1, 0}, knife}, {here + Cell{1, 0}, wine}, {here + Cell{3, 0}, knife}};
    const Observation afar = observation_of(world);
    REQUIRE(afar.piles.size() == 1);
    CHECK(afar.piles[0].kind == wine.kind);
    CHECK(afar.underfoot.empty());

    world.player.cell = here + Cell{1, 0};
    CHECK(observation_of(world).underfoot == std::vector{wine, knife});
}

TEST_CASE("the Depths bot makes room in a full pack for a better weapon, and wears it") {
    rules::World world = bare_crypt({"@...."});
    const rules::Item saw = item_for_map_name(world, "barber's saw");
    world.player.inventory.worn[rules::slot_of(rules::ItemType::Weapon)] = item_for_map_name(world, "bread knife");
    world.player.inventory.carried.assign(rules::kCarrySlots,
                                          *world.player.inventory.worn[rules::slot_of(rules::ItemType::Weapon)]);
    world.floor().items = {{world.player.cell + Cell{3, 0}, saw}};
    delve(world, 8);
    CHECK(world.player.inventory.worn[rules::slot_of(rules::ItemType::Weapon)] == saw);
}

TEST_CASE("of three rings, the Depths bot wears the best two") {
    rules::World world = bare_crypt({"@."});
    std::array<rules::Item, 3> rings;
    rings.fill(item_for_map_name(world, "mourning ring"));
    rings[0].defence = 20;
    rings[1].defence = 5;
    rings[2].defence = 10;
    world.player.inventory.worn[rules::slot_of(rules::ItemType::Ring)] = rings[0];
    world.player.inventory.worn.back() = rings[1];
    world.player.inventory.carried = {rings[2]};
    delve(world, 5);
    CHECK(rules::combat_stats_of(world.player).defence == 30);
}

TEST_CASE("the Depths bot shoots what is coming, and keeps its wand for the boss") {
    const bool is_boss = GENERATE(false, true);
    rules::World world = bare_crypt({is_boss ? "@......A" : "@......M"});
    world.player.heading = heading_of(Direction::East);
    world.player.inventory.worn[rules::slot_of(rules::ItemType::Ranged)] = item_for_map_name(world, "sling");
    world.player.inventory.carried = {item_for_map_name(world, "coffin nails"), item_for_map_name(world, "aspergill")};
    const rules::Events events = delve(world, 1);
    CHECK(count_of<rules::CreatureHurt>(events) == 1);
    CHECK(count_of(events, rules::CreatureHurt::Bolt) == (is_boss ? 1 : 0));
}

TEST_CASE("the Depths bot steps back from a slow creature's warning, and wounds it unhurt") {
    rules::World world = bare_crypt({"...................@.N"});
    const rules::Events events = delve(world, 40);
    CHECK(count_of(events, rules::CreatureAttacked::Warned) > 0);
    CHECK(count_of<rules::PlayerHurt>(events) == 0);
    CHECK(count_of<rules::CreatureHurt>(events) > 0);
}

TEST_CASE("the Depths bot gives up a stair that leads nowhere") {
    rules::World world = bare_crypt({"@.v."});
    CHECK(count_of<rules::CommandRefused>(delve(world, 30)) == 1);
}

TEST_CASE("Depths is won by preparation, and not by haste or chance") {
    const PlayoutStats fair = depths_tally(BotKind::Fair, "gentle", 12);
    const PlayoutStats reckless = depths_tally(BotKind::Reckless, "gentle", 12);
    CHECK(fair.wins >= 8);
    CHECK(reckless.wins == 0);
    CHECK(reckless.median_level > 1);
    CHECK(fair.stuck + reckless.stuck == 0);
    CHECK(depths_tally(BotKind::Random, "gentle", 4).wins == 0);
}

}  // namespace shadowlight::bots
