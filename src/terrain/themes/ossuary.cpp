// Where the dead were stacked.
#include "terrain/dressing/features.hpp"
#include "terrain/dressing/span.hpp"
#include "terrain/mesh.hpp"
#include "terrain/themes/decor.hpp"

namespace shadowlight::terrain {
namespace {

void add_skull(Site& site, const Frame& place) {
    const glm::vec3 askew = site.rng().spread({25.0F, 20.0F, 0.0F});
    site.place("ossuary/set_skull", place.turned(askew.x).rolled(askew.y));
}

void add_hanging_corpse(Site& site) {
    const glm::vec2 spot = site.any_spot();
    const std::optional<glm::vec3> roof = site.roof_at(spot);
    if (!roof || roof->y < 1.9F) return;
    const MeshBuilder body = site.model().at(at_height(spot, kLowestHanging + 0.12F)).turned(site.rng().spread(180.0F));
    site.place("ossuary/hanging_corpse", body);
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
    add_skull(site, Frame().at(skull).turned(rng.spread(180.0F)));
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
    for (const float y : {0.52F, 1.2F}) add_skull(site, pier.at({0.0F, y, -0.1F}));
}

}  // namespace

Decor ossuary_decor() {
    return {.obstacles = "ossuary.obstacles",
            .decorations = "ossuary.decorations",
            .fittings = "ossuary.fittings",
            .features = {{add_vault_ribs, 1.0F}, {add_hanging_corpse, 0.07F}, {add_boulders, 0.2F}},
            .piers = {{add_skull_pier, 0.7F}}};
}

}  // namespace shadowlight::terrain
