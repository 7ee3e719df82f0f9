#include "scene/effects/air_effects.hpp"
#include "scene/viewer.hpp"
#include "support/catch.hpp"

namespace shadowlight::scene {

TEST_CASE("dust blows toward the ladder, and hangs still where there is no draught") {
    const auto wind_in = [](const levels::Rows& rows, const char* difficulty) {
        AirEffects air;
        air.update_draught(world_from_ascii(rows, difficulty));
        air.advance(5.0F, 0.0F);
        return air.wind();
    };
    CHECK(wind_in({"@....^"}, "normal").x > 0.2F);
    CHECK(wind_in({"^....@"}, "normal").x < -0.2F);
    CHECK(wind_in({"@....^"}, "classic") == glm::vec2(0.0F));
}

TEST_CASE("rock that is dug through falls in stones, which are soon gone") {
    Viewer viewer({"W#...@"}, {.heading = 270});
    viewer.scene.present({rules::TerrainChanged{rules::TerrainChanged::Dug, Area::around(Cell{1, 0}, 0),
                                                viewer.world.floor().creatures.at(0)}});
    viewer.wait(0.3F);
    CHECK_FALSE(viewer.render_list().dynamic_mesh.indices.empty());
    viewer.wait(3.0F);
    CHECK(viewer.render_list().dynamic_mesh.indices.empty());
}

}  // namespace shadowlight::scene
