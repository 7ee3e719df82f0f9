// What stands on a plant's tiles, and how it moves.
#include "content/models/model_library.hpp"
#include "scene/fixtures/conveyor.hpp"
#include "scene/fixtures/doors.hpp"
#include "scene/fixtures/machine_layout.hpp"
#include "scene/flattened.hpp"
#include "scene/item_model.hpp"
#include "scene/viewer.hpp"
#include "support/catch.hpp"
#include "support/depths.hpp"
#include "terrain/architecture.hpp"

namespace shadowlight::scene {
namespace {

// Machinery and loose items alone, with no hand, creature or dust to be mistaken for it.
struct MachineWatcher : Viewer {
    explicit MachineWatcher(std::same_as<rules::World> auto start) : Viewer(std::move(start)) {}
    explicit MachineWatcher(const levels::Rows& rows) : Viewer(works_from_ascii(rows)) {}

    // The corners of all that moves on a tile, as seen from the player's eye.
    std::vector<glm::vec3> corners_on(Cell cell, float eye_height = terrain::kEyeHeight) const {
        RenderList render_list{
            .level = &world.level(),
            .eye = {.position = terrain::at_height(terrain::middle_of(world.player.cell), eye_height)}};
        scene.machinery().draw(render_list, std::array{cell});
        scene.loose_items().draw(render_list, std::array{cell}, world.mode);
        std::vector<glm::vec3> corners;
        for (const terrain::Vertex& vertex : all_that_moves(render_list).vertices) corners.push_back(vertex.position);
        return corners;
    }

