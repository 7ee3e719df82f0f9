// How creatures get from tile to tile, and how they attack, as the scene shows it from frame to frame.
#include "scene/creatures/locomotion.hpp"
#include "content/modes/pace.hpp"

#include "scene/creatures/creature_model.hpp"
#include "scene/timing.hpp"
#include "scene/viewer.hpp"
#include "support/bodies.hpp"
#include "support/catch.hpp"
#include "support/caves.hpp"
#include "terrain/noise.hpp"

namespace shadowlight::scene {
namespace {

// Creatures that hunt for as long as a test lasts, and a player who outlasts them.
rules::World hunted_on(const levels::Rows& rows, const rules::StartOverrides& start = {.light = rules::Light::Off}) {
    rules::World world = world_from_ascii(rows, "normal", start);
    world.player.sanity = 1000;
    for (rules::CreatureKind& kind : world.mode.creatures) kind.traits.telepathic = true;
    for (rules::Creature& creature : world.floor().creatures) creature.temper = rules::Temper::Hunting;
    return world;
}

// A scene, and the places of its first creature in each frame.
struct Chase : Viewer {
    Chase(rules::World start, float frames_a_second) : Viewer(std::move(start)), frame(1.0F / frames_a_second) {}

    glm::vec2 place() const { return scene.creature_tracks().at(0).place; }
    rules::Creature& hunter() { return world.floor().creatures.at(0); }

    void pass(float seconds, const std::function<void()>& each_frame = {}) {
        for (owed += seconds; owed > 0.5F * frame; owed -= frame) {
            scene.advance(frame);
            places.push_back(place());
            if (each_frame) each_frame();
        }
    }

    float frame;
    float owed = 0.0F;
    std::vector<glm::vec2> places;
};

// Of a walk: its speeds as shares of their mean, and its greatest acceleration in mean speeds a second.
struct Evenness {
    Evenness(const std::vector<glm::vec2>& places, float frame) {
        std::vector<glm::vec2> velocities;
        for (std::size_t index = 1; index < places.size(); ++index)
            velocities.push_back((places[index] - places[index - 1]) / frame);
        float mean = 0.0F;
        for (const glm::vec2 velocity : velocities)
            mean += glm::length(velocity) / static_cast<float>(velocities.size());
        for (std::size_t index = 1; index < velocities.size(); ++index) {
            slowest = std::min(slowest, glm::length(velocities[index]) / mean);
            fastest = std::max(fastest, glm::length(velocities[index]) / mean);
            acceleration =
                std::max(acceleration, glm::distance(velocities[index], velocities[index - 1]) / frame / mean);
        }
    }

    float slowest = 1.0F;
    float fastest = 1.0F;
    float acceleration = 0.0F;
};

// Gives a turn after each of the times in turn. Returns how far from its tile's middle the hunter was at the worst,
// on either axis, as a turn fell. The first few are not counted, while the rate is being learnt.
float run_turns(Chase& chase, const std::vector<float>& intervals, int turns, const rules::Command& command) {
    constexpr int kLearning = 4;
    float worst_lag = 0.0F;
    for (int turn = 0; turn < kLearning + turns; ++turn) {
        if (turn == kLearning) chase.places.clear();
        chase.act(command);
        chase.pass(intervals[static_cast<std::size_t>(turn) % intervals.size()]);
        const glm::vec2 lag = glm::abs(chase.place() - terrain::middle_of(chase.hunter().cell));
        if (turn >= kLearning) worst_lag = std::max({worst_lag, lag.x, lag.y});
    }
    return worst_lag;
}

levels::Rows long_hall(char sign) {
    const std::string empty(30, '.');
    return {empty, sign + empty.substr(2) + '@', empty};
}

// Creature views alone, with an eye that a test puts where it likes.
struct Encounter {
    explicit Encounter(rules::World start) : world(std::move(start)) { views.reset(world); }

