#include "scene/models/bulkhead.hpp"

#include "scene/models/ironwork.hpp"
#include "terrain/architecture.hpp"
#include "terrain/mesh.hpp"
#include "terrain/space.hpp"

namespace shadowlight::scene {
namespace {

constexpr float kBulkheadClear = 0.39F;  // half of the way through
constexpr float kBulkheadHead = 1.06F;
constexpr float kSlotHalfDepth = 0.105F;
constexpr float kLeafHalfDepth = 0.035F;
constexpr float kShutterHead = 1.04F;
constexpr float kShutterHalfWidth = 0.45F;

void add_bulkhead_surround(const terrain::MeshBuilder& side) {
    constexpr float kHalfDepth = 0.025F;
    const terrain::MeshBuilder frame = side.of(finish::kIron).at({0.0F, 0.0F, -kSlotHalfDepth - kHalfDepth});
    const terrain::MeshBuilder face = frame.at({0.0F, 0.0F, -kHalfDepth - 0.001F});
    frame.box((kBulkheadHead + 0.1F) * terrain::kUp, {0.56F, 0.1F, kHalfDepth});
    add_warning_stripes(face, {0.0F, kBulkheadHead + 0.04F}, {0.5F, 0.036F});
    for (const float x : {-1.0F, 1.0F}) {
        frame.box({x * (kBulkheadClear + 0.085F), 0.5F * kBulkheadHead, 0.0F},
                  {0.085F, 0.5F * kBulkheadHead, kHalfDepth});
        frame.at({x * kBulkheadClear, kBulkheadHead, 0.0F}).rolled(45.0F).box({}, {0.06F, 0.06F, kHalfDepth - 0.003F});
        add_rivet_heads(face.of(finish::kWorn), {x * 0.44F, 0.03F}, {x * 0.44F, kBulkheadHead}, 11);
    }
}

// Something has tried to get through.
void add_claw_marks(const terrain::MeshBuilder& face) {
    for (const float x : {-0.045F, -0.015F, 0.015F, 0.045F})
        add_flat_plate(face.of(finish::kChina).rolled(14.0F + 90.0F * x), {x, -x * x * 9.0F}, {0.0028F, 0.085F});
}

void add_leaf_face(const terrain::MeshBuilder& side) {
    const terrain::MeshBuilder face = side.at({0.0F, 0.0F, -kLeafHalfDepth});
    const terrain::MeshBuilder strap = face.of(finish::kIron);
    const terrain::MeshBuilder studs = face.of(finish::kWorn).at({0.0F, 0.0F, -0.014F});
    for (const float y : {0.08F, 0.36F, 0.84F, 1.02F}) {
        strap.box(y * terrain::kUp, {0.4F, 0.028F, 0.014F});
        add_rivet_heads(studs, {-0.31F, y}, {0.31F, y}, 8);
    }
    for (const float x : {-1.0F, 1.0F}) {
        strap.box({0.35F * x, 0.55F, 0.0F}, {0.035F, 0.54F, 0.016F});
        face.of(finish::kWorn).box({0.21F * x, kBulkheadHub.y, -0.014F}, {0.17F, 0.014F, 0.012F});
        strap.box({0.27F * x, kBulkheadHub.y, -0.012F}, {0.02F, 0.035F, 0.02F});
    }
    add_cylinder(strap, {0.0F, kBulkheadHub.y, 0.0F}, {0.0F, kBulkheadHub.y, -0.03F}, 0.075F);
    const terrain::MeshBuilder paint = face.at({0.0F, 0.0F, -0.002F});
    add_flat_plate(paint.of(terrain::kPitch), {0.0F, 0.93F}, {0.12F, 0.028F});
    for (const float x : {-0.12F, -0.04F, 0.04F, 0.12F}) strap.box({x, 0.93F, 0.0F}, {0.007F, 0.04F, 0.01F});
    add_warning_stripes(paint, {0.0F, 0.16F}, {0.315F, 0.045F});
    add_claw_marks(paint.at({-0.22F, 0.72F, 0.0F}));
}

// The part of a slanting strip that is below the head. From `foot` it leans by `lean` across for each one up.
void add_lattice_strip(const terrain::MeshBuilder& model, glm::vec2 foot, float lean) {
    const float to_left = (-kShutterHalfWidth - foot.x) / lean;
    const float to_right = (kShutterHalfWidth - foot.x) / lean;
    const float from = std::max(std::min(to_left, to_right), 0.0F);
    const float to = std::min(std::max(to_left, to_right), kShutterHead - foot.y);
    const auto point = [&](float up) { return glm::vec3(foot.x + lean * up, foot.y + up, 0.005F * lean); };
    if (to > from + 0.01F) model.tube({{point(from), 0.008F}, {point(to), 0.008F}}, 4);
}

}  // namespace

void add_bulkhead_frame(const terrain::MeshBuilder& model) {
    for (const float bearing : {0.0F, 180.0F}) add_bulkhead_surround(model.turned(bearing));
    // The slot is dark, so that the leaf is not seen to meet the wall.
    for (const float x : {-0.47F, 0.47F})
        model.of(terrain::kPitch).box({x, 0.55F, 0.0F}, {0.03F, 0.55F, kSlotHalfDepth});
    model.of(terrain::kPitch).box(1.12F * terrain::kUp, {0.5F, 0.03F, kSlotHalfDepth});
    model.of(finish::kIron).box({}, {0.5F, 0.012F, 0.17F});
    for (const float z : {-0.05F, 0.05F}) model.of(finish::kWorn).box({0.0F, 0.015F, z}, {0.5F, 0.008F, 0.008F});
}

void add_bulkhead_leaf(const terrain::MeshBuilder& model) {
    model.of(finish::kBlueGrey).box(0.56F * terrain::kUp, {0.44F, 0.55F, kLeafHalfDepth});
    for (const float bearing : {0.0F, 180.0F}) add_leaf_face(model.turned(bearing));
}

void add_bulkhead_wheel(const terrain::MeshBuilder& model) {
    add_spoked_wheel(model.of(finish::kRedLead), 0.17F, 0.015F, 5);
}

void add_shutter_frame(const terrain::MeshBuilder& model) {
    const terrain::MeshBuilder iron = model.of(finish::kIron);
    for (const float x : {-0.47F, 0.47F})
        iron.box({x, 0.5F * terrain::kPlantLintel, 0.0F}, {0.03F, 0.5F * terrain::kPlantLintel, 0.04F});
    model.of(finish::kGreen).box((kShutterHead + 0.09F) * terrain::kUp, {0.5F, 0.09F, 0.1F});
    for (const float bearing : {0.0F, 180.0F})
        add_warning_stripes(model.turned(bearing).at({0.0F, 0.0F, -0.102F}), {0.0F, kShutterHead + 0.035F},
                            {0.5F, 0.03F});
    iron.box({}, {0.5F, 0.008F, 0.05F});
}

void add_shutter_lattice(const terrain::MeshBuilder& model, float raised) {
    constexpr float kMesh = 0.15F;
    constexpr float kLean = 0.6F;
    const float bottom = 0.03F + raised * (kShutterHead - 0.06F);
    model.of(finish::kYellow).box(bottom * terrain::kUp, {kShutterHalfWidth, 0.022F, 0.018F});
    for (int strip = -7; strip <= 7; ++strip)
        for (const float lean : {-kLean, kLean})
            add_lattice_strip(model.of({{0.06F, 0.048F, 0.04F}, 0.25F, 0.0F, 0.8F}),
                              {kMesh * static_cast<float>(strip), bottom}, lean);
}

}  // namespace shadowlight::scene
