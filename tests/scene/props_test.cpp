// Models as props, and the lists that they are picked from.
#include <set>

#include "content/models/model_library.hpp"
#include "files/file_io.hpp"
#include "scene/flattened.hpp"
#include "support/catch.hpp"
#include "support/refusal.hpp"
#include "support/scratch_folder.hpp"

namespace shadowlight::scene {
namespace {

// One triangle that faces up, as a modeller's program would give it: with none of the game's own properties.
content::Model triangle_under(const content::Transform& transform) {
    content::Model model;
    for (const glm::vec3 corner : {glm::vec3(0, 0, 0), glm::vec3(0, 0, 1), glm::vec3(1, 0, 0)})
        model.vertices.push_back({.position = corner, .normal = terrain::kUp});
    model.indices = {0, 1, 2};
    model.primitives = {{.vertices = {0, 3}}};
    model.primitives[0].levels.fill({0, 3});
    model.materials = {{.name = "paint", .colour = glm::vec3(0.2F), .roughness = 0.25F, .emission = glm::vec3(0.4F)}};
    model.nodes = {{.name = "lid.001", .rest = transform}};
    return model;
}

}  // namespace

TEST_CASE("a model of one part is all body, with whatever is parented to it") {
    content::Model model = triangle_under({});
    model.nodes.push_back({.name = "handle", .parent = 0, .rest = {.translation = {0.0F, 2.0F, 0.0F}}});
    model.primitives.push_back(model.primitives[0]);
    model.primitives[1].node = 1;
    const PropModel prop(model);
    CHECK(prop.part("body").mesh.indices.size() == 6);
    CHECK(prop.part("body").mesh.vertices.at(3).position.y == 2.0F);
    CHECK(prop.part("handle").mesh.indices.empty());
}

TEST_CASE("a part turns about its node, and keeps its place and its outside under any scale") {
    const float mirror = GENERATE(1.0F, -1.0F);
    const PropModel model(triangle_under({.translation = {3.0F, 0.0F, 0.0F}, .scale = {2.0F * mirror, 1.0F, 1.0F}}));
    REQUIRE(model.parts_like("lid").size() == 1);
    CHECK(model.point("lid.001", {}) == glm::vec3(3.0F, 0.0F, 0.0F));
    CHECK(model.part("hinge").mesh.vertices.empty());

    std::vector<Instance> instances;
    model.add_whole({}, instances);
    CHECK(glm::determinant(instances.at(0).transform) == Approx(1.0F));
    const terrain::Mesh mesh = flattened(instances);
    CHECK(mesh.vertices.at(2).position.x == Approx(3.0F + 2.0F * mirror));
    const auto corner = [&](int index) { return mesh.vertices.at(mesh.indices.at(index)).position; };
    CHECK(glm::cross(corner(1) - corner(0), corner(2) - corner(0)).y > 0.0F);
}

TEST_CASE("a plain material gives a prop its gloss, its glow and its detail, and paint takes the room's colour") {
    const content::Model source = triangle_under({});
    const terrain::Mesh mesh = PropModel(source).parts()[0].mesh;
    CHECK(mesh.vertices[0].finish.x == Approx(0.75F));
    CHECK(mesh.vertices[0].finish.y == Approx(2.0F));
    CHECK(glm::distance(mesh.vertices[0].texture, mesh.vertices[1].texture) == Approx(1.0F));

    const terrain::Mesh painted = PropModel(source, glm::vec3(0.2F, 0.0F, 0.0F)).parts()[0].mesh;
    CHECK(painted.vertices[0].colour.r > 0.0F);
    CHECK(painted.vertices[0].colour.g == 0.0F);
}

TEST_CASE("props share their meshes, show one variant each, and bring their lights") {
    terrain::Dressing dressing;
    for (std::uint32_t choice = 0; choice < 12; ++choice)
        dressing.props.push_back({.name = "cave/bones", .choice = choice});
    std::set<std::uint64_t> meshes;
    const std::vector<Instance> instances = furnish(dressing);
    for (const Instance& instance : instances) meshes.insert(instance.mesh.id);
    CHECK(instances.size() == 12);
    CHECK(meshes.size() == prop_model("cave/bones").parts_like("variant").size());
    CHECK(dressing.point_lights.empty());

    dressing.props = {{"shrine/brazier", terrain::on_tile({4, 7}).frame()}};
    furnish(dressing);
    REQUIRE(dressing.point_lights.size() == 1);
    CHECK(terrain::cell_at(terrain::plan_of(dressing.point_lights[0].position)) == Cell{4, 7});
}

TEST_CASE("a list of props picks among its models, and a bad one is refused with its line") {
    const ScratchFolder folder;
    const auto lists_in = [&](const std::string& text) { return PropLists(folder.write("props.toml", text)); };
    const PropLists lists = lists_in("[store]\nobstacles = [\"cave/cairn\", \"cave/bones\"]");
    std::set<std::string_view> picked;
    for (std::uint32_t choice = 0; choice < 20; ++choice)
        picked.insert(lists.model_for({.name = "store.obstacles", .choice = choice}));
    CHECK(picked == std::set<std::string_view>{"cave/bones", "cave/cairn"});

    check_refusal<files::FileError>([&] { lists_in("[store]\nobstacles = []"); },
                                    "line 2: store.obstacles must be a list");
    check_refusal<files::FileError>([&] { lists_in("[store]\nobstacles = [\"piano\"]"); }, "lists piano");
    check_refusal<files::FileError>([&] { lists.model_for({.name = "store.fittings"}); },
                                    "lacks the list store.fittings");
    PropLists layered = lists;
    layered.add_missing(prop_lists());
    CHECK(picked.contains(layered.model_for({.name = "store.obstacles"})));
    CHECK(layered.model_for({.name = "store.fittings"}) == prop_lists().model_for({.name = "store.fittings"}));
}

}  // namespace shadowlight::scene
