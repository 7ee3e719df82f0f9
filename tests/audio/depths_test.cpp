// What Depths sounds like: blows, objects, stairs and the boss.
#include "support/casting.hpp"
#include "support/listener.hpp"

namespace shadowlight::audio {
namespace {

// With the creature to the player's left.
struct Duel : Listener {
    explicit Duel(std::string_view shape, int tiles = 1)
        : Listener(drawn_world_of("depths", hall_round_player({{{-tiles, 0}, sign_of_shape(shape)}}), {.heading = 0})) {
        wait(kFrameSeconds);
    }

    rules::Creature& foe() { return world.floor().creatures.at(0); }

    std::set<std::string> heard_after(const rules::Events& events) {
        soundscape.present(events);
        return names_heard(*this, 0.4F);
    }

    rules::Item object_of(rules::ItemType type) const {
        const auto found = std::ranges::find(world.mode.items, type, &rules::ItemKind::type);
        REQUIRE(found != world.mode.items.end());
        return {.kind = static_cast<int>(found - world.mode.items.begin())};
    }
};

}  // namespace

TEST_CASE("a blow that lands and one that misses are told apart, and come from the creature's side") {
    const bool lands = GENERATE(true, false);
    Duel duel("brother");
    const auto heard =
        duel.heard_after({rules::CreatureHurt{rules::CreatureHurt::Blow, duel.foe(), 50, lands ? 2 : 0}});
    CHECK(heard.contains("fight/swing"));
    CHECK(heard.contains("fight/hit") == lands);
    CHECK(heard.contains("brother/flinch") == lands);
    CHECK(heard.contains("fight/miss") == !lands);
    const Sound& outcome = lands ? sound_named("blow_lands") : sound_named("blow_misses");
    CHECK(duel.reads(outcome.caption).value().direction.value() == Approx(-90));
}

TEST_CASE("a bolt needs no swing, and a kill is a death and not a flinch") {
    Duel duel("brother", 3);
    duel.foe().health = 0;
    const auto heard = duel.heard_after(
        {rules::MissileFired{duel.object_of(rules::ItemType::Wand), duel.world.player.cell, duel.foe().cell},
         rules::CreatureHurt{rules::CreatureHurt::Bolt, duel.foe(), 100, 9},
         rules::CreatureDied{rules::CreatureDied::Killed, duel.foe()}});
    for (const char* name : {"fight/bolt", "fight/kill", "brother/die"}) CHECK(heard.contains(name));
    for (const char* name : {"fight/swing", "brother/flinch"}) CHECK(!heard.contains(name));
}

TEST_CASE("a creature's miss does not sound like a wound") {
    Duel duel("brother");
    CHECK(!duel.heard_after({rules::CreatureAttacked{rules::CreatureAttacked::Missed, duel.foe()}})
               .contains("player/hurt"));
    CHECK(duel.reads(sound_named("dodge").caption).value().direction.value() == Approx(-90));
}

TEST_CASE("each way of handling an object has its sound, even with the pack open over a paused game") {
    const auto [how, type, name] = GENERATE(table<rules::ItemHandled::How, rules::ItemType, std::string>({
        {rules::ItemHandled::Taken, rules::ItemType::Ring, "object/take"},
        {rules::ItemHandled::Taken, rules::ItemType::Gold, "object/coins"},
        {rules::ItemHandled::Worn, rules::ItemType::Cloak, "object/wear"},
        {rules::ItemHandled::Worn, rules::ItemType::Weapon, "item/sword"},
        {rules::ItemHandled::Removed, rules::ItemType::Weapon, "object/wear"},
        {rules::ItemHandled::Dropped, rules::ItemType::Ring, "object/drop"},
        {rules::ItemHandled::Destroyed, rules::ItemType::Ring, "object/smash"},
        {rules::ItemHandled::Used, rules::ItemType::Flask, "item/tonic"},
        {rules::ItemHandled::Used, rules::ItemType::Food, "object/eat"},
        {rules::ItemHandled::Used, rules::ItemType::Scroll, "object/read"},
        {rules::ItemHandled::Used, rules::ItemType::Container, "chest/open"},
    }));
    Duel duel("brother", 9);
    duel.soundscape.set_state(SoundState::Paused);
    CHECK(duel.heard_after({rules::ItemHandled{how, duel.object_of(type), duel.world.player.cell}}).contains(name));
}

TEST_CASE("a refusal is heard, and so is what a creature takes or smashes, from where it is") {
    Duel duel("brother", 4);
    const rules::Item ring = duel.object_of(rules::ItemType::Ring);
    const auto heard =
        duel.heard_after({rules::CommandRefused{rules::CommandRefused::PackFull},
                          rules::ItemChanged{rules::ItemChanged::Looted, ring, duel.foe().cell, duel.foe()},
                          rules::ItemChanged{rules::ItemChanged::Smashed, ring, duel.foe().cell, duel.foe()}});
    CHECK(heard.contains("object/refuse"));
    for (const Sound& sound : {sound_named("snatch"), sound_named("smash")})
        CHECK(duel.reads(sound.caption).value().direction.value() == Approx(-90));
}

TEST_CASE("a descent goes by stone stairs, and is won with no rain and no birds") {
    Duel duel("abbot");
    CHECK(duel.heard_after({rules::LevelChanged{rules::LevelChanged::Exited, 1, 2, levels::Tile::Hatch}})
              .contains("piece/stairs"));
    duel.wait(3);

    duel.world.over = rules::Ending::Won;
    const auto heard = duel.heard_after(
        {rules::CreatureDied{rules::CreatureDied::Killed, duel.foe()}, rules::GameEnded{rules::GameEnded::Won}});
    for (const char* name : {"abbot/die", "music/release"}) CHECK(heard.contains(name));
    for (const char* name : {"piece/climb", "piece/escape", "piece/daylight"}) CHECK(!heard.contains(name));
}

TEST_CASE("the boss is roused with a bell and a word, and has the music to himself, louder in his rage") {
    Duel duel("abbot", 6);
    const content::Story& story = story_of("depths");
    duel.foe().temper = rules::Temper::Asleep;
    duel.wait(1);
    CHECK(!duel.hears("music/office"));

    duel.foe().temper = rules::Temper::Hunting;
    duel.heard_after({rules::CreatureRoused{rules::CreatureRoused::Woke, duel.foe()}});
    CHECK(duel.reads(sound_named("toll").caption).value().direction.value() == Approx(-90));
    duel.wait(3);
    CHECK(duel.soundscape.subtitle() == story.lines_named("roused").at(0).subtitles.at(0).text);
    duel.wait(9);
    CHECK(!duel.hears("music/chase"));
    const float roused = duel.gain_of("music/office");
    CHECK(roused > 0.0F);

    duel.foe().enraged = true;
    CHECK(duel.heard_after({rules::CreatureRoused{rules::CreatureRoused::Enraged, duel.foe()}}).contains("boss/rage"));
    duel.wait(3);
    CHECK(duel.soundscape.subtitle() == story.lines_named("enraged").at(0).subtitles.at(0).text);
    duel.wait(9);
    CHECK(duel.gain_of("music/office") > roused);
}

}  // namespace shadowlight::audio
