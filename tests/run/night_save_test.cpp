#include "files/save_file.hpp"
#include "rules/hash.hpp"
#include "run/replay_cursor.hpp"
#include "run/run.hpp"
#include "support/catch.hpp"
#include "support/night.hpp"

namespace shadowlight {

TEST_CASE("a night saved and loaded on every turn restarts as one never stopped, and replays to the same hash") {
    World whole = night_on({"@b......Y^"}, {.heading = 0});
    Run broken(whole);
    for (int turn = 0; turn < 30; ++turn) {
        const Command command = whole.player.cell.x == 0 ? Command(stride(Direction::East)) : Wait{};
        step(whole, command);
        broken.apply(command);
        broken = Run(parse_save(save_text(broken.snapshot()), "night.save"));
        REQUIRE(hash_of(broken.world()) == hash_of(whole));
    }
    CHECK(broken.world().restarts >= 2);

    const Replay replay = parse_replay(replay_text(broken.replay()), "night.replay");
    CHECK(hash_of(verify_replay(replay, "night.replay").world) == hash_of(whole));
}

}  // namespace shadowlight