    // Whether anything is across the way that a walker takes from west to east.
    bool is_barred(Cell cell) const {
        return std::ranges::any_of(corners_on(cell), [&](glm::vec3 corner) {
            return corner.y < terrain::kEyeHeight + 0.1F && std::abs(corner.z - terrain::middle_of(cell).y) < 0.25F;
        });
    }
};

glm::vec3 mean_of_corners(const std::vector<glm::vec3>& corners) {
    REQUIRE(!corners.empty());
    glm::vec3 sum{};
    for (const glm::vec3 corner : corners) sum += corner;
    return sum / static_cast<float>(corners.size());
}

// How far a mesh reaches from a tile's middle, along x or z, below a height; and how high it stands.
glm::vec2 spread_and_height(const terrain::Mesh& mesh, Cell cell, float below) {
    glm::vec2 most{};
    for (const terrain::Vertex& vertex : mesh.vertices) {
        const glm::vec2 offset = glm::abs(terrain::plan_of(vertex.position) - terrain::middle_of(cell));
        most = glm::max(most, {vertex.position.y < below ? std::max(offset.x, offset.y) : 0.0F, vertex.position.y});
    }
    return most;
}

}  // namespace

TEST_CASE("every machine keeps to its tile, and is low enough to be seen over") {
    std::vector<std::string> machines = content::list_models(content::ModelFolder::Models);
    std::erase_if(machines, [](const std::string& name) { return !name.starts_with("machines/"); });
    REQUIRE(machines.size() >= 14);
    for (const std::string& name : machines) {
        for (std::uint32_t seed = 0; seed < 12; ++seed) {
            std::vector<Instance> parts;
            add_machine({&prop_model(name), seed % 2 == 0, seed % 4 < 2, 0.0F, seed}, {}, parts);
            const glm::vec2 size = spread_and_height(flattened(parts), {}, terrain::kEyeHeight);
            CAPTURE(name, seed);
            CHECK(size.x < 0.53F);
            CHECK(size.y > 0.4F);
            CHECK(size.y < terrain::kEyeHeight);
        }
    }
}

TEST_CASE("below head height a plant's fittings keep to their tiles, and belts and litter lie flat") {
    const rules::World world = works_from_ascii({"@.;.?.&.{", ",,,,,,,,,", ">>)....,,", "..<<....."});
    world.level().tiles.for_each_cell([&](Cell cell) {
        const levels::Tile tile = world.level().tile_at(cell);
        terrain::Dressing litter;
        terrain::add_furniture(world.level(), cell, 1, terrain::Theme::Store, litter);
        std::vector<Instance> parts = furnish(litter);
        add_plant_fixture(world.level(), cell, 1, parts);
        const terrain::Mesh mesh = flattened(parts);
        const glm::vec2 size = spread_and_height(mesh, cell, terrain::kPlantLintel);
        CAPTURE(cell.x, cell.y);
        CHECK(mesh.indices.empty() == (tile == levels::Tile::Floor));
        CHECK(size.x < 0.56F);
        if (levels::is_belt(tile) || tile == levels::Tile::Decoration) CHECK(size.y < 0.15F);
    });
}

TEST_CASE("obstacles in a row join into machines, each with one head and one tail") {
    rules::World world = works_from_ascii({"@.......", "%%%%%%%.", "........"});
    world.floor().level.plant_rooms.front().title = "Boiler House";
    std::vector<int> lengths;
    for (int x = 0; x < 7; ++x) {
        const PlacedMachine machine = machine_at(world.level(), {x, 1}, 1);
        CHECK(machine.model->has("not_last"));
        if (machine.is_first) lengths.push_back(0);
        REQUIRE(!lengths.empty());
        ++lengths.back();
        CHECK(machine.is_last == (x == 6 || machine_at(world.level(), {x + 1, 1}, 1).is_first));
    }
    CHECK(lengths == std::vector{3, 2, 2});
}

TEST_CASE("a room's title says what it is furnished with") {
    rules::World world = works_from_ascii({"@...", "%%%."});
    for (const auto& [title, machine] :
         {std::pair{"Canteen", "machines/canteen_table"}, {"Tub Sidings", "machines/ore_tubs"}}) {
        world.floor().level.plant_rooms.front().title = title;
        CHECK(machine_set_at(world.level(), {0, 1}, 1).long_machines == std::vector<std::string>{machine});
    }
}

TEST_CASE("a belt knows its corners and its ends, and a switch faces the open floor") {
    const rules::World world = works_from_ascii({">>)#?#", "@.)#.#", "...#.#"});
    CHECK_FALSE(joints_of_belt(world.level(), {0, 0}).from_behind);
    CHECK(joints_of_belt(world.level(), {1, 0}).goes_on);
    CHECK(joints_of_belt(world.level(), {2, 0}).is_corner());
    CHECK_FALSE(joints_of_belt(world.level(), {2, 1}).goes_on);
    CHECK(bearing_to_open_floor(world.level(), {4, 0}) == 180.0F);
}

TEST_CASE("a belt's band moves only while its room has power") {
    for (const bool has_power : {false, true}) {
        MachineWatcher watcher({"@>>>", has_power ? "...}" : "...?"});
        const std::vector<glm::vec3> before = watcher.corners_on({2, 0});
        watcher.wait(0.7F);
        CHECK((watcher.corners_on({2, 0}) != before) == has_power);
    }
}

TEST_CASE("a bulkhead bars the way and stops the beam until it has slid aside") {
    MachineWatcher watcher({"###", "@/.", "###"});
    CHECK(Doors().occluders(watcher.world.level(), {0, 1}).size() == 1);
    watcher.act(stride(Direction::East));
    CHECK(watcher.is_barred({1, 1}));
    CHECK(Doors().occluders(watcher.world.level(), {0, 1}).empty());

    SECTION("in its own time") { watcher.wait(kBulkheadOpenSeconds); }
    SECTION("or at once for a player who does not wait") { watcher.act(stride(Direction::East)); }
    CHECK_FALSE(watcher.is_barred({1, 1}));
}

TEST_CASE("a shutter rolls up when its room is given power") {
    MachineWatcher watcher({"#?##", "@f[.", "####"});
    watcher.act(stride(Direction::East));
    watcher.act(stride(Direction::North));
    REQUIRE(watcher.world.level().tile_at({2, 1}) == levels::Tile::OpenShutter);
    const float low = mean_of_corners(watcher.corners_on({2, 1})).y;
    watcher.wait(kShutterRiseSeconds);
    CHECK(low < terrain::kEyeHeight);
    CHECK(mean_of_corners(watcher.corners_on({2, 1})).y > terrain::kEyeHeight);
}

TEST_CASE("a supply or a worn item glides along a belt, and rests on it") {
    MachineWatcher watcher({"@>>>>.", "}....."});
    std::vector<rules::GroundItem>& items = watcher.world.floor().items;
    const rules::Item cell{watcher.world.mode.item_with_sign('c').value()};
    const rules::Item helmet = conjure(watcher.world, {.type = rules::ItemType::Helmet});
    items.push_back({{1, 0}, GENERATE(true, false) ? cell : helmet});
    const auto cell_shown = [&] {
        std::vector<glm::vec3> corners = watcher.corners_on(items.front().cell);
        std::erase_if(corners, [](glm::vec3 corner) { return corner.y < kBeltTop + 0.02F; });
        return terrain::cell_at(terrain::plan_of(mean_of_corners(corners)));
    };
    watcher.scene.present({});
    watcher.act(rules::Wait{});
    watcher.act(rules::Wait{});
    REQUIRE(items.front().cell == Cell{2, 0});
    CHECK(cell_shown() == Cell{1, 0});
    watcher.wait(2.0F);
    CHECK(cell_shown() == Cell{2, 0});
}

TEST_CASE("a seam bursts, and leaves all its salvage on show until that is taken") {
    MachineWatcher watcher({"@;."});
    watcher.act(stride(Direction::East));
    const std::size_t bursting = watcher.corners_on({1, 0}).size();
    watcher.wait(3.0F);
    std::size_t salvage = 0;
    for (const rules::GroundItem& lying : watcher.world.floor().items)
        salvage += model_of_item(watcher.world.kind_of(lying.item)).vertices.size();
    CHECK(watcher.world.floor().items.size() > 1);
    CHECK(watcher.corners_on({1, 0}).size() == salvage);
    CHECK(bursting > salvage);

    watcher.act(stride(Direction::East));
    CHECK(watcher.corners_on({1, 0}).empty());
}

TEST_CASE("supplies that are spilled in a cave lie loose, and all show, in a loaded game too") {
    MachineWatcher watcher(world_from_ascii({"@.."}));
    rules::Events events;
    std::size_t both = 0;
    for (const char* name : {"battery", "key"}) {
        rules::spill(watcher.world, {1, 0}, name, events);
        both += model_of_item(watcher.world.kind_of(watcher.world.floor().items.back().item)).vertices.size();
    }
    watcher.scene.present(events);
    watcher.wait(1.0F);
    CHECK(watcher.corners_on({1, 0}).size() == both);
    CHECK(MachineWatcher(watcher.world).corners_on({1, 0}).size() == both);

    watcher.act(stride(Direction::East));
    watcher.wait(2.0F);
    CHECK(watcher.corners_on({1, 0}).empty());
}

TEST_CASE("the cage rises with the eye only once the game is won") {
    for (const bool has_power : {false, true}) {
        MachineWatcher watcher({has_power ? "@{!" : "@{&"});
        watcher.act(stride(Direction::East));
        watcher.wait(2.0F);
        const float rise = mean_of_corners(watcher.corners_on({1, 0}, terrain::kEyeHeight + 1.0F)).y -
                           mean_of_corners(watcher.corners_on({1, 0})).y;
        CHECK(std::abs(rise - (has_power ? 1.0F : 0.0F)) < 0.01F);
    }
}

}  // namespace shadowlight::scene
