// What the monks built, and what has become of it.
#include "terrain/dressing/features.hpp"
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
    site.place("crypt/lone_skull", wall.at({0.0F, profile.crown(), 0.085F}).turned(180.0F).tipped(-20.0F).scaled(1.3F));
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
    constexpr float kNicheOfUrn = 0.37F;  // the height that one needs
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
            const Frame shelf = sill.at(0.006F * kUp).turned(180.0F);
            if (niche.half_width < kNarrowestBed)
                site.place("crypt.small_niches", shelf.scaled(std::min(niche.height / kNicheOfUrn, 1.0F)));
            else
                site.place("crypt.niches", shelf);
        }
    }
}

void add_corona(Site& site) {
    constexpr float kModelRadius = 0.5F;
    constexpr float kHeight = 1.75F;
    const Masonry::Hall* hall = site.shape().masonry().hall_at(site.cell());
    if (hall == nullptr || hall->style->corona == 0.0F) return;
    const glm::vec2 middle = 0.5F * (middle_of(hall->bounds.first) + middle_of(hall->bounds.last));
    if (cell_at(middle) != site.cell()) return;
    const float radius = hall->style->corona;
    const MeshBuilder hub = site.model().at(at_height(middle, kHeight)).of(kRustyIron);
    hub.rod(radius * kUp, (hall->vault.crown() - kHeight) * kUp, 0.014F, 4);
    site.place("crypt/corona", hub.turned(site.rng().spread(180.0F)).scaled(radius / kModelRadius));
}

void add_sconce(Site& site) {
    if (const std::optional<MeshBuilder> wall = at_blank_wall(site))
        site.place("crypt/sconce", wall->at(0.84F * kUp).turned(180.0F).rolled(site.rng().spread(7.0F)));
}

void add_fetters(Site& site) {
    if (const std::optional<MeshBuilder> wall = at_blank_wall(site)) site.place("crypt/fetters", wall->turned(180.0F));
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
    const Frame grave = on_tile(site.cell()).turned(90.0F + site.rng().spread(4.0F));
    site.place("crypt/ledger_stone", grave, weathered_ashlar(site).colour);
}

}  // namespace shadowlight::terrain
