// What each kind of creature, the rock that is dug and the last chase sound like.
#include "audio/voices.hpp"
#include "content/modes/pace.hpp"
#include "scene/timing.hpp"
#include "support/catch.hpp"
#include "support/listener.hpp"

namespace shadowlight::audio {
namespace {

levels::Rows behind_rock(char sign, std::size_t thickness) { return {"@" + std::string(thickness, '#') + sign}; }

}  // namespace

TEST_CASE("a sleeper is heard from beyond the beam, with no music over it, and pants once it is awake") {
    const int tiles = escape_mode().beam.reach + 2;
    Listener listener(hall_round_player({{{-tiles, 0}, 'Z'}}, tiles));
    listener.wait(3);
    CHECK(listener.reads(caption_of_call("sleeper", sound_named("sleep"))).value().direction.value() == Approx(-90));
    CHECK(!listener.hears("music/unease"));

    listener.world.floor().creatures[0].temper = rules::Temper::Hunting;
    listener.wait(1);
    CHECK(!listener.hears("sleeper/sleep"));
    CHECK(listener.hears("sleeper/presence"));
    CHECK(listener.reads(caption_of_call("sleeper", sound_named("presence"))));
}

TEST_CASE("a creature that is drawn is heard where it is seen, once at each footfall, and softly when it creeps") {
    Listener listener(hall_round_player({{{3, 0}, 'T'}}));
    const rules::Creature& stalker = listener.world.floor().creatures[0];
    const glm::vec2 north = sound_place(listener.world.player.cell + Cell{0, -3});
    const auto footfalls = [&](float pace) {
        std::map<SoundId, float> gains;
        for (int frame = 0; frame < 50; ++frame) {
            listener.soundscape.follow({{stalker.id, north, 0.5F + 0.06F * static_cast<float>(frame), pace}});
            listener.wait(Listener::kFrameSeconds, [&](const SoundFrame& heard) {
                for (const PlayingSound& sound : heard.sounds)
                    if (sound.name == "stalker/move" && sound.age == 0.0F) gains[sound.id] = sound.gain;
            });
        }
        return gains;
    };
    listener.soundscape.follow({{stalker.id, north}});
    listener.soundscape.present({rules::CreatureMoved{rules::CreatureMoved::Stepped, stalker, stalker.cell}});
    const std::map<SoundId, float> striding = footfalls(1.0F);
    REQUIRE(striding.size() == 3);
    CHECK(listener.hears("stalker/presence").value().direction->z == Approx(-1));
    CHECK(footfalls(0.4F).begin()->second < 0.3F * striding.begin()->second);
    CHECK(footfalls(0.1F).empty());
}

TEST_CASE("a creature's breath climbs for as long as it winds up, and falls back after") {
    Listener listener(hall_round_player({{{1, 0}, 'T'}}));
    const auto pitch_after = [&](float seconds) {
        listener.wait(seconds);
        return listener.hears("stalker/presence").value().pitch;
    };
    const float calm = pitch_after(1.0F);
    listener.world.floor().creatures[0].temper = rules::Temper::WindingUp;
    float pitch = calm;
    for (int part = 0; part < 4; ++part) {
        const float before = std::exchange(pitch, pitch_after(content::kWindUpSeconds / 4.0F));
        CHECK(pitch > 1.05F * before);
    }
    listener.world.floor().creatures[0].temper = rules::Temper::Recoiling;
    CHECK(pitch_after(0.5F) == calm);
}

TEST_CASE("far creatures cannot keep a near one out of the captions") {
    Listener listener(
        hall_round_player({{{-9, -9}, 'S'}, {{9, -9}, 'S'}, {{0, -9}, 'S'}, {{-9, 0}, 'S'}, {{2, 0}, 'Z'}}));
    listener.wait(1);
    CHECK(listener.reads(caption_of_call("sleeper", sound_named("sleep"))));
}

TEST_CASE("waking, slowing, digging and the chase are heard and captioned, from where they happen") {
    const levels::Rows rows = hall_round_player({{{3, 0}, 'W'}});
    const rules::Creature worm = world_from_ascii(rows).floor().creatures[0];
    const std::vector<std::tuple<rules::Event, Sound, std::string>> cases{
        {rules::CreatureRoused{rules::CreatureRoused::Stirred, worm}, sound_named("stir"), "burrower/stir"},
        {rules::CreatureRoused{rules::CreatureRoused::Woke, worm}, sound_named("wake"), "burrower/wake"},
        {rules::CreatureLit{rules::CreatureLit::Slowed, worm}, sound_named("flinch"), "burrower/flinch"},
        {rules::CreatureMoved{rules::CreatureMoved::Jumped, worm, {}}, sound_named("appear"), "burrower/appear"},
        {rules::TerrainChanged{rules::TerrainChanged::Chipped, Area::around(worm.cell, 0), worm, 42},
         sound_named("chip"), "rock/chip"},
        {rules::TerrainChanged{rules::TerrainChanged::Dug, Area::around(worm.cell, 0), worm}, sound_named("breach"),
         "rock/breach"},
        {rules::CreatureRoused{rules::CreatureRoused::GaveChase, worm}, sound_named("cave_in"), "rock/cave_in"}};
    for (const auto& [event, sound, file] : cases) {
        CAPTURE(file);
        Listener listener(rows);
        listener.soundscape.present({event});
        listener.wait(0.5F);
        CHECK(listener.hears(file).value().direction->x == Approx(1));
        const std::string_view caption = sound.is_call ? caption_of_call("burrower", sound) : sound.caption;
        CHECK(listener.reads(caption).value().direction.value() == Approx(90));
    }
}

TEST_CASE("only what tunnels is heard through thick rock, dull and fainter with distance") {
    const auto heard = [](char sign, std::size_t thickness, const char* name) {
        Listener listener(behind_rock(sign, thickness));
        listener.world.floor().creatures[0].temper = rules::Temper::Idle;
        listener.wait(1);
        return listener.hears(name);
    };
    CHECK(!heard('T', 10, "stalker/presence"));
    const PlayingSound near = heard('W', 10, "burrower/presence").value();
    CHECK(near.direction->x == Approx(1));
    CHECK(near.treble < 0.2F);
    CHECK(heard('W', 40, "burrower/presence").value().gain < near.gain / 2);
    CHECK(!heard('W', kGroundEarshot, "burrower/presence"));
}

TEST_CASE("sound takes a newly dug way, though the listener has not moved") {
    Listener listener({"T...", "###.", "####", "###.", "@..."});
    listener.wait(1);
    const float walled_off = listener.gain_of("stalker/presence");
    listener.world.floor().level.tiles[{3, 2}] = levels::Tile::Floor;
    listener.soundscape.present({rules::TerrainChanged{rules::TerrainChanged::Dug, Area::around(Cell{3, 2}, 0),
                                                       listener.world.floor().creatures[0]}});
    listener.wait(1);
    CHECK(listener.gain_of("stalker/presence") > 10 * walled_off);
    CHECK(listener.hears("stalker/presence").value().direction->x > 0.8F);
}

TEST_CASE("the last chase has its own music, in place of the rest, however far behind the pursuer is") {
    Listener listener(behind_rock('W', 30));
    listener.wait(4);
    CHECK(!listener.hears("music/flight"));
    listener.world.chase_begun = true;
    listener.wait(4);
    CHECK(listener.gain_of("music/flight") == Approx(1));
    CHECK(!listener.hears("music/dread"));
}

TEST_CASE("the draught is captioned, turns with the way, and grows toward the ladder") {
    Listener listener({"###^", "###.", "###.", "@..."});
    listener.wait(1);
    const float at_first = listener.gain_of("cave/draught");
    CHECK(listener.reads(sound_named("draught").caption).value().direction.value() == Approx(90));
    for (int step = 0; step < 3; ++step) listener.act(stride(Direction::East));
    listener.wait(1);
    CHECK(listener.gain_of("cave/draught") > at_first);
    CHECK(listener.reads(sound_named("draught").caption).value().direction.value() == Approx(-90).margin(1));
}

}  // namespace shadowlight::audio
