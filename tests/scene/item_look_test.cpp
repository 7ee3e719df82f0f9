// How Endless's items, weapons and traps look.
#include "rules/fixtures/spikes.hpp"
#include "scene/fixtures/traps.hpp"
#include "scene/flattened.hpp"
#include "scene/timing.hpp"
#include "scene/viewer.hpp"
#include "support/bodies.hpp"
#include "support/catch.hpp"

namespace shadowlight::scene {
namespace {

rules::World endless_on(const levels::Rows& rows, const rules::StartOverrides& start_overrides = {}) {
    return rules::start_world(endless_mode(), 1, levels::level_from_rows(rows), start_overrides);
}

// Of what moves, over the middle of a tile.
float highest_over(Viewer& viewer, Cell cell) {
    float highest = 0.0F;
    for (const terrain::Vertex& vertex : all_that_moves(viewer.render_list()).vertices)
        if (glm::distance(terrain::plan_of(vertex.position), terrain::middle_of(cell)) < 0.3F)
            highest = std::max(highest, vertex.position.y);
    return highest;
}

void wait_until_gear_is_spent(Viewer& viewer) {
    const auto is_carried_still = [](const rules::Item& stack) { return stack.amount > 0; };
    for (int turn = 0; turn < 5 && std::ranges::any_of(viewer.world.player.inventory.stacks, is_carried_still);
         ++turn) {
        viewer.scene.settle();
        viewer.act(rules::Wait{});
    }
    REQUIRE(std::ranges::none_of(viewer.world.player.inventory.stacks, is_carried_still));
}

}  // namespace

TEST_CASE("spikes stand when they are out, peek on the turn before, and are otherwise hidden") {
    Viewer viewer(endless_on({"*", ".", "@"}));
    for (int turn = 0; turn < 12; ++turn) {
        viewer.act(rules::Wait{});
        viewer.wait(1.0F);
        const rules::SpikeState state = rules::spikes_at(viewer.world, {0, 0});
        const float height = highest_over(viewer, {0, 0});
        CAPTURE(turn, height);
        CHECK((height > 0.5F * kSpikeHeight) == state.out);
        CHECK((height > 0.0F) == (state.out || state.turns_to_change == 1));
    }
}

TEST_CASE("spikes rise at a stroke and sink slowly") {
    Viewer viewer(endless_on({"*", ".", "@"}));
    for (int turn = 0; turn < 12; ++turn) {
        const bool were_out = rules::spikes_at(viewer.world, {0, 0}).out;
        viewer.act(rules::Wait{});
        viewer.wait(0.1F);
        if (rules::spikes_at(viewer.world, {0, 0}).out != were_out)
            CHECK(highest_over(viewer, {0, 0}) > (were_out ? 0.3F : 0.9F) * kSpikeHeight);
        viewer.scene.settle();
    }
}

TEST_CASE("a creature that is shot falls only when the arrow reaches it") {
    Viewer viewer(endless_on({"7", ".", ".", ".", ".", ".", ".", "@"}));
    hand_over(viewer.world, "a");
    const auto height = [&] {
        return std::ranges::max(skin_of(viewer.render_list().creatures.at(0)), {},
                                [](glm::vec3 point) { return point.y; })
            .y;
    };
    const float standing = height();
    viewer.act(rules::Shoot{});
    viewer.wait(kSecondsToShoot + 4.0F / kArrowTilesPerSecond);
    CHECK(height() == standing);
    CHECK(viewer.render_list().hand_models.size() == 3);
    CHECK(highest_over(viewer, {0, 3}) > 0.5F);
    viewer.wait(2.0F);
    CHECK(height() < 0.7F * standing);
    CHECK(viewer.render_list().hand_models.size() == 1);
}

TEST_CASE("an arrow that misses sticks in the door that stops it") {
    Viewer viewer(endless_on({".", "=", ".", ".", "@"}));
    hand_over(viewer.world, "a");
    REQUIRE(viewer.render_list().models.empty());
    viewer.act(rules::Shoot{});
    viewer.wait(2.0F);
    REQUIRE(viewer.render_list().models.size() == 1);
    const std::vector<glm::vec3> arrow = corners_of(viewer.render_list().models.front());
    CHECK(std::ranges::min(arrow, {}, [](glm::vec3 corner) { return corner.z; }).z == Approx(1.55F).margin(0.08F));
}

TEST_CASE("a shield and a sword are seen to answer a strike") {
    Viewer viewer(endless_on({"3", "@"}));
    hand_over(viewer.world, GENERATE("d", "s"));
    wait_until_gear_is_spent(viewer);
    viewer.wait(kSecondsToParry);
    CHECK(viewer.render_list().hand_models.size() == 3);
    CHECK(viewer.render_list().vision.harm == Approx(0.0F).margin(0.001F));
}

TEST_CASE("a bomb flashes only if flicker is on, and shakes the view only if motion is") {
    Viewer viewer(endless_on({"3", "@"}));
    const bool allowed = viewer.settings.comfort.flicker = viewer.settings.comfort.motion = GENERATE(true, false);
    hand_over(viewer.world, "o");
    wait_until_gear_is_spent(viewer);
    float brightest = 0.0F;
    float most_roll = 0.0F;
    viewer.wait(0.2F, [&] {
        for (const terrain::PointLight& glow : viewer.render_list().point_lights)
            if (glow.reach > 5.0F) brightest = std::max(brightest, glow.colour.r);
        most_roll = std::max(most_roll, std::abs(viewer.scene.eye().roll));
    });
    CHECK((brightest > 0.2F) == allowed);
    CHECK((most_roll > 0.0F) == allowed);
}

TEST_CASE("the hourglass hangs the dust still and drains the colour") {
    Viewer viewer(endless_on({".", ".", "@"}));
    viewer.settings.comfort.motion = false;
    hand_over(viewer.world, "g");
    viewer.scene.settle();
    const glm::vec3 mote = viewer.render_list().dust.at(0).position;
    viewer.wait(1.0F);
    CHECK(glm::distance(viewer.render_list().dust.at(0).position, mote) < 1e-4F);
    CHECK(viewer.render_list().vision.colour < 0.3F);
}

TEST_CASE("the boots widen a walker's view, unless motion is off") {
    Viewer viewer(endless_on({".", ".", "f", "@"}));
    const bool motion = viewer.settings.comfort.motion = GENERATE(true, false);
    for (int steps = 0; steps < 3; ++steps) {
        viewer.act(stride(Direction::North));
        viewer.wait(0.35F);
    }
    CHECK((viewer.render_list().field_of_view > viewer.settings.picture.field_of_view + 2.0F) == motion);
}

TEST_CASE("madness goes by the share of the mode's full sanity") {
    const auto vision_at = [](int sanity) {
        Viewer viewer(endless_on({".", "@"}, {.sanity = sanity}));
        viewer.scene.settle();
        return viewer.render_list().vision;
    };
    const int full = endless_mode().full_sanity;
    CHECK(vision_at(full).narrowing == 0.0F);
    CHECK(vision_at(full).colour == 1.0F);
    CHECK(vision_at(full / 5).breathing > 0.0F);
}

}  // namespace shadowlight::scene
