#include <functional>

#include "support/catch.hpp"
#include "terrain/mesh_builder.hpp"

namespace shadowlight::terrain {
namespace {

template <typename Visit>
void for_each_triangle(const Mesh& mesh, Visit visit) {
    for (std::size_t index = 0; index < mesh.indices.size(); index += 3)
        visit(mesh.vertices.at(mesh.indices[index]), mesh.vertices.at(mesh.indices[index + 1]),
              mesh.vertices.at(mesh.indices[index + 2]));
}

float volume_of(const Mesh& mesh) {
    float volume = 0.0F;
    for_each_triangle(mesh, [&](const Vertex& a, const Vertex& b, const Vertex& c) {
        volume += glm::dot(a.position, glm::cross(b.position, c.position)) / 6.0F;
    });
    return volume;
}

// Checks that the shape, which must be closed or surround the origin, is wound and shaded for a viewer outside it.
void check_faces_outward(const std::string& name, const std::function<void(const MeshBuilder&)>& add) {
    for (const float mirror : {1.0F, -1.0F}) {
        Mesh mesh;
        add(MeshBuilder(mesh).turned(30.0F).scaled({mirror, 1.0F, 1.0F}));
        CHECK(mesh.lod_indices.size() <= mesh.indices.size());
        CHECK(volume_of({mesh.vertices, mesh.lod_indices}) > 0.55F * volume_of(mesh));
        int shaded_inward = 0;
        for_each_triangle(mesh, [&](const Vertex& a, const Vertex& b, const Vertex& c) {
            const glm::vec3 face = glm::cross(b.position - a.position, c.position - a.position);
            if (glm::dot(face, a.normal + b.normal + c.normal) < -1e-6F) ++shaded_inward;
        });
        CAPTURE(name, mirror);
        CHECK(volume_of(mesh) > 0.01F);
        CHECK(shaded_inward == 0);
    }
}

}  // namespace

TEST_CASE("every shape winds outward, in a mirror too, and keeps its bulk when rough") {
    const glm::vec3 end(0.2F, 1.0F, 0.4F);
    check_faces_outward("box", [&](const MeshBuilder& model) { model.box({}, end); });
    check_faces_outward("beam", [&](const MeshBuilder& model) { model.beam(-end, end, {0.2F, 0.1F}); });
    check_faces_outward("rod", [&](const MeshBuilder& model) { model.rod(-end, end, 0.2F); });
    check_faces_outward("ball", [&](const MeshBuilder& model) { model.ball({}, end); });
    check_faces_outward("ring", [](const MeshBuilder& model) { model.ring(1.0F, 0.2F); });
    check_faces_outward("lathe", [](const MeshBuilder& model) { model.lathe({{0, 0}, {1, 0}, {1, 0}, {0, 1}}, 8); });
    check_faces_outward("curve", [&](const MeshBuilder& model) {
        model.curve({{-end, 0.0F}, {{0.3F, 0, 0}, 0.2F}, {end, 0.0F}}, 6);
    });
    check_faces_outward("stone", [&](const MeshBuilder& model) {
        VisualRng dice(1);
        model.stone({}, end, dice);
    });
    check_faces_outward("sheet", [](const MeshBuilder& model) {
        std::vector<Pleat> pleats;
        for (const float x : {-1.0F, -0.5F, 0.0F, 0.5F, 1.0F}) pleats.push_back({{x, 1.0F, 0.0F}, {x, -1.0F, 0.0F}});
        model.sheet(pleats, 0.1F);
    });
    for (int seed = 0; seed < 20; ++seed) {
        check_faces_outward("block", [&](const MeshBuilder& model) {
            VisualRng dice(seed);
            model.block(end, dice);
        });
    }
}

}  // namespace shadowlight::terrain
