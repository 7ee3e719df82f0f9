#include "files/file_error.hpp"
#include "files/room_file.hpp"
#include "rules/gear.hpp"
#include "rules/hash.hpp"
#include "run/keys.hpp"
#include "run/random_command.hpp"
#include "run/replay_cursor.hpp"
#include "run/samples.hpp"
#include "support/refusal.hpp"
#include "support/scratch_folder.hpp"

namespace shadowlight {

TEST_CASE("a game in the plant that is saved and loaded at random ends as one never stopped, and its replay agrees") {
    World unbroken =
        works_from_ascii({"#..>>>)~~.W..#.A..", "?.@;..)~~..O./.~Y.", "&..(<<<~~.M[.#.~.{"}, {.sanity = 9000});
    for (const char sign : std::string("ffrrxxxxwwsscc")) take_gear(unbroken, sign);
    Run run(unbroken);
    Random random(GENERATE(1, 2));
    while (unbroken.turn < 200 && !unbroken.over) {
        const Direction way = random.pick(kStraightDirections);
        const std::array<Command, 5> deeds{Leap{way, 7}, Sprint{way, 300}, Strike{}, Craft{'f'}, Prefer{'x'}};
        const Command command = random.chance(1, 2) ? random.pick(deeds) : random_command(random);
        step(unbroken, command);
        run.apply(command);
        if (random.chance(1, 60)) run = Run(parse_save(save_text(run.snapshot()), "works.save"));
    }
    CHECK(hash_of(run.world()) == hash_of(unbroken));
    CHECK(hash_of(verify_replay(parse_replay(replay_text(run.replay()), "works.replay"), "").world) ==
          hash_of(unbroken));
}

TEST_CASE("a recorded game of The Works still reaches its end") {
    const World end = verify_replay(parse_replay(sample_text("rules-4-works.replay"), "works.replay"), "").world;
    CHECK(end.over == Ending::Won);
    CHECK(end.score == 42);
}

TEST_CASE("a save holds the rooms that are still to be entered, the player's own too") {
    Mode mode = works_mode();
    {
        const ScratchFolder folder;
        folder.write("mine.room", sample_text("version-1.room"));
        REQUIRE(add_own_rooms(mode, folder.path()).empty());
    }
    const Run run(start_world(mode, 1));
    const World loaded = parse_save(save_text(run.snapshot()), "works.save").world;
    CHECK(hash_of(loaded) == hash_of(run.world()));
    const auto bay = std::ranges::find(loaded.level().bays, "Sample Room", &Bay::title);
    REQUIRE(bay != loaded.level().bays.end());
    CHECK(bay->chasms.size() == 8);
}

TEST_CASE("a save whose rooms make no sense is refused") {
    const Snapshot sound = Run(works_from_ascii({"@./.."})).snapshot();
    const auto check_spoilt = [&](const std::function<void(Bay&)>& spoil, const std::string& words) {
        Snapshot snapshot = sound;
        spoil(snapshot.world.floor().level.bays.at(1));
        check_refusal<FileError>([&] { parse_save(save_text(snapshot), "spoilt.save"); }, words);
    };
    check_spoilt([](Bay& bay) { bay.area.last.x = 99; }, "a room is off the level");
    check_spoilt([](Bay& bay) { bay.chasms = {{0, 0}}; }, "outside its walls");
    check_spoilt([](Bay& bay) { bay.spawns = {{{3, 0}, 'Z'}}; }, "a creature that the mode lacks");
}

TEST_CASE("leaps, sprints, strikes and crafting have keys") {
    const std::vector<WrittenKey> keys = parse_keys("jd gw h mf");
    REQUIRE(keys.size() == 4);
    CHECK(std::get<Leap>(keys[0].command).direction == Direction::East);
    CHECK(std::get<Sprint>(keys[1].command).direction == Direction::North);
    CHECK(std::holds_alternative<Strike>(keys[2].command));
    CHECK(std::get<Craft>(keys[3].command).sign == 'f');
    for (const char* text : {"j", "js", "g.", "m", "m1"}) CHECK_THROWS_AS(parse_keys(text), std::invalid_argument);
}

}  // namespace shadowlight