    rules::Creature& creature(std::size_t index = 0) { return world.floor().creatures.at(index); }
    Figure figure() const { return views.figures().at(0); }
    float range() const { return glm::distance(figure().place, eye); }

    void walk(Direction direction, std::size_t index = 0) {
        creature(index).cell = creature(index).cell + direction;
        views.move(world, creature(index));
    }
    void pass(float seconds, const std::function<void()>& each_frame = {}) {
        for (long left = std::lround(seconds / kViewFrameSeconds); left > 0; --left) {
            views.advance(world, {terrain::at_height(eye, terrain::kEyeHeight)}, cave, kViewFrameSeconds, 0.4F);
            if (each_frame) each_frame();
        }
    }

    rules::World world;
    terrain::DistanceField cave = whole_cave(world.level());
    CreatureViews views;
    glm::vec2 eye = terrain::middle_of(world.player.cell);
};

// From the eye to the nearest of a figure's body.
float gap_to_body(const Figure& figure, glm::vec2 eye) {
    RenderList render_list{.eye = {terrain::at_height(eye, terrain::kEyeHeight)}};
    draw_figure(figure, render_list);
    float gap = kLongAgo;
    for (const glm::vec3 point : skin_of(render_list.creatures.at(0)))
        gap = std::min(gap, glm::distance(point, render_list.eye.position));
    return gap;
}

}  // namespace

TEST_CASE("a hunter's speed is even at any rate of turns and of frames, and it is in its tile as each turn falls") {
    const auto [frames, interval] =
        GENERATE(table<float, float>({{20, 0.25F}, {60, 0.5F}, {144, 0.35F}, {30, 1.0F}, {20, 1.6F}}));
    Chase chase(hunted_on(long_hall('T')), frames);
    const float lag = run_turns(chase, {interval}, 4, rules::Wait{});
    const Evenness walk(chase.places, chase.frame);
    CAPTURE(frames, interval);
    CHECK(walk.slowest > 0.9F);
    CHECK(walk.fastest < 1.1F);
    CHECK(walk.acceleration * interval < 1.0F);
    CHECK(lag < 0.25F);
}

TEST_CASE("a hunter never stops when turns come unevenly, or when it is slow or fast") {
    struct Case {
        int ticks_per_act;
        std::vector<float> intervals;
    };
    const Case tried = GENERATE(Case{100, {0.5F, 0.7F}}, Case{100, {0.35F, 0.67F}}, Case{150, {0.5F}},
                                Case{150, {1.0F}}, Case{200, {0.5F}}, Case{80, {0.5F}}, Case{50, {0.5F}});
    Chase chase(hunted_on(long_hall('T')), 30.0F);
    chase.hunter().ticks_per_act = tried.ticks_per_act;
    const float lag = run_turns(chase, tried.intervals, 6, rules::Wait{});
    const Evenness walk(chase.places, chase.frame);
    CAPTURE(tried.ticks_per_act, tried.intervals);
    CHECK(walk.slowest > 0.55F);
    CHECK(walk.fastest < 1.55F);
    CHECK(walk.acceleration < 7.0F);
    CHECK(lag < 0.5F);
}

TEST_CASE("when turns come at random, a hunter never jumps, and only an early turn finds it outside its tile") {
    const std::uint64_t seed = GENERATE(1U, 2U, 3U);
    terrain::VisualRng random(seed);
    Chase chase(hunted_on(long_hall('T')), 20.0F);
    float before = 1.0F;
    for (int turn = 0; turn < 20; ++turn) {
        const float interval = random.between(0.25F, 1.6F);
        chase.act(rules::Wait{});
        chase.pass(interval);
        const bool is_early = interval < std::max(std::exchange(before, interval), 1.0F);
        CAPTURE(seed, turn, interval);
        CHECK(terrain::gap_to_tile(chase.place(), chase.hunter().cell) <= (is_early ? 0.75F : 0.0F));
    }
    CHECK(Evenness(chase.places, chase.frame).acceleration < 25.0F);  // a hop of a tile would be 400
}

TEST_CASE("a hunter changes pace with a player who stops and walks on") {
    const std::string empty(30, '.');
    Chase chase(hunted_on({empty, "T................@............", empty}), 30.0F);
    run_turns(chase, {1.0F}, 0, rules::Wait{});
    run_turns(chase, {0.4F}, 0, stride(Direction::East));
    chase.pass(0.6F);
    for (int turn = 0; turn < 6; ++turn) {
        const bool walks = turn >= 3;
        chase.places.clear();
        chase.act(walks ? rules::Command(stride(Direction::East)) : rules::Wait{});
        chase.pass(walks ? 0.4F : 1.0F);
        CAPTURE(turn);
        CHECK(terrain::cell_at(chase.place()) == chase.hunter().cell);
        if (turn % 3 > 0) CHECK(Evenness(chase.places, chase.frame).slowest > 0.6F);
    }
}

TEST_CASE("two turns that come at once last twice as long, and do not slow those that follow") {
    rules::World world = hunted_on(long_hall('T'));
    TurnRate rate;
    glm::vec2 eye{};
    const auto walk = [&](int turns) {
        world.turn += turns;
        world.player.cell.x -= 1;
        for (int frame = 0; frame < 10 * turns; ++frame) rate.advance(world, eye += 0.1F, 0.05F);
        return rate.seconds_per_turn();
    };
    for (int step = 0; step < 4; ++step) walk(1);
    for (int sprint = 0; sprint < 3; ++sprint) CHECK(walk(2) == Approx(1.0F).margin(0.02));
    CHECK(walk(1) == Approx(0.5F).margin(0.02));
}

TEST_CASE("a hunter takes the straight line down a staircase of tiles, faces along it, and steps out the distance") {
    levels::Rows rows(12, std::string(20, '.'));
    rows[1][1] = 'T';
    rows[0][19] = '@';
    Encounter meeting(hunted_on(rows));
    const float line = terrain::bearing_along({2.0F, 1.0F});
    float swerve = 0.0F;
    float ground = 0.0F;
    float steps_before = 0.0F;
    for (int turn = 0; turn < 12; ++turn) {
        meeting.world.turn += 1;
        meeting.walk(turn % 2 == 0 ? Direction::East : Direction::SouthEast);
        if (turn == 4) steps_before = meeting.figure().steps;
        glm::vec2 place = meeting.figure().place;
        meeting.pass(0.5F, [&] {
            const glm::vec2 moved = meeting.figure().place - place;
            place += moved;
            if (turn < 4) return;
            ground += glm::length(moved);
            swerve = std::max({swerve, std::abs(terrain::bearing_along(moved) - line),
                               std::abs(std::remainder(meeting.figure().facing - line, 360.0F))});
        });
    }
    CHECK(swerve < 9.0F);  // from middle to middle it would be 27
    CHECK(meeting.figure().keel < -3.0F);
    CHECK((meeting.figure().steps - steps_before) * creature_model("stalker").step_length ==
          Approx(ground).epsilon(0.03));
}

TEST_CASE("a hunter keeps out of the drawn rock, round corners and through cracks") {
    rules::World world =
        hunted_on({"T..####", "##.####", "##...##", "#####.#", "####.##", "#...###", "#.#####", "#....@."});
    Chase chase(std::move(world), 30.0F);
    const terrain::DistanceField cave = whole_cave(chase.world.level());
    const float interval = GENERATE(0.35F, 1.0F);
    float room = 1.0F;
    for (int turn = 0; turn < 20 && chase.hunter().temper == rules::Temper::Hunting; ++turn) {
        chase.act(rules::Wait{});
        chase.pass(interval, [&] {
            room = std::min(room, cave.distance(terrain::at_height(chase.place(), terrain::kEyeHeight)));
        });
    }
    CHECK(chase.hunter().temper == rules::Temper::WindingUp);
    // The narrowest place is the crack, which it cannot help.
    const float crack = cave.distance({5.0F, terrain::kEyeHeight, 4.0F});
    CHECK(room > std::min(0.18F, crack - 0.03F));
}

TEST_CASE("two whose ways cross go round each other") {
    Encounter meeting(hunted_on({".....", ".T...", ".T...", ".....", "....@"}));
    meeting.walk(Direction::SouthEast, 0);
    meeting.walk(Direction::NorthEast, 1);
    float gap = 1.0F;
    meeting.pass(
        2.0F, [&] { gap = std::min(gap, glm::distance(meeting.figure().place, meeting.views.figures().at(1).place)); });
    CHECK(gap > 0.4F);
    CHECK(terrain::cell_at(meeting.figure().place) == meeting.creature().cell);
}

TEST_CASE("a hunter that waits prowls within its tile, and one that the beam holds stands still") {
    Encounter meeting(hunted_on({".....", ".T...", ".....", "....@"}));
    meeting.walk(Direction::East);
    meeting.pass(2.0F);
    const auto ground_covered = [&](float seconds) {
        float ground = 0.0F;
        glm::vec2 place = meeting.figure().place;
        meeting.pass(seconds, [&] {
            ground += glm::distance(std::exchange(place, meeting.figure().place), meeting.figure().place);
            REQUIRE(glm::distance(place, terrain::middle_of(meeting.creature().cell)) < 0.3F);
        });
        return ground;
    };
    CHECK(ground_covered(6.0F) > 0.5F);
    meeting.world.turn += 1;
    meeting.creature().stunned = true;
    meeting.pass(0.6F);
    CHECK(ground_covered(2.0F) < 0.02F);
}

TEST_CASE("a wind-up shows at once and grows until the strike, which is a lunge at the eye wherever that is") {
    const char sign = GENERATE('S', 'T', 'Z', 'W');
    Encounter meeting(hunted_on({"...", std::string{sign, '@', '.'}, "..."}));
    meeting.eye += GENERATE(glm::vec2(-0.55F, 0.0F), glm::vec2(0.55F, 0.55F));
    CAPTURE(sign, meeting.eye.x);
    meeting.pass(0.5F);
    meeting.creature().temper = rules::Temper::WindingUp;
    meeting.pass(0.25F);
    CHECK(meeting.figure().wind_up > 0.4F);
    for (int part = 0; part < 4; ++part) {
        const float before = meeting.figure().wind_up;
        meeting.pass(0.25F * (content::kWindUpSeconds - 0.25F));
        CHECK(meeting.figure().wind_up > before + 0.1F);
        CHECK(meeting.range() >= kNearestToEye);
    }

    meeting.creature().temper = rules::Temper::Recoiling;
    meeting.views.strike(meeting.creature());
    float nearest = kLongAgo;
    meeting.pass(0.25F, [&] { nearest = std::min(nearest, gap_to_body(meeting.figure(), meeting.eye)); });
    CHECK(nearest > 0.1F);
    CHECK(nearest < 0.45F);
    meeting.pass(0.5F);
    CHECK(terrain::gap_to_tile(meeting.figure().place, meeting.creature().cell) == 0.0F);
}

TEST_CASE("one that dives as it strikes is seen to strike first") {
    Encounter meeting(hunted_on({"T@........"}));
    meeting.pass(0.1F);
    meeting.views.strike(meeting.creature());
    meeting.creature().cell = {9, 0};
    meeting.views.move(meeting.world, meeting.creature());
    meeting.pass(0.12F);
    const auto count = [&](const auto& test) { return std::ranges::count_if(meeting.views.figures(), test); };
    CHECK(count([](const Figure& figure) { return figure.strike > 0.9F && figure.decay == 0.0F; }) == 1);
    meeting.pass(2.0F);
    CHECK(meeting.views.figures().size() == 1);
}

}  // namespace shadowlight::scene
