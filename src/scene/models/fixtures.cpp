#include "scene/models/fixtures.hpp"

#include "terrain/distance_field.hpp"
#include "terrain/mesh.hpp"

namespace shadowlight::scene {
namespace {

constexpr float kGateHalfWidth = 0.34F;
constexpr float kGateHeight = 1.12F;

void add_rungs(const terrain::MeshBuilder& model, float bottom, float top) {
    constexpr float kHalfWidth = 0.14F;
    constexpr float kRungSpacing = 0.155F;
    terrain::Material pale = terrain::kTimber;
    pale.colour *= 1.5F;
    const terrain::MeshBuilder wood = model.of(pale);
    terrain::VisualRng rng(5);
    for (const float x : {-kHalfWidth, kHalfWidth}) wood.beam({x, bottom, 0.0F}, {x, top, 0.0F}, {0.018F, 0.024F});
    for (int rung = 1; rung < static_cast<int>((top - bottom) / kRungSpacing) + 1; ++rung) {
        const float y = bottom + kRungSpacing * static_cast<float>(rung) - 0.03F;
        wood.rod({-kHalfWidth - 0.04F, y + rng.spread(0.008F), 0.02F},
                 {kHalfWidth + 0.04F, y + rng.spread(0.008F), 0.02F}, 0.012F, 5);
    }
}

}  // namespace

void add_ladder(const terrain::MeshBuilder& model) {
    // It stands at the back of its shaft, so that a climber has it in front of them, and a little askew.
    add_rungs(model.turned(12.0F).at({0.0F, 0.0F, -0.2F}).tipped(-2.0F), -0.06F, terrain::kFieldTop + 0.3F);
}

void add_hatch(const terrain::MeshBuilder& model) {
    constexpr float kHalf = 0.3F;
    const terrain::MeshBuilder curb = model.turned(12.0F).of(terrain::kTimber);
    curb.of(terrain::kPitch).box({0.0F, 0.03F, 0.0F}, {kHalf, 0.02F, kHalf});
    for (const float bearing : {0.0F, 90.0F, 180.0F, 270.0F})
        curb.turned(bearing).beam({-kHalf - 0.04F, 0.03F, kHalf}, {kHalf - 0.04F, 0.03F, kHalf}, {0.055F, 0.04F});
    add_rungs(curb.at({0.0F, 0.0F, kHalf - 0.07F}), 0.0F, 0.4F);

    const terrain::MeshBuilder lid = curb.at({0.0F, 0.09F, -kHalf}).tipped(-32.0F);
    for (const float x : {-0.225F, -0.075F, 0.075F, 0.225F})
        lid.beam({x, 0.0F, 0.0F}, {x, 0.52F, 0.0F}, {0.071F, 0.013F});
    for (const float y : {0.1F, 0.42F}) lid.of(terrain::kRustyIron).box({0.0F, y, 0.0F}, {0.29F, 0.018F, 0.018F});
    lid.of(terrain::kRustyIron).at({0.0F, 0.3F, 0.022F}).tipped(90.0F).ring(0.04F, 0.007F, 10);
}

void add_gate_frame(const terrain::MeshBuilder& model) {
    const terrain::MeshBuilder iron = model.of(terrain::kRustyIron);
    iron.beam({-0.9F, kGateHeight + 0.03F, 0.0F}, {0.9F, kGateHeight + 0.03F, 0.0F}, {0.02F, 0.02F});
    for (int bar = -7; bar <= 7; ++bar) {
        const float x = 0.1F * static_cast<float>(bar);
        const float bottom = std::abs(x) > kGateHalfWidth ? -0.1F : kGateHeight;
        iron.tube({{{x, bottom, 0.0F}, std::abs(bar) == 4 ? 0.026F : 0.011F}, {{x, 2.0F, 0.0F}, 0.011F}}, 5);
    }
}

void add_gate_door(const terrain::MeshBuilder& model, float open) {
    constexpr float kWidth = 2.0F * kGateHalfWidth + 0.04F;
    const terrain::MeshBuilder door =
        model.at({-0.5F * kWidth, 0.0F, 0.0F}).turned(-88.0F * open).of(terrain::kRustyIron);
    for (int bar = 0; bar <= 7; ++bar) {
        const float x = kWidth * static_cast<float>(bar) / 7.0F;
        door.tube({{{x, 0.03F, 0.0F}, 0.011F}, {{x, kGateHeight, 0.0F}, 0.011F}}, 5);
    }
    for (const float y : {0.1F, 0.62F, kGateHeight - 0.05F})
        door.beam({0.0F, y, 0.0F}, {kWidth, y, 0.0F}, {0.018F, 0.014F});
    door.beam({0.0F, 0.1F, 0.0F}, {kWidth, 0.62F, 0.0F}, {0.012F, 0.013F});
    if (open > 0.0F) return;

    const terrain::MeshBuilder lock = door.at({kWidth - 0.15F, 0.55F, 0.0F});
    lock.of(terrain::kBrass).box({}, {0.048F, 0.042F, 0.026F});
    lock.of(terrain::kSteel).at(0.055F * terrain::kUp).tipped(90.0F).ring(0.032F, 0.009F, 10);
    lock.of(terrain::kPitch).rod({0.0F, 0.005F, -0.026F}, {0.0F, 0.005F, 0.026F}, 0.009F);
    lock.of(terrain::kPitch).box({0.0F, -0.012F, 0.0F}, {0.004F, 0.012F, 0.027F});
}

void add_slab(const terrain::MeshBuilder& model, levels::Scenery scenery, float height, terrain::VisualRng& rng) {
    const terrain::Geology& geology = terrain::geology_of(scenery);
    model.of({0.3F * geology.stone, 0.1F * geology.wetness, 0.0F, 1.0F, terrain::Surface::Roof})
        .turned(rng.spread(180.0F))
        .scaled({1.0F, 1.0F, 0.85F})
        .lathe({{0.3F, -0.3F}, {0.245F, height - 0.02F}, {0.215F, height}, {0.215F, height}, {0.0F, height}}, 7);
}

}  // namespace shadowlight::scene
