#include "scene/shown_events.hpp"

#include "rules/hash.hpp"
#include "scene/viewer.hpp"
#include "support/catch.hpp"
#include "support/listener.hpp"
#include "support/vault.hpp"

namespace shadowlight {

TEST_CASE("a strike at a wall is one swing in any mode that fights, and in Depths it changes nothing") {
    const std::string mode = GENERATE("escape", "depths", "works");
    World world = drawn_world_of(mode, {"@#"}, {.heading = 90});
    step(world, Look{0});
    const auto before = hash_of(world);
    const Events events = step(world, Strike{});
    CHECK(count_of<Swung>(shown_events(world, Strike{}, events)) == (mode == "escape" ? 0 : 1));
    CHECK(count_of<Swung>(shown_events(world, Wait{}, {})) == 0);
    CHECK((hash_of(world) == before) == (mode != "works"));
}

TEST_CASE("a swing at nothing in Depths is seen") {
    Viewer viewer(vault_on({"@#"}));
    const auto vertices = [&] { return viewer.stage().hand.vertices.size() + viewer.stage().moving.vertices.size(); };
    const std::size_t at_rest = vertices();
    viewer.scene.present(shown_events(viewer.world, Strike{}, {}));
    viewer.wait(0.1F);
    CHECK(vertices() > at_rest);
}

}  // namespace shadowlight
