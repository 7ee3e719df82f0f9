// Where the camera leaves the body that it follows, and where it takes it up again.
#include "scene/viewer.hpp"
#include "support/catch.hpp"

namespace shadowlight::scene {

TEST_CASE("the camera keeps its speed into a leap from a free walk, and out of it") {
    constexpr float kWalk = 2.0F;
    Viewer viewer(works_from_ascii({"....@~~......"}));
    const glm::vec2 brink = terrain::middle_of(viewer.world.player.cell);
    glm::vec2 body = brink - glm::vec2(kWalk, 0.0F);
    viewer.scene.place(body.x, body.y);
    std::vector<float> places;
    const auto pass = [&](float seconds, bool walks) {
        for (long left = std::lround(seconds / kViewFrameSeconds); left > 0; --left) {
            if (walks) body.x += kWalk * kViewFrameSeconds;
            viewer.scene.follow(walks ? std::optional(body) : std::nullopt);
            viewer.scene.advance(kViewFrameSeconds);
            places.push_back(viewer.scene.camera().walk().place().x);
        }
    };
    pass(0.8F, true);
    places.clear();
    pass(0.2F, true);
    viewer.act(rules::Leap{Direction::East, 90});
    REQUIRE(viewer.world.player.cell.x > terrain::cell_at(brink).x + 2);
    pass(settings::steps_in_leap(3) * viewer.settings.comfort.step_seconds, false);
    body = terrain::middle_of(viewer.world.player.cell);
    pass(0.5F, true);

    for (std::size_t index = 2; index < places.size(); ++index) {
        const float speed = (places[index] - places[index - 1]) / kViewFrameSeconds;
        const float before = (places[index - 1] - places[index - 2]) / kViewFrameSeconds;
        CAPTURE(index);
        CHECK(speed > 0.9F * kWalk);
        CHECK(std::abs(speed - before) < 0.5F * kWalk);
    }
}

}  // namespace shadowlight::scene
