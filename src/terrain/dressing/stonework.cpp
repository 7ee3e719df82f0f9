// What has broken from the rock, what grows in it, and what is piled from it.
#include "terrain/dressing/features.hpp"

namespace shadowlight::terrain {
namespace {

// Blocks have their corners at about this many times their half size.
constexpr float kBlockReach = 1.25F;

// No two are quite one shade, and all have the walls' texture.
MeshBuilder block_model(Site& site) {
    Material material = site.rock();
    material.colour *= site.rng().between(0.8F, 1.2F);
    material.roughness = 1.8F;
    material.surface = Surface::Wall;
    return site.rock_model().of(material);
}

// Sunk in the floor, so that `height` of it shows.
void add_lying_block(Site& site, glm::vec2 spot, float radius, float height) {
    VisualRng& rng = site.rng();
    const float tilt = glm::degrees(0.3F * height / radius);
    block_model(site)
        .at(site.floor_at(spot) + 0.2F * height * kUp)
        .turned(rng.spread(180.0F))
        .tipped(tilt * rng.between(0.4F, 1.0F))
        .block({radius * rng.between(0.65F, 1.0F), 0.68F * height, radius}, rng);
}

void add_tumbled_block(Site& site, glm::vec3 middle, float radius) {
    VisualRng& rng = site.rng();
    const glm::vec3 shape(1.0F, rng.between(0.65F, 1.0F), rng.between(0.75F, 1.0F));
    block_model(site).at(middle).turned(rng.spread(180.0F)).tipped(rng.spread(35.0F)).block(radius * shape, rng);
}

// As high as it may be, on the open side of something at the wall.
void add_block_before(Site& site, VergeSpot verge, float gap, float radius) {
    const glm::vec2 outward = toward_bearing(verge.bearing + 180.0F + site.rng().spread(85.0F));
    const glm::vec2 spot = verge.place + gap * outward;
    if (glm::distance(spot, site.middle()) < radius + 0.12F || site.shape().plan().into_chasm(spot) > -radius) return;
    const float tallest = site.tallest_at(spot - radius * toward_bearing(verge.bearing));
    add_lying_block(site, spot, radius, std::min(1.5F * radius, tallest));
}

}  // namespace

void add_rubble_round(Site& site, glm::vec2 place, float radius, float size) {
    VisualRng& rng = site.rng();
    for (int count = rng.int_between(2, 3); count > 0; --count) {
        const glm::vec2 spot = place + radius * rng.between(0.6F, 1.0F) * toward_bearing(rng.spread(180.0F));
        const float own = size * rng.between(0.35F, 1.0F);
        if (site.shape().plan().into_chasm(spot) < 0.0F)
            site.rock_model().stone(site.floor_at(spot) + 0.3F * own * kUp, {own * 1.3F, own * 0.8F, own}, rng);
    }
}

void add_rubble(Site& site) { add_rubble_round(site, site.any_spot(), 0.17F, 0.065F); }

void add_fallen_slabs(Site& site) {
    const std::optional<glm::vec2> corner = site.open_corner();
    if (!corner) return;
    VisualRng& rng = site.rng();
    const float radius = rng.between(0.16F, 0.34F);
    add_lying_block(site, *corner, radius, kHighestUnderfoot * rng.between(0.85F, 1.0F));
    if (rng.chance(0.5F))
        add_lying_block(site, *corner + 1.1F * radius * toward_bearing(rng.spread(180.0F)), 0.4F * radius,
                        kHighestUnderfoot * rng.between(0.5F, 0.8F));
}

void add_boulders(Site& site) {
    VisualRng& rng = site.rng();
    const float radius = rng.between(0.17F, 0.3F);
    // It is lower than a head, and may lean a little under one.
    const std::optional<VergeSpot> verge = site.any_verge_spot(0.5F * radius);
    if (!verge) return;
    add_lying_block(site, verge->place, radius, std::min(1.8F * radius, 0.5F - site.floor_at(verge->place).y));
    add_block_before(site, *verge, 1.2F * radius, 0.5F * radius);
    add_rubble_round(site, verge->place, 1.7F * radius, 0.06F);
}

void add_boulder_fall(Site& site) {
    VisualRng& rng = site.rng();
    const float radius = rng.between(0.2F, 0.28F);
    const std::optional<VergeSpot> verge = site.any_verge_spot(radius);
    if (!verge) return;
    // A heap against the wall, in blocks' radii along it and up it. The higher a block, the further in it lies.
    constexpr std::array kHeap{glm::vec2(0.0F, 0.4F),  glm::vec2(-1.5F, 0.3F), glm::vec2(1.6F, 0.2F),
                               glm::vec2(-0.6F, 1.6F), glm::vec2(0.75F, 1.5F), glm::vec2(0.0F, 2.8F)};
    const float floor = site.floor_at(verge->place).y;
    for (const glm::vec2 place : std::span(kHeap).first(rng.int_between(4, kHeap.size()))) {
        const float height = floor + radius * place.y;
        const glm::vec2 spot = verge->place + radius * (place.x * toward_bearing(verge->bearing + 90.0F) +
                                                        0.15F * place.y * toward_bearing(verge->bearing));
        const bool is_below_head = height + 1.6F * radius < kEyeHeight - 0.15F;
        const float most = site.room_at(spot) / kBlockReach + (is_below_head ? 0.15F : 0.02F);
        const float own = std::min(radius * rng.between(0.9F, 1.25F), most);
        if (own < 0.5F * radius || site.shape().plan().into_chasm(spot) > -own) break;
        add_tumbled_block(site, at_height(spot, height), own);
    }
    add_block_before(site, *verge, 1.6F * radius, 0.6F * radius);
}

void add_leaning_flake(Site& site) {
    VisualRng& rng = site.rng();
    const std::optional<VergeSpot> verge = site.any_verge_spot(0.13F);
    if (!verge) return;
    const float half_width = rng.between(0.16F, 0.24F);
    const glm::vec2 edge = half_width * toward_bearing(verge->bearing + 90.0F);
    if (std::min(site.room_at(verge->place + edge), site.room_at(verge->place - edge)) < 0.06F) return;
    const float half_height = rng.between(0.55F, 0.8F + 0.15F * site.form().height);
    const MeshBuilder foot = block_model(site).at(site.floor_at(verge->place)).turned(verge->bearing);
    foot.rolled(rng.spread(9.0F))
        .tipped(-rng.between(5.0F, 11.0F))
        .at(0.55F * half_height * kUp)
        .block({half_width, half_height, 0.11F}, rng);
    add_block_before(site, *verge, 0.22F, 0.13F);
}

void add_chockstone(Site& site) {
    VisualRng& rng = site.rng();
    const std::optional<float> passage = site.passage();
    const std::optional<glm::vec3> roof = site.roof_at(site.middle());
    if (!passage || !roof || roof->y < 2.0F) return;
    const float height = rng.between(1.6F, std::min(roof->y - 0.3F, 2.4F));
    block_model(site)
        .at(at_height(site.middle(), height))
        .turned(*passage)
        .rolled(rng.spread(20.0F))
        .block({0.85F, rng.between(0.18F, 0.3F), rng.between(0.2F, 0.35F)}, rng);
}

void add_roof_blade(Site& site) {
    // What the water has left between two joints. Neighbours line up.
    VisualRng& rng = site.rng();
    const glm::vec2 spot = site.any_spot();
    const std::optional<float> roof = site.roof_over(spot, 0.25F);
    if (!roof) return;
    const float drop = *roof - kLowestHanging - rng.between(0.1F, 0.3F);
    if (drop < 0.15F) return;
    const MeshBuilder joint = block_model(site)
                                  .at(at_height(spot, *roof))
                                  .turned(200.0F * site.landform().noise_at(spot, 9.0F, 32) + rng.spread(20.0F));
    const float half_width = rng.between(0.25F, 0.45F);
    constexpr std::array kOutline{glm::vec2(1.0F, 0.0F),  glm::vec2(0.4F, -1.0F), glm::vec2(-0.5F, -1.0F),
                                  glm::vec2(-1.0F, 0.0F), glm::vec2(-0.4F, 1.0F), glm::vec2(0.5F, 1.0F)};
    // Each ring's share of the drop (or its depth in the roof), of the width, and of the thickness.
    constexpr std::array kRings{glm::vec3(1.0F, 0.0F, 0.0F),    glm::vec3(0.93F, 0.45F, 0.3F),
                                glm::vec3(0.75F, 0.85F, 0.75F), glm::vec3(0.5F, 0.8F, 0.7F),
                                glm::vec3(0.2F, 1.15F, 1.3F),   glm::vec3(-0.1F, 1.9F, 3.0F),
                                glm::vec3(-0.5F, 0.0F, 0.0F)};
    std::vector<glm::vec3> points;
    for (const glm::vec3 ring : kRings) {
        const glm::vec2 half(half_width * ring.y, (0.06F + 0.035F * drop) * ring.z);
        const float stray = rng.spread(0.3F * half_width);
        for (const glm::vec2 corner : kOutline)
            points.push_back(at_height(half * corner * rng.between(0.7F, 1.2F) + glm::vec2(stray, 0.0F),
                                       -ring.x * (ring.x > 0.0F ? drop : 1.5F) + rng.spread(0.05F * drop * ring.y)));
    }
    joint.add_skin(std::move(points), kOutline.size());
}

void add_crystals(Site& site) {
    VisualRng& rng = site.rng();
    const std::optional<float> wall = site.any_wall();
    if (!wall) return;
    const glm::vec3 colour = rng.chance(0.5F) ? glm::vec3(0.4F, 0.33F, 0.6F) : glm::vec3(0.25F, 0.44F, 0.62F);
    const glm::vec3 root = site.floor_at(plan_of(site.wall_at(*wall, 0.0F, 0.25F)) - 0.07F * toward_bearing(*wall));
    const MeshBuilder cluster = site.model().at(root).turned(*wall);
    cluster.of(site.rock()).stone({}, {0.24F, 0.09F, 0.2F}, rng);
    site.place("cave/crystals", cluster.turned(180.0F), colour);
    site.add(PointLight{cluster.to_world({0.0F, 0.25F, 0.22F}), 1.7F, 0.3F * colour});
}

void add_cairn(Site& site) {
    const std::optional<float> wall = site.any_wall();
    if (!wall) return;
    const Frame foot = Frame().at(site.floor_at(site.middle() + 0.36F * toward_bearing(*wall)));
    site.place("cave/cairn", foot.turned(site.rng().spread(180.0F)), 2.2F * site.rock().colour);
}

}  // namespace shadowlight::terrain
