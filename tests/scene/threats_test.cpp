#include <set>

#include "scene/air.hpp"
#include "scene/viewer.hpp"
#include "support/catch.hpp"

namespace shadowlight {
namespace {

Mesh body_of(const Figure& figure) {
    Stage stage{.eye = {{0.0F, kEyeHeight, -2.0F}}};
    stage_figure(figure, stage);
    return stage.apparitions.at(0).mesh;
}

float height_of(const Mesh& mesh) {
    return std::ranges::max(mesh.vertices, {}, [](const Vertex& vertex) { return vertex.position.y; }).position.y;
}

}  // namespace

TEST_CASE("each kind of creature has a shape of its own, and a gait") {
    std::set<std::size_t> shapes;
    const World world = world_from_ascii({"@"}, "normal");
    for (const CreatureKind& kind : world.mode.creatures) {
        CAPTURE(kind.name);
        const Mesh setting_off = body_of({.kind = kind.name, .pace = 1.0F});
        const Mesh mid_step = body_of({.kind = kind.name, .steps = 0.3F, .pace = 1.0F});
        CHECK(shapes.insert(setting_off.vertices.size()).second);
        CHECK_FALSE(
            std::ranges::equal(setting_off.vertices, mid_step.vertices, {}, &Vertex::position, &Vertex::position));
    }
}

TEST_CASE("a sleeper lies low until it wakes") {
    CHECK(height_of(body_of({.kind = "sleeper", .sleep = 1.0F})) < 0.75F * height_of(body_of({.kind = "sleeper"})));
}

TEST_CASE("dust blows toward the ladder, and hangs still where there is no draught") {
    const auto wind_in = [](const Rows& rows, const char* difficulty) {
        Air air;
        air.feel_draught(world_from_ascii(rows, difficulty));
        air.advance(5.0F);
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
