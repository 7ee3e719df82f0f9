#include "files/file_io.hpp"
#include "files/json_reports.hpp"
#include "files/schema/hash.hpp"
#include "session/key_script.hpp"
#include "session/random_command.hpp"
#include "session/replay_cursor.hpp"
#include "session/samples.hpp"
#include "support/endless.hpp"
#include "support/refusal.hpp"

namespace shadowlight::session {

TEST_CASE("an endless game that is saved and loaded at random ends as one never stopped, and its replay agrees") {
    rules::World unbroken = rules::start_world(endless_mode(), GENERATE(1, 2), 12, {.sanity = 9000});
    hand_over(unbroken, "adsog");
    Session run(unbroken);
    Random random(unbroken.seed);
    while (unbroken.level_number < 15 && !unbroken.over) {
        const rules::Command command = random.chance(1, 3) ? random_command(random) : next_on_errand(unbroken);
        rules::step(unbroken, command);
        run.apply(command);
        if (random.chance(1, 40)) run = Session(files::parse_save(files::format_save(run.snapshot()), "endless.save"));
    }
    CHECK(unbroken.level_number == 15);
    CHECK(files::hash_of(run.world()) == files::hash_of(unbroken));
    CHECK(files::hash_of(
              verify_replay(files::parse_replay(files::format_replay(run.replay()), "endless.replay"), "").world) ==
          files::hash_of(unbroken));
}

TEST_CASE("a recorded endless game still makes the same chambers") {
    const rules::World world =
        verify_replay(files::parse_replay(sample_text("rules-2-endless.replay"), "sample"), "sample").world;
    CHECK(world.level_number > 12);
    CHECK(world.over == rules::Ending::Dead);
}

TEST_CASE("a save whose chambers could not be made is refused") {
    const files::Snapshot sound = Session(rules::start_world(endless_mode(), 1, 12)).snapshot();
    const auto check_spoilt = [&](const std::function<void(rules::World&)>& spoil, const std::string& words) {
        files::Snapshot snapshot = sound;
        spoil(snapshot.world);
        check_refusal<files::FileError>([&] { files::parse_save(files::format_save(snapshot), "spoilt.save"); }, words);
    };
    check_spoilt([](rules::World& world) { world.mode.levels[0].chamber.size.most = 30; }, "not the grid");
    check_spoilt([](rules::World& world) { world.mode.levels[0].chamber.size.least = 2; }, "from 9 to 40");
    check_spoilt([](rules::World& world) { world.mode.levels[0].chamber.creatures[0].sign = 'Q'; },
                 "what the mode lacks");
    check_spoilt([](rules::World& world) { world.mode.levels[0].generator = levels::Generator::Drawn; },
                 "one plan, of chambers");
    check_spoilt([](rules::World& world) { world.player.inventory.stacks[0].kind = 99; },
                 "of a kind that the mode lacks");
    check_spoilt([](rules::World& world) { world.floor().level.rooms.clear(); }, "not the grid");
}

TEST_CASE("shooting and choosing a defence have keys, and show in the state line") {
    rules::World world = rules::start_world(endless_mode(), 1, levels::level_from_rows({"@ag..2"}));
    std::string line;
    for (const ScriptKey& key : parse_keys("dd po f"))
        line = files::state_line(world, rules::step(world, key.command_at(90)));
    CHECK(line.find(R"("pack":[{"item":"bomb","count":0},{"item":"arrows","count":2})") != std::string::npos);
    CHECK(line.find(R"("boons":[{"item":"hourglass","turns":7}])") != std::string::npos);
    CHECK(line.find(R"("events":["missile.fired","creature.slain"])") != std::string::npos);
    CHECK_THROWS_AS(parse_keys("dp"), std::invalid_argument);
}

}  // namespace shadowlight::session
