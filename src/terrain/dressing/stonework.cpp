// What the rock makes by itself, and what is piled from it.
#include "terrain/dressing/features.hpp"

namespace shadowlight::terrain {
namespace {

Material calcite(Site& site) {
    Material material = site.rock();
    const Geology& geology = site.shape().geology();
    material.roughness = 1.9F;
    material.colour = 0.85F * glm::mix(geology.stone, geology.stain, site.rng().between(0.0F, 0.6F));
    material.gloss = 0.3F;
    material.surface = Surface::Roof;
    return material;
}

// A spike of dripstone from `root`, flared where it joins the rock and ringed along its length.
void add_spike(Site& site, glm::vec3 root, float length, float radius, float bluntness) {
    VisualRng& rng = site.rng();
    const int rings = radius > 0.03F ? 6 : 2;
    const glm::vec3 span = length * kUp;
    std::vector<Joint> joints{{root - 0.07F * glm::normalize(span), 2.6F * radius}};
    for (int ring = 0; ring < rings; ++ring) {
        const float along = (static_cast<float>(ring) + 0.5F) / (static_cast<float>(rings) - 0.35F);
        const float girth = radius * glm::mix(1.0F, bluntness, along) * rng.between(0.85F, 1.15F);
        joints.push_back({root + span * along + rng.spread({0.12F, 0.0F, 0.12F}) * radius, girth});
    }
    joints.push_back({root + span * 1.02F, 0.0F});
    site.model().of(calcite(site)).tube(joints, radius > 0.03F ? 7 : 4);
}

}  // namespace

void add_rubble(Site& site) {
    VisualRng& rng = site.rng();
    const glm::vec2 heap = site.any_spot();
    for (int count = rng.int_between(2, 5); count > 0; --count) {
        const float size = rng.between(0.018F, 0.06F);
        const glm::vec3 place = site.floor_at(heap + plan_of(rng.spread(glm::vec3(0.17F))));
        site.model().of(site.rock()).stone(place + 0.3F * size * kUp, {size * 1.3F, size * 0.8F, size}, rng);
    }
}

void add_boulders(Site& site) {
    VisualRng& rng = site.rng();
    const std::optional<float> wall = site.any_wall();
    if (!wall) return;
    for (int count = rng.int_between(1, 3); count > 0; --count) {
        const float size = rng.between(0.08F, 0.17F);
        const glm::vec3 foot = site.floor_at(plan_of(site.wall_at(*wall, rng.spread(0.4F), 0.15F)));
        site.model().of(site.rock()).stone(foot + 0.4F * size * kUp, {size * 1.2F, size, size}, rng);
    }
}

void add_stalactites(Site& site) {
    VisualRng& rng = site.rng();
    // They grow in a row, along the crack that feeds them.
    const glm::vec2 largest = site.any_spot();
    const glm::vec2 crack = toward_bearing(rng.spread(180.0F));
    const int count = rng.int_between(3, 6);
    for (int index = 0; index < count; ++index) {
        const glm::vec2 spot = index == 0 ? largest : largest + crack * rng.spread(0.35F);
        const std::optional<glm::vec3> roof = site.roof_at(spot);
        if (!roof) continue;
        const float wanted = index == 0 ? rng.between(0.35F, 0.95F) : rng.between(0.12F, 0.45F);
        const float length = std::min(wanted, roof->y - kLowestHanging);
        add_spike(site, *roof, -length, 0.008F + length * (index == 0 ? 0.085F : 0.045F), 0.16F);
    }
}

void add_stalagmites(Site& site) {
    VisualRng& rng = site.rng();
    // They stand in a huddle on one mound, tallest by a wall.
    const std::optional<float> wall = site.any_wall();
    if (!wall && rng.chance(0.6F)) return;
    const glm::vec2 huddle =
        wall ? plan_of(site.wall_at(*wall, rng.spread(0.3F), 0.3F)) - 0.12F * toward_bearing(*wall) : site.any_spot();
    site.model()
        .of(calcite(site))
        .at(site.floor_at(huddle))
        .scaled({rng.between(0.7F, 1.3F), 1.0F, rng.between(0.7F, 1.3F)})
        .lathe({{0.27F, -0.03F}, {0.18F, 0.018F}, {0.09F, 0.05F}, {0.0F, 0.07F}}, 8);
    for (int count = rng.int_between(1, 3); count > 0; --count) {
        const glm::vec2 spot = huddle + plan_of(rng.spread(glm::vec3(0.1F)));
        const float height = rng.between(0.1F, site.is_out_of_the_way(spot, 0.08F) ? 0.85F : 0.34F);
        add_spike(site, site.floor_at(spot), height, rng.between(0.031F, 0.06F) + 0.07F * height,
                  rng.between(0.2F, 0.65F));
    }
}

void add_column(Site& site) {
    VisualRng& rng = site.rng();
    const std::optional<float> wall = site.any_wall();
    if (!wall) return;
    const glm::vec3 face = site.wall_at(*wall, rng.spread(0.4F), kEyeHeight);
    const glm::vec2 spot = plan_of(face) - 0.12F * toward_bearing(*wall);
    const std::optional<glm::vec3> roof = site.roof_at(spot);
    if (!roof || !site.is_out_of_the_way(spot, 0.07F)) return;

    constexpr int kRings = 11;
    const float waist = rng.between(0.45F, 0.7F);
    std::vector<Joint> joints;
    for (int ring = 0; ring <= kRings; ++ring) {
        const float along = static_cast<float>(ring) / kRings;
        const float girth = (0.028F + 0.17F * std::abs(along - waist)) * rng.between(0.82F, 1.18F);
        joints.push_back({at_height(spot, glm::mix(-0.06F, roof->y + 0.2F, along)), girth});
    }
    site.model().of(calcite(site)).tube(joints, 8);
}

void add_drip(Site& site) {
    const glm::vec2 spot = site.any_spot();
    if (const std::optional<glm::vec3> roof = site.roof_at(spot))
        site.add(Drip{*roof, std::max(site.floor_at(spot).y, kWaterLevel)});
}

void add_crystals(Site& site) {
    VisualRng& rng = site.rng();
    const std::optional<float> wall = site.any_wall();
    if (!wall) return;
    const glm::vec3 colour = rng.chance(0.5F) ? glm::vec3(0.4F, 0.33F, 0.6F) : glm::vec3(0.25F, 0.44F, 0.62F);
    const glm::vec3 root = site.floor_at(plan_of(site.wall_at(*wall, 0.0F, 0.25F)) - 0.07F * toward_bearing(*wall));
    const MeshBuilder cluster = site.model().at(root).turned(*wall);
    cluster.of(site.rock()).stone({}, {0.24F, 0.09F, 0.2F}, rng);
    for (int count = 0; count < 11; ++count) {
        const float length = rng.between(0.1F, 0.4F);
        const float radius = 0.02F + 0.1F * length;
        const float tip = length - 1.6F * radius;
        const float sideways = rng.spread(0.15F);  // they fan out from one seam
        const MeshBuilder crystal = cluster.at({sideways, 0.0F, rng.spread(0.06F)});
        crystal.rolled(sideways * 300.0F)
            .tipped(rng.between(0.0F, 32.0F))
            .of({colour * rng.between(0.35F, 0.8F), 1.0F, 0.07F, 1.0F, Surface::Wall})
            .lathe({{radius * 0.8F, -0.1F}, {radius, tip}, {radius, tip}, {0.0F, length}}, 5);
    }
    site.add(PointLight{cluster.to_world({0.0F, 0.25F, 0.22F}), 1.7F, 0.3F * colour});
}

void add_cairn(Site& site) {
    VisualRng& rng = site.rng();
    const std::optional<float> wall = site.any_wall();
    if (!wall) return;
    glm::vec3 place = site.floor_at(site.middle() + 0.36F * toward_bearing(*wall));
    Material pale = site.rock();
    pale.colour *= 2.2F;
    for (int course = 0; course < 8; ++course) {
        const float size = 0.16F - 0.016F * static_cast<float>(course);
        site.model().of(pale).stone(place + rng.spread({0.012F, 0.0F, 0.012F}), {size, 0.055F, size}, rng);
        place.y += 0.062F;
    }
}

}  // namespace shadowlight::terrain
