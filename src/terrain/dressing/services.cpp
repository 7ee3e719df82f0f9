// What runs along a plant's walls: pipes, cables and ducts, all above the doorways.
#include "terrain/dressing/features.hpp"
#include "terrain/dressing/plant_parts.hpp"

namespace shadowlight::terrain {
namespace {

constexpr Material kLagging{{0.2F, 0.185F, 0.15F}, 0.03F, 0.0F, 1.4F, Surface::Roof};
constexpr Material kMainsPaint{{0.035F, 0.065F, 0.06F}, 0.35F, 0.0F, 1.3F, Surface::Roof};

// Where the wall ends it turns into it.
void add_pipe_run(const PlantWall& wall, const Material& material, glm::vec2 up_and_out, float radius) {
    const auto at = [&](float x, float out) { return Joint{{x, up_and_out.x, out}, radius}; };
    std::vector<Joint> joints{at(wall.flat.x, up_and_out.y), at(wall.flat.y, up_and_out.y)};
    if (wall.flat.x > -0.5F) joints.insert(joints.begin(), at(wall.flat.x - 0.05F, -0.1F));
    if (wall.flat.y < 0.5F) joints.push_back(at(wall.flat.y + 0.05F, -0.1F));
    wall.model.of(material).tube(joints, radius > 0.03F ? 8 : 4);
    if (radius <= 0.03F) return;
    const float flange = radius + 0.02F;
    wall.model.at({0.15F, up_and_out.x, up_and_out.y})
        .rolled(90.0F)
        .of(kGirderSteel)
        .lathe({{radius, -0.02F}, {flange, -0.016F}, {flange, 0.016F}, {radius, 0.02F}}, 8);
}

void add_cable_run(const PlantWall& wall, VisualRng& rng) {
    wall.model.of(kGalvanised).box({0.0F, 1.92F, 0.08F}, {0.5F, 0.025F, 0.08F});
    wall.model.of(kGirderSteel).box({0.5F, 1.7F, 0.02F}, {0.012F, 0.22F, 0.04F});
    for (const float y : {1.56F, 1.66F, 1.76F}) {
        const float sag = rng.between(0.03F, rng.chance(0.12F) ? 0.28F : 0.1F);
        std::vector<Joint> joints;
        for (const float x : {-0.5F, -0.3F, -0.1F, 0.1F, 0.3F, 0.5F})
            joints.push_back({{x, y - sag * (1.0F - 4.0F * x * x), 0.05F}, 0.015F});
        wall.model.of(kTarPaint).tube(joints, 4);
    }
}

void add_duct_run(const PlantWall& wall, VisualRng& rng) {
    Material sheet = kGalvanised;
    sheet.colour *= rng.between(0.75F, 1.15F);
    const MeshBuilder duct = wall.model.at({0.0F, 1.85F, 0.13F});
    duct.of(sheet).box({}, {0.5F, 0.16F, 0.12F});
    duct.of(kGirderSteel).box({0.5F, 0.0F, 0.0F}, {0.012F, 0.175F, 0.135F});
    if (!rng.chance(0.3F)) return;
    for (const float y : {-0.08F, -0.04F, 0.0F, 0.04F, 0.08F})
        add_painted_patch(duct.at({0.0F, 0.0F, 0.123F}).of(kTarPaint), {0.0F, y}, {0.2F, 0.014F});
}

}  // namespace

void add_services(Site& site) {
    for (const PlantWall& wall : walls_round(site)) {
        if (wall.flat.y - wall.flat.x < 0.5F) continue;
        add_pipe_run(wall, kGalvanised, {1.42F, 0.025F}, 0.012F);
        switch (site.style().services) {
            case Services::Steam:
                add_pipe_run(wall, kLagging, {1.9F, 0.15F}, 0.075F);
                add_pipe_run(wall, kGirderSteel, {1.66F, 0.13F}, 0.045F);
                break;
            case Services::Mains: add_pipe_run(wall, kMainsPaint, {1.85F, 0.16F}, 0.14F); break;
            case Services::Cables:
                if (wall.is_outer) add_cable_run(wall, site.rng());
                break;
            case Services::Air:
                if (wall.is_outer) add_duct_run(wall, site.rng());
                break;
        }
    }
}

}  // namespace shadowlight::terrain
