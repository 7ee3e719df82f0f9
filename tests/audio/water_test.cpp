// The cave as it is drawn, by ear: its water and its roof.
#include "audio/recording.hpp"
#include "support/catch.hpp"
#include "support/listener.hpp"
#include "terrain/distance_field.hpp"

namespace shadowlight::audio {
namespace {

// In a hall that has one form throughout.
struct FormListener : Listener {
    explicit FormListener(const terrain::Form& form, const levels::Rows& rows = hall_round_player({}, 4))
        : Listener(rows), landform(1, 1, 0.0F, {form}, {}) {
        soundscape.follow(world.level(), landform);
    }

    // The first, of the floor's tiles.
    Cell tile_with_water(float least, float most) const {
        const terrain::DistanceField shape(world.level(), {0, 0}, world.level().tiles.area().last, landform);
        const auto has_depth = [&](Cell cell) {
            const float depth = shape.water_depth(sound_place(cell));
            return world.level().tile_at(cell) == levels::Tile::Floor && depth >= least && depth <= most;
        };
        return world.level().tiles.area().cells_where(has_depth).at(0);
    }

    void take_step_at(Cell cell) {
        world.player.cell = cell;
        soundscape.follow(Gait{0.5F, 1.0F});
        wait(kFrameSeconds);
        soundscape.follow(Gait{1.5F, 1.0F});
    }

    terrain::Landform landform;
};

constexpr terrain::Form kPooled{.pools = 0.55F};

// How long a footstep's tail takes to lose 60 dB, judged from a stretch of it.
double seconds_of_ringing(const terrain::Form& form, double from, double to) {
    FormListener listener(form);
    listener.take_step_at(listener.world.player.cell);
    const Clip clip = recording_of(listener, static_cast<float>(to) + 0.1F, Bus::Effects);
    const auto level_at = [&](double seconds) {
        Clip part = clip;
        part.samples.resize(static_cast<std::size_t>((seconds + 0.1) * clip.rate) * clip.channels);
        return level_of(part, 0, false, seconds);
    };
    return 60 * (to - from) / (level_at(from) - level_at(to));
}

}  // namespace

TEST_CASE("a footstep is dry, splashes or wades, by the depth of the water under it") {
    const auto [least, most, name] = GENERATE(table<float, float, std::string>(
        {{0.0F, 0.0F, "player/step_dripstone"}, {0.02F, 0.09F, "water/step"}, {0.11F, 1.0F, "water/wade"}}));
    FormListener listener(kPooled);
    const Cell cell = listener.tile_with_water(least, most);
    SECTION("walking freely") { listener.take_step_at(cell); }
    SECTION("walking by tiles") {
        const Direction way = cell.x > 0 ? Direction::East : Direction::West;
        listener.world.player.cell = cell - offset_of(way);
        listener.act(stride(way));
    }
    std::set<std::string> steps = names_heard(listener, 0.5F);
    std::erase_if(
        steps, [](const std::string& heard) { return !heard.starts_with("water/") && !heard.starts_with("player/"); });
    CHECK(steps == std::set{name});
}

TEST_CASE("a creature splashes over its own tread, unless it is on dry ground or flies") {
    const bool is_wet = GENERATE(true, false);
    const bool flies = GENERATE(false, true);
    FormListener listener(kPooled, hall_round_player({{{2, 0}, 'S'}}, 4));
    const rules::Creature& creature = listener.world.floor().creatures.at(0);
    listener.world.mode.creatures.at(creature.kind).flies = flies;
    const Cell cell = is_wet ? listener.tile_with_water(0.11F, 1.0F) : listener.tile_with_water(0.0F, 0.0F);
    for (const float steps : {0.5F, 1.5F}) {
        listener.soundscape.follow(std::vector<scene::CreatureTrack>{{creature.id, sound_place(cell), steps, 1.0F}});
        listener.wait(0.1F);
    }
    CHECK(listener.hears("shadow/move"));
    CHECK(listener.hears("water/wade").has_value() == (is_wet && !flies));
}

TEST_CASE("a fall is heard and captioned on the side where it is drawn, and fades with distance") {
    levels::Rows rows(3, std::string(40, '.'));
    rows[1][0] = '@';
    FormListener listener({}, rows);
    listener.landform = {1, 1, 0.0F, {}, {{{{18, 0}, {20, 2}}, {.falls = 4.0F}}}};
    listener.soundscape.follow(listener.world.level(), listener.landform);
    const auto recorded_from = [&](int x) {
        listener.world.player.cell = {x, 1};
        listener.wait(1.5F);
        return recording_of(listener, 1, [](const PlayingSound& sound) { return sound.name == "water/fall"; });
    };

    const Clip near = recorded_from(14);
    const float caption = listener.reads("falling water").value().direction.value();
    const auto is_pointed_at = [&](Cell cell) {
        const std::optional<terrain::Fall> fall = terrain::fall_at(listener.world.level(), cell, listener.landform);
        return fall && std::abs(terrain::bearing_along(fall->foot - sound_place({14, 1})) - caption) < 1;
    };
    CHECK_FALSE(listener.world.level().tiles.area().cells_where(is_pointed_at).empty());
    CHECK(level_of(near, 1, true) > level_of(near, 0, true) + 3);
    CHECK(level_of(near, 1) > level_of(recorded_from(9), 1) + 6);
    const Clip beyond = recorded_from(24);
    CHECK(level_of(beyond, 0, true) > level_of(beyond, 1, true) + 3);
    recorded_from(38);
    CHECK_FALSE(listener.hears("water/fall"));
}

TEST_CASE("a stream is heard from its water, and a pool is silent") {
    FormListener by_stream({.stream = 1.0F});
    by_stream.world.player.cell = by_stream.tile_with_water(0.05F, 1.0F);
    by_stream.wait(1);
    const float in_it = by_stream.gain_of("water/stream");
    CHECK(in_it > 0.3F);
    CHECK(by_stream.soundscape.captions().empty());
    FormListener by_pool(kPooled);
    CHECK_FALSE(names_heard(by_pool, 1).contains("water/stream"));
}

TEST_CASE("a sleeper is still heard over a stream and a fall") {
    FormListener listener({.stream = 1.0F, .falls = 4.0F}, hall_round_player({{{3, 0}, 'Z'}}, 4));
    listener.wait(1);
    REQUIRE((listener.hears("water/stream") && listener.hears("water/fall")));
    const Clip water =
        recording_of(listener, 4, [](const PlayingSound& sound) { return sound.name.starts_with("water/"); });
    CHECK(level_of(recording_of(listener, 4, Bus::Creatures), 1) > level_of(water, 1) + 3);
}

TEST_CASE("over one floor plan, a crawl is dead and a vault rings") {
    const double crawl = seconds_of_ringing({.stoop = 1.0F}, 0.2, 0.4);  // after that it is silent
    const double usual = seconds_of_ringing({}, 0.5, 1.1);
    const double vault = seconds_of_ringing({.height = 4.2F}, 0.5, 1.7);
    CHECK(crawl < 1.2);
    CHECK(usual > 1.8 * crawl);
    CHECK(vault > 1.6 * usual);
}

}  // namespace shadowlight::audio
