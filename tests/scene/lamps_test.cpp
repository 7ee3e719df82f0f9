#include "scene/plant/lamps.hpp"

#include "scene/chambers.hpp"
#include "support/catch.hpp"
#include "support/worlds.hpp"

namespace shadowlight {
namespace {

struct LampWatch {
    LampWatch() {
        bay().role = BayRole::Branch;
        wait(0.1F);
    }

    Bay& bay() { return world.floor().level.bays.at(0); }

    std::vector<RoomLight> lights() const {
        Stage stage{.level = &world.level()};
        lamps.put_on(stage, {});
        return stage.lights;
    }

    float brightness() const {
        float sum = 0.0F;
        for (const RoomLight& light : lights()) sum += light.colour.r;
        return sum;
    }

    // Returns in how many frames the light fell.
    int wait(float seconds) {
        constexpr float kFrame = 0.02F;
        int falls = 0;
        for (long left = std::lround(seconds / kFrame); left > 0; --left) {
            const float before = brightness();
            lamps.advance(world, kFrame, settings);
            falls += static_cast<int>(brightness() < before);
        }
        return falls;
    }

    World world = works_from_ascii({"###############", "#@............#", "#.............#", "###############"});
    Settings settings;
    Lamps lamps;
};

}  // namespace

TEST_CASE("a room's lamps strike one after another with its power, and go out with it") {
    LampWatch watch;
    CHECK(watch.lights().empty());

    watch.bay().powered = true;
    watch.wait(0.4F);
    CHECK(watch.lights().size() == 1);
    CHECK(watch.wait(4.0F) > 0);
    CHECK(watch.lights().size() == 3);
    CHECK(watch.lamps.glare_at({2.0F, kEyeHeight, 2.0F}) > 0.4F);

    watch.bay().powered = false;
    watch.wait(0.5F);
    CHECK(watch.lights().empty());
}

TEST_CASE("with flicker off, neither lamps nor flares ever dip") {
    LampWatch watch;
    watch.settings.comfort.flicker = false;
    watch.bay().powered = true;
    watch.world.floor().flares.push_back({{5, 1}, 5, 30});
    CHECK(watch.wait(4.0F) == 0);
    CHECK(watch.lights().size() == 4);
}

TEST_CASE("a flare catches once it has landed, dies down, and goes out") {
    LampWatch watch;
    watch.settings.comfort.flicker = false;
    std::vector<Flare>& flares = watch.world.floor().flares;
    flares.push_back({{5, 1}, 5, 30});
    watch.wait(0.3F);
    CHECK(watch.lights().empty());
    watch.wait(3.0F);
    const float fresh = watch.brightness();

    flares[0].turns_left = 1;
    watch.wait(3.0F);
    CHECK(watch.brightness() > 0.0F);
    CHECK(watch.brightness() < 0.5F * fresh);

    flares.clear();
    watch.wait(3.0F);
    CHECK(watch.lights().empty());
}

TEST_CASE("a room's chasms are in the picture before it is opened") {
    LampWatch watch;
    watch.bay().chasms = {{7, 1}};
    CHECK(Chambers(watch.world).level().tile_at({7, 1}) == Tile::Chasm);
    CHECK(watch.world.level().tile_at({7, 1}) == Tile::Floor);
}

TEST_CASE("a vast room has no more lamps than a large one, and they go with the player") {
    const auto lamps_round = [](int side, Cell player) {
        Rows rows(side, std::string(side, '.'));
        rows[0][0] = '@';
        LampWatch watch;
        watch.world = works_from_ascii(rows);
        watch.bay().powered = true;
        watch.lamps = {};
        watch.wait(0.1F);
        watch.world.player.cell = player;
        watch.wait(0.1F);
        const std::vector<RoomLight> lights = watch.lights();
        CHECK(std::ranges::any_of(lights, [&](const RoomLight& light) {
            return steps_between(cell_at(plan_of(light.position)), player) <= 3 && light.colour.r > 0.1F;
        }));
        return lights.size();
    };
    const std::size_t in_large = lamps_round(60, {30, 30});
    CHECK(lamps_round(300, {200, 250}) < in_large * 3 / 2);
}

}  // namespace shadowlight
