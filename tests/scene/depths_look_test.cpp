#include "scene/timing.hpp"
#include "scene/viewer.hpp"
#include "support/catch.hpp"

namespace shadowlight::scene {
namespace {

// An Escape world with the rules of Depths, a lantern among its objects, and a boss beside the player.
rules::World priory_world() {
    rules::World world =
        world_from_ascii({"#########", "#.......#", "#.@S....#", "#.......#", "#########"}, "normal", {});
    world.floors.front().level.scenery = levels::Scenery::Crypt;
    world.mode.fights = true;
    world.mode.items = {{.name = "lantern", .type = rules::ItemType::Light, .colour = rules::Hue::Yellow}};
    world.mode.creatures[world.floor().creatures.front().kind].boss = true;
    world.player.heading = 90;
    return world;
}

}  // namespace

TEST_CASE("a pile appears, changes and goes with the floor's objects") {
    Viewer viewer(priory_world());
    REQUIRE(viewer.render_list().models.empty());
    for (const std::size_t count : {1U, 2U, 0U}) {
        viewer.world.floor().items.assign(count, {{5, 2}, {}});
        viewer.scene.present({});
        CHECK(viewer.render_list().models.size() == count);
    }
}

TEST_CASE("a worn light glows further the further it lets the player see") {
    Viewer viewer(priory_world());
    const auto reach_with = [&](std::optional<rules::Item> light) {
        viewer.world.player.inventory.worn[rules::slot_of(rules::ItemType::Light)] = light;
        viewer.scene.settle();
        float reach = 0.0F;
        for (const terrain::PointLight& glow : viewer.render_list().point_lights)
            if (terrain::plan_of(glow.position) == terrain::plan_of(viewer.scene.eye().position)) reach = glow.reach;
        return reach;
    };
    const float dim = reach_with(rules::Item{.amount = 1});
    CHECK(dim > 1.0F);
    CHECK(reach_with(rules::Item{.amount = 4}) > dim + 3.0F);
    CHECK(reach_with(std::nullopt) == 0.0F);
}

TEST_CASE("a boss's rage shakes the view only if motion is on") {
    Viewer viewer(priory_world());
    viewer.settings.comfort.motion = GENERATE(true, false);
    viewer.scene.present(
        {rules::CreatureRoused{rules::CreatureRoused::Enraged, viewer.world.floor().creatures.front()}});
    float most = 0.0F;
    viewer.wait(0.5F, [&] { most = std::max(most, std::abs(viewer.scene.eye().pitch)); });
    CHECK((most > 0.5F) == viewer.settings.comfort.motion);
}

TEST_CASE("a hatch leads down, even to the next level") {
    Viewer viewer(priory_world());
    viewer.scene.present({rules::LevelChanged{rules::LevelChanged::Exited, 1, 2, levels::Tile::Hatch}});
    viewer.wait(0.4F * kClimbSeconds);
    CHECK(viewer.scene.eye().position.y < terrain::kEyeHeight - 0.2F);
}

TEST_CASE("a win over a boss, however it dies, is watched underground, and ends in daylight") {
    Viewer viewer(priory_world());
    viewer.world.over = rules::Ending::Won;
    const auto how = GENERATE(rules::CreatureDied::Killed, rules::CreatureDied::Slain, rules::CreatureDied::Destroyed,
                              rules::CreatureDied::Fell);
    viewer.scene.present(
        {rules::CreatureDied{how, viewer.world.floor().creatures.front()}, rules::GameEnded{rules::GameEnded::Won}});
    viewer.wait(4.0F);
    CHECK(viewer.scene.eye().yaw == Approx(90.0F).margin(5.0F));
    CHECK_FALSE(viewer.render_list().outside);
    CHECK(viewer.scene.eye().position.y <= terrain::kEyeHeight);
    viewer.wait(kTriumphSeconds - 3.9F);
    CHECK(viewer.render_list().outside);
    CHECK(viewer.scene.has_ended());
}

}  // namespace shadowlight::scene
