// What the monks built, and what has become of it.
#include "terrain/dressing/features.hpp"
#include "terrain/dressing/parts.hpp"
#include "terrain/mesh.hpp"

namespace shadowlight::terrain {
namespace {

Material weathered_ashlar(VisualRng& rng) {
    Material stone = kAshlar;
    stone.colour *= rng.between(0.85F, 1.4F) * glm::vec3(0.95F, 1.03F, 1.0F);
    stone.roughness = 1.0F;
    return stone;
}

Cell to_right_of(Direction side) { return {-offset_of(side).y, offset_of(side).x}; }

std::optional<MeshBuilder> at_blank_wall(Site& site) {
    const Masonry& masonry = site.shape().masonry();
    const int first = site.rng().int_between(0, 3);
    for (int turn = 0; turn < 4; ++turn) {
        const Direction side = kStraightDirections[(first + turn) % 4];
        if (site.is_wall(side) && !masonry.has_niche(site.cell(), side)) return site.at_side(side);
    }
    return std::nullopt;
}

void add_remains(Site& site, const MeshBuilder& sill) {
    VisualRng& rng = site.rng();
    const float head = rng.chance(0.5F) ? 0.18F : -0.18F;
    switch (rng.int_between(0, 3)) {
        case 0:  // still in its shroud
            sill.of({{0.15F, 0.135F, 0.1F}, 0.0F, 0.0F, 1.4F})
                .curve({{{0.6F * head, 0.04F, 0.0F}, 0.03F},
                        {{0.3F * head, 0.05F, 0.0F}, 0.062F},
                        {{-0.5F * head, 0.035F, 0.0F}, 0.045F},
                        {{-1.25F * head, 0.03F, 0.0F}, 0.028F},
                        {{-1.4F * head, 0.07F, 0.0F}, 0.0F}},
                       6, 2);
            add_plain_skull(sill.at({head, 0.045F, 0.0F}).turned(180.0F).rolled(300.0F * head));
            break;
        case 1:
            for (const float x : {-0.19F, -0.09F, 0.01F, 0.11F, 0.2F})
                if (rng.chance(0.8F)) add_plain_skull(sill.at({x, 0.045F, 0.02F}).turned(180.0F + rng.spread(25.0F)));
            break;
        case 2:
            add_skull(sill.at({head, 0.05F, 0.03F}).turned(180.0F + rng.spread(30.0F)));
            for (const float y : {0.012F, 0.03F, 0.045F})
                add_long_bone(sill, {0.4F * head, y, rng.spread(0.08F)}, {-head, y, rng.spread(0.08F)});
            break;
        default: break;  // whoever lay here has got up
    }
}

}  // namespace

void add_portal(Site& site) {
    constexpr int kVoussoirs = 11;
    constexpr float kRadius = kPassageRadius + 0.09F;
    constexpr float kJamb = kPassageRadius + 1.42F * kChamfer + 0.03F;
    const Masonry& masonry = site.shape().masonry();
    if (masonry.part_at(site.cell()) != Masonry::Part::Hall) return;
    for (const Direction side : kStraightDirections) {
        const Cell mouth = site.cell() + side;
        const auto is_flanked = [&](Cell along) { return masonry.part_at(mouth + along) == Masonry::Part::Wall; };
        if (masonry.part_at(mouth) != Masonry::Part::Passage || !is_flanked(to_right_of(side)) ||
            !is_flanked(Cell{} - to_right_of(side)))
            continue;
        const MeshBuilder wall = site.at_side(side);
        // The mouth is splayed, so its arch is wider than it is tall.
        const MeshBuilder arch = wall.at(kPassageSpring * kUp).scaled({kJamb / kRadius, 1.0F, 1.0F});
        for (int stone = 0; stone < kVoussoirs; ++stone) {
            const float degrees = 180.0F * (static_cast<float>(stone) + 0.5F) / kVoussoirs - 90.0F;
            const float proud = stone == kVoussoirs / 2 ? 0.03F : site.rng().spread(0.006F);
            arch.rolled(degrees)
                .of(weathered_ashlar(site.rng()))
                .box(kRadius * kUp, {0.08F, 0.09F + proud, 0.04F + proud});
        }
        add_skull(wall.at({0.0F, kPassageSpring + kRadius, 0.085F}).turned(180.0F).tipped(-20.0F).scaled(1.3F));
        for (const float x : {-kJamb, kJamb}) {
            const MeshBuilder jamb = wall.at({x, 0.0F, 0.0F}).of(weathered_ashlar(site.rng()));
            jamb.box({0.0F, 0.06F, 0.0F}, {0.09F, 0.07F, 0.085F});
            jamb.rod(0.1F * kUp, kPassageSpring * kUp, 0.058F, 8);
            jamb.box((kPassageSpring - 0.03F) * kUp, {0.12F, 0.035F, 0.085F});
        }
    }
}

void add_capitals(Site& site) {
    const Masonry& masonry = site.shape().masonry();
    const float spring = masonry.part_at(site.cell()) == Masonry::Part::Hall ? kHallSpring : kPassageSpring;
    for (std::size_t index = 0; index < kStraightDirections.size(); ++index) {
        const Direction side = kStraightDirections[index];
        const Direction right = kStraightDirections[(index + 1) % 4];
        if (!site.is_wall(side) || !masonry.has_rib(site.cell(), right) ||
            masonry.part_at(site.cell() + side + right) != Masonry::Part::Wall)
            continue;
        const MeshBuilder pilaster = site.at_side(side).at({0.5F, 0.0F, 0.0F}).of(weathered_ashlar(site.rng()));
        pilaster.box(0.06F * kUp, {kRibHalfWidth + 0.03F, 0.08F, kRibDepth + 0.03F});
        pilaster.box(spring * kUp, {kRibHalfWidth + 0.04F, 0.02F, kRibDepth + 0.04F});
        pilaster.box((spring - 0.04F) * kUp, {kRibHalfWidth + 0.018F, 0.022F, kRibDepth + 0.018F});
    }
}

void add_burials(Site& site) {
    for (const Direction side : kStraightDirections) {
        if (!site.shape().masonry().has_niche(site.cell(), side)) continue;
        const MeshBuilder sill = site.at_side(side).at(kNicheSill * kUp);
        sill.of(weathered_ashlar(site.rng())).box({0.0F, -0.02F, -0.08F}, {0.34F, 0.026F, 0.115F});
        add_remains(site, sill.at({0.0F, 0.006F, -0.08F}));
    }
}

void add_sconce(Site& site) {
    const std::optional<MeshBuilder> wall = at_blank_wall(site);
    if (!wall) return;
    const MeshBuilder iron = wall->at(0.84F * kUp).rolled(site.rng().spread(7.0F)).of(kRustyIron);
    iron.box({}, {0.028F, 0.085F, 0.012F});
    iron.curve({{{0.0F, -0.06F, 0.0F}, 0.008F}, {{0.0F, -0.05F, 0.08F}, 0.007F}, {{0.0F, 0.03F, 0.11F}, 0.007F}}, 4, 2);
    const MeshBuilder cresset = iron.at({0.0F, 0.02F, 0.11F});
    cresset.at(0.09F * kUp).ring(0.045F, 0.005F, 7);
    for (const float bearing : {0.0F, 72.0F, 144.0F, 216.0F, 288.0F})
        cresset.turned(bearing).tube({{{}, 0.005F}, {{0.0F, 0.05F, 0.036F}, 0.005F}, {{0.0F, 0.13F, 0.052F}, 0.0F}}, 3);
    cresset.of(kPitch).ball(0.055F * kUp, glm::vec3(0.03F), 5);
}

void add_fetters(Site& site) {
    const std::optional<MeshBuilder> wall = at_blank_wall(site);
    if (!wall) return;
    for (const float x : {-0.17F, 0.17F}) {
        const MeshBuilder staple = wall->at({x, 0.88F, 0.025F}).of(kRustyIron);
        staple.box({0.0F, 0.0F, -0.015F}, {0.028F, 0.028F, 0.018F});
        add_chain(staple, site.rng().int_between(4, 8));
    }
}

void add_fallen_blocks(Site& site) {
    VisualRng& rng = site.rng();
    const std::optional<MeshBuilder> wall = at_blank_wall(site);
    if (!wall) return;
    for (int count = rng.int_between(1, 3); count > 0; --count)
        wall->at({rng.spread(0.3F), 0.05F, rng.between(0.08F, 0.2F)})
            .turned(rng.spread(50.0F))
            .rolled(rng.spread(16.0F))
            .of(weathered_ashlar(rng))
            .box({}, {rng.between(0.08F, 0.15F), 0.062F, 0.075F});
}

void add_ledger_stone(Site& site) {
    if (site.shape().masonry().part_at(site.cell()) != Masonry::Part::Hall) return;
    VisualRng& rng = site.rng();
    const MeshBuilder slab = site.model().at(at_height(site.middle(), 0.0F)).turned(90.0F + rng.spread(4.0F));
    slab.of(kPitch).box({}, {0.22F, 0.006F, 0.42F});
    const MeshBuilder lid = slab.turned(rng.spread(9.0F)).at({rng.spread(0.04F), 0.0F, 0.0F}).of(weathered_ashlar(rng));
    lid.box({}, {0.22F, 0.022F, 0.42F});
    lid.box({}, {0.022F, 0.034F, 0.33F});
    lid.box({0.0F, 0.0F, -0.15F}, {0.14F, 0.033F, 0.022F});
}

}  // namespace shadowlight::terrain
