// Where the miners broke into a hollow full of crystal.
#include "terrain/dressing/features.hpp"
#include "terrain/dressing/parts.hpp"
#include "terrain/mesh.hpp"
#include "terrain/themes/decor.hpp"

namespace shadowlight::terrain {
namespace {

constexpr glm::vec3 kAmethyst{0.4F, 0.24F, 0.68F};

// Along y. Its faces are flat, so that each catches the light by itself.
void add_prism_of_spar(const MeshBuilder& model, float length, float radius, VisualRng& rng) {
    constexpr int kFaces = 5;
    const glm::vec3 colour = glm::mix(kAmethyst, glm::vec3(0.5F), rng.between(0.3F, 0.8F)) * rng.between(0.07F, 0.16F);
    const MeshBuilder spar = model.turned(rng.spread(180.0F));
    const auto corner = [&](int index, float y, float width) {
        return at_height(width * radius * toward_bearing(-360.0F / kFaces * static_cast<float>(index)), y);
    };
    const float shoulder = length - 1.5F * radius;
    for (int face = 0; face < kFaces; ++face) {
        const float clarity = rng.between(0.45F, 1.3F);
        spar.of({colour * clarity, 1.0F, 0.015F, 1.3F, Surface::Roof})
            .add_face(std::array{corner(face, -radius, 0.75F), corner(face + 1, -radius, 0.75F),
                                 corner(face + 1, shoulder, 1.0F), corner(face, shoulder, 1.0F)});
        spar.of({1.6F * colour * clarity, 1.0F, 0.06F, 1.0F, Surface::Roof})
            .add_face(std::array{corner(face, shoulder, 1.0F), corner(face + 1, shoulder, 1.0F), length * kUp});
    }
}

// They fan out from the origin, the longest in the middle.
void add_spar_spray(const MeshBuilder& model, int count, float length, float most_lean, VisualRng& rng) {
    for (int index = 0; index < count; ++index) {
        const float outer = std::sqrt(static_cast<float>(index) / static_cast<float>(count));
        const float own = length * (1.0F - 0.4F * outer) * rng.between(0.8F, 1.0F);
        const MeshBuilder root =
            model.turned(137.5F * static_cast<float>(index)).at({0.0F, 0.0F, -0.3F * length * outer});
        add_prism_of_spar(root.tipped(-most_lean * outer), own, 0.15F * own, rng);
    }
}

void add_spar_outcrop(Site& site, const MeshBuilder& model) {
    model.of(site.rock()).stone(0.04F * kUp, {0.36F, 0.12F, 0.36F}, site.rng());
    add_spar_spray(model.at(0.04F * kUp), 13, 0.5F, 48.0F, site.rng());
    site.add(PointLight{model.to_world(0.6F * kUp), 2.0F, 0.4F * kAmethyst});
}

void add_split_boulder(Site& site, const MeshBuilder& model) {
    for (const float side : {-1.0F, 1.0F})
        model.of(site.rock())
            .at({0.17F * side, 0.15F, 0.0F})
            .rolled(12.0F * side)
            .scaled({0.55F, 1.0F, 1.0F})
            .stone({}, {0.32F, 0.33F, 0.32F}, site.rng());
    for (const float z : {-0.2F, 0.0F, 0.2F})
        add_spar_spray(model.at({0.0F, 0.2F - 0.4F * std::abs(z), z}).tipped(200.0F * z), 4, 0.26F, 30.0F, site.rng());
}

void add_fallen_spars(Site& site, const MeshBuilder& model) {
    VisualRng& rng = site.rng();
    for (const float bearing : {0.0F, 125.0F, 235.0F}) {
        const MeshBuilder foot = model.turned(bearing).at({0.1F, 0.05F, 0.24F});
        foot.of(site.rock()).stone({}, glm::vec3(0.13F), rng);
        add_prism_of_spar(foot.tipped(-rng.between(48.0F, 62.0F)), 0.64F, 0.095F, rng);
    }
}

void add_shards(Site& site, const MeshBuilder& model) {
    VisualRng& rng = site.rng();
    for (int shard = 0; shard < 8; ++shard)
        add_prism_of_spar(
            model.at(0.02F * kUp + rng.spread({0.28F, 0.0F, 0.28F})).turned(rng.spread(180.0F)).tipped(84.0F),
            rng.between(0.07F, 0.15F), 0.017F, rng);
}

void add_spar_crust(Site& site, const MeshBuilder& model) {
    for (const float z : {-0.28F, -0.1F, 0.08F, 0.27F})
        add_spar_spray(model.at({site.rng().spread(0.1F), 0.012F, z}), 4, 0.075F, 65.0F, site.rng());
}

void add_encrusted_bones(Site& site, const MeshBuilder& model) {
    add_plain_skull(model.at(0.035F * kUp).tipped(40.0F));
    add_long_bone(model, {0.1F, 0.02F, 0.05F}, {0.28F, 0.02F, -0.08F});
    add_long_bone(model, {-0.08F, 0.02F, 0.12F}, {-0.14F, 0.02F, 0.33F});
    add_spar_spray(model.at({0.04F, 0.02F, 0.05F}), 6, 0.08F, 70.0F, site.rng());
}

void add_standing_spars(Site& site, const MeshBuilder& model) {
    VisualRng& rng = site.rng();
    for (const float x : {-0.24F, -0.1F, 0.03F, 0.14F, 0.26F}) {
        const float length = rng.between(0.8F, 1.35F) * (1.0F - 2.0F * std::abs(x));
        add_prism_of_spar(model.at({x, 0.0F, 0.05F}).rolled(60.0F * x), length, 0.03F + 0.06F * length, rng);
    }
    site.add(PointLight{model.to_world({0.0F, 0.7F, -0.3F}), 2.2F, 0.42F * kAmethyst});
}

void add_spar_seam(Site& site, const MeshBuilder& model) {
    VisualRng& rng = site.rng();
    const float wall = bearing_along(plan_of(model.to_world({})) - site.middle());
    const float slope = rng.spread(1.0F);
    for (const float along : {-0.33F, 0.0F, 0.33F})
        add_spar_spray(site.model().at(site.wall_at(wall, along, 0.75F + slope * along)).turned(wall).tipped(80.0F), 5,
                       0.19F, 60.0F, rng);
}

void add_hanging_spars(Site& site) {
    const std::optional<glm::vec3> roof = site.roof_at(site.any_spot());
    if (!roof) return;
    site.rock_model().at(*roof).tipped(180.0F).stone({}, {0.26F, 0.12F, 0.26F}, site.rng());
    add_spar_spray(site.model().at(*roof).tipped(180.0F), 5,
                   std::min(roof->y - kLowestHanging, site.rng().between(0.3F, 0.7F)), 35.0F, site.rng());
}

// As long as the roof is high, and slanting.
void add_giant_spar(Site& site) {
    VisualRng& rng = site.rng();
    const glm::vec2 spot = site.any_spot();
    const std::optional<float> roof = site.roof_over(spot, 0.3F);
    if (!roof) return;
    const float drop = *roof - kLowestHanging - rng.between(0.02F, 0.3F);
    if (drop < 0.3F) return;
    // It leans no further than the next tile, or it would vanish when its own is out of view.
    const float lean = std::atan(rng.between(0.4F, 0.9F) / std::max(drop, 0.8F));
    const float length = drop / std::cos(lean);
    const MeshBuilder root = site.model().at(at_height(spot, *roof + 0.1F)).turned(rng.spread(180.0F));
    add_prism_of_spar(root.tipped(180.0F - glm::degrees(lean)), length, 0.07F + 0.05F * length, rng);
    add_spar_spray(root.tipped(180.0F), 4, std::min(0.55F * drop, 0.9F), 50.0F, rng);
}

void add_spar_pillar(Site& site) {
    const std::optional<PillarSpot> spot = site.any_pillar_spot(0.14F);
    if (!spot) return;
    VisualRng& rng = site.rng();
    const MeshBuilder foot = site.model().at(site.floor_at(spot->place)).turned(spot->bearing);
    add_prism_of_spar(foot.rolled(rng.spread(2.5F)), spot->roof + 0.4F, 0.12F, rng);
    add_spar_spray(foot, 5, 0.3F, 45.0F, rng);
}

}  // namespace

Decor geode_decor() {
    return {.obstacles = {add_spar_outcrop, add_split_boulder, add_fallen_spars},
            .decorations = {add_shards, add_spar_crust, add_encrusted_bones},
            .fittings = {add_standing_spars, add_spar_seam},
            .features = {{add_giant_spar, 0.08F}, {add_hanging_spars, 0.3F}, {add_boulders, 0.3F}},
            .piers = {{add_spar_pillar, 0.25F}}};
}

}  // namespace shadowlight::terrain
