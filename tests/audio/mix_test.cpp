// The whole way from a world to samples, through OpenAL's loopback.
#include "audio/measure.hpp"
#include "audio/recording.hpp"
#include "support/casting.hpp"
#include "support/catch.hpp"
#include "support/listener.hpp"

namespace shadowlight::audio {
namespace {

Clip creatures_on(const levels::Rows& rows, int heading = 0) {
    Listener listener(rows, {.light = rules::Light::Off, .heading = heading});
    return recording_of(listener, 3, Bus::Creatures);
}

double leftward(const Clip& clip) { return level_of(clip, 0, true) - level_of(clip, 1, true); }

}  // namespace

TEST_CASE("a standing creature is heard on its own side, whichever way the player faces") {
    const levels::Rows rows = hall_round_player({{{-3, 0}, GENERATE('S', 'Z', 'T', 'W')}});
    CHECK(leftward(creatures_on(rows)) > 5);
    CHECK(leftward(creatures_on(rows, 180)) < -5);
    CHECK(std::abs(leftward(creatures_on(rows, 270))) < 2);
}

TEST_CASE("each creature of Long Night and Endless is heard on its own side") {
    const char sign = GENERATE('Y', '1', '2', '3', '4', '5', '6', '7');
    Listener listener(drawn_world_of(sign == 'Y' ? "night" : "endless", hall_round_player({{{-3, 0}, sign}})));
    CAPTURE(sign);
    CHECK(leftward(recording_of(listener, 2, Bus::Creatures)) > 5);
}

TEST_CASE("peaks stay under -1 dBFS when a bomb slays every tier at once, on spikes, as a door slams") {
    Listener listener(drawn_world_of("endless", {"123", "4@5", "67*"}, {.sanity = 5}));
    listener.settings.sound.headphones = GENERATE(true, false);
    rules::Events events{rules::LevelChanged{rules::LevelChanged::Continued, 1, 2, levels::Tile::OpenDoor, {2, 2}},
                         rules::TrapChanged{rules::TrapChanged::Rose, {2, 2}},
                         rules::PlayerHurt{{}, levels::Tile::Spikes, {2, 2}, 1},
                         rules::TerrainChanged{rules::TerrainChanged::Blasted}};
    for (const rules::Creature& creature : listener.world.floor().creatures)
        events.insert(events.end(), {rules::PlayerHurt{creature, {}, creature.cell, 1},
                                     rules::CreatureDied{rules::CreatureDied::Slain, creature}});
    listener.soundscape.present(events);
    CHECK(peak_of(recording_of(listener, 2)) < -1);
}

TEST_CASE("peaks stay under -1 dBFS when the boss is enraged at arm's length, among his brothers") {
    const char monk = sign_of_shape("brother");
    const levels::Rows rows{{monk, sign_of_shape("abbot"), monk}, {monk, '@', monk}};
    Listener listener(drawn_world_of("depths", rows, {.sanity = 5}));
    listener.settings.sound.headphones = GENERATE(true, false);
    rules::Events events;
    for (rules::Creature& creature : listener.world.floor().creatures) {
        creature.temper = rules::Temper::Hunting;
        creature.enraged = listener.world.kind_of(creature).boss;
        if (creature.enraged)
            events.insert(events.end(), {rules::CreatureHurt{rules::CreatureHurt::Blow, creature, 100, 99},
                                         rules::CreatureRoused{rules::CreatureRoused::Woke, creature},
                                         rules::CreatureRoused{rules::CreatureRoused::Enraged, creature}});
        events.emplace_back(rules::PlayerHurt{creature, {}, creature.cell, 1});
    }
    listener.wait(3);
    listener.soundscape.present(events);
    CHECK(peak_of(recording_of(listener, 3)) < -1);
}

TEST_CASE("each creature of a plant is heard on its own side") {
    const char sign = GENERATE('W', 'Y', 'A', 'O', 'M');
    Listener listener(
        works_from_ascii(hall_round_player({{{-3, 0}, sign}}), {.light = rules::Light::Off, .heading = 0}));
    CAPTURE(sign);
    CHECK(leftward(recording_of(listener, 2, Bus::Creatures)) > 5);
}

TEST_CASE("a generator two rooms off is heard on its own side, nearly as loud as the air of the plant") {
    const auto recording_only_of = [](std::string_view name) {
        const std::string room(13, '.');
        Listener listener(works_from_ascii({'!' + room + '#' + room + "#@"}, {.heading = 0}));
        Recorder recorder(shipped_sound_files());
        listener.wait(3, [&](SoundFrame frame) {
            std::erase_if(frame.sounds, [&](const PlayingSound& sound) { return sound.name != name; });
            recorder.record(frame);
        });
        return recorder.recording();
    };
    const Clip generator = recording_only_of(sound_named("generator_runs").file);
    CHECK(level_of(generator) > level_of(recording_only_of(sounds_of(levels::Scenery::Plant).air.file)) - 3);
    CHECK(leftward(generator) > 2);
}

TEST_CASE("peaks stay under -1 dBFS when the last generator starts in the thick of a fight") {
    Listener listener(works_from_ascii({"WAO!", "M@&>", "Y[{!"}, {.sanity = 5}));
    listener.settings.sound.headphones = GENERATE(true, false);
    listener.wait(1);
    listener.world.floor().level.tiles[{2, 1}] = levels::Tile::RunningGenerator;
    rules::Events events{rules::FixtureChanged{levels::Tile::Generator, {2, 1}, 0},
                         rules::RoomChanged{rules::RoomChanged::Lit},
                         rules::FixtureChanged{levels::Tile::Shutter, {1, 2}}};
    for (const rules::Creature& creature : listener.world.floor().creatures)
        events.insert(events.end(), {rules::CreatureAttacked{rules::CreatureAttacked::Shot, creature},
                                     rules::PlayerHurt{creature, {}, creature.cell, 1}});
    listener.soundscape.present(events);
    CHECK(peak_of(recording_of(listener, 5)) < -1);
}

TEST_CASE("a shadow behind rock on the left is heard from the opening on the right") {
    CHECK(leftward(creatures_on({"S.......", "#######.", "#######.", "#######.", "####@..."})) < -3);
}

TEST_CASE("speakers get panning in place of HRTF") {
    Listener listener(hall_round_player({{{-3, 0}, 'S'}}));
    listener.settings.sound.headphones = false;
    const Clip speakers = recording_of(listener, 3, Bus::Creatures);
    CHECK(leftward(speakers) > 5);
    CHECK(speakers.samples != creatures_on(hall_round_player({{{-3, 0}, 'S'}})).samples);
}

TEST_CASE("a footstep rings on in a hall, and not in a tunnel") {
    const auto tail_on = [](const levels::Rows& rows) {
        Listener listener(rows);
        listener.act(stride(Direction::East));
        return level_of(recording_of(listener, 2, Bus::Effects), 0, false, 1.2);
    };
    CHECK(tail_on(hall_round_player()) > tail_on({"..@..."}) + 10);
}

TEST_CASE("peaks stay under -1 dBFS with ten shadows near, all screaming at once") {
    const levels::Rows ring{"S.S.", "SSS.", "S@S.", "SSS."};
    const levels::Rows one_side{"..SSS", "@.SSS", "..SSS", "..S.."};
    Listener listener(GENERATE_COPY(ring, one_side), {.sanity = 5});
    listener.settings.sound.headphones = GENERATE(true, false);
    REQUIRE(listener.world.floor().creatures.size() == 10);
    listener.soundscape.replay_tape("bag");

    Recorder recorder(shipped_sound_files());
    for (int turn = 0; turn < 12; ++turn) {
        for (rules::Creature& creature : listener.world.floor().creatures) {
            creature.temper = rules::Temper::Hunting;
            const rules::Events calls{rules::CreatureAttacked{rules::CreatureAttacked::Warned, creature},
                                      rules::PlayerHurt{creature, {}, creature.cell, 1},
                                      rules::CreatureLit{rules::CreatureLit::Burned, creature},
                                      rules::CreatureDied{rules::CreatureDied::Destroyed, creature}};
            listener.soundscape.present({rules::CreatureSighted{creature}, calls[turn % calls.size()]});
        }
        record_into(recorder, listener, 0.4F);
    }
    CHECK(peak_of(recorder.recording()) < -1);
    CHECK(level_of(recorder.recording()) > -32);
}

TEST_CASE("peaks stay under -1 dBFS when the last chase breaks in on every kind at once") {
    Listener listener({"ZWT", "S@Z", "TWS"}, {.sanity = 5});
    listener.settings.sound.headphones = GENERATE(true, false);
    listener.world.chase_begun = true;
    listener.wait(3);

    Recorder recorder(shipped_sound_files());
    for (int turn = 0; turn < 8; ++turn) {
        for (const rules::Creature& creature : listener.world.floor().creatures) {
            const rules::Events calls{
                rules::CreatureRoused{rules::CreatureRoused::GaveChase, creature},
                rules::CreatureAttacked{rules::CreatureAttacked::Warned, creature},
                rules::PlayerHurt{creature, {}, creature.cell, 1},
                rules::TerrainChanged{rules::TerrainChanged::Dug, Area::around(creature.cell, 0), creature}};
            listener.soundscape.present({calls[turn % calls.size()]});
        }
        record_into(recorder, listener, 0.4F);
    }
    CHECK(peak_of(recorder.recording()) < -1);
    CHECK(level_of(recorder.recording()) > -32);
}

TEST_CASE("a sleeper at the end of the beam's reach is brighter than the cave's air and the music") {
    const auto treble_on = [](Bus bus) {
        Listener listener(hall_round_player({{{0, -escape_mode().beam.reach}, 'Z'}}));
        listener.wait(5);
        return level_of(recording_of(listener, 5, bus), 0, true);
    };
    CHECK(treble_on(Bus::Creatures) > std::max(treble_on(Bus::Ambience), treble_on(Bus::Music)) + 3);
}

TEST_CASE("speech is well above the music, even in a chase") {
    const bool is_last_chase = GENERATE(false, true);
    const auto level_on = [&](Bus bus) {
        Listener listener({"@.S"});
        listener.world.chase_begun = is_last_chase;
        listener.world.floor().creatures[0].temper = rules::Temper::Hunting;
        listener.wait(5);
        listener.soundscape.replay_tape("notebook");
        return level_of(recording_of(listener, 6, bus), 0, false, 1);
    };
    CHECK(level_on(Bus::Voice) > level_on(Bus::Music) + 12);
}

TEST_CASE("one game gives one recording") {
    const auto record = [] {
        Listener listener(3);
        return recording_of(listener, 1).samples;
    };
    CHECK(record() == record());
}

TEST_CASE("a WAV file describes its samples") {
    using namespace std::string_literals;
    CHECK(wav_bytes({.channels = 2, .rate = 44100, .samples = {1, -2}}) ==
          "RIFF\x28\0\0\0WAVEfmt \x10\0\0\0\1\0\2\0\x44\xac\0\0\x10\xb1\2\0\4\0\x10\0data\4\0\0\0\1\0\xfe\xff"s);
}

}  // namespace shadowlight::audio
