// What the monks built, and what has become of it.
#include "terrain/dressing/features.hpp"
#include "terrain/dressing/parts.hpp"
#include "terrain/mesh.hpp"

namespace shadowlight::terrain {
namespace {

Material weathered_ashlar(Site& site) {
    Material stone = kAshlar;
    stone.colour = site.landform().masonry().trim * site.form().tint * site.rng().between(0.85F, 1.3F);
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

void add_urn(Site& site, const MeshBuilder& sill, float height) {
    if (site.rng().chance(0.3F))
        return add_plain_skull(sill.at(0.045F * kUp).turned(180.0F + site.rng().spread(25.0F)));
    sill.scaled(height * site.rng().between(0.8F, 1.0F))
        .of({{0.13F, 0.07F, 0.04F}, 0.15F, 0.0F, 0.8F})
        .lathe({{0.16F, 0.0F}, {0.1F, 0.1F}, {0.3F, 0.55F}, {0.13F, 0.8F}, {0.19F, 0.88F}, {0.0F, 1.0F}}, 7);
}

// It follows the passage's own curve. The mouth is splayed, so the arch is wider than the passage.
void add_archivolt(Site& site, const MeshBuilder& wall, float half_width) {
    constexpr int kVoussoirs = 6;  // on each side
    ArchProfile profile = site.landform().masonry().passage;
    profile.rise += 0.09F;
    const auto joint = [&](int index, float side) {
        const glm::vec2 place = profile.at(half_width, static_cast<float>(index) / kVoussoirs);
        return glm::vec3(side * place.x, place.y, 0.0F);
    };
    for (const float side : {-1.0F, 1.0F}) {
        for (int stone = 0; stone < kVoussoirs; ++stone) {
            const glm::vec3 run = joint(stone + 1, side) - joint(stone, side);
            wall.at(joint(stone, side) + 0.5F * run)
                .rolled(glm::degrees(std::atan2(-run.y, run.x)))
                .of(weathered_ashlar(site))
                .box({}, {0.52F * glm::length(run), 0.09F, 0.04F + site.rng().spread(0.008F)});
        }
    }
    wall.of(weathered_ashlar(site)).box(profile.crown() * kUp, {0.07F, 0.12F, 0.07F});
    add_skull(wall.at({0.0F, profile.crown(), 0.085F}).turned(180.0F).tipped(-20.0F).scaled(1.3F));
}

void add_shaft(const MeshBuilder& foot, float radius, float height, int sides) {
    foot.lathe({{radius + 0.03F, 0.13F},
                {radius, 0.21F},
                {radius, 0.21F},
                {0.92F * radius, height - 0.2F},
                {0.92F * radius, height - 0.2F},
                {radius + 0.05F, height - 0.03F}},
               sides);
}

// In front of a pilaster, or round it, and never so far out that a body would meet it.
void add_pier(Site& site, const MeshBuilder& wall, Pier pier, float height) {
    constexpr float kDrumPitch = 0.36F;
    const RibStyle rib = site.landform().masonry().rib;
    const MeshBuilder stone = wall.of(weathered_ashlar(site));
    const auto add_block = [&](float y, float half_height, float proud) {
        stone.box(y * kUp, {rib.half_width + proud, half_height, rib.depth + proud});
    };
    add_block(0.06F, 0.08F, pier == Pier::Square ? 0.03F : 0.075F);
    add_block(height, 0.03F, pier == Pier::Square ? 0.04F : 0.075F);
    switch (pier) {
        case Pier::Square: add_block(height - 0.05F, 0.022F, 0.018F); break;
        case Pier::Round:
            add_shaft(stone.at({0.0F, 0.0F, rib.depth - 0.06F}), rib.half_width + 0.015F, height, 12);
            break;
        case Pier::Clustered:
            for (const float x : {-1.0F, 0.0F, 1.0F})
                add_shaft(stone.at({x * rib.half_width, 0.0F, rib.depth + 0.02F - 0.06F * std::abs(x)}), 0.045F, height,
                          6);
            break;
        case Pier::Banded:
            for (int drum = 1; static_cast<float>(drum) * kDrumPitch < height - 0.15F; ++drum)
                add_block(static_cast<float>(drum) * kDrumPitch, 0.085F, 0.035F);
            break;
    }
}

}  // namespace

void add_portal(Site& site) {
    constexpr float kJamb = kPassageHalfWidth + 1.42F * kChamfer + 0.03F;
    const Masonry& masonry = site.shape().masonry();
    if (masonry.part_at(site.cell()) != Masonry::Part::Hall) return;
    const float spring = masonry.style().passage.spring;
    for (const Direction side : kStraightDirections) {
        const Cell mouth = site.cell() + side;
        const auto is_flanked = [&](Cell along) { return masonry.part_at(mouth + along) == Masonry::Part::Wall; };
        if (masonry.part_at(mouth) != Masonry::Part::Passage || !is_flanked(to_right_of(side)) ||
            !is_flanked(Cell{} - to_right_of(side)))
            continue;
        const MeshBuilder wall = site.at_side(side);
        add_archivolt(site, wall, kJamb);
        for (const float x : {-kJamb, kJamb}) {
            const MeshBuilder jamb = wall.at({x, 0.0F, 0.0F}).of(weathered_ashlar(site));
            jamb.box({0.0F, 0.06F, 0.0F}, {0.09F, 0.07F, 0.085F});
            jamb.rod(0.1F * kUp, spring * kUp, 0.058F, 8);
            jamb.box((spring - 0.03F) * kUp, {0.12F, 0.035F, 0.085F});
        }
    }
}

void add_piers(Site& site) {
    const Masonry& masonry = site.shape().masonry();
    const Masonry::Hall* hall = masonry.hall_at(site.cell());
    for (const Direction side : kStraightDirections) {
        const Direction right = rotated(side, 2);
        if (!site.is_wall(side) || !masonry.has_rib(site.cell(), right) ||
            masonry.part_at(site.cell() + side + right) != Masonry::Part::Wall)
            continue;
        const MeshBuilder wall = site.at_side(side).at({0.5F, 0.0F, 0.0F});
        if (hall != nullptr)
            add_pier(site, wall, masonry.style().pier, hall->vault.spring - Masonry::Column::kBandHalfHeight);
        else
            add_pier(site, wall, Pier::Square, masonry.style().passage.spring);
    }
}

void add_burials(Site& site) {
    constexpr float kBurialsInWall = 0.45F;  // however many niches there are, since each costs triangles
    constexpr float kNarrowestBed = 0.28F;
    const Masonry& masonry = site.shape().masonry();
    const RecessStyle niche = masonry.style().niche;
    const Tiers tiers = masonry.niche_tiers_at(site.cell());
    for (const Direction side : kStraightDirections) {
        if (!masonry.has_niche(site.cell(), side)) continue;
        for (int tier = 0; tier < tiers.count; ++tier) {
            const MeshBuilder sill = site.at_side(side).at({0.0F, tiers.at(tier) - 0.5F * niche.height, -0.08F});
            sill.of(weathered_ashlar(site)).box(-0.02F * kUp, {niche.half_width + 0.04F, 0.026F, 0.115F});
            if (!site.rng().chance(kBurialsInWall / (masonry.style().niche_chance * static_cast<float>(tiers.count))))
                continue;
            if (niche.half_width < kNarrowestBed)
                add_urn(site, sill, std::min(0.8F * niche.height, 0.3F));
            else
                add_remains(site, sill.at(0.006F * kUp));
        }
    }
}

void add_corona(Site& site) {
    constexpr int kCandles = 12;
    constexpr float kHeight = 1.75F;
    const Masonry::Hall* hall = site.shape().masonry().hall_at(site.cell());
    if (hall == nullptr || hall->style->corona == 0.0F) return;
    const glm::vec2 middle = 0.5F * (middle_of(hall->bounds.first) + middle_of(hall->bounds.last));
    if (cell_at(middle) != site.cell()) return;
    const float radius = hall->style->corona;
    const MeshBuilder hub = site.model().at(at_height(middle, kHeight)).of(kRustyIron);
    hub.rod(radius * kUp, (hall->vault.crown() - kHeight) * kUp, 0.014F, 4);
    const MeshBuilder wheel = hub.turned(site.rng().spread(180.0F)).tipped(site.rng().spread(6.0F));
    wheel.ring(radius, 0.028F, 2 * kCandles);
    for (int candle = 0; candle < kCandles; ++candle) {
        const MeshBuilder spoke = wheel.turned(360.0F * static_cast<float>(candle) / kCandles);
        const glm::vec3 rim(0.0F, 0.0F, radius);
        spoke.of(kBone).rod(rim, rim + site.rng().between(0.06F, 0.2F) * kUp, 0.018F, 4);
        if (candle % 3 == 0) spoke.rod(rim, radius * kUp, 0.01F, 3);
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
            .of(weathered_ashlar(site))
            .box({}, {rng.between(0.08F, 0.15F), 0.062F, 0.075F});
}

void add_ledger_stone(Site& site) {
    if (site.shape().masonry().part_at(site.cell()) != Masonry::Part::Hall) return;
    VisualRng& rng = site.rng();
    const MeshBuilder slab = site.model().at(at_height(site.middle(), 0.0F)).turned(90.0F + rng.spread(4.0F));
    slab.of(kPitch).box({}, {0.22F, 0.006F, 0.42F});
    const MeshBuilder lid =
        slab.turned(rng.spread(9.0F)).at({rng.spread(0.04F), 0.0F, 0.0F}).of(weathered_ashlar(site));
    lid.box({}, {0.22F, 0.022F, 0.42F});
    lid.box({}, {0.022F, 0.034F, 0.33F});
    lid.box({0.0F, 0.0F, -0.15F}, {0.14F, 0.033F, 0.022F});
}

}  // namespace shadowlight::terrain
