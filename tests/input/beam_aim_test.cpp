#include "input/beam_aim.hpp"

#include <glm/glm.hpp>

#include "input/look_commands.hpp"
#include "rules/light/sight.hpp"
#include "support/catch.hpp"
#include "support/night.hpp"

namespace shadowlight::input {
namespace {

// The player is on (1, 1), and faces north.
rules::World room_with(char sign, Cell offset) {
    levels::Rows rows(9, std::string(9, '.'));
    rows[1][1] = '@';
    rows[1 + offset.y][1 + offset.x] = sign;
    return world_from_ascii(rows, "normal", {.light = rules::Light::High, .heading = 0});
}

// Turns the gaze to the body's, and tells the rules. Returns the sleepers that stirred.
std::vector<Cell> look_from(const BodyPose& body, Gaze& gaze, rules::World& world) {
    gaze.look(std::remainder(body.yaw - gaze.aim(), 360.0F), body.pitch - gaze.aimed_pitch());
    LookCommands looks;
    looks.follow(world, gaze, body.place);
    std::vector<Cell> stirred;
    while (const std::optional<rules::Command> command = looks.take())
        for (const rules::Event& event : rules::step(world, *command))
            if (const auto* roused = std::get_if<rules::CreatureRoused>(&event))
                stirred.push_back(roused->creature.cell);
    return stirred;
}

rules::Exposure exposure_from(const BodyPose& body, rules::World world) {
    Gaze gaze;
    look_from(body, gaze, world);
    return rules::Eyesight(world).exposure_of(world.floor().creatures.at(0).cell);
}

float degrees_off_gaze(const BodyPose& body, Cell cell) {
    const glm::vec2 way = glm::vec2(cell.x, cell.y) + 0.5F - body.place;
    return std::abs(std::remainder(glm::degrees(std::atan2(way.x, -way.y)) - body.yaw, 360.0F));
}

}  // namespace

TEST_CASE("with no creature in reach, the aim is the gaze") {
    const rules::World world = room_with('.', {1, 1});
    CHECK(aim_beam(world, {1, 1}, {.place = {2.1F, 1.0F}, .yaw = -20.4F, .pitch = -41.0F}) == rules::Aim{340, -40});
}

TEST_CASE("a pitch is told as one of a few tilts, and a tremor does not swap them") {
    rules::World world = room_with('.', {1, 1});
    for (const float pitch : {-12.0F, 0.0F, 12.0F}) CHECK(tilt_for(world, pitch) == 0);
    CHECK(tilt_for(world, -33.0F) == -35);
    CHECK(tilt_for(world, 120.0F) == rules::kSteepestTilt);
    rules::step(world, rules::Tilt{-35});
    CHECK(tilt_for(world, -32.0F) == -35);
    CHECK(tilt_for(world, -31.0F) == -30);
}

TEST_CASE("classic is told no tilt, and no heading but the gaze") {
    const rules::World world = world_from_ascii({"...", ".@S", "..."}, "classic");
    CHECK(aim_beam(world, {1, 1}, {.place = {2.0F, 2.2F}, .yaw = 35.0F, .pitch = -70.0F}) == rules::Aim{35, 0});
}

TEST_CASE("a creature is in the core, the spill or the dark as the body sees it, and not as the tile's middle would") {
    const rules::World world = room_with('S', {1, 0});
    constexpr glm::vec2 kPlace{1.8F, 2.2F};  // the shadow is north-east of this, and east of the tile's middle
    CHECK(exposure_from({kPlace, 40.0F}, world) == rules::Exposure::Core);
    CHECK(exposure_from({kPlace, 85.0F}, world) == rules::Exposure::Spill);
    CHECK(exposure_from({kPlace, 100.0F}, world) == rules::Exposure::Dark);
}

TEST_CASE("a creature that a corner hides from the body is not lit") {
    const rules::World world = world_from_ascii({".@..S", "..###", "..###"}, "normal", {.heading = 0});
    CHECK(exposure_from({{1.5F, 0.5F}, 90.0F}, world) != rules::Exposure::Dark);
    CHECK(exposure_from({{1.7F, 1.24F}, 80.0F}, world) == rules::Exposure::Dark);
}

TEST_CASE("a flick across a sleeper wakes it, unless a corner hides it from the body") {
    rules::World world = night_on({".@..Z", "..###", "..###"}, {.heading = 0});
    const bool is_hidden = GENERATE(false, true);
    const glm::vec2 place = is_hidden ? glm::vec2{1.7F, 1.24F} : glm::vec2{1.5F, 0.5F};
    Gaze gaze;
    CHECK(look_from({place, 170.0F}, gaze, world).empty() == is_hidden);
    CHECK(world.player.heading == 170);
    CHECK(world.player.tilt == 0);
}

TEST_CASE("however the body shifts and the gaze wanders, no sleeper wakes that the drawn beam has not touched") {
    constexpr float kMostTurn = 4.0F;  // degrees a frame
    int woken = 0;
    for (std::uint64_t seed = 1; seed <= 150; ++seed) {
        CAPTURE(seed);
        Random random(seed);
        const auto drift = [&](float most) { return most * static_cast<float>(random.below(201) - 100) / 100.0F; };
        levels::Rows rows(9, std::string(9, '.'));
        for (const char sign : std::string_view("###ZZZZ")) rows[random.below(9)][random.below(9)] = sign;
        rows[4][4] = '@';
        rules::World world = night_on(rows, {.heading = 0});

        glm::vec2 shift{};
        BodyPose body;
        Gaze gaze;
        const float turn = drift(kMostTurn - 1.0F);
        for (int frame = 0; frame < 120; ++frame) {
            shift = glm::clamp(shift + glm::vec2{drift(0.12F), drift(0.12F)}, -0.75F, 0.75F);
            body = {.place = 4.5F + shift,
                    .yaw = body.yaw + turn + drift(1.0F),
                    .pitch = glm::clamp(body.pitch + drift(9.0F), -70.0F, 20.0F)};
            for (const Cell sleeper : look_from(body, gaze, world)) {
                CHECK(degrees_off_gaze(body, sleeper) <=
                      0.5F * static_cast<float>(world.mode.beam.angle) + kMostTurn + 2.0F);
                CHECK(is_within(sleeper, world.player.cell, rules::beam_reach_of(world)));
                woken += 1;
            }
        }
    }
    CHECK(woken > 100);
}

}  // namespace shadowlight::input
