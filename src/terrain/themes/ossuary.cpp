// Where the dead were stacked.
#include "terrain/dressing/features.hpp"
#include "terrain/dressing/parts.hpp"
#include "terrain/dressing/span.hpp"
#include "terrain/mesh.hpp"
#include "terrain/themes/decor.hpp"

namespace shadowlight::terrain {
namespace {

constexpr Material kGraveFlame{{0.72F, 0.9F, 0.42F}, 0.0F, 4.0F, 0.0F};
constexpr Material kShroud{{0.13F, 0.115F, 0.085F}, 0.0F, 0.0F, 1.6F, Surface::Wall};
constexpr Material kBoneDust{{0.05F, 0.042F, 0.03F}, 0.0F, 0.0F, 1.5F, Surface::Ground};

void add_heaped_skull(const MeshBuilder& model, VisualRng& rng) {
    add_plain_skull(model.turned(rng.spread(25.0F)).rolled(rng.spread(20.0F)).scaled(1.45F));
}

void add_tomb(Site& site, const MeshBuilder& model) {
    const MeshBuilder stone = model.of(kAshlar);
    stone.box(0.02F * kUp, {0.25F, 0.06F, 0.4F});
    stone.box(0.2F * kUp, {0.2F, 0.14F, 0.35F});
    for (const float x : {-0.195F, 0.195F})
        for (const float z : {-0.345F, 0.0F, 0.345F}) stone.box({x, 0.2F, z}, {0.024F, 0.138F, 0.024F});
    stone.of(kPitch).box(0.34F * kUp, {0.16F, 0.003F, 0.31F});

    // The lid has been pushed aside, from within.
    const MeshBuilder lid = stone.at({0.04F, 0.37F, 0.02F}).turned(site.rng().between(9.0F, 16.0F));
    lid.box({}, {0.22F, 0.026F, 0.37F});
    lid.ball({0.0F, 0.05F, 0.25F}, {0.055F, 0.05F, 0.06F}, 7);
    lid.scaled({1.0F, 0.55F, 1.0F})
        .tube({{{0, 0.04F, 0.2F}, 0.03F},
               {{0, 0.04F, 0.15F}, 0.12F},
               {{0, 0.04F, -0.05F}, 0.095F},
               {{0, 0.04F, -0.3F}, 0.05F},
               {{0, 0.12F, -0.33F}, 0.0F}},
              7);
    add_long_bone(model, {-0.14F, 0.35F, -0.26F}, {-0.26F, 0.33F, -0.24F});
    add_long_bone(model, {-0.26F, 0.33F, -0.24F}, {-0.27F, 0.15F, -0.21F});
}

void add_skull_heap(Site& site, const MeshBuilder& model) {
    VisualRng& rng = site.rng();
    model.of(kBoneDust).lathe({{0.37F, -0.04F}, {0.25F, 0.12F}, {0.12F, 0.29F}, {0.0F, 0.37F}}, 8);
    for (const auto& [count, ring] :
         {std::pair{9, glm::vec2(0.31F, 0.07F)}, {7, {0.22F, 0.2F}}, {4, {0.11F, 0.33F}}, {1, {0.0F, 0.44F}}}) {
        for (int skull = 0; skull < count; ++skull) {
            const float bearing = 360.0F * static_cast<float>(skull) / static_cast<float>(count) + rng.spread(7.0F);
            add_heaped_skull(model.turned(bearing).at({0.0F, ring.y, -ring.x}).tipped(15.0F), rng);
        }
    }
}

void add_bier(Site& site, const MeshBuilder& model) {
    const MeshBuilder wood = model.of(weathered_timber(site.rng()));
    wood.box(0.27F * kUp, {0.22F, 0.02F, 0.41F});
    for (const float z : {-0.28F, 0.28F}) model.of(kAshlar).box({0.0F, 0.1F, z}, {0.24F, 0.15F, 0.07F});
    const MeshBuilder body = model.at(0.34F * kUp).scaled({1.0F, 0.75F, 1.0F}).of(kShroud);
    body.curve({{{0, 0, 0.41F}, 0.0F},
                {{0, 0.01F, 0.34F}, 0.07F},
                {{0, 0, 0.26F}, 0.048F},
                {{0, 0.02F, 0.17F}, 0.13F},
                {{0, 0.01F, -0.04F}, 0.11F},
                {{0, 0, -0.3F}, 0.06F},
                {{0, 0.05F, -0.37F}, 0.06F},
                {{0, 0.1F, -0.4F}, 0.0F}},
               8, 2);
    for (const glm::vec2 cord : {glm::vec2(0.26F, 0.055F), glm::vec2(0.08F, 0.13F), glm::vec2(-0.16F, 0.095F)})
        body.of(kRustyIron).at({0.0F, 0.01F, cord.x}).tipped(84.0F).ring(cord.y, 0.007F, 8);
    add_candle(model.at({0.17F, 0.29F, 0.35F}), 0.1F, kGraveFlame);
    site.add(PointLight{model.to_world({0.15F, 0.62F, 0.3F}), 1.6F, 0.3F * kGraveFlame.colour});
}

void add_strewn_bones(Site& site, const MeshBuilder& model) {
    VisualRng& rng = site.rng();
    for (int bone = 0; bone < 6; ++bone)
        add_long_bone(model.at(0.02F * kUp + rng.spread({0.25F, 0.0F, 0.25F})).turned(rng.spread(180.0F)),
                      {0.0F, 0.0F, -0.1F}, {0.0F, 0.01F, 0.11F});
    add_plain_skull(model.at({0.2F, 0.03F, 0.1F}).tipped(50.0F));
}

void add_laid_skeleton(Site& /*site*/, const MeshBuilder& model) {
    const MeshBuilder body = model.at(0.02F * kUp).of(kBone);
    add_plain_skull(body.at({0.01F, 0.015F, 0.36F}).tipped(75.0F).turned(25.0F));
    body.rod({0.0F, 0.0F, 0.32F}, {0.0F, 0.0F, 0.02F}, 0.009F, 4);
    body.ball({}, {0.06F, 0.02F, 0.04F}, 5);
    for (const float side : {-1.0F, 1.0F}) {
        for (const float z : {0.27F, 0.235F, 0.2F, 0.165F})
            body.tube({{{0.0F, 0.0F, z}, 0.005F},
                       {{0.07F * side, 0.02F, z - 0.01F}, 0.006F},
                       {{0.03F * side, 0.055F, z - 0.03F}, 0.004F}},
                      3);
        add_long_bone(body, {0.08F * side, 0.0F, 0.29F}, {0.2F * side, 0.0F, 0.18F + 0.12F * side});
        add_long_bone(body, {0.04F * side, 0.0F, -0.02F}, {0.09F * side, 0.01F, -0.21F});
        add_long_bone(body, {0.09F * side, 0.01F, -0.22F}, {0.06F * side, 0.0F, -0.4F});
    }
}

void add_grave_slab(Site& site, const MeshBuilder& model) {
    const MeshBuilder slab = model.at(0.012F * kUp).rolled(site.rng().spread(2.0F));
    slab.of(kAshlar).box({}, {0.19F, 0.018F, 0.33F});
    slab.of(kBoneDust).box({0.0F, 0.018F, 0.06F}, {0.016F, 0.002F, 0.2F});
    slab.of(kBoneDust).box({0.0F, 0.018F, 0.14F}, {0.11F, 0.0025F, 0.016F});
}

void add_skull_rack(Site& site, const MeshBuilder& model) {
    VisualRng& rng = site.rng();
    const MeshBuilder stone = model.of(kAshlar);
    stone.of(kBoneDust).box({0.0F, 0.5F, 0.16F}, {0.3F, 0.55F, 0.09F});
    for (const float x : {-0.33F, 0.33F}) stone.box({x, 0.5F, 0.12F}, {0.04F, 0.58F, 0.15F});
    for (const float y : {0.3F, 0.56F, 0.82F, 1.08F}) stone.box({0.0F, y, 0.11F}, {0.39F, 0.025F, 0.155F});
    for (const float y : {0.39F, 0.65F, 0.91F})
        for (const float x : {-0.19F, 0.0F, 0.19F})
            if (rng.chance(0.8F)) add_heaped_skull(model.at({x, y, 0.025F}), rng);
}

void add_skull_stake(Site& site, const MeshBuilder& model) {
    model.of(kRustyIron).rod(-0.05F * kUp, 0.85F * kUp, 0.012F, 5);
    for (const float side : {-1.0F, 1.0F})
        add_long_bone(model, {0.14F * side, 0.6F, -0.015F}, {-0.14F * side, 0.8F, -0.015F});
    add_skull(model.at(0.9F * kUp).scaled(1.5F));
    add_candle(model.at(0.97F * kUp), 0.07F, kGraveFlame);
    site.add(PointLight{model.to_world({0.0F, 1.05F, -0.22F}), 2.3F, 0.45F * kGraveFlame.colour});
}

void add_hanging_corpse(Site& site) {
    const glm::vec2 spot = site.any_spot();
    const std::optional<glm::vec3> roof = site.roof_at(spot);
    if (!roof || roof->y < 1.9F) return;
    const MeshBuilder body = site.model().at(at_height(spot, kLowestHanging + 0.12F)).turned(site.rng().spread(180.0F));
    body.of(kShroud).curve({{{0, 0, 0}, 0.0F},
                            {{0, 0.05F, 0}, 0.055F},
                            {{0, 0.12F, 0}, 0.04F},
                            {{0, 0.2F, 0}, 0.095F},
                            {{0, 0.42F, 0.02F}, 0.07F},
                            {{0, 0.66F, 0}, 0.025F}},
                           6, 2);
    body.of(kRustyIron).rod(0.64F * kUp, (roof->y - kLowestHanging) * kUp, 0.007F, 3);
}

// An arch of dressed stones, which springs higher where the roof allows.
void add_length_of_rib(Site& site, const SpanPart& part) {
    constexpr float kSpringing = 1.13F;
    const float headroom = site.landform().form_at(part.place_at(0.5F)).height;
    const float rise = std::min(0.16F * part.length(), 0.35F + 0.55F * headroom);
    const auto point_at = [&](float own) {
        const float share = part.share_at(own);
        return at_height(part.place_at(share), kSpringing + rise * std::pow(4.0F * share * (1.0F - share), 0.7F));
    };
    VisualRng& rng = site.rng();
    for (const float own : {0.0F, 0.5F})
        site.model().mottled().of(kAshlar).beam(point_at(own), point_at(own + 0.5F),
                                                glm::vec2(rng.between(0.085F, 0.1F)));

    const glm::vec3 hook = point_at(0.5F);
    if (hook.y < 1.45F || !rng.chance(0.3F)) return;
    const glm::vec3 skull = at_height(plan_of(hook), kLowestHanging + rng.between(0.12F, 0.25F));
    site.model().of(kRustyIron).tube({{skull, 0.007F}, {hook, 0.007F}}, 3);
    add_heaped_skull(site.model().at(skull).turned(rng.spread(180.0F)), rng);
}

void add_vault_ribs(Site& site) {
    for (const SpanPart& part : span_parts_over(site.level(), site.cell(), 3)) add_length_of_rib(site, part);
}

void add_skull_pier(Site& site) {
    const std::optional<PillarSpot> spot = site.any_pillar_spot(0.14F);
    if (!spot) return;
    const MeshBuilder pier =
        site.model().at(at_height(spot->place, 0.0F)).turned(spot->bearing + 180.0F).mottled().of(kAshlar);
    pier.beam(-0.3F * kUp, (spot->roof + 0.2F) * kUp, {0.1F, 0.1F});
    for (const float y : {0.08F, 0.42F, 1.1F}) pier.box(y * kUp, {0.135F, 0.035F, 0.135F});
    for (const float y : {0.52F, 1.2F}) add_heaped_skull(pier.at({0.0F, y, -0.1F}), site.rng());
}

}  // namespace

Decor ossuary_decor() {
    return {.obstacles = {add_tomb, add_skull_heap, add_bier},
            .decorations = {add_strewn_bones, add_laid_skeleton, add_grave_slab},
            .fittings = {add_skull_rack, add_skull_stake},
            .features = {{add_vault_ribs, 1.0F}, {add_hanging_corpse, 0.07F}, {add_boulders, 0.2F}},
            .piers = {{add_skull_pier, 0.7F}}};
}

}  // namespace shadowlight::terrain
