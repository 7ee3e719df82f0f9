#include "files/dice_text.hpp"
#include "files/file_error.hpp"
#include "rules/hash.hpp"
#include "run/keys.hpp"
#include "run/random_command.hpp"
#include "run/replay_cursor.hpp"
#include "run/samples.hpp"
#include "support/duels.hpp"
#include "support/refusal.hpp"

namespace shadowlight {

TEST_CASE("dice are read in each of their spellings, and within their limits") {
    CHECK(dice_from("-3+2d6") == DiceRoll{-3, 2, 6});
    CHECK(dice_from("2d6") == DiceRoll{0, 2, 6});
    CHECK(dice_from("4") == DiceRoll{4, 0, 0});
    for (const char* text : {"", "d6", "2d", "1+d6", "1+2", "1+-2d6", "1001d6", "9999999", "two"})
        CHECK_FALSE(dice_from(text));
}

TEST_CASE("a fight that is saved and loaded at random ends as one never stopped, and its replay agrees") {
    Mode mode = depths_mode();
    mode.stocking = {.creatures = {60, 60}, .objects = {300, 300}};
    mode.objects.front().damage = {0, 5, 1};  // written as plain 5
    mode.level_count = 1;
    mode.levels.resize(1);
    World unbroken = start_world(mode, GENERATE(1, 2), 1, {.sanity = 9000});
    Run run(unbroken);
    Random random(unbroken.seed);
    int deeds = 0;
    while (unbroken.turn < 300 && !unbroken.over) {
        const Handle handling{static_cast<Verb>(random.below(6)), random.below(3)};
        const Command command = random.chance(1, 4) ? handling : random_command(random);
        const Events events = step(unbroken, command);
        deeds += count_of<ObjectHandled>(events) + count_of<Attacked>(events);
        run.apply(command);
        if (random.chance(1, 80)) run = Run(parse_save(save_text(run.snapshot()), "depths.save"));
    }
    CHECK(deeds > 20);
    CHECK(hash_of(run.world()) == hash_of(unbroken));
    CHECK(hash_of(verify_replay(parse_replay(replay_text(run.replay()), "depths.replay"), "").world) ==
          hash_of(unbroken));
}

TEST_CASE("what a creature has picked up is saved with it, and counts in the hash") {
    Snapshot snapshot = Run(start_world(depths_mode("gentle"), 1)).snapshot();
    const std::uint64_t empty_handed = hash_of(snapshot.world);
    const Creature thief = snapshot.world.floor().creatures.back();
    const std::vector<Object> loot{{.kind = 1, .value = 7}, {.kind = 0}};
    snapshot.world.floor().plunder[thief.id] = loot;
    CHECK(hash_of(snapshot.world) != empty_handed);

    const World loaded = parse_save(save_text(snapshot), "thief.save").world;
    CHECK(loaded.floor().carried_by(thief) == loot);
    CHECK(hash_of(loaded) == hash_of(snapshot.world));
}

TEST_CASE("recorded games of Depths and Long Night still reach their ends") {
    const auto end_of = [](const std::string& name) {
        return verify_replay(parse_replay(sample_text(name), name), name).world;
    };
    CHECK(end_of("rules-3-depths.replay").over == Ending::Won);
    CHECK(end_of("rules-3-night.replay").restarts == 1);
}

TEST_CASE("a save whose objects make no sense is refused") {
    const Snapshot sound = Run(start_world(depths_mode("gentle"), 1)).snapshot();
    const auto check_spoilt = [&](const std::function<void(World&)>& spoil, const std::string& words) {
        Snapshot snapshot = sound;
        spoil(snapshot.world);
        check_refusal<FileError>([&] { parse_save(save_text(snapshot), "spoilt.save"); }, words);
    };
    check_spoilt([](World& world) { world.floor().objects[0].cell.x = 99; }, "an object is off the level");
    check_spoilt([](World& world) { world.floor().plunder[world.floor().creatures[0].id] = {{.kind = 999}}; },
                 "that the mode lacks");
    check_spoilt([](World& world) { world.player.carried.resize(11); }, "more than 10");
    check_spoilt([](World& world) { world.player.worn[1] = conjure(world, {.type = ObjectType::Food}); },
                 "does not fit");
}

TEST_CASE("stairs and objects have keys") {
    const std::vector<WrittenKey> keys = parse_keys("< [remove 11]>");
    REQUIRE(keys.size() == 3);
    CHECK_FALSE(std::get<Climb>(keys[0].command).down);
    CHECK(std::get<Handle>(keys[1].command).verb == Verb::TakeOff);
    CHECK(std::get<Handle>(keys[1].command).slot == 11);
    for (const char* text : {"[", "[wear]", "[wear 1", "[eat 1]"})
        CHECK_THROWS_AS(parse_keys(text), std::invalid_argument);
}

}  // namespace shadowlight
