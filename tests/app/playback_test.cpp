// How a bot's or a replay's commands are timed, and how the body and the gaze move between them.
#include "app/client/playback.hpp"
#include "content/modes/pace.hpp"

#include "bots/playout.hpp"
#include "files/schema/hash.hpp"
#include "input/walkable.hpp"
#include "session/clock.hpp"
#include "session/key_script.hpp"
#include "support/catch.hpp"
#include "support/worlds.hpp"
#include "terrain/space.hpp"

namespace shadowlight::app {
namespace {

Playback::Source keys_source(const std::string& script) {
    return [keys = session::parse_keys(script), next = std::size_t{0}](
               const rules::World& world, const rules::Events& /*latest*/) mutable -> std::optional<rules::Command> {
        if (next == keys.size()) return std::nullopt;
        return keys[next++].command_at(world.player.heading);
    };
}

Playback::Source fair_bot_source(const rules::World& start) {
    const auto bot = std::make_shared<bots::BotController>(bots::make_bot(bots::BotKind::Fair, start.mode, start.seed));
    return [bot](const rules::World& world, const rules::Events& latest) {
        bot->observe(latest);
        return std::optional(bot->next_command(world));
    };
}

std::string times(int count, const std::string& keys) {
    std::string all;
    for (int index = 0; index < count; ++index) all += keys;
    return all;
}

rules::World open_floor(int heading = 90) {
    levels::Rows rows(24, std::string(40, '.'));
    rows[2][2] = '@';
    rules::World world = world_from_ascii(rows);
    world.player.heading = heading;
    return world;
}

rules::World hunted_along(const std::string& row) {
    rules::World world = world_from_ascii({row}, "normal", {.light = rules::Light::Off});
    for (rules::CreatureKind& kind : world.mode.creatures) kind.traits.telepathic = true;
    world.floor().creatures.at(0).temper = rules::Temper::Hunting;
    return world;
}

// A playback, and a record of each of its frames.
struct Screening {
    struct Frame {
        glm::vec2 place{};
        glm::vec2 velocity{};
        float yaw = 0.0F;
        float pitch = 0.0F;
    };

    Screening(rules::World start, Playback::Source source, float frames_a_second = 30.0F)
        : world(std::move(start)), playback(world, settings, std::move(source)), frame(1.0F / frames_a_second) {}

    void pass(float seconds, const std::function<void(const rules::Events&)>& after_each = {}) {
        for (long left = std::lround(seconds / frame); left > 0 && !playback.awaits_arrival(); --left) {
            playback.advance(frame);
            time += frame;
            while (const std::optional<rules::Command> command = playback.take_command()) {
                const rules::Events events = rules::step(world, *command);
                latest_command_time = time;
                if (after_each) after_each(events);
            }
            const std::optional<input::BodyPlace> body = playback.body();
            if (!body) continue;
            const glm::vec2 moved = frames.empty() ? glm::vec2() : body->place - frames.back().place;
            frames.push_back({body->place, moved / frame, playback.yaw(), playback.pitch()});
        }
    }

