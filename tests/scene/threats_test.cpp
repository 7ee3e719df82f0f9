#include "scene/air.hpp"
#include "scene/viewer.hpp"
#include "support/catch.hpp"

namespace shadowlight {

TEST_CASE("dust blows toward the ladder, and hangs still where there is no draught") {
    const auto wind_in = [](const Rows& rows, const char* difficulty) {
        Air air;
        air.feel_draught(world_from_ascii(rows, difficulty));
        air.advance(5.0F, 0.0F);
        return air.wind();
    };
    CHECK(wind_in({"@....^"}, "normal").x > 0.2F);
    CHECK(wind_in({"^....@"}, "normal").x < -0.2F);
    CHECK(wind_in({"@....^"}, "classic") == glm::vec2(0.0F));
}

TEST_CASE("rock that is dug through falls in stones, which are soon gone") {
    Viewer viewer({"W#...@"}, {.heading = 270});
    viewer.scene.present({RockDug{viewer.world.floor().creatures.at(0), {1, 0}}});
    viewer.wait(0.3F);
    CHECK_FALSE(viewer.stage().moving.indices.empty());
    viewer.wait(3.0F);
    CHECK(viewer.stage().moving.indices.empty());
}

}  // namespace shadowlight
