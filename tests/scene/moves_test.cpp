// The camera, the hands and the marks of a player who leaps, sprints, strikes and throws.
#include "scene/timing.hpp"
#include "scene/viewer.hpp"
#include "support/catch.hpp"

namespace shadowlight::scene {
namespace {

constexpr rules::Leap kLeapEast{Direction::East, 90};

// The row lies along the north wall of a hall.
rules::World hall_along(const std::string& row) {
    return works_from_ascii({row, std::string(row.size(), '.'), std::string(row.size(), '.')});
}

struct Ride {
    int hops = 0;  // times that the eye turned from rising to falling, well above its own height
    float most_roll = 0.0F;
    float most_rise = 0.0F;
    float widest_view = 0.0F;
    float longest_jump = 0.0F;  // in one frame
};

Ride ride_out(Viewer& viewer, float seconds) {
    Ride ride;
    glm::vec3 last = viewer.scene.eye().position;
    bool was_rising = false;
    int frame = 0;
    viewer.wait(seconds, [&] {
        const Pose& eye = viewer.scene.eye();
        const bool rises = eye.position.y > last.y;
        if (std::exchange(was_rising, rises) && !rises && eye.position.y > terrain::kEyeHeight + 0.1F) ride.hops += 1;
        ride.most_roll = std::max(ride.most_roll, std::abs(eye.roll));
        ride.most_rise = std::max(ride.most_rise, std::abs(eye.position.y - terrain::kEyeHeight));
        ride.longest_jump = std::max(ride.longest_jump, glm::distance(eye.position, last));
        last = eye.position;
        if (++frame % 30 == 0) ride.widest_view = std::max(ride.widest_view, viewer.render_list().field_of_view);
    });
    return ride;
}

int marks_on(Viewer& viewer, Cell cell) {
    viewer.wait(0.5F);
    return static_cast<int>(std::ranges::count_if(viewer.render_list().particles, [&](const Particle& particle) {
        return terrain::cell_at(terrain::plan_of(particle.position)) == cell && particle.glow.r > 0.0F &&
               particle.opacity > 0.0F;
    }));
}

}  // namespace

TEST_CASE("a leap has one arc, a double leap two, and a wall kick rolls the view") {
    const int width = GENERATE(1, 2, 4);
    Viewer viewer(hall_along("@" + std::string(width, '~') + ".."));
    viewer.act(kLeapEast);
    const Ride ride = ride_out(viewer, 2.0F);
    if (width < 4) CHECK(ride.hops == width);
    CHECK((ride.most_roll > 10.0F) == (width == 4));
    CHECK(viewer.distance_from_player() < 0.02F);
}

TEST_CASE("moves that are chained quickly leave the camera neither jumping nor behind") {
    Viewer viewer(hall_along("@~~...~...~~~~.."));
    const rules::Sprint sprint{Direction::East, 90};
    for (const rules::Command& command : std::vector<rules::Command>{kLeapEast, sprint, kLeapEast, sprint, kLeapEast}) {
        viewer.act(command);
        CHECK(ride_out(viewer, 0.4F).longest_jump < 0.3F);
    }
    viewer.wait(1.5F);
    CHECK(viewer.world.player.cell.x == 14);
    CHECK(viewer.distance_from_player() < 0.05F);
}

TEST_CASE("without motion no move rolls, lifts or widens the view") {
    const bool motion = GENERATE(true, false);
    const rules::Command command =
        GENERATE(rules::Command{kLeapEast}, rules::Command{rules::Sprint{Direction::South, 90}});
    Viewer viewer(hall_along("@~~~~.."));
    viewer.settings.comfort.motion = motion;
    viewer.act(command);
    const Ride ride = ride_out(viewer, 1.0F);
    CHECK((ride.most_roll > 0.0F) == motion);
    CHECK((ride.most_rise > 0.0F) == motion);
    CHECK((ride.widest_view > viewer.settings.picture.field_of_view) == motion);
}

TEST_CASE("a teeter looks down over the edge, and comes back") {
    Viewer viewer(hall_along("@~."));
    viewer.act(stride(Direction::East));
    viewer.wait(0.5F);
    CHECK(viewer.scene.eye().pitch < -30.0F);
    viewer.wait(1.5F);
    CHECK(std::abs(viewer.scene.eye().pitch) < 0.1F);
    CHECK(viewer.distance_from_player() < 0.02F);
}

TEST_CASE("a leap on to a creature keeps the camera sound") {
    Viewer viewer(hall_along("@~W.."));
    viewer.act(kLeapEast);
    viewer.wait(2.5F);
    CHECK(viewer.distance_from_player() < 0.1F);
}

TEST_CASE("a strike, a throw and a piece of work each bring out the left hand for a while") {
    Viewer viewer(hall_along("@......"));
    hand_over(viewer.world, "rww");
    viewer.act(
        GENERATE(rules::Command{rules::Strike{}}, rules::Command{rules::Shoot{}}, rules::Command{rules::Craft{'f'}}));
    viewer.wait(0.2F);
    CHECK(viewer.render_list().hand_models.size() > 1);
    viewer.wait(1.5F);
    CHECK(viewer.render_list().hand_models.size() == 1);
}

TEST_CASE("the landing of a leap is marked, unless the chasm is too wide") {
    const int width = GENERATE(1, 4, 5);
    Viewer viewer(hall_along("@" + std::string(width, '~') + ".."));
    viewer.scene.preview_moves(Direction::East, std::nullopt);
    CHECK((marks_on(viewer, {width + 1, 0}) > 0) == (width < 5));
    CHECK(marks_on(viewer, {1, 0}) > 0);
    viewer.scene.preview_moves(std::nullopt, std::nullopt);
    CHECK(marks_on(viewer, {1, 0}) == 0);
}

TEST_CASE("a sprint is marked as far as it would go, and a throw only if there is something to throw") {
    Viewer viewer(hall_along("@........."));
    viewer.scene.preview_moves(std::nullopt, Direction::East);
    CHECK(marks_on(viewer, {3, 0}) > 0);
    CHECK(marks_on(viewer, {4, 0}) == 0);
    viewer.scene.preview_moves(std::nullopt, std::nullopt);
    const Cell furthest{works_mode().items[*works_mode().item_with_sign('r')].reach, 0};
    CHECK(marks_on(viewer, furthest) == 0);
    hand_over(viewer.world, "r");
    viewer.act(rules::Wait{});
    CHECK(marks_on(viewer, furthest) > 0);
}

TEST_CASE("the lift carries the eye straight up, and out into the day") {
    Viewer viewer(hall_along("@{."));
    viewer.act(stride(Direction::East));
    viewer.wait(1.2F);
    float height = 0.0F;
    viewer.wait(3.0F, [&] {
        CHECK(viewer.scene.eye().position.y >= std::exchange(height, viewer.scene.eye().position.y) - 1e-3F);
    });
    CHECK(height > terrain::kEyeHeight + 0.5F);
    CHECK(viewer.distance_from_player() < 0.05F);
    viewer.wait(kLiftRideSeconds - 4.0F);
    CHECK(viewer.render_list().outside);
    CHECK(viewer.scene.has_ended());
}

}  // namespace shadowlight::scene
