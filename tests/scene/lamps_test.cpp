#include "scene/effects/room_lamps.hpp"

#include "scene/shown_level.hpp"
#include "support/catch.hpp"
#include "support/worlds.hpp"

namespace shadowlight::scene {
namespace {

struct LampWatch {
    LampWatch() {
        plant_room().role = levels::PlantRoomRole::Branch;
        wait(0.1F);
    }

    levels::PlantRoom& plant_room() { return world.floor().level.plant_rooms.at(0); }

    std::vector<terrain::RoomLight> lights() const {
        RenderList render_list{.level = &world.level()};
        lamps.draw(render_list, {});
        return render_list.room_lights;
    }

    float brightness() const {
        float sum = 0.0F;
        for (const terrain::RoomLight& light : lights()) sum += light.colour.r;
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

    rules::World world = works_from_ascii({"###############", "#@............#", "#.............#", "###############"});
    settings::Settings settings;
    RoomLamps lamps;
};

}  // namespace

TEST_CASE("a room's lamps strike one after another with its power, and go out with it") {
    LampWatch watch;
    CHECK(watch.lights().empty());

    watch.plant_room().powered = true;
    watch.wait(0.4F);
    CHECK(watch.lights().size() == 1);
    CHECK(watch.wait(4.0F) > 0);
    CHECK(watch.lights().size() == 3);
    CHECK(watch.lamps.glare_at({2.0F, terrain::kEyeHeight, 2.0F}) > 0.4F);

    watch.plant_room().powered = false;
    watch.wait(0.5F);
    CHECK(watch.lights().empty());
}

TEST_CASE("with flicker off, neither lamps nor flares ever dip") {
    LampWatch watch;
    watch.settings.comfort.flicker = false;
    watch.plant_room().powered = true;
    watch.world.floor().flares.push_back({{5, 1}, 5, 30});
    CHECK(watch.wait(4.0F) == 0);
    CHECK(watch.lights().size() == 4);
}

TEST_CASE("a flare catches once it has landed, dies down, and goes out") {
    LampWatch watch;
    watch.settings.comfort.flicker = false;
    std::vector<rules::Flare>& flares = watch.world.floor().flares;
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
    watch.plant_room().chasms = {{7, 1}};
    CHECK(ShownLevel(watch.world).level().tile_at({7, 1}) == levels::Tile::Chasm);
    CHECK(watch.world.level().tile_at({7, 1}) == levels::Tile::Floor);
}

TEST_CASE("a vast room has no more lamps than a large one, and they go with the player") {
    const auto lamps_round = [](int side, Cell player) {
        levels::Rows rows(side, std::string(side, '.'));
        rows[0][0] = '@';
        LampWatch watch;
        watch.world = works_from_ascii(rows);
        watch.plant_room().powered = true;
        watch.lamps = {};
        watch.wait(0.1F);
        watch.world.player.cell = player;
        watch.wait(0.1F);
        const std::vector<terrain::RoomLight> lights = watch.lights();
        CHECK(std::ranges::any_of(lights, [&](const terrain::RoomLight& light) {
            return steps_between(terrain::cell_at(terrain::plan_of(light.position)), player) <= 3 &&
                   light.colour.r > 0.1F;
        }));
        return lights.size();
    };
    const std::size_t in_large = lamps_round(60, {30, 30});
    CHECK(lamps_round(300, {200, 250}) < in_large * 3 / 2);
}

}  // namespace shadowlight::scene
