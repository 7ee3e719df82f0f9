// What Long Night sounds like: its telephone, its stuck switch, and being caught.
#include "audio/voices.hpp"
#include "scene/timing.hpp"
#include "support/catch.hpp"
#include "support/listener.hpp"

namespace shadowlight::audio {
namespace {

// Two levels: a step east to the ladder, and then the rows given.
rules::World night_leading_to(const levels::Rows& rows) {
    rules::World world = drawn_world_of("night", {"@^"});
    world.floors.push_back(drawn_world_of("night", rows).floors[0]);
    return world;
}

void wait_to_be_caught(Listener& listener) {
    const int restarts = listener.world.restarts;
    listener.world.floor().creatures[0].temper = rules::Temper::Hunting;
    for (int turn = 0; turn < 20 && listener.world.restarts == restarts; ++turn) {
        listener.wait(0.2F);
        listener.act(rules::Wait{});
    }
    REQUIRE(listener.world.restarts == restarts + 1);
}

}  // namespace

TEST_CASE("the telephone speaks on arrival, with subtitles, and not again after a restart") {
    Listener listener(night_leading_to({"@..Y"}));
    const content::Recording& interlude = story_of("night").interludes.at(2);
    listener.act(stride(Direction::East));
    listener.wait(scene::kClimbSeconds / 4);
    CHECK(!listener.hears(interlude.sound));

    std::vector<std::string> shown;
    listener.wait(22, [&](const SoundFrame&) {
        const std::string_view line = listener.soundscape.subtitle();
        if (!line.empty() && (shown.empty() || shown.back() != line)) shown.emplace_back(line);
    });
    REQUIRE(shown.size() == interlude.subtitles.size());
    CHECK(shown.back() == interlude.subtitles.back().text);

    wait_to_be_caught(listener);
    listener.wait(5, [&](const SoundFrame&) { REQUIRE(!listener.hears(interlude.sound)); });
}

TEST_CASE("a catch is heard from the catcher, and then the level is asleep again") {
    Listener listener(drawn_world_of("night", {"Y....@"}));
    wait_to_be_caught(listener);
    listener.wait(0.5F);
    CHECK(listener.hears("piece/caught"));
    CHECK(listener.hears("seeker/strike").value().direction.value().x == Approx(-1));
    CHECK(listener.reads(caption_of_call("seeker", sound_named("strike"))).value().direction.value() == Approx(-90));
    CHECK(!listener.hears("seeker/sleep"));

    listener.wait(2);
    CHECK(listener.hears("seeker/sleep"));
    CHECK(!listener.hears("seeker/presence"));
    CHECK(!listener.hears("music/chase"));
}

TEST_CASE("the switch is heard to stick") {
    Listener listener(drawn_world_of("night", {"@."}));
    listener.act(rules::DimLight{});
    listener.wait(0.1F);
    CHECK(listener.hears("light/stuck"));
    CHECK(listener.reads(sound_named("light_stuck").caption));
}

TEST_CASE("Long Night has its own music, to the end") {
    Listener listener(drawn_world_of("night", {"@^"}));
    listener.wait(1);
    CHECK(listener.hears("music/lullaby"));
    CHECK(!listener.hears("music/dread"));
    listener.act(stride(Direction::East));
    listener.wait(1);
    CHECK(listener.hears("music/dawn"));
}

TEST_CASE("finds are silent, not broken, in a story that has no words for them") {
    Listener listener(drawn_world_of("night", {"@Ckb"}));
    for (int steps = 0; steps < 3; ++steps) listener.act(stride(Direction::East));
    listener.soundscape.replay_tape("notebook");
    listener.wait(1);
    CHECK(listener.hears("item/relic"));
    CHECK(std::ranges::count(listener.soundscape.frame().sounds, Bus::Voice, &PlayingSound::bus) == 0);
}

}  // namespace shadowlight::audio
