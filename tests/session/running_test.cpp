#include "files/schema/hash.hpp"
#include "session/key_script.hpp"
#include "session/replay_cursor.hpp"
#include "session/samples.hpp"

namespace shadowlight::session {

TEST_CASE("a run goes on where it was saved, and replays to the same end") {
    rules::World unbroken = world_from_ascii({"S..@.............."});
    Session session(unbroken);
    for (const ScriptKey& key : parse_keys("ududud udud . ud d ududud")) {
        rules::step(unbroken, key.command);
        session.apply(key.command);
        session = Session(files::parse_save(files::format_save(session.snapshot()), "running.save"));
    }
    CHECK(unbroken.turn == 9);
    CHECK(files::hash_of(session.world()) == files::hash_of(unbroken));

    const std::string replay = files::format_replay(session.replay());
    CHECK_THAT(replay, Catch::Matchers::Contains("run e 90") && Catch::Matchers::Contains("step e 90"));
    CHECK(files::hash_of(verify_replay(files::parse_replay(replay, "running.replay"), "").world) ==
          files::hash_of(unbroken));
}

}  // namespace shadowlight::session
