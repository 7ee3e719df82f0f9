#include "files/save_file.hpp"
#include "files/schema/hash.hpp"
#include "session/replay_cursor.hpp"
#include "session/session.hpp"
#include "support/catch.hpp"
#include "support/night.hpp"

namespace shadowlight::session {

TEST_CASE("a night saved and loaded on every turn restarts as one never stopped, and replays to the same hash") {
    rules::World whole = night_on({"@b......Y^"}, {.heading = 0});
    Session broken(whole);
    for (int turn = 0; turn < 30; ++turn) {
        const rules::Command command =
            whole.player.cell.x == 0 ? rules::Command(stride(Direction::East)) : rules::Wait{};
        rules::step(whole, command);
        broken.apply(command);
        broken = Session(files::parse_save(files::format_save(broken.snapshot()), "night.save"));
        REQUIRE(files::hash_of(broken.world()) == files::hash_of(whole));
    }
    CHECK(broken.world().restarts >= 2);

    const files::Replay replay = files::parse_replay(files::format_replay(broken.replay()), "night.replay");
    CHECK(files::hash_of(verify_replay(replay, "night.replay").world) == files::hash_of(whole));
}

}  // namespace shadowlight::session
