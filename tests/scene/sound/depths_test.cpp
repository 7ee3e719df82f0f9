// What Depths sounds like: blows, objects, stairs and the boss.
#include "support/casting.hpp"
#include "support/listener.hpp"

namespace shadowlight {
namespace {

// With the creature to the player's left.
struct Duel : Listener {
    explicit Duel(std::string_view shape, int tiles = 1)
        : Listener(drawn_world_of("depths", hall_round_player({{{-tiles, 0}, sign_of_shape(shape)}}), {.heading = 0})) {
        wait(kFrameSeconds);
    }

    Creature& foe() { return world.floor().creatures.at(0); }

    std::set<std::string> heard_after(const Events& events) {
        soundscape.present(events);
        return names_heard(*this, 0.4F);
    }

    Object object_of(ObjectType type) const {
        const auto found = std::ranges::find(world.mode.objects, type, &ObjectKind::type);
        REQUIRE(found != world.mode.objects.end());
        return {.kind = static_cast<int>(found - world.mode.objects.begin())};
    }
};

}  // namespace

TEST_CASE("a blow that lands and one that misses are told apart, and come from the creature's side") {
    const bool lands = GENERATE(true, false);
    Duel duel("brother");
    const auto heard = duel.heard_after({Attacked{duel.foe(), Means::Blow, 50, lands ? 2 : 0}});
    CHECK(heard.contains("fight/swing"));
    CHECK(heard.contains("fight/hit") == lands);
    CHECK(heard.contains("brother/flinch") == lands);
    CHECK(heard.contains("fight/miss") == !lands);
    const Sound& outcome = lands ? sounds::kBlowLands : sounds::kBlowMisses;
    CHECK(duel.reads(outcome.caption).value().direction.value() == Approx(-90));
}

TEST_CASE("a bolt needs no swing, and a kill is a death and not a flinch") {
    Duel duel("brother", 3);
    duel.foe().health = 0;
    const auto heard = duel.heard_after({BoltCast{duel.world.player.cell, duel.foe().cell},
                                         Attacked{duel.foe(), Means::Bolt, 100, 9}, CreatureKilled{duel.foe()}});
    for (const char* name : {"fight/bolt", "fight/kill", "brother/die"}) CHECK(heard.contains(name));
    for (const char* name : {"fight/swing", "brother/flinch"}) CHECK(!heard.contains(name));
}

TEST_CASE("a creature's miss does not sound like a wound") {
    Duel duel("brother");
    CHECK(!duel.heard_after({CreatureMissed{duel.foe()}}).contains("player/hurt"));
    CHECK(duel.reads(sounds::kDodge.caption).value().direction.value() == Approx(-90));
}

TEST_CASE("each way of handling an object has its sound, even with the pack open over a paused game") {
    const auto [verb, type, name] = GENERATE(table<Verb, ObjectType, std::string>({
        {Verb::Take, ObjectType::Ring, "object/take"},
        {Verb::Take, ObjectType::Gold, "object/coins"},
        {Verb::Wear, ObjectType::Cloak, "object/wear"},
        {Verb::Wear, ObjectType::Weapon, "item/sword"},
        {Verb::TakeOff, ObjectType::Weapon, "object/wear"},
        {Verb::Drop, ObjectType::Ring, "object/drop"},
        {Verb::Destroy, ObjectType::Ring, "object/smash"},
        {Verb::Use, ObjectType::Flask, "item/tonic"},
        {Verb::Use, ObjectType::Food, "object/eat"},
        {Verb::Use, ObjectType::Scroll, "object/read"},
        {Verb::Use, ObjectType::Container, "chest/open"},
    }));
    Duel duel("brother", 9);
    duel.soundscape.set_stage(SoundStage::Paused);
    CHECK(duel.heard_after({ObjectHandled{verb, duel.object_of(type), duel.world.player.cell}}).contains(name));
}

TEST_CASE("a refusal is heard, and so is what a creature takes or smashes, from where it is") {
    Duel duel("brother", 4);
    const Object ring = duel.object_of(ObjectType::Ring);
    const auto heard = duel.heard_after(
        {Refused{Hindrance::PackFull}, CreatureTook{duel.foe(), ring}, CreatureSmashed{duel.foe(), ring}});
    CHECK(heard.contains("object/refuse"));
    for (const Sound& sound : {sounds::kSnatch, sounds::kSmash})
        CHECK(duel.reads(sound.caption).value().direction.value() == Approx(-90));
}

TEST_CASE("a descent goes by stone stairs, and is won with no rain and no birds") {
    Duel duel("abbot");
    CHECK(duel.heard_after({Climbed{1, 2, {}}}).contains("piece/stairs"));
    duel.wait(3);

    duel.world.over = Ending::Won;
    const auto heard = duel.heard_after({CreatureKilled{duel.foe()}, Won{}});
    for (const char* name : {"abbot/die", "music/release"}) CHECK(heard.contains(name));
    for (const char* name : {"piece/climb", "piece/escape", "piece/daylight"}) CHECK(!heard.contains(name));
}

TEST_CASE("the boss is roused with a bell and a word, and has the music to himself, louder in his rage") {
    Duel duel("abbot", 6);
    const Story& story = story_of("depths");
    duel.foe().temper = Temper::Asleep;
    duel.wait(1);
    CHECK(!duel.hears("music/office"));

    duel.foe().temper = Temper::Hunting;
    duel.heard_after({BossRoused{duel.foe()}});
    CHECK(duel.reads(sounds::kToll.caption).value().direction.value() == Approx(-90));
    duel.wait(3);
    CHECK(duel.soundscape.subtitle() == story.boss_roused.subtitles.at(0).text);
    duel.wait(9);
    CHECK(!duel.hears("music/chase"));
    const float roused = duel.gain_of("music/office");
    CHECK(roused > 0.0F);

    duel.foe().enraged = true;
    CHECK(duel.heard_after({BossEnraged{duel.foe()}}).contains("boss/rage"));
    duel.wait(3);
    CHECK(duel.soundscape.subtitle() == story.boss_enraged.subtitles.at(0).text);
    duel.wait(9);
    CHECK(duel.gain_of("music/office") > roused);
}

}  // namespace shadowlight
