#include "terrain/lamp_shadows.hpp"

#include "support/catch.hpp"
#include "support/caves.hpp"
#include "terrain/mesh_builder.hpp"

namespace shadowlight::terrain {
namespace {

// A flare at (2.5, 2.5), in a room with another behind its east wall.
struct FlareRoom {
    std::vector<LampShadow> shadows_of(const std::vector<Mesh>& meshes) const {
        std::vector<ShadowCaster> casters;
        casters.reserve(meshes.size());
        for (const Mesh& mesh : meshes) {
            ShadowCaster& caster = casters.emplace_back();
            for (const std::uint32_t index : mesh.indices) caster.corners.push_back(mesh.vertices[index].position);
        }
        return cast_lamp_shadows(level, lights, casters, {2.0F, kEyeHeight, 2.0F});
    }

    levels::Level level =
        levels::level_from_rows({"###########", "#.....#...#", "#@....#...#", "#.....#...#", "###########"});
    std::vector<RoomLight> lights{{{2.5F, 0.4F, 2.5F}, glm::vec3(1.0F), 8, false, {}}};
};

// Two legs under a body.
Mesh biped_at(glm::vec2 place) {
    Mesh mesh;
    const MeshBuilder model = MeshBuilder(mesh).at(at_height(place, 0.0F));
    for (const float z : {-0.15F, 0.15F}) model.box({0.0F, 0.3F, z}, {0.05F, 0.3F, 0.05F});
    model.box(0.8F * kUp, {0.05F, 0.2F, 0.2F});
    return mesh;
}

bool is_covered(const LampShadow& shadow, glm::vec3 point) {
    const LampShadow::Projection& view = shadow.projection;
    const glm::vec3 offset = point - view.source;
    const float depth = glm::dot(offset, view.forward);
    const glm::vec2 place = glm::vec2(glm::dot(offset, view.across), glm::dot(offset, view.down)) / depth;
    const Cell texel = cell_at(glm::clamp(place, 0.0F, 0.999F) * float{LampShadow::kSide});
    const LampShadow::Texel mask = shadow.mask.at(texel.y * LampShadow::kSide + texel.x);
    const float extent = static_cast<float>(mask.extent) / 255.0F / std::sqrt(view.inverse_reach2);
    return depth > view.caster_depth && mask.cover > 128 && glm::length(plan_of(offset)) < extent;
}

}  // namespace

TEST_CASE_METHOD(FlareRoom, "a flare throws a creature's own outline on the wall, enlarged, and no further") {
    const std::vector<LampShadow> shadows = shadows_of({biped_at({4.0F, 2.5F})});
    REQUIRE(shadows.size() == 1);
    CHECK(is_covered(shadows[0], {6.0F, 1.5F, 2.5F}));
    CHECK(is_covered(shadows[0], {6.0F, 0.4F, 2.85F}));
    CHECK_FALSE(is_covered(shadows[0], {6.0F, 0.4F, 2.5F}));  // between its legs
    CHECK_FALSE(is_covered(shadows[0], {6.0F, 1.5F, 3.3F}));
    CHECK_FALSE(is_covered(shadows[0], {3.2F, 0.6F, 2.5F}));  // on the light's side of it
    CHECK_FALSE(is_covered(shadows[0], {8.0F, 2.0F, 2.5F}));  // in the next room
}

TEST_CASE_METHOD(FlareRoom, "there is no shadow of a creature that the light does not reach") {
    CHECK(shadows_of({biped_at({7.5F, 2.5F})}).empty());
    CHECK(shadows_of({Mesh{}}).empty());
}

TEST_CASE_METHOD(FlareRoom, "in a crowd the strongest shadows are kept, and one fades before it is dropped") {
    std::vector<Mesh> crowd(kMostLampShadows - 1, biped_at({3.5F, 2.5F}));
    crowd.push_back(biped_at({5.5F, 2.5F}));
    CHECK(shadows_of(crowd).back().projection.light.r == Approx(1.0F));
    crowd.push_back(biped_at({5.52F, 2.5F}));
    const std::vector<LampShadow> shadows = shadows_of(crowd);
    CHECK(shadows.size() == kMostLampShadows);
    CHECK(shadows.front().projection.light.r == Approx(1.0F));
    CHECK(shadows.back().projection.light.r < 0.05F);
}

TEST_CASE_METHOD(FlareRoom, "wherever a creature stands, a mask is finite and has an empty rim") {
    VisualRng rng(1);
    for (int trial = 0; trial < 200; ++trial) {
        lights[0].position.y = trial % 2 == 0 ? 0.4F : 2.0F;
        const glm::vec2 place = glm::vec2(2.5F) + (trial < 2 ? glm::vec2() : plan_of(rng.spread(glm::vec3(1.0F))));
        for (const LampShadow& shadow : shadows_of({biped_at(place)})) {
            REQUIRE(std::isfinite(glm::length(shadow.projection.across + shadow.projection.down)));
            int on_rim = 0;
            for (std::size_t along = 0; along < LampShadow::kSide; ++along)
                on_rim += shadow.mask.at(LampShadow::kSide + along).cover +
                          shadow.mask.at(along * LampShadow::kSide + 1).cover;
            REQUIRE(on_rim == 0);
        }
    }
}

TEST_CASE_METHOD(FlareRoom, "a creature that is out of view matters only if its shadow points into view") {
    const std::array in_view{Cell{5, 2}};
    CHECK(may_cast_shadow_on(in_view, level, lights, {3.5F, 2.5F}));
    CHECK_FALSE(may_cast_shadow_on(in_view, level, lights, {1.5F, 2.5F}));
    CHECK_FALSE(may_cast_shadow_on(std::array{Cell{8, 2}}, level, lights, {3.5F, 2.5F}));
}

}  // namespace shadowlight::terrain
