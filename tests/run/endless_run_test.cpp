#include "files/file_error.hpp"
#include "files/state_line.hpp"
#include "rules/gear.hpp"
#include "rules/hash.hpp"
#include "run/keys.hpp"
#include "run/random_command.hpp"
#include "run/replay_cursor.hpp"
#include "run/samples.hpp"
#include "support/errands.hpp"
#include "support/refusal.hpp"

namespace shadowlight {

TEST_CASE("an endless game that is saved and loaded at random ends as one never stopped, and its replay agrees") {
    World unbroken = start_world(endless_mode(), GENERATE(1, 2), 12, {.sanity = 9000});
    for (const char sign : std::string("adsog")) take_gear(unbroken, sign);
    Run run(unbroken);
    Random random(unbroken.seed);
    while (unbroken.level_number < 15 && !unbroken.over) {
        const Command command = random.chance(1, 3) ? random_command(random) : next_on_errand(unbroken);
        step(unbroken, command);
        run.apply(command);
        if (random.chance(1, 40)) run = Run(parse_save(save_text(run.snapshot()), "endless.save"));
    }
    CHECK(unbroken.level_number == 15);
    CHECK(hash_of(run.world()) == hash_of(unbroken));
    CHECK(hash_of(verify_replay(parse_replay(replay_text(run.replay()), "endless.replay"), "").world) ==
          hash_of(unbroken));
}

TEST_CASE("a recorded endless game still makes the same chambers") {
    const World world = verify_replay(parse_replay(sample_text("rules-2-endless.replay"), "sample"), "sample").world;
    CHECK(world.level_number > 12);
    CHECK(world.over == Ending::Dead);
}

TEST_CASE("a save whose chambers could not be made is refused") {
    const Snapshot sound = Run(start_world(endless_mode(), 1, 12)).snapshot();
    const auto check_spoilt = [&](const std::function<void(World&)>& spoil, const std::string& words) {
        Snapshot snapshot = sound;
        spoil(snapshot.world);
        check_refusal<FileError>([&] { parse_save(save_text(snapshot), "spoilt.save"); }, words);
    };
    check_spoilt([](World& world) { world.mode.levels[0].chamber.size.most = 30; }, "not the grid");
    check_spoilt([](World& world) { world.mode.levels[0].chamber.size.least = 2; }, "from 9 to 40");
    check_spoilt([](World& world) { world.mode.levels[0].chamber.creatures[0].sign = 'Q'; }, "what the mode lacks");
    check_spoilt([](World& world) { world.mode.levels[0].generator = Generator::Drawn; }, "one plan, of chambers");
    check_spoilt([](World& world) { world.player.pack[0].gear = 99; }, "gear that the mode lacks");
    check_spoilt([](World& world) { world.floor().level.rooms.clear(); }, "not the grid");
}

TEST_CASE("shooting and choosing a defence have keys, and show in the state line") {
    World world = start_world(endless_mode(), 1, level_from_rows({"@ag..2"}));
    std::string line;
    for (const WrittenKey& key : parse_keys("dd po f")) line = state_line(world, step(world, key.command_at(90)));
    CHECK(line.find(R"("pack":[{"item":"bomb","count":0},{"item":"arrows","count":2})") != std::string::npos);
    CHECK(line.find(R"("boons":[{"item":"hourglass","turns":7}])") != std::string::npos);
    CHECK(line.find(R"("events":["arrow_shot","creature_slain"])") != std::string::npos);
    CHECK_THROWS_AS(parse_keys("dp"), std::invalid_argument);
}

}  // namespace shadowlight
