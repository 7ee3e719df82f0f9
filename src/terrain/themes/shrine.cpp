// Where something was worshipped.
#include "terrain/dressing/features.hpp"
#include "terrain/mesh.hpp"
#include "terrain/themes/decor.hpp"

namespace shadowlight::terrain {
namespace {

constexpr Material kVestment{{0.026F, 0.006F, 0.005F}, 0.0F, 0.0F, 1.6F, Surface::Wall};

void add_censer(Site& site) {
    const glm::vec2 spot = site.any_spot();
    const std::optional<glm::vec3> roof = site.roof_at(spot);
    if (!roof || roof->y < 1.6F) return;
    const MeshBuilder censer = site.model().at(at_height(spot, site.rng().between(1.15F, 1.3F)));
    site.model().of(kRustyIron).rod(censer.to_world(0.25F * kUp), *roof + 0.1F * kUp, 0.006F, 3);
    site.place("shrine/censer", censer);
}

// They hang in ranks, from as high as the roof goes.
void add_hanging_cloth(Site& site) {
    constexpr int kPleats = 9;
    constexpr float kHalfWidth = 0.33F;
    if (site.cell().x % 2 != 0 || site.cell().y % 2 != 0) return;
    const std::optional<float> roof = site.roof_over(site.middle(), kHalfWidth);
    if (!roof || *roof < 1.5F) return;
    VisualRng& rng = site.rng();
    const MeshBuilder model =
        site.model().at(at_height(site.middle(), 0.0F)).turned((site.cell().x + site.cell().y) % 4 == 0 ? 0.0F : 90.0F);
    const float hem = rng.between(1.15F, 1.3F);
    const float rail = std::min(*roof - 0.1F, hem + 1.7F);
    std::vector<Pleat> pleats;
    for (int pleat = 0; pleat < kPleats; ++pleat) {
        const float x = kHalfWidth * (2.0F * static_cast<float>(pleat) / (kPleats - 1) - 1.0F);
        const float torn = rng.between(0.0F, 0.3F) * std::min(rail - hem, 1.0F);
        pleats.push_back({{x, rail, 0.0F}, {0.9F * x, hem + torn, pleat % 2 == 0 ? 0.03F : -0.03F}});
    }
    model.of(kVestment).sheet(pleats, 0.012F);
    const MeshBuilder iron = model.of(kRustyIron);
    iron.rod({-kHalfWidth - 0.06F, rail, 0.0F}, {kHalfWidth + 0.06F, rail, 0.0F}, 0.018F, 4);
    for (const float x : {-kHalfWidth, kHalfWidth})
        iron.tube({{{x, rail, 0.0F}, 0.008F}, {{x, *roof + 0.3F, 0.0F}, 0.008F}}, 3);
}

void add_temple_column(Site& site) {
    const std::optional<PillarSpot> spot = site.any_pillar_spot(0.125F);
    if (!spot) return;
    const MeshBuilder column =
        site.model().at(at_height(spot->place, 0.0F)).turned(spot->bearing).mottled().of(kAshlar);
    const float neck = std::max(spot->roof - 0.3F, kLowestHanging + 0.06F);
    column.box(-0.08F * kUp, {0.19F, 0.2F, 0.19F});
    column.lathe({{0.17F, 0.12F},
                  {0.17F, 0.17F},
                  {0.125F, 0.22F},
                  {0.12F, 0.7F},
                  {0.1F, neck},
                  {0.13F, neck + 0.02F},
                  {0.11F, neck + 0.05F},
                  {0.2F, neck + 0.17F}},
                 9);
    column.box((neck + 0.42F) * kUp, {0.22F, 0.25F, 0.22F});
}

}  // namespace

Decor shrine_decor() {
    return {.obstacles = "shrine.obstacles",
            .decorations = "shrine.decorations",
            .fittings = "shrine.fittings",
            .features = {{add_hanging_cloth, 0.8F}, {add_censer, 0.07F}, {add_boulders, 0.2F}},
            .piers = {{add_temple_column, 1.0F}}};
}

}  // namespace shadowlight::terrain
