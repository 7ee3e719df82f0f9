#include "scene/events.hpp"

#include "rules/hash.hpp"
#include "scene/viewer.hpp"
#include "support/catch.hpp"
#include "support/listener.hpp"
#include "support/vault.hpp"

namespace shadowlight::audio {

TEST_CASE("a strike at a wall is one swing in any mode that fights, and in Depths it changes nothing") {
    const std::string mode = GENERATE("escape", "depths", "works");
    rules::World world = drawn_world_of(mode, {"@#"}, {.heading = 90});
    rules::step(world, rules::Look{0});
    const auto before = rules::hash_of(world);
    const rules::Events events = rules::step(world, rules::Strike{});
    CHECK(count_of<rules::Swung>(scene::shown_events(world, rules::Strike{}, events)) == (mode == "escape" ? 0 : 1));
    CHECK(count_of<rules::Swung>(scene::shown_events(world, rules::Wait{}, {})) == 0);
    CHECK((rules::hash_of(world) == before) == (mode != "works"));
}

TEST_CASE("a swing at nothing in Depths is seen") {
    scene::Viewer viewer(vault_on({"@#"}));
    const auto vertices = [&] {
        return viewer.render_list().hand.vertices.size() + viewer.render_list().dynamic_mesh.vertices.size();
    };
    const std::size_t at_rest = vertices();
    viewer.scene.present(scene::shown_events(viewer.world, rules::Strike{}, {}));
    viewer.wait(0.1F);
    CHECK(vertices() > at_rest);
}

}  // namespace shadowlight::audio
