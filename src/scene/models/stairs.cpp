#include "scene/models/stairs.hpp"

#include "terrain/distance_field.hpp"
#include "terrain/mesh.hpp"

namespace shadowlight::scene {
namespace {

constexpr float kDegreesInStep = 30.0F;
constexpr float kRailHeight = 0.32F;

terrain::Material worn_tread(terrain::VisualRng& rng) {
    terrain::Material stone = terrain::kAshlar;
    stone.colour *= rng.between(1.3F, 1.8F);
    return stone;
}

// A wedge toward -z, with its top at y = 0.
void add_tread(const terrain::MeshBuilder& model, float inner, float outer, float thickness) {
    const glm::vec2 left = terrain::toward_bearing(-0.55F * kDegreesInStep);
    const glm::vec2 right = terrain::toward_bearing(0.55F * kDegreesInStep);
    const std::array plan{inner * left, inner * right, outer * right, outer * left};
    std::array<glm::vec3, 4> top{};
    std::array<glm::vec3, 4> bottom{};
    for (std::size_t corner = 0; corner < plan.size(); ++corner) {
        const glm::vec2 next = plan.at((corner + 1) % 4);
        top.at(corner) = terrain::at_height(plan.at(corner), 0.0F);
        bottom.at(3 - corner) = terrain::at_height(plan.at(corner), -thickness);
        model.add_face(std::array{terrain::at_height(next, 0.0F), top.at(corner), bottom.at(3 - corner),
                                  terrain::at_height(next, -thickness)});
    }
    model.add_face(top);
    model.add_face(bottom);
}

void add_baluster(const terrain::MeshBuilder& model, glm::vec3 foot) {
    const glm::vec3 top = foot + kRailHeight * terrain::kUp;
    model.of(terrain::kRustyIron)
        .tube({{foot, 0.009F}, {top + 0.04F * terrain::kUp, 0.008F}, {top + 0.09F * terrain::kUp, 0.0F}}, 4);
}

}  // namespace

void add_stair_up(const terrain::MeshBuilder& model) {
    constexpr float kRiser = 0.133F;
    constexpr int kAtEyeHeight = 6;
    constexpr int kSteps = static_cast<int>(terrain::kFieldTop / kRiser);
    terrain::VisualRng rng(3);
    std::vector<terrain::Joint> rail;
    for (int step = 1; step <= kSteps; ++step) {
        const float bearing = kDegreesInStep * static_cast<float>(step - kAtEyeHeight);
        const float height = kRiser * static_cast<float>(step);
        const terrain::MeshBuilder tread = model.turned(bearing).of(worn_tread(rng));
        // The one that a head would meet has fallen.
        if (step == kAtEyeHeight) {
            add_tread(tread.at(0.07F * terrain::kUp).tipped(6.0F).turned(20.0F), 0.2F, terrain::kStairRadius, 0.09F);
            continue;
        }
        const float thickness = step < kAtEyeHeight ? height + 0.02F : (step == kAtEyeHeight + 1 ? 0.08F : 0.19F);
        const float inner = std::abs(step - kAtEyeHeight) <= 2 ? 0.19F : 0.1F;
        add_tread(tread.at(height * terrain::kUp), inner, terrain::kStairRadius + 0.03F, thickness);
        if (step < kAtEyeHeight) continue;
        const glm::vec3 foot =
            terrain::at_height((terrain::kStairRadius - 0.01F) * terrain::toward_bearing(bearing), height);
        rail.push_back({foot + kRailHeight * terrain::kUp, 0.011F});
        add_baluster(model, foot);
    }
    model.of(terrain::kRustyIron).tube(rail, 4);
    // They stand between the ways across the tile.
    for (const float bearing : {-22.5F, 22.5F})
        model.turned(bearing)
            .at({0.0F, 0.0F, -terrain::kStairRadius})
            .of(worn_tread(rng))
            .rod({}, terrain::kFieldTop * terrain::kUp, 0.04F, 7);
}

void add_stair_down(const terrain::MeshBuilder& model) {
    constexpr float kRiser = 0.07F;
    constexpr int kSteps = 14;
    constexpr int kStepsInTurn = 12;
    terrain::VisualRng rng(4);
    std::vector<terrain::Joint> rail;
    for (int step = 0; step < kSteps; ++step) {
        const float bearing = kDegreesInStep * static_cast<float>(step);
        terrain::Material stone = worn_tread(rng);
        stone.colour *= 2.2F * (1.0F - static_cast<float>(step) / kSteps);  // into the dark
        const terrain::MeshBuilder around = model.turned(bearing);
        add_tread(around.at(-kRiser * static_cast<float>(step) * terrain::kUp).of(stone), 0.04F,
                  terrain::kStairRadius + 0.05F, 0.06F);
        if (step == 0 || step >= kStepsInTurn) continue;
        add_tread(around.at((0.035F + rng.spread(0.01F)) * terrain::kUp).of(worn_tread(rng)),
                  terrain::kStairRadius - 0.01F, terrain::kStairRadius + 0.08F, 0.06F);
        // What is left of a rail marks the stair from across a hall.
        if (step > kStepsInTurn / 2) continue;
        const glm::vec3 foot =
            terrain::at_height((terrain::kStairRadius + 0.03F) * terrain::toward_bearing(bearing), 0.02F);
        rail.push_back({foot + (kRailHeight + rng.spread(0.012F)) * terrain::kUp, 0.011F});
        add_baluster(model, foot);
    }
    model.of(terrain::kRustyIron).tube(rail, 4);
    model.of(worn_tread(rng)).lathe({{0.05F, -kRiser * kSteps}, {0.05F, 0.04F}, {0.07F, 0.06F}, {0.0F, 0.1F}}, 8);
}

}  // namespace shadowlight::scene
