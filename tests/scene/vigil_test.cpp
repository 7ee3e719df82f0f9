#include "scene/vigil.hpp"

#include "support/catch.hpp"
#include "support/worlds.hpp"

namespace shadowlight {

TEST_CASE("the title's camera looks into the open, moves when stirred, and comes to rest") {
    const World world = world_from_ascii({"##########", "#........#", "#@.......#", "#........#", "##########"});
    const Settings settings;
    Scene scene(world, settings);
    Vigil vigil(scene);
    const Pose start = scene.eye();
    CHECK(start.yaw == 90.0F);

    vigil.stir();
    for (int tick = 0; tick < 10 * (static_cast<int>(Vigil::kSecondsAwake) + 1); ++tick) vigil.advance(0.1F);
    REQUIRE(vigil.is_at_rest());
    const Pose rest = scene.eye();
    CHECK(rest.position.x > start.position.x + 0.3F);
    const float time = scene.stage(1.0F).time;
    vigil.advance(1.0F);
    CHECK(scene.eye().yaw == rest.yaw);
    CHECK(scene.stage(1.0F).time == time);
}

}  // namespace shadowlight
