#include "audio/acoustics.hpp"

#include "support/catch.hpp"
#include "support/listener.hpp"

namespace shadowlight::audio {
namespace {

Acoustics acoustics_at(const levels::Level& level, Cell cell) {
    Acoustics acoustics;
    acoustics.set_listener(level, {.position = {sound_place(cell).x, 0.5F, sound_place(cell).y}});
    return acoustics;
}

// How the map's one S sounds from its @.
Arrival arrival_on(const levels::Rows& rows) {
    const levels::Level level = levels::level_from_rows(rows);
    return acoustics_at(level, level.start).arrival_from(sound_place(level.spawns.at(0).cell));
}

Reverb reverb_on(const levels::Rows& rows, levels::Scenery scenery = levels::Scenery::WetRock) {
    levels::Level level = levels::level_from_rows(rows);
    level.scenery = scenery;
    return acoustics_at(level, level.start).reverb({});
}

}  // namespace

TEST_CASE("in the open a sound comes straight from its source, fainter from afar") {
    const Arrival near = arrival_on(hall_round_player({{{2, -2}, 'S'}}));
    const Arrival far = arrival_on(hall_round_player({{{-9, 0}, 'S'}}));
    CHECK(near.bearing == Approx(45));
    CHECK(far.bearing == Approx(-90));
    CHECK(far.gain < near.gain / 2);
}

TEST_CASE("a sound arrives from the opening that it comes through") {
    const Arrival arrival = arrival_on({"S.......",  //
                                        "#######.",  //
                                        "#######.",  //
                                        "####@..."});
    CHECK(arrival.bearing == Approx(90).margin(1));
    CHECK(arrival.gain > 0.05F);
}

TEST_CASE("paths of one length are duller and fainter for each bend") {
    const Arrival straight = arrival_on({"@........S"});
    const Arrival one = arrival_on({"@.....", "#####.", "#####.", "#####.", "#####S"});
    const Arrival two = arrival_on({"@...", "###.", "###.", "###...S"});
    CHECK(one.treble < 0.7F * straight.treble);
    CHECK(two.treble < 0.8F * one.treble);
    CHECK(one.gain < straight.gain);
    CHECK(two.gain < one.gain);
}

TEST_CASE("a creature in the rock is heard through it, muffled") {
    const levels::Level level = levels::level_from_rows({"@..#####"});
    const Arrival arrival = acoustics_at(level, level.start).arrival_from(sound_place({5, 0}));
    CHECK(arrival.bearing == Approx(90));
    CHECK(arrival.treble < 0.2F);
    CHECK(arrival.gain > 0.1F);
    CHECK(arrival.gain < arrival_on({"@....S"}).gain);
}

TEST_CASE("a gate lets sound through, and a wall hardly does") {
    CHECK(arrival_on({"@.+.S"}).gain == Approx(arrival_on({"@...S"}).gain));
    CHECK(arrival_on({"@.#.S"}).gain < 0.2F * arrival_on({"@...S"}).gain);
}

TEST_CASE("nothing is heard from beyond earshot") {
    CHECK(arrival_on({"@" + std::string(kEarshot, '.') + "S"}).gain == 0.0F);
}

TEST_CASE("a hall rings longer than a tunnel, and stone longer than timber") {
    CHECK(reverb_on(hall_round_player()).decay_seconds > 2 * reverb_on({"....@...."}).decay_seconds);
    CHECK(reverb_on(hall_round_player(), levels::Scenery::Dripstone).decay_seconds >
          1.5F * reverb_on(hall_round_player(), levels::Scenery::OldMine).decay_seconds);
}

TEST_CASE("on generated levels, all that the rules count as near by ear can be heard") {
    constexpr int kNear = 14;
    for (std::uint64_t seed = 1; seed <= 10; ++seed) {
        const levels::Level level = rules::generate_level(escape_mode(seed % 2 == 0 ? "normal" : "classic"), seed, 1);
        const Acoustics acoustics = acoustics_at(level, level.start);
        const Area area = Area::around(level.start, kNear);
        const DistanceMap paths(
            area, level.start, kSoundMetric, [&](Cell cell) { return levels::is_open(level.tile_at(cell)); }, kNear);
        area.for_each_cell([&](Cell cell) {
            const Arrival arrival = acoustics.arrival_from(sound_place(cell));
            CAPTURE(seed, cell.x, cell.y);
            REQUIRE(std::isfinite(arrival.bearing));
            REQUIRE(arrival.gain <= 1.0F);
            if (paths.at(cell)) REQUIRE(arrival.gain > 0.05F);
        });
    }
}

}  // namespace shadowlight::audio
