#include "files/file_io.hpp"
#include "files/names.hpp"
#include "files/schema/hash.hpp"
#include "session/key_script.hpp"
#include "session/random_command.hpp"
#include "session/replay_cursor.hpp"
#include "session/samples.hpp"
#include "support/depths.hpp"
#include "support/refusal.hpp"

namespace shadowlight::session {

TEST_CASE("dice are read in each of their spellings, and within their limits") {
    CHECK(files::parse_dice("-3+2d6") == DiceRoll{-3, 2, 6});
    CHECK(files::parse_dice("2d6") == DiceRoll{0, 2, 6});
    CHECK(files::parse_dice("4") == DiceRoll{4, 0, 0});
    for (const char* text : {"", "d6", "2d", "1+d6", "1+2", "1+-2d6", "1001d6", "9999999", "two"})
        CHECK_FALSE(files::parse_dice(text));
}

TEST_CASE("a fight that is saved and loaded at random ends as one never stopped, and its replay agrees") {
    rules::Mode mode = depths_mode();
    mode.stocking = {.creatures = {60, 60}, .items = {300, 300}};
    mode.items.front().damage = {0, 5, 1};  // written as plain 5
    mode.level_count = 1;
    mode.levels.resize(1);
    rules::World unbroken = rules::start_world(mode, GENERATE(1, 2), 1, {.sanity = 9000});
    Session run(unbroken);
    Random random(unbroken.seed);
    int deeds = 0;
    while (unbroken.turn < 300 && !unbroken.over) {
        const rules::Handle handling{static_cast<rules::Verb>(random.below(6)), random.below(3)};
        const rules::Command command = random.chance(1, 4) ? handling : random_command(random);
        const rules::Events events = rules::step(unbroken, command);
        deeds += count_of<rules::ItemHandled>(events) + count_of<rules::CreatureHurt>(events);
        run.apply(command);
        if (random.chance(1, 80)) run = Session(files::parse_save(files::format_save(run.snapshot()), "depths.save"));
    }
    CHECK(deeds > 20);
    CHECK(files::hash_of(run.world()) == files::hash_of(unbroken));
    CHECK(files::hash_of(
              verify_replay(files::parse_replay(files::format_replay(run.replay()), "depths.replay"), "").world) ==
          files::hash_of(unbroken));
}

TEST_CASE("what a creature has picked up is saved with it, and counts in the hash") {
    files::Snapshot snapshot = Session(rules::start_world(depths_mode("gentle"), 1)).snapshot();
    const std::uint64_t empty_handed = files::hash_of(snapshot.world);
    const rules::Creature thief = snapshot.world.floor().creatures.back();
    const std::vector<rules::Item> loot{{.kind = 1, .value = 7}, {.kind = 0}};
    snapshot.world.floor().loot[thief.id] = loot;
    CHECK(files::hash_of(snapshot.world) != empty_handed);

    const rules::World loaded = files::parse_save(files::format_save(snapshot), "thief.save").world;
    CHECK(loaded.floor().carried_by(thief) == loot);
    CHECK(files::hash_of(loaded) == files::hash_of(snapshot.world));
}

TEST_CASE("recorded games of Depths and Long Night still reach their ends") {
    const auto end_of = [](const std::string& name) {
        return verify_replay(files::parse_replay(sample_text(name), name), name).world;
    };
    CHECK(end_of("rules-3-depths.replay").over == rules::Ending::Won);
    CHECK(end_of("rules-3-night.replay").restarts == 1);
}

TEST_CASE("a save whose objects make no sense is refused") {
    const files::Snapshot sound = Session(rules::start_world(depths_mode("gentle"), 1)).snapshot();
    const auto check_spoilt = [&](const std::function<void(rules::World&)>& spoil, const std::string& words) {
        files::Snapshot snapshot = sound;
        spoil(snapshot.world);
        check_refusal<files::FileError>([&] { files::parse_save(files::format_save(snapshot), "spoilt.save"); }, words);
    };
    check_spoilt([](rules::World& world) { world.floor().items[0].cell.x = 99; }, "an item is off the level");
    check_spoilt([](rules::World& world) { world.floor().loot[world.floor().creatures[0].id] = {{.kind = 999}}; },
                 "that the mode lacks");
    check_spoilt([](rules::World& world) { world.player.inventory.carried.resize(11); }, "more than 10");
    check_spoilt(
        [](rules::World& world) { world.player.inventory.worn[1] = conjure(world, {.type = rules::ItemType::Food}); },
        "does not fit");
}

TEST_CASE("stairs and objects have keys") {
    const std::vector<ScriptKey> keys = parse_keys("< [remove 11]>");
    REQUIRE(keys.size() == 3);
    CHECK_FALSE(std::get<rules::Climb>(keys[0].command).down);
    CHECK(std::get<rules::Handle>(keys[1].command).verb == rules::Verb::TakeOff);
    CHECK(std::get<rules::Handle>(keys[1].command).slot == 11);
    for (const char* text : {"[", "[wear]", "[wear 1", "[eat 1]"})
        CHECK_THROWS_AS(parse_keys(text), std::invalid_argument);
}

}  // namespace shadowlight::session
