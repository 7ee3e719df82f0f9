#include "scene/viewer.hpp"
#include "support/catch.hpp"
#include "terrain/outline.hpp"

namespace shadowlight::scene {
namespace {

// From the eye of a player who faces north.
glm::vec3 arm_in(const levels::Rows& rows) {
    Viewer viewer(rows, {.heading = 0});
    viewer.scene.settle();
    return viewer.scene.spotlight().pose.position - viewer.scene.eye().position;
}

}  // namespace

TEST_CASE("in the open the lamp is held far enough from the eye for shadows to show") {
    const glm::vec3 arm = arm_in({".....", ".....", "..@..", ".....", "....."});
    CHECK(arm.x > 0.3F);
    CHECK(arm.y < -0.2F);
}

TEST_CASE("the lamp is drawn in from a wall, where a column might stand") {
    const glm::vec3 arm = arm_in({"...#", "...#", "..@#", "...#", "...#"});
    CHECK(arm.x > 0.05F);
    CHECK(arm.x < 1.05F - terrain::kWallClearance);
}

TEST_CASE("the lamp is raised over an obstacle that would take its whole beam") {
    CHECK(arm_in({".....", "..%..", "..@..", ".....", "....."}).y > -0.12F);
    CHECK(arm_in({".....", ".....", "..@..", "..%..", "....."}).y < -0.2F);
}

}  // namespace shadowlight::scene
