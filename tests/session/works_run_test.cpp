#include "files/file_io.hpp"
#include "files/room_file.hpp"
#include "files/schema/hash.hpp"
#include "session/key_script.hpp"
#include "session/random_command.hpp"
#include "session/replay_cursor.hpp"
#include "session/samples.hpp"
#include "support/refusal.hpp"
#include "support/scratch_folder.hpp"

namespace shadowlight::session {

TEST_CASE("a game in the plant that is saved and loaded at random ends as one never stopped, and its replay agrees") {
    rules::World unbroken =
        works_from_ascii({"#..>>>)~~.W..#.A..", "?.@;..)~~..O./.~Y.", "&..(<<<~~.M[.#.~.{"}, {.sanity = 9000});
    hand_over(unbroken, "ffrrxxxxwwsscc");
    Session run(unbroken);
    Random random(GENERATE(1, 2));
    while (unbroken.turn < 200 && !unbroken.over) {
        const Direction way = random.pick(kStraightDirections);
        const std::array<rules::Command, 5> deeds{rules::Leap{way, 7}, rules::Sprint{way, 300}, rules::Strike{},
                                                  rules::Craft{'f'}, rules::Prefer{'x'}};
        const rules::Command command = random.chance(1, 2) ? random.pick(deeds) : random_command(random);
        rules::step(unbroken, command);
        run.apply(command);
        if (random.chance(1, 60)) run = Session(files::parse_save(files::format_save(run.snapshot()), "works.save"));
    }
    CHECK(files::hash_of(run.world()) == files::hash_of(unbroken));
    CHECK(files::hash_of(
              verify_replay(files::parse_replay(files::format_replay(run.replay()), "works.replay"), "").world) ==
          files::hash_of(unbroken));
}

TEST_CASE("a recorded game of The Works still reaches its end") {
    const rules::World end =
        verify_replay(files::parse_replay(sample_text("rules-4-works.replay"), "works.replay"), "").world;
    CHECK(end.over == rules::Ending::Won);
    CHECK(end.score == 42);
}

TEST_CASE("a save holds the rooms that are still to be entered, the player's own too") {
    rules::Mode mode = works_mode();
    {
        const ScratchFolder folder;
        folder.write("mine.room", sample_text("version-1.room"));
        REQUIRE(files::add_user_rooms(mode, folder.path()).empty());
    }
    const Session run(rules::start_world(mode, 1));
    const rules::World loaded = files::parse_save(files::format_save(run.snapshot()), "works.save").world;
    CHECK(files::hash_of(loaded) == files::hash_of(run.world()));
    const auto plant_room = std::ranges::find(loaded.level().plant_rooms, "Sample Room", &levels::PlantRoom::title);
    REQUIRE(plant_room != loaded.level().plant_rooms.end());
    CHECK(plant_room->chasms.size() == 8);
}

TEST_CASE("a save whose rooms make no sense is refused") {
    const files::Snapshot sound = Session(works_from_ascii({"@./.."})).snapshot();
    const auto check_spoilt = [&](const std::function<void(levels::PlantRoom&)>& spoil, const std::string& words) {
        files::Snapshot snapshot = sound;
        spoil(snapshot.world.floor().level.plant_rooms.at(1));
        check_refusal<files::FileError>([&] { files::parse_save(files::format_save(snapshot), "spoilt.save"); }, words);
    };
    check_spoilt([](levels::PlantRoom& plant_room) { plant_room.area.last.x = 99; }, "a room is off the level");
    check_spoilt([](levels::PlantRoom& plant_room) { plant_room.chasms = {{0, 0}}; }, "outside its walls");
    check_spoilt(
        [](levels::PlantRoom& plant_room) {
            plant_room.spawns = {{{3, 0}, 'Z'}};
        },
        "a creature that the mode lacks");
}

TEST_CASE("leaps, sprints, strikes and crafting have keys") {
    const std::vector<ScriptKey> keys = parse_keys("jd gw h mf");
    REQUIRE(keys.size() == 4);
    CHECK(std::get<rules::Leap>(keys[0].command).direction == Direction::East);
    CHECK(std::get<rules::Sprint>(keys[1].command).direction == Direction::North);
    CHECK(std::holds_alternative<rules::Strike>(keys[2].command));
    CHECK(std::get<rules::Craft>(keys[3].command).sign == 'f');
    for (const char* text : {"j", "js", "g.", "m", "m1"}) CHECK_THROWS_AS(parse_keys(text), std::invalid_argument);
}

}  // namespace shadowlight::session