    rules::World world;
    settings::Settings settings;
    Playback playback;
    float frame;
    float time = 0.0F;
    float latest_command_time = 0.0F;
    std::vector<Frame> frames;
};

}  // namespace

TEST_CASE("a staircase of steps is played back as a straight walk at an even speed, facing along it") {
    const auto [keys, across] = GENERATE(table<std::string, glm::vec2>({{"d", {1.0F, 0.0F}},
                                                                        {"c", {1.0F, 1.0F}},
                                                                        {"dc", {2.0F, 1.0F}},
                                                                        {"ddc", {3.0F, 1.0F}},
                                                                        {"dcc", {3.0F, 2.0F}}}));
    Screening screening(open_floor(), keys_source(times(18 / static_cast<int>(keys.size()), keys)),
                        GENERATE(20.0F, 144.0F));
    screening.pass(2.5F);
    screening.frames.erase(screening.frames.begin(), screening.frames.end() - 1);
    screening.pass(4.5F);

    const float walk = 1.0F / settings::seconds_per_tile(screening.settings.comfort);
    const float line = terrain::bearing_along(across);
    float unevenness = 0.0F;
    float swerve = 0.0F;
    for (const Screening::Frame& frame : screening.frames) {
        unevenness = std::max(unevenness, std::abs(glm::length(frame.velocity) / walk - 1.0F));
        swerve =
            std::max({swerve, std::abs(terrain::bearing_along(frame.velocity) - line), std::abs(frame.yaw - line)});
    }
    CAPTURE(keys, screening.frame);
    CHECK(unevenness < 0.02F);
    CHECK(swerve < 5.0F);  // from middle to middle it would be up to 34
}

TEST_CASE("a run is played back half as fast again as a walk, through the steps that take no turn") {
    Screening screening(open_floor(), keys_source(times(18, "ud")));
    screening.pass(5.0F);
    const float run = settings::kRunningSpeed / settings::seconds_per_tile(screening.settings.comfort);
    for (const Screening::Frame& frame : std::span(screening.frames).subspan(30))
        REQUIRE(glm::length(frame.velocity) == Approx(run).epsilon(0.02));
}

TEST_CASE("the many small looks of a live game neither slow its walk nor shake its gaze") {
    Screening plain(open_floor(), keys_source(times(10, "D")));
    Screening live(open_floor(), keys_source(times(10, times(10, "(2)(-1)") + "D")));
    plain.pass(8.0F);
    live.pass(8.0F);
    CHECK(live.latest_command_time == Approx(plain.latest_command_time).margin(0.1));
    CHECK(live.playback.yaw() == Approx(190.0F));
    for (std::size_t index = 1; index < live.frames.size(); ++index)
        REQUIRE(live.frames[index].yaw >= live.frames[index - 1].yaw - 0.01F);
}

TEST_CASE("a playback stops for a long look round, goes the way that it went, and shows a tilt as pitch") {
    Screening screening(open_floor(), keys_source("D" + times(54, "(-5)") + "{-60}D"));
    screening.pass(6.0F);
    CHECK(screening.playback.yaw() == Approx(-180.0F));
    CHECK(screening.playback.pitch() == Approx(-60.0F));
    CHECK_FALSE(screening.playback.body().value().is_on_foot);
    CHECK(screening.frames.back().place == terrain::middle_of(screening.world.player.cell));
    for (std::size_t index = 1; index < screening.frames.size(); ++index)
        REQUIRE(std::abs(screening.frames[index].yaw - screening.frames[index - 1].yaw) < 200.0F * screening.frame);
}

TEST_CASE("a bot's sweeps of the beam neither stop its walk nor swing its gaze") {
    Screening screening(open_floor(), keys_source(times(5, "(360)d{-55}(90){0}(-135)d")));
    screening.pass(4.5F);
    for (const Screening::Frame& frame : std::span(screening.frames).subspan(30)) {
        REQUIRE(glm::length(frame.velocity) == Approx(glm::length(screening.frames.back().velocity)).epsilon(0.02));
        REQUIRE(frame.velocity.x > 1.0F);
        REQUIRE(frame.yaw == Approx(90.0F));
    }
}

TEST_CASE("in a playback, waits keep the clock's time while something hunts, and a strike has its whole wind-up") {
    const rules::World world = hunted_along("@.....S");
    Screening screening(world, keys_source(times(10, ".")));
    const float period = session::TurnClock(world, screening.settings).period(world).value();

    std::vector<float> moments;
    std::optional<float> warned;
    std::optional<float> struck;
    screening.pass(12.0F, [&](const rules::Events& events) {
        moments.push_back(screening.time);
        if (!warned && count_named(events, "creature.warned") > 0) warned = screening.time;
        if (!struck && count_named(events, "player.hurt") > 0) struck = screening.time;
    });
    CHECK(moments.at(2) - moments.at(1) == Approx(period).margin(screening.frame));
    CHECK(struck.value() - warned.value() >= content::kWindUpSeconds - screening.frame);

    Screening alone(open_floor(), keys_source(times(10, ".")));
    alone.pass(12.0F);
    CHECK(alone.latest_command_time < 5.0F);
}

TEST_CASE("a walk so slow that the clock took turns between its steps is played back with no stops") {
    Screening screening(hunted_along("S.......@.........."), keys_source(times(5, "d.")));
    screening.pass(6.0F);
    for (const Screening::Frame& frame : std::span(screening.frames).subspan(45))
        REQUIRE(frame.velocity.x == Approx(1.0F / 1.5F).epsilon(0.1));
}

TEST_CASE("a watched bot plays its own game, near its tile, clear of the rock, and with no jolt") {
    const auto [mode, seed] = GENERATE(table<const rules::Mode*, std::uint64_t>(
        {{&escape_mode(), 1}, {&escape_mode(), 2}, {&endless_mode(), 1}, {&works_mode(), 1}}));
    rules::World unseen = rules::start_world(*mode, seed, 1);
    Screening screening(unseen, fair_bot_source(unseen));
    const Playback::Source same_bot = fair_bot_source(unseen);
    rules::Events latest;

    // A sprint and a belt take the player several tiles at once, and a chamber's door shuts on the body's heels.
    float behind_until = 0.0F;
    const auto play_unseen = [&](const rules::Events& /*events*/) {
        const int chamber = unseen.level_number;
        latest = rules::step(unseen, same_bot(unseen, latest).value());
        if (count_named(latest, "player.sprinted") + count_named(latest, "player.conveyed") > 0 ||
            unseen.level_number != chamber)
            behind_until = screening.time + 1.2F;
    };

    float astray = 0.0F;
    float depth = 0.0F;
    float acceleration = 0.0F;
    std::size_t unbroken = 0;  // frames since a leap
    while (screening.time < 40.0F && !screening.world.over && !screening.playback.awaits_arrival()) {
        screening.pass(screening.frame, play_unseen);
        unbroken = screening.playback.body() && !screening.playback.awaits_arrival() ? unbroken + 1 : 0;
        if (unbroken < 3) continue;
        const Screening::Frame& now = screening.frames.back();
        const Screening::Frame& before = screening.frames[screening.frames.size() - 2];
        acceleration = std::max(acceleration, glm::distance(now.velocity, before.velocity) / screening.frame);
        if (screening.time < behind_until) continue;
        depth =
            std::max(depth, glm::distance(now.place, input::clear_of_obstacles(screening.world.level(), now.place)));
        const glm::vec2 offset = glm::abs(now.place - terrain::middle_of(screening.world.player.cell));
        astray = std::max({astray, offset.x, offset.y});
    }
    CAPTURE(mode->name, seed);
    CHECK(screening.world.turn > 30);
    CHECK(files::hash_of(screening.world) == files::hash_of(unseen));
    CHECK(astray < 0.95F);
    CHECK(depth < 0.15F);         // half of the room that a body leaves between itself and a wall
    CHECK(acceleration < 25.0F);  // a walk that began in one frame would be 60
}

TEST_CASE("a playback gives nothing after a climb until it has arrived, and then goes on from there") {
    rules::World world = generated_world(1);
    const Cell exit = world.level()
                          .tiles.area()
                          .cells_where([&](Cell cell) { return levels::is_exit(world.level().tile_at(cell)); })
                          .at(0);
    const Direction way = *std::ranges::find_if(kDirections, [&](Direction direction) {
        return levels::is_open(world.level().tile_at(exit - offset_of(direction)));
    });
    world.player.cell = exit - offset_of(way);
    Screening screening(world, [&](const rules::World& ahead, const rules::Events& /*latest*/) {
        return ahead.level_number == 1 ? rules::Command(stride(way)) : rules::Wait{};
    });
    screening.pass(3.0F);
    REQUIRE(screening.playback.awaits_arrival());
    screening.playback.advance(3.0F);
    CHECK_FALSE(screening.playback.take_command());

    screening.playback.arrive();
    const int turn = screening.world.turn;
    screening.pass(2.0F);
    CHECK(screening.world.turn > turn);
    CHECK(screening.frames.back().place == terrain::middle_of(screening.world.player.cell));
    CHECK(screening.playback.yaw() == Approx(screening.world.player.heading));
}

}  // namespace shadowlight::app
