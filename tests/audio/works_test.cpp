// What The Works sounds like: its machinery, its creatures, and the player's leaps and blows.
#include "support/catch.hpp"
#include "support/listener.hpp"

namespace shadowlight::audio {
namespace {

// Facing east, in the dark.
struct Shift : Listener {
    explicit Shift(const levels::Rows& rows) : Listener(works_from_ascii(rows, {.light = rules::Light::Off})) {
        wait(kFrameSeconds);
    }

    std::set<std::string> heard_after(const rules::Command& command, float seconds = 1.0F) {
        act(command);
        return names_heard(*this, seconds);
    }

    // When each playing of the sound begins.
    std::vector<float> onsets_of(std::string_view name, float seconds) {
        std::vector<float> onsets;
        std::set<SoundId> begun;
        float clock = 0.0F;
        wait(seconds, [&](const SoundFrame& frame) {
            clock += kFrameSeconds;
            for (const PlayingSound& sound : frame.sounds)
                if (sound.name == name && begun.insert(sound.id).second) onsets.push_back(clock);
        });
        return onsets;
    }

    long count_heard(std::string_view name) const {
        return std::ranges::count(soundscape.frame().sounds, name, &PlayingSound::name);
    }
};

constexpr rules::Step kEastward = stride(Direction::East);

}  // namespace

TEST_CASE("a plant that is found running is heard at once, and a dead one is not") {
    const bool is_running = GENERATE(true, false);
    Shift shift({is_running ? "@.>>.!.{" : "@.>>.&.{"});
    const auto heard = names_heard(shift, 0.2F);
    for (const char* name : {"generator/run", "belt/run", "lamps/hum", "lift/wait"})
        CHECK(heard.contains(name) == is_running);
    CHECK(heard.contains("cave/air_plant"));
    CHECK(heard.contains("music/shift"));
}

TEST_CASE("a generator comes up to speed, and the loudspeakers say so") {
    Shift shift({"@&.&"});
    hand_over(shift.world, "f");
    const auto heard = shift.heard_after(kEastward, 2.5F);
    for (const char* name : {"generator/start", "lamps/strike", "works/started_1"}) CHECK(heard.contains(name));
    CHECK(!heard.contains("lift/wake"));
    const PlayingSound catching = shift.hears("generator/run").value();
    shift.wait(3);
    CHECK(shift.hears("generator/run").value().pitch > 1.2F * catching.pitch);
    CHECK(shift.soundscape.subtitle() == story_of("works").lines_named("started").at(0).subtitles.at(0).text);
}

TEST_CASE("the generator that the lift was waiting for wakes it") {
    Shift shift({"{#@&"});
    hand_over(shift.world, "f");
    const auto heard = shift.heard_after(kEastward, 3);
    for (const char* name : {"lift/wake", "lift/wait", "works/ready_1"}) CHECK(heard.contains(name));
    CHECK(std::abs(shift.reads(sound_named("lift_wakes").caption).value().direction.value()) == Approx(180));
}

TEST_CASE("each generator is heard through walls, and the caption points to the nearest") {
    Shift shift({"!" + std::string(30, '#') + "@#####!"});
    shift.wait(1);
    CHECK(shift.count_heard("generator/run") == 2);
    CHECK(shift.reads(sound_named("generator_runs").caption).value().direction.value() == Approx(0));
}

TEST_CASE("pulling a fuse stops the lamps and the belts") {
    Shift shift({">>.@}"});
    const auto heard = shift.heard_after(kEastward, 1.5F);
    for (const char* name : {"switch/out", "lamps/die"}) CHECK(heard.contains(name));
    for (const char* name : {"lamps/hum", "belt/run"}) CHECK(!shift.hears(name));
}

TEST_CASE("a shut bulkhead muffles the room beyond, and nothing is summoned as it opens") {
    Shift shift({"@/..>}"});
    shift.world.floor().level.plant_rooms.back().spawns.push_back({{3, 0}, 'W'});
    shift.world.floor().level.plant_rooms.back().entered = false;
    shift.wait(1);
    const PlayingSound shut = shift.hears("belt/run").value();
    const auto heard = shift.heard_after(kEastward);
    CHECK(shift.gain_of("belt/run") > 4 * shut.gain);
    CHECK(shift.hears("belt/run").value().treble > 4 * shut.treble);
    for (const char* name : {"door/bulkhead", "walker/presence"}) CHECK(heard.contains(name));
    CHECK(!heard.contains("walker/idle"));
}

TEST_CASE("a creature in a room left behind is silent, and brings no music") {
    Shift shift({"@..\\.W"});
    shift.world.floor().creatures.at(0).temper = rules::Temper::Hunting;
    const auto heard = names_heard(shift, 3);
    for (const char* name : {"walker/presence", "music/chase", "music/unease"}) CHECK(!heard.contains(name));
}

TEST_CASE("the foreman ticks only in the dark") {
    Shift shift({"@.....M"});
    shift.wait(1);
    CHECK(shift.reads("a stopwatch ticks"));
    shift.world.player.light = rules::Light::Low;
    shift.wait(1);
    CHECK(!shift.hears("foreman/presence"));
    shift.world.player.heading = 270;
    shift.wait(1);
    CHECK(shift.hears("foreman/presence"));
}

TEST_CASE("a chasm breathes from where it is, and only near by") {
    Shift near({"~.", "..", "@."});
    near.wait(1);
    CHECK(near.reads(sound_named("chasm_breathes").caption).value().direction.value() == Approx(-90));
    Shift far({"@........~"});
    CHECK(!names_heard(far, 1).contains("cave/chasm"));
}

TEST_CASE("the wider the chasm, the later the landing") {
    float before = 0.3F;
    for (const char* row : {"@~.", "@~~.", "@~~~."}) {
        Shift shift({row});
        shift.act(rules::Leap{Direction::East, 90});
        const std::vector<float> landings = shift.onsets_of("move/land", 1.6F);
        REQUIRE(landings.size() == 1);
        CHECK(landings[0] > before + 0.1F);
        before = landings[0];
    }
}

TEST_CASE("a sprint is three footfalls, one after another, and a belt rings under a boot") {
    Shift shift({"@...>"});
    shift.act(rules::Sprint{Direction::East, 90});
    const std::vector<float> steps = shift.onsets_of("player/step_concrete", 1);
    REQUIRE(steps.size() == 3);
    CHECK((steps[0] < steps[1] && steps[1] < steps[2]));
    CHECK(shift.heard_after(kEastward).contains("player/step_plate"));
}

TEST_CASE("a blow is one swing of the spanner, and what it knocks into a chasm falls instead of dropping") {
    Shift shift({"@W~"});
    shift.world.floor().creatures.at(0).temper = rules::Temper::Idle;  // so that the blow cannot miss
    const auto heard = shift.heard_after(rules::Strike{});
    CHECK(shift.count_heard("spanner/swing") == 1);
    for (const char* name : {"spanner/hit", "fight/fall", "salvage/drop"}) CHECK(heard.contains(name));
    for (const char* name : {"fight/swing", "walker/die"}) CHECK(!heard.contains(name));
}

TEST_CASE("a flare hisses for as long as it burns") {
    Shift shift({"@......"});
    hand_over(shift.world, "x");
    CHECK(shift.heard_after(rules::Shoot{}).contains("flare/light"));
    CHECK(shift.hears("flare/burn"));
    shift.world.floor().flares.at(0).turns_left = 1;
    CHECK(shift.heard_after(rules::Wait{}).contains("flare/die"));
    CHECK(!shift.hears("flare/burn"));
}

TEST_CASE("each kind of salvage is picked up with a sound of its own") {
    Shift shift({"@swcfarx"});
    for (const char* name : {"scrap", "wire", "cell", "fuse", "battery", "rivets", "flare"})
        CHECK(shift.heard_after(kEastward).contains(std::string("item/") + name));
}

TEST_CASE("the player runs out of things to say about fuses") {
    Shift shift({"@fff"});
    for (const bool speaks : {true, true, false}) {
        shift.act(kEastward);
        shift.wait(1);
        CHECK(shift.soundscape.subtitle().empty() != speaks);
        shift.wait(5);
    }
}

TEST_CASE("a game that is loaded goes on to the next remark on fuses") {
    Shift before({"@ff"});
    before.heard_after(kEastward);
    CHECK(before.soundscape.subtitle() == "Two turns of wire. My hands knew how.");

    Listener loaded(before.world);
    loaded.act(kEastward);
    loaded.wait(1);
    CHECK(loaded.soundscape.subtitle() == "I have made these before. Thousands of them.");
}

TEST_CASE("what stops a step in a plant says why") {
    const auto [row, sound] = GENERATE(table<std::string, Sound>({{"@~", sound_named("teeter")},
                                                                  {"@?", sound_named("no_fuse")},
                                                                  {"@[", sound_named("shutter_holds")},
                                                                  {"@;", sound_named("seam_breaks")},
                                                                  {"@{&", sound_named("lift_stalls")}}));
    Shift shift({row});
    shift.heard_after(kEastward);
    CHECK(shift.reads(sound.caption));
}

TEST_CASE("a rivet that misses whines past, and one that hits wounds") {
    const bool hits = GENERATE(true, false);
    Shift shift({"@....A"});
    const rules::Creature archer = shift.world.floor().creatures.at(0);
    const rules::Event outcome = hits ? rules::Event(rules::PlayerHurt{archer, {}, archer.cell, 1})
                                      : rules::Event(rules::CreatureAttacked{rules::CreatureAttacked::Missed, archer});
    shift.soundscape.present({rules::CreatureAttacked{rules::CreatureAttacked::Shot, archer}, outcome});
    shift.wait(0.3F);
    CHECK(shift.reads(sound_named("rivet_shot").caption));
    CHECK(shift.reads(sound_named("rivet_wounds").caption).has_value() == hits);
    CHECK(shift.reads(sound_named("ricochet").caption).has_value() != hits);
}

TEST_CASE("the way out is by the lift, not a ladder") {
    Shift shift({"@{!"});
    const auto heard = shift.heard_after(kEastward);
    for (const char* name : {"piece/lift", "music/hooter"}) CHECK(heard.contains(name));
    CHECK(!heard.contains("piece/escape"));
}

}  // namespace shadowlight::audio
