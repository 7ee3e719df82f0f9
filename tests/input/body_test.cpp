#include "input/body.hpp"

#include "input/test_controls.hpp"
#include "input/walkable.hpp"
#include "support/catch.hpp"

namespace shadowlight::input {
namespace {

using settings::Control;

constexpr float kWalkingSpeed = 2.0F;  // tiles a second, by default

// In tiles a second, over each frame.
std::vector<float> speeds_over(FreeControls& desk, float seconds) {
    std::vector<float> speeds;
    for (long frames = std::lround(seconds / desk.frame_seconds); frames > 0; --frames) {
        const glm::vec2 before = desk.place();
        desk.frame();
        speeds.push_back(glm::distance(before, desk.place()) / desk.frame_seconds);
    }
    return speeds;
}

float steady_speed(FreeControls& desk) {
    desk.pass(1.0F);
    return speeds_over(desk, 0.1F).back();
}

// Open floor to the south-west of a wall that runs diagonally.
levels::Rows diagonal_wall() {
    levels::Rows rows;
    for (std::size_t y = 0; y < 20; ++y) rows.push_back(std::string(y + 1, '.') + std::string(20 - y, '#'));
    rows[2][1] = '@';
    return rows;
}

}  // namespace

TEST_CASE("the body goes exactly where the player looks, at the grid's price in turns") {
    for (int heading = 0; heading < 360; heading += 7) {
        CAPTURE(heading);
        FreeControls desk(open_hall(), heading);
        desk.hold(Control::W, 9.0F);
        const glm::vec2 walked = desk.place() - terrain::middle_of({20, 20});
        CHECK(glm::distance(walked, 17.8F * terrain::toward_bearing(static_cast<float>(heading))) < 0.05F);
        CHECK(desk.world.turn <= steps_between(desk.world.player.cell, {20, 20}) + 2);
    }
}

TEST_CASE("the body has weight: it gathers speed, and comes to rest") {
    FreeControls desk;
    desk.press(Control::W);
    const std::vector<float> starting = speeds_over(desk, 0.4F);
    CHECK(std::ranges::is_sorted(starting));
    CHECK(starting.front() < 0.2F * kWalkingSpeed);
    CHECK(starting.back() > 0.95F * kWalkingSpeed);

    desk.release(Control::W);
    const glm::vec2 let_go_at = desk.place();
    CHECK(steady_speed(desk) == 0.0F);
    CHECK(std::abs(glm::distance(let_go_at, desk.place()) - 0.2F) < 0.05F);
}

TEST_CASE("the stick sets the speed, and two keys are no faster than one") {
    FreeControls desk;
    const float dead_zone = desk.settings.controls.dead_zone;
    const float share = GENERATE(0.0F, 0.25F, 0.6F, 1.0F);
    desk.sticks = SticksMoved{.left = {0.0F, -glm::mix(dead_zone, 1.0F, share)}};
    CHECK(std::abs(steady_speed(desk) - share * kWalkingSpeed) < 0.02F);

    desk.press(Control::W);
    desk.press(Control::D);
    CHECK(std::abs(steady_speed(desk) - kWalkingSpeed) < 0.02F);
}

TEST_CASE("a walk is the same at any frame rate") {
    const auto end_of_walk = [](float frame_seconds) {
        FreeControls desk(diagonal_wall(), 110);
        desk.frame_seconds = frame_seconds;
        desk.hold(Control::W, 5.0F);
        return desk.place();
    };
    CHECK(glm::distance(end_of_walk(GENERATE(0.2F, 0.05F, 1.0F / 240.0F)), end_of_walk(1.0F / 60.0F)) < 0.15F);
}

TEST_CASE("the body slides along a wall without a snag, whether that is straight or diagonal") {
    const bool is_diagonal = GENERATE(false, true);
    const int lean = GENERATE(10, 25, 40, 60);
    CAPTURE(is_diagonal, lean);
    const levels::Rows straight{std::string(20, '#'), "@" + std::string(19, '.'), std::string(20, '.')};
    FreeControls desk(is_diagonal ? diagonal_wall() : straight, (is_diagonal ? 135 : 90) - lean);
    desk.press(Control::W);
    desk.pass(2.5F);
    const auto [slowest, fastest] = std::ranges::minmax(speeds_over(desk, 4.0F));
    CHECK(slowest > (lean <= 40 ? 0.95F : 0.6F) * kWalkingSpeed);
    CHECK(fastest - slowest < 0.02F * kWalkingSpeed);
}

TEST_CASE("the body squeezes through a diagonal crack, even if it is not aimed well") {
    FreeControls desk({"##..", "##..", "..##", "@.##"}, GENERATE(25, 45, 65));
    desk.hold(Control::W, 3.0F);
    CHECK(desk.world.player.cell.x >= 2);
    CHECK(desk.world.player.cell.y <= 1);
    CHECK(terrain::tightness_at(desk.world.level(), {2.0F, 2.0F}) == 1.0F);
}

TEST_CASE("the body stops at a chasm, and a leap takes it over") {
    FreeControls desk(works_from_ascii({"@..~~....."}));
    desk.press(Control::W);
    desk.pass(3.0F);
    CHECK(desk.world.turn == 2);
    CHECK(desk.place().x < 2.75F);

    desk.tap(Control::Space);
    desk.pass(3.0F);
    CHECK(commands_given<rules::Leap>(desk) == 1);
    CHECK(desk.world.player.cell.x > 5);
}

TEST_CASE("a leap that is pressed just before the edge is made at the edge") {
    FreeControls desk(works_from_ascii({"@..~~....."}));
    desk.press(Control::W);
    while (desk.place().x < 1.9F) desk.frame();
    desk.tap(Control::Space);
    desk.pass(0.5F);
    CHECK(desk.world.player.cell.x == 5);
    CHECK(commands_given<rules::Wait>(desk) == 0);
}

TEST_CASE("a creature that comes into the beam does not halt a walk") {
    levels::Rows rows = open_hall();
    rows[10][22] = 'S';
    FreeControls desk(rows);
    desk.press(Control::W);
    desk.pass(1.0F);
    CHECK(std::ranges::min(speeds_over(desk, 2.0F)) > 0.99F * kWalkingSpeed);
}

TEST_CASE("touching an item or a ladder steps on to it, and passing by does not") {
    FreeControls fetching({"....", "..b.", "....", ".@.."}, 20);
    fetching.hold(Control::W, 2.0F);
    CHECK(fetching.world.floor().items.empty());

    const int heading = GENERATE(5, 27, 50);
    FreeControls climbing({".....", "..^..", ".....", ".@..."}, heading);
    climbing.hold(Control::W, 1.6F);
    CHECK(climbing.world.over.has_value() == (heading == 27));
}

TEST_CASE("leaning on a gate tries it once, in a wall or at the end of a passage") {
    FreeControls desk(GENERATE(levels::Rows{"#.#", "#+#", ".@.", "..."}, levels::Rows{"#.#", "#+#", "#@#", "#.#"},
                               levels::Rows{"#.#", "#+#", "#@#"}));
    desk.hold(Control::W, 3.0F);
    CHECK(desk.steps == Directions{Direction::North});
    CHECK(desk.world.player.cell == Cell{1, 2});
}

TEST_CASE("shuffling on the spot costs no turn, and shuffling on an edge only the first") {
    FreeControls desk;
    if (GENERATE(false, true)) {
        desk.hold(Control::W, 0.4F);
        desk.pass(1.0F);
    }
    const int turn = desk.world.turn;
    for (int shuffles = 0; shuffles < 20; ++shuffles) {
        desk.hold(Control::S, 0.2F);
        desk.hold(Control::W, 0.2F);
    }
    CHECK(desk.world.turn == turn);
}

TEST_CASE("running is half as fast again, by a held key, a toggled one or a click of the stick") {
    FreeControls desk;
    const Control control = GENERATE(Control::LeftShift, Control::PadLeftStick);
    const bool toggles = GENERATE(false, true);
    if (toggles) desk.settings.controls.running = settings::Running::Toggled;
    desk.press(Control::W);
    desk.press(control);
    CHECK(std::abs(steady_speed(desk) - 1.5F * kWalkingSpeed) < 0.02F);
    CHECK(std::get<rules::Step>(desk.commands.back()).runs);

    desk.release(control);
    const bool runs_on = toggles || control == Control::PadLeftStick;
    CHECK(std::abs(steady_speed(desk) - (runs_on ? 1.5F : 1.0F) * kWalkingSpeed) < 0.02F);
}

TEST_CASE("backing away is at a walk, even with the running key down") {
    FreeControls desk;
    desk.press(Control::LeftShift);
    desk.press(Control::S);
    CHECK(std::abs(steady_speed(desk) - kWalkingSpeed) < 0.02F);
    CHECK_FALSE(std::get<rules::Step>(desk.commands.back()).runs);
}

TEST_CASE("a belt carries the body without a jump") {
    FreeControls desk(works_from_ascii({"@>>>>>...}"}));
    desk.world.floor().level.plant_rooms.at(0).powered = true;
    desk.hold(Control::W, 0.5F);
    desk.pass(1.0F);
    const glm::vec2 before = desk.place();
    for (int turns = 0; turns < 6; ++turns) {
        desk.tap(Control::Period);
        const std::vector<float> speeds = speeds_over(desk, 1.0F);
        CHECK(speeds.front() < 0.4F * kWalkingSpeed);
        CHECK(std::ranges::max(speeds) < 2.5F * kWalkingSpeed);
    }
    CHECK(desk.place().x - before.x > 2.5F);
}

TEST_CASE("a blow drives the body back, though not off its tile") {
    FreeControls desk({".S.", "...", ".@.", "...", "..."}, 180);
    desk.hold(Control::W, 0.1F);
    desk.pass(1.0F);
    const glm::vec2 before = desk.place();
    bool is_hurt = false;
    desk.on_events = [&](const rules::Events& events) { is_hurt = count_of<rules::PlayerHurt>(events) > 0; };
    for (int turns = 0; turns < 30 && !is_hurt; ++turns) desk.give(rules::Wait{});
    REQUIRE(is_hurt);
    CHECK(std::ranges::max(speeds_over(desk, 1.0F)) < 1.5F * kWalkingSpeed);
    CHECK(glm::distance(before, desk.place()) > 0.15F);
    CHECK(desk.steps.empty());
}

}  // namespace shadowlight::input
