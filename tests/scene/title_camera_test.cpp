#include "scene/camera/title_camera.hpp"

#include "support/catch.hpp"
#include "support/worlds.hpp"

namespace shadowlight::scene {

TEST_CASE("the title's camera looks into the open, moves when stirred, and comes to rest") {
    const rules::World world = world_from_ascii({"##########", "#........#", "#@.......#", "#........#", "##########"});
    const settings::Settings settings;
    Scene scene(world, settings);
    TitleCamera title_camera(scene);
    const Pose start = scene.eye();
    CHECK(start.yaw == 90.0F);

    title_camera.wake();
    for (int tick = 0; tick < 10 * (static_cast<int>(TitleCamera::kSecondsAwake) + 1); ++tick)
        title_camera.advance(0.1F);
    REQUIRE(title_camera.is_at_rest());
    const Pose rest = scene.eye();
    CHECK(rest.position.x > start.position.x + 0.3F);
    const float time = scene.render_list(1.0F).time;
    title_camera.advance(1.0F);
    CHECK(scene.eye().yaw == rest.yaw);
    CHECK(scene.render_list(1.0F).time == time);
}

}  // namespace shadowlight::scene
