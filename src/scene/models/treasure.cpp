#include "scene/models/treasure.hpp"

#include "terrain/mesh.hpp"
#include "terrain/space.hpp"

namespace shadowlight::scene {
namespace {

constexpr float kChestHalfWidth = 0.3F;
constexpr float kChestHalfDepth = 0.19F;
constexpr float kChestFoot = 0.09F;
constexpr float kLidRise = 0.12F;
constexpr std::array kChestStraps{-0.275F, -0.12F, 0.12F, 0.275F};
constexpr terrain::Material kChestWood{{0.062F, 0.032F, 0.02F}, 0.25F, 0.0F, 1.3F, terrain::Surface::Wood};
constexpr terrain::Material kChestBrass{{0.125F, 0.09F, 0.035F}, 0.7F, 0.0F, 1.5F, terrain::Surface::Roof};
constexpr terrain::Material kChestLining{{0.03F, 0.004F, 0.006F}, 0.0F, 0.0F, 1.0F};

}  // namespace

void add_amulet(const terrain::MeshBuilder& model) {
    const terrain::MeshBuilder disc = model.tipped(-90.0F).of({{0.11F, 0.085F, 0.04F}, 0.9F, 0.03F, 1.0F});
    disc.ring(kAmuletRadius - 0.008F, 0.011F, 14);
    for (int ray = 0; ray < kAmuletRays; ++ray) {
        const terrain::MeshBuilder spoke = disc.turned(360.0F / kAmuletRays * static_cast<float>(ray));
        spoke.tube({{{0.0F, 0.0F, 0.03F}, 0.005F},
                    {{0.0F, 0.0F, 1.15F * kAmuletRadius}, 0.015F},
                    {{0.0F, 0.0F, 2.05F * kAmuletRadius}, 0.0F}},
                   4);
    }
    disc.of({0.07F * kAmuletLight, 1.0F, 4.0F, 1.2F, terrain::Surface::Wall}).ball({}, {0.036F, 0.022F, 0.036F}, 10);
}

void add_chest_body(const terrain::MeshBuilder& model) {
    constexpr float kHalfHeight = 0.5F * (kChestRim - kChestFoot);
    model.of(terrain::kAshlar).box({}, {0.4F, 0.045F, 0.3F});
    model.of(terrain::kAshlar).box(0.05F * terrain::kUp, {0.35F, kChestFoot - 0.05F, 0.245F});
    const terrain::MeshBuilder body = model.at((kChestFoot + kHalfHeight) * terrain::kUp);
    body.of(kChestLining).box(-0.04F * terrain::kUp, {kChestHalfWidth - 0.02F, 0.06F, kChestHalfDepth - 0.02F});
    for (const float side : {-1.0F, 1.0F}) {
        for (const float y : {-0.5F * kHalfHeight, 0.5F * kHalfHeight}) {
            const float z = side * (kChestHalfDepth - 0.014F);
            const float x = side * (kChestHalfWidth - 0.014F);
            body.of(kChestWood).beam({-kChestHalfWidth, y, z}, {kChestHalfWidth, y, z}, {0.49F * kHalfHeight, 0.014F});
            body.of(kChestWood).box({x, y, 0.0F}, {0.0135F, 0.49F * kHalfHeight, kChestHalfDepth - 0.01F});
        }
        const terrain::MeshBuilder brass = body.of(kChestBrass);
        for (const float x : kChestStraps) brass.box({x, 0.0F, side * kChestHalfDepth}, {0.02F, kHalfHeight, 0.005F});
        brass.at({side * (kChestHalfWidth + 0.006F), 0.0F, 0.0F}).rolled(90.0F).ring(0.045F, 0.007F, 8);
    }
    const terrain::MeshBuilder lock = body.at({0.0F, 0.045F, -kChestHalfDepth});
    lock.of(kChestBrass).box({}, {0.052F, 0.06F, 0.012F});
    lock.of(terrain::kPitch).rod({0.0F, 0.008F, 0.0F}, {0.0F, 0.008F, -0.011F}, 0.013F);
    lock.of(terrain::kPitch).box({0.0F, -0.016F, 0.0F}, {0.006F, 0.018F, 0.0135F});
}

void add_chest_lid(const terrain::MeshBuilder& model, float open, float glow) {
    constexpr int kStaves = 5;
    if (glow > 0.0F)
        model.of({0.06F * kAmuletLight, 0.0F, 5.0F * glow, 0.3F})
            .box(kChestRim * terrain::kUp, {kChestHalfWidth - 0.003F, 0.006F, kChestHalfDepth - 0.003F});
    const terrain::MeshBuilder lid =
        model.at({0.0F, kChestRim + 0.008F, kChestHalfDepth}).tipped(98.0F * open).at({0.0F, 0.0F, -kChestHalfDepth});
    const auto on_arch = [](int stave, float x, float proud) {
        const float angle = glm::radians(180.0F) * static_cast<float>(stave) / kStaves;
        return glm::vec3(x, (kLidRise + proud) * std::sin(angle), -(kChestHalfDepth + proud) * std::cos(angle));
    };
    const auto add_arch = [&](const terrain::Material& material, float left, float right, float proud) {
        for (int stave = 0; stave < kStaves; ++stave)
            lid.of(material).add_face(std::array{on_arch(stave, left, proud), on_arch(stave + 1, left, proud),
                                                 on_arch(stave + 1, right, proud), on_arch(stave, right, proud)});
    };
    add_arch(kChestWood, -kChestHalfWidth, kChestHalfWidth, 0.0F);
    for (const float x : kChestStraps) add_arch(kChestBrass, x - 0.02F, x + 0.02F, 0.005F);
    for (const float side : {-1.0F, 1.0F}) {
        std::array<glm::vec3, kStaves + 1> end{};
        for (int stave = 0; stave <= kStaves; ++stave) end[stave] = on_arch(stave, kChestHalfWidth, 0.0F);
        lid.turned(90.0F + 90.0F * side).of(kChestWood).add_face(end);
    }
    lid.of(kChestWood).box(0.004F * terrain::kUp, {kChestHalfWidth + 0.002F, 0.006F, kChestHalfDepth + 0.002F});
    lid.of(kChestLining).box({}, {kChestHalfWidth - 0.035F, 0.005F, kChestHalfDepth - 0.035F});
    lid.of(kChestBrass).box({0.0F, 0.005F, -kChestHalfDepth - 0.008F}, {0.026F, 0.035F, 0.007F});
}

}  // namespace shadowlight::scene
