// Where something was worshipped.
#include "terrain/dressing/features.hpp"
#include "terrain/dressing/parts.hpp"
#include "terrain/mesh.hpp"
#include "terrain/themes/decor.hpp"

namespace shadowlight::terrain {
namespace {

constexpr glm::vec3 kCoalLight{1.0F, 0.17F, 0.05F};
constexpr Material kCoals{0.2F * kCoalLight, 0.0F, 3.5F, 2.0F, Surface::Ground};
constexpr Material kVestment{{0.085F, 0.009F, 0.009F}, 0.0F, 0.0F, 1.6F, Surface::Wall};
constexpr Material kChalk{{0.42F, 0.39F, 0.33F}, 0.0F, 0.0F, 1.5F};
constexpr Material kOldBlood{{0.045F, 0.003F, 0.003F}, 0.6F, 0.0F, 0.5F};

// The sign of the cult, a closed eye, in the plane z = 0.
void add_shut_eye(const MeshBuilder& model) {
    const auto on_lid = [](float x) { return glm::vec3(x, 0.45F * x * x - 0.2F, 0.0F); };
    for (const float x : {-1.0F, -0.5F, 0.0F, 0.5F}) model.beam(on_lid(x), on_lid(x + 0.5F), {0.07F, 0.02F});
    for (const float x : {-0.6F, 0.0F, 0.6F})
        model.beam(on_lid(x), on_lid(x) + glm::vec3(0.4F * x, -0.6F, 0.0F), {0.05F, 0.02F});
}

void add_altar(Site& site, const MeshBuilder& model) {
    const MeshBuilder stone = model.of(kAshlar);
    stone.box(0.01F * kUp, {0.38F, 0.05F, 0.28F});
    stone.box(0.18F * kUp, {0.29F, 0.13F, 0.19F});
    stone.box(0.33F * kUp, {0.36F, 0.03F, 0.25F});
    model.of(kVestment).box(0.25F * kUp, {0.14F, 0.114F, 0.256F});
    for (const float bearing : {0.0F, 180.0F})
        add_shut_eye(model.turned(bearing).at({0.0F, 0.28F, -0.258F}).scaled(0.1F).of(kBrass));
    add_skull(model.at(0.42F * kUp).scaled(1.2F));
    for (const float x : {-0.29F, -0.21F, 0.25F})
        add_candle(model.at({x, 0.36F, site.rng().spread(0.15F)}), site.rng().between(0.05F, 0.12F), kFlame);
    site.add(PointLight{model.to_world(0.66F * kUp), 1.8F, 0.45F * glm::vec3(1.0F, 0.35F, 0.1F)});
}

void add_broken_pillar(Site& site, const MeshBuilder& model) {
    const MeshBuilder stone = model.of(kAshlar);
    stone.box(0.03F * kUp, {0.3F, 0.07F, 0.3F});
    stone.lathe({{0.28F, 0.1F}, {0.28F, 0.14F}, {0.21F, 0.18F}, {0.2F, 0.37F}, {0.2F, 0.37F}, {0.0F, 0.4F}}, 12);
    for (int flute = 0; flute < 12; ++flute)
        stone.turned(30.0F * static_cast<float>(flute))
            .beam({0.0F, 0.15F, 0.19F}, {0.0F, site.rng().between(0.36F, 0.5F), 0.185F}, {0.03F, 0.035F});
    stone.stone(0.41F * kUp, {0.17F, 0.09F, 0.17F}, site.rng());
}

void add_brazier(Site& site, const MeshBuilder& model) {
    model.of(kAshlar).lathe({{0.38F, -0.04F}, {0.38F, 0.08F}, {0.38F, 0.08F}, {0.0F, 0.08F}}, 8);
    const MeshBuilder iron = model.of(kRustyIron);
    iron.lathe({{0.2F, 0.08F}, {0.08F, 0.16F}, {0.22F, 0.24F}, {0.3F, 0.38F}, {0.27F, 0.38F}, {0.25F, 0.33F}}, 10);
    for (int horn = 0; horn < 5; ++horn)
        iron.turned(72.0F * static_cast<float>(horn))
            .tube({{{0, 0.08F, 0.32F}, 0.02F},
                   {{0, 0.24F, 0.25F}, 0.02F},
                   {{0, 0.4F, 0.33F}, 0.018F},
                   {{0, 0.5F, 0.28F}, 0.0F}},
                  4);
    model.of(kCoals).lathe({{0.26F, 0.34F}, {0.0F, 0.37F}}, 10);
    for (int coal = 0; coal < 10; ++coal)
        model.of(kPitch).stone(0.365F * kUp + site.rng().spread({0.16F, 0.0F, 0.16F}), {0.065F, 0.035F, 0.065F},
                               site.rng());
    site.add(PointLight{model.to_world(0.7F * kUp), 2.6F, 0.6F * kCoalLight});
}

void add_chalk_star(Site& site, const MeshBuilder& model) {
    const auto on_floor = [&](float bearing) {
        return site.floor_at(plan_of(model.to_world(at_height(0.36F * toward_bearing(bearing), 0.0F)))) + 0.014F * kUp;
    };
    const MeshBuilder chalk = site.model().of(kChalk);
    for (int point = 0; point < 7; ++point) {
        const float bearing = 360.0F / 7.0F * static_cast<float>(point);
        for (const float span : {1.0F, 3.0F})
            chalk.tube({{on_floor(bearing), 0.006F}, {on_floor(bearing + span * 360.0F / 7.0F), 0.006F}}, 3);
        if (site.rng().chance(0.45F)) add_candle(site.model().at(on_floor(bearing)), 0.025F, kFlame);
    }
}

void add_offerings(Site& site, const MeshBuilder& model) {
    for (const float bearing : {0.0F, 110.0F, 230.0F}) {
        const MeshBuilder bowl = model.turned(bearing).at({0.0F, 0.012F, site.rng().between(0.12F, 0.28F)});
        bowl.of(kBrass).lathe({{0.04F, -0.02F}, {0.085F, 0.04F}, {0.075F, 0.04F}, {0.07F, 0.028F}}, 8);
        bowl.of(kOldBlood).lathe({{0.072F, 0.03F}, {0.0F, 0.03F}}, 8);
    }
}

void add_prayer_mat(Site& /*site*/, const MeshBuilder& model) {
    model.of(kVestment).box(0.012F * kUp, {0.19F, 0.012F, 0.31F});
    add_shut_eye(model.at(0.025F * kUp).tipped(-90.0F).scaled(0.13F).of(kBrass));
}

void add_banner(Site& site, const MeshBuilder& model) {
    constexpr int kFolds = 6;
    model.of(kRustyIron).rod({-0.3F, 1.36F, 0.0F}, {0.3F, 1.36F, 0.0F}, 0.012F, 5);
    for (const float x : {-0.27F, 0.27F}) model.of(kRustyIron).rod({x, 1.36F, 0.0F}, {x, 1.5F, 0.4F}, 0.008F, 4);
    for (int fold = 0; fold < kFolds; ++fold) {
        const float half_drop = site.rng().between(0.42F, 0.56F);
        const float x = 0.078F * (static_cast<float>(fold) - 0.5F * (kFolds - 1));
        model.of(kVestment)
            .at({x, 1.35F - half_drop, 0.0F})
            .turned(fold % 2 == 0 ? 18.0F : -18.0F)
            .box({}, {0.042F, half_drop, 0.003F});
    }
    add_shut_eye(model.at({0.0F, 1.02F, -0.02F}).scaled(0.17F).of(kChalk));
}

void add_hooded_statue(Site& site, const MeshBuilder& model) {
    const MeshBuilder stone =
        model.at({0.0F, 0.0F, 0.06F}).of({0.45F * kAshlar.colour, 0.3F, 0.0F, 1.6F, Surface::Wood});
    stone.box(0.06F * kUp, {0.2F, 0.1F, 0.15F});
    stone.scaled({1.0F, 1.0F, 0.7F})
        .lathe({{0.17F, 0.16F}, {0.12F, 0.55F}, {0.16F, 0.84F}, {0.13F, 0.92F}, {0.05F, 0.97F}}, 9);
    const MeshBuilder hood = stone.at({0.0F, 0.98F, -0.02F}).tipped(-24.0F);
    hood.lathe({{0.12F, -0.09F}, {0.088F, 0.0F}, {0.084F, 0.07F}, {0.055F, 0.12F}, {0.0F, 0.135F}}, 9);
    hood.of(kPitch).ball({0.0F, 0.035F, -0.05F}, {0.058F, 0.075F, 0.042F}, 7);
    add_plain_skull(hood.at({0.0F, 0.035F, -0.052F}));
    for (const float side : {-1.0F, 1.0F})
        stone.tube({{{0.13F * side, 0.87F, 0.0F}, 0.04F},
                    {{0.15F * side, 0.66F, -0.04F}, 0.045F},
                    {{0.03F * side, 0.62F, -0.12F}, 0.03F}},
                   5);
    const MeshBuilder bowl = stone.at({0.0F, 0.63F, -0.12F});
    bowl.of(kRustyIron).lathe({{0.0F, -0.01F}, {0.05F, 0.01F}, {0.065F, 0.045F}}, 7);
    bowl.of(kCoals).lathe({{0.06F, 0.04F}, {0.0F, 0.07F}}, 7);
    site.add(PointLight{bowl.to_world({0.0F, 0.15F, -0.15F}), 1.9F, 0.55F * kCoalLight});
}

void add_censer(Site& site) {
    const glm::vec2 spot = site.any_spot();
    const std::optional<glm::vec3> roof = site.roof_at(spot);
    if (!roof || roof->y < 1.6F) return;
    const MeshBuilder censer = site.model().at(at_height(spot, site.rng().between(1.15F, 1.3F)));
    site.model().of(kRustyIron).rod(censer.to_world(0.14F * kUp), *roof + 0.1F * kUp, 0.006F, 3);
    censer.of(kBrass).lathe({{0.0F, -0.03F}, {0.02F, 0.0F}, {0.06F, 0.05F}}, 7);
    censer.of(kCoals).lathe({{0.052F, 0.05F}, {0.052F, 0.07F}}, 7);
    censer.of(kBrass).lathe({{0.0F, 0.07F}, {0.06F, 0.07F}, {0.06F, 0.07F}, {0.03F, 0.11F}, {0.0F, 0.16F}}, 7);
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
    model.grimy().of(kVestment).sheet(pleats, 0.012F);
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
    return {.obstacles = {add_altar, add_broken_pillar, add_brazier},
            .decorations = {add_chalk_star, add_offerings, add_prayer_mat},
            .fittings = {add_banner, add_hooded_statue},
            .features = {{add_hanging_cloth, 0.8F}, {add_censer, 0.07F}, {add_boulders, 0.2F}},
            .piers = {{add_temple_column, 1.0F}}};
}

}  // namespace shadowlight::terrain
