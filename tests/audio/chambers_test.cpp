// What Endless sounds like: chests, doors, traps, gear, and one chamber after another.
#include <set>

#include "audio/voices.hpp"
#include "levels/exits.hpp"
#include "support/catch.hpp"
#include "support/listener.hpp"

namespace shadowlight::audio {
namespace {

// Puts the player beside such a tile of this chamber, and gives the way to it.
Direction stand_beside(rules::World& world, levels::Tile tile) {
    for (const Cell target : levels::find_tiles(world.level(), tile)) {
        for (const Direction way : {Direction::North, Direction::East, Direction::South, Direction::West}) {
            const Cell cell = target - (Cell{} + way);
            if (!world.level().rooms.front().contains(cell) || !levels::is_open(world.level().tile_at(cell))) continue;
            world.player.cell = cell;
            return way;
        }
    }
    FAIL("nothing is open beside it");
    return {};
}

void open_the_chest(Listener& listener) {
    listener.world.floor().creatures.clear();
    rules::gain(listener.world, rules::Effect::Key);
    listener.world.player.sanity = listener.world.mode.full_sanity;
    listener.act(stride(stand_beside(listener.world, levels::Tile::Chest)));
}

void go_through_the_door(Listener& listener) {
    const int level = listener.world.level_number;
    listener.world.floor().creatures.clear();
    const rules::Step onward = stride(stand_beside(listener.world, levels::Tile::Door));
    for (int steps = 0; steps < 3; ++steps) listener.act(onward);
    REQUIRE(listener.world.level_number == level + 1);
}

rules::World first_chamber() { return rules::start_world(content::read_mode("endless", "normal"), 3); }

}  // namespace

TEST_CASE("all that happens at a place in a chamber is heard and captioned from there") {
    const rules::World world = drawn_world_of("endless", {"@3"});
    const rules::Creature hound = world.floor().creatures[0];
    const Cell east = hound.cell;
    const rules::Item arrow{world.mode.item_with_sign('a').value()};
    const int shield = world.mode.item_with_sign('d').value();
    const int sword = world.mode.item_with_sign('s').value();
    const std::vector<std::pair<rules::Event, Sound>> cases{
        {rules::FixtureChanged{levels::Tile::Chest, east}, sound_named("chest_opens")},
        {rules::PlayerBlocked{levels::Tile::Chest, east}, sound_named("chest_rattles")},
        {rules::FixtureChanged{levels::Tile::Door, east}, sound_named("door_opens")},
        {rules::PlayerBlocked{levels::Tile::Door, east}, sound_named("door_rattles")},
        {rules::LevelChanged{rules::LevelChanged::Continued, 1, 2, levels::Tile::OpenDoor, east},
         sound_named("door_slams")},
        {rules::TrapChanged{rules::TrapChanged::Armed, east}, sound_named("spikes_click")},
        {rules::TrapChanged{rules::TrapChanged::Rose, east}, sound_named("spikes_rise")},
        {rules::TrapChanged{rules::TrapChanged::Sank, east}, sound_named("spikes_sink")},
        {rules::MissileFired{arrow, {}, east, true}, sound_named("arrow_hits")},
        {rules::MissileFired{arrow, {}, east, false}, sound_named("arrow_misses")},
        {rules::CreatureAttacked{rules::CreatureAttacked::Parried, hound, rules::Item{shield}},
         sound_named("shield_blocks")},
        {rules::CreatureAttacked{rules::CreatureAttacked::Parried, hound, rules::Item{sword}},
         sound_named("sword_kills")},
        {rules::CreatureDied{rules::CreatureDied::Slain, hound},
         {.file = "hound/die", .caption = caption_of_call("hound", sound_named("die"))}}};
    for (const auto& [event, sound] : cases) {
        CAPTURE(sound.file);
        Listener listener(world);
        listener.soundscape.present({event});
        listener.wait(0.8F);
        CHECK(listener.hears(sound.file).value().direction.value().x == Approx(1));
        CHECK(listener.reads(sound.caption).value().direction.value() == Approx(90));
    }
}

TEST_CASE("all that happens to the player in a chamber is heard and captioned") {
    const rules::World world = drawn_world_of("endless", {"@."});
    const rules::Item arrow{world.mode.item_with_sign('a').value()};
    const std::vector<std::pair<rules::Event, Sound>> cases{
        {rules::LevelScored{}, sound_named("tally")},
        {rules::PlayerHurt{{}, levels::Tile::Spikes}, sound_named("spikes_wound")},
        {rules::MissileFired{arrow}, sound_named("bow_shot")},
        {rules::CommandRefused{rules::CommandRefused::NoArrows}, sound_named("no_arrows")},
        {rules::TerrainChanged{rules::TerrainChanged::Blasted}, sound_named("bomb_bursts")},
        {rules::ItemChanged{rules::ItemChanged::Expired, {world.mode.item_with_sign('g').value()}},
         sound_named("time_starts")},
        {rules::FixtureChanged{levels::Tile::Chest}, sound_named("take_amulet")}};
    for (const auto& [event, sound] : cases) {
        CAPTURE(sound.file);
        Listener listener(world);
        listener.soundscape.present({event});
        listener.wait(1.5F);
        CHECK(listener.hears(sound.file));
        CHECK(listener.reads(sound.caption));
    }
}

TEST_CASE("each item sounds like itself, and a new one like the shape or else the effect that it borrows") {
    const rules::Mode mode = first_chamber().mode;
    REQUIRE(std::ranges::count_if(mode.items, &rules::ItemKind::chance) > 8);
    for (const rules::ItemKind& gear : mode.items) {
        if (gear.chance == 0) continue;
        CAPTURE(gear.name);
        Listener listener(drawn_world_of("endless", {std::string{'@', gear.sign}}));
        listener.act(stride(Direction::East));
        listener.wait(0.5F);
        CHECK(listener.hears("item/" + gear.name));
    }
    CHECK(sound_of_item({.name = "cap", .effect = rules::Effect::Haste, .borrowed_shape = "helmet"}).file ==
          "item/helmet");
    CHECK(sound_of_item({.name = "cap", .effect = rules::Effect::Haste}).file == "item/boots");
}

TEST_CASE("choosing a defence sounds of the one chosen") {
    Listener listener(drawn_world_of("endless", {"@."}));
    listener.act(rules::Prefer{'s'});
    listener.wait(0.1F);
    CHECK(listener.hears("defence/choose"));
    CHECK(listener.hears("item/sword"));
}

TEST_CASE("a shut door stops sound, and is itself heard clearly") {
    const auto hound_beyond = [](char door) {
        Listener listener(drawn_world_of("endless", {std::string{'@', door, '.', '3'}}));
        listener.wait(1);
        return listener.gain_of("hound/presence");
    };
    CHECK(hound_beyond('=') < hound_beyond('-') / 5);
    CHECK(hound_beyond('|') < hound_beyond('-') / 5);

    Listener listener(drawn_world_of("endless", {"@="}));
    listener.act(stride(Direction::East));
    listener.wait(0.1F);
    CHECK(listener.hears("door/rattle").value().treble > 0.9F);
}

TEST_CASE("a trap's rhythm can be followed by ear: a click, the rise a turn later, and the fall six after that") {
    Listener listener(drawn_world_of("endless", {"@...*"}));
    std::map<std::string, int> turn_of;
    SoundId newest = 0;
    for (int turn = 0; turn < 30 && turn_of.size() < 3; ++turn) {
        listener.act(rules::Wait{});
        listener.wait(0.1F);
        for (const PlayingSound& sound : listener.soundscape.frame().sounds) {
            if (sound.id <= newest || !sound.name.starts_with("spikes/")) continue;
            newest = sound.id;
            if (!turn_of.empty() || sound.name == "spikes/click") turn_of[sound.name] = turn;
        }
    }
    CHECK(turn_of.at("spikes/rise") == turn_of.at("spikes/click") + 1);
    CHECK(turn_of.at("spikes/sink") == turn_of.at("spikes/rise") + 6);
}

TEST_CASE("the caption of a click is that of the nearer trap, and a crowd cannot hide it") {
    Listener listener(drawn_world_of("endless", {"111", "*@.......*", "111"}));
    listener.wait(1);
    listener.soundscape.present(
        {rules::TrapChanged{rules::TrapChanged::Armed, {0, 1}}, rules::TrapChanged{rules::TrapChanged::Armed, {9, 1}}});
    listener.wait(0.1F);
    CHECK(listener.reads(sound_named("spikes_click").caption).value().direction.value() == Approx(-90));
}

TEST_CASE("frozen creatures fall silent, and the sand is heard until they move again") {
    Listener listener(drawn_world_of("endless", {"@g.........3"}));
    listener.wait(1);
    CHECK(listener.hears("hound/presence"));

    listener.act(stride(Direction::East));
    listener.wait(1);
    CHECK(listener.hears("hourglass/start"));
    for (const std::string& name : names_heard(listener, 17)) CHECK(!name.starts_with("hound/"));
    CHECK(listener.hears("hourglass/sand"));

    for (int turn = 0; turn < 9; ++turn) listener.act(rules::Wait{});
    listener.wait(1);
    CHECK(listener.hears("hourglass/end"));
    CHECK(!listener.hears("hourglass/sand"));
    CHECK(listener.hears("hound/presence"));
}

TEST_CASE("a creature has the voice that it borrows, with stand-ins for the calls that the voice lacks") {
    rules::World world = drawn_world_of("endless", {"@.1"});
    rules::CreatureKind& kind = world.mode.creatures[world.floor().creatures[0].kind];
    const rules::Creature& creature = world.floor().creatures[0];
    kind.borrowed_voice = "widow";
    CHECK(call_of(world, creature, sound_named("warn")).folder == "widow");
    CHECK(call_of(world, creature, sound_named("warn")).sound.caption == caption_of_call("widow", sound_named("warn")));
    CHECK(call_of(world, creature, sound_named("sleep")).sound.file == "presence");
    CHECK(call_of(world, creature, sound_named("burn")).sound.file == "flinch");

    kind.borrowed_voice.clear();
    kind.name = "rat";
    CHECK(call_of(world, creature, sound_named("warn")).folder == "shadow");
}

TEST_CASE("the next chamber is heard being dug, and then entered without a break") {
    Listener listener(first_chamber());
    open_the_chest(listener);
    CHECK(names_heard(listener, 7).contains("door/digging"));
    const SoundId music = listener.hears("music/treadmill").value().id;

    go_through_the_door(listener);
    const std::set<std::string> heard = names_heard(listener, 3);
    for (const char* name : {"door/slam", "door/tally", "endless/interlude_2"}) CHECK(heard.contains(name));
    CHECK(!heard.contains("door/digging"));
    for (const rules::Creature& creature : listener.world.floor().creatures)
        CHECK(heard.contains(listener.world.kind_of(creature).name + "/appear"));
    CHECK(listener.hears("music/treadmill").value().id == music);
}

TEST_CASE("of a great crowd, only the nearest are heard") {
    levels::Rows rows(10, std::string(10, '2'));
    rows[0].replace(0, 2, "@3");
    Listener listener(drawn_world_of("endless", rows));
    listener.wait(1);
    CHECK(listener.hears("hound/presence"));
    const auto crawlers =
        std::ranges::count(listener.soundscape.frame().sounds, "crawler/presence", &PlayingSound::name);
    CHECK((crawlers > 10 && crawlers < 20));
}

TEST_CASE("no sound of a chamber outlives it") {
    Listener listener(first_chamber());
    for (int level = 1; level < 40; ++level) {
        open_the_chest(listener);
        go_through_the_door(listener);
        listener.wait(0.1F);
    }
    listener.world.floor().creatures.clear();
    listener.wait(60);
    CHECK(listener.soundscape.subtitle().empty());
    CHECK(listener.soundscape.frame().sounds.size() < 8);  // the air, the music and a drip or two
}

}  // namespace shadowlight::audio
