// Where the rot has won.
#include "terrain/dressing/features.hpp"
#include "terrain/dressing/span.hpp"
#include "terrain/mesh.hpp"
#include "terrain/themes/decor.hpp"

namespace shadowlight::terrain {
namespace {

constexpr Material kStalk{{0.2F, 0.21F, 0.16F}, 0.15F, 0.02F, 1.0F, Surface::Wood};
constexpr Material kBark{{0.06F, 0.052F, 0.036F}, 0.1F, 0.0F, 2.2F, Surface::Wall};

void add_bracket(Site& site, glm::vec3 root, float least_scale) {
    VisualRng& rng = site.rng();
    const Frame shelf = Frame().at(root).turned(rng.spread(180.0F)).tipped(rng.spread(10.0F));
    site.place("grotto/bracket", shelf.scaled(least_scale * rng.between(1.0F, 2.0F)));
}

void add_bracket_fungi(Site& site, float wall) {
    for (int count = 0; count < 7; ++count) {
        const float sideways = site.rng().spread(0.4F);
        add_bracket(site, site.wall_at(wall, sideways, site.rng().between(0.25F, 1.25F)), 0.62F);
    }
}

// Two roots, wound round each other, that sag from wall to wall.
void add_length_of_liana(Site& site, const SpanPart& part) {
    constexpr float kLowest = 1.36F;
    const float sag = 0.15F + 0.45F * site.landform().form_at(part.place_at(0.5F)).height;
    const glm::vec2 aside = toward_bearing(bearing_along(part.to - part.from) + 90.0F);
    const auto point_at = [&](float own, float phase) {
        const float share = part.share_at(own);
        const glm::vec2 place = part.place_at(share);
        const glm::vec2 twist = 0.07F * toward_bearing(170.0F * share * part.length() + phase);
        const float wander = 0.45F * site.landform().noise_at(place, 2.0F, 33);
        return at_height(place + (wander + twist.x) * aside,
                         kLowest + twist.y + sag * (1.0F - 4.0F * share * (1.0F - share)));
    };
    for (const auto& [phase, girth] : {std::pair{0.0F, 0.07F}, {180.0F, 0.04F}}) {
        std::vector<Joint> joints;
        for (const float own : {-0.02F, 0.33F, 0.67F, 1.02F}) joints.push_back({point_at(own, phase), girth});
        site.model().of(kBark).tube(joints, 5);
    }
    VisualRng& rng = site.rng();
    for (int count = 0; count < 3; ++count) {
        const glm::vec3 top = point_at(rng.between(0.0F, 1.0F), 0.0F);
        const glm::vec3 tip = at_height(plan_of(top), glm::mix(kLowestHanging + 0.03F, top.y, rng.between(0.0F, 0.5F)));
        site.model().of(kStalk).tube(
            {{top, 0.014F}, {glm::mix(top, tip, 0.5F) + rng.spread(glm::vec3(0.03F)), 0.009F}, {tip, 0.002F}}, 3);
    }
    if (rng.chance(0.35F)) add_bracket(site, point_at(0.5F, 0.0F) + 0.05F * kUp, 0.45F);
}

void add_lianas(Site& site) {
    for (const SpanPart& part : span_parts_over(site.level(), site.cell(), 3)) add_length_of_liana(site, part);
}

// Three strands, which spread into buttresses at the floor and at the roof.
void add_root_trunk(Site& site) {
    const std::optional<PillarSpot> spot = site.any_pillar_spot(0.12F);
    if (!spot) return;
    const MeshBuilder trunk = site.model().at(at_height(spot->place, 0.0F)).of(kBark);
    const float top = spot->roof + 0.25F;
    for (const float phase : {0.0F, 120.0F, 240.0F}) {
        const auto joint = [&](float y, float spread, float girth) {
            return Joint{at_height(spread * toward_bearing(phase + 150.0F * std::min(y, 1.0F) + 50.0F * y), y), girth};
        };
        trunk.tube({joint(-0.15F, 0.3F, 0.05F), joint(0.1F, 0.14F, 0.07F), joint(0.45F, 0.06F, 0.06F),
                    joint(0.75F, 0.055F, 0.055F), joint(1.05F, 0.06F, 0.06F),
                    joint(0.5F * (1.05F + top), 0.12F, 0.075F), joint(top, 0.3F, 0.11F)},
                   5);
    }
}

}  // namespace

Decor grotto_decor() {
    return {.obstacles = "grotto.obstacles",
            .decorations = "grotto.decorations",
            .fittings = "grotto.fittings",
            .wall_growth = add_bracket_fungi,
            .features = {{add_lianas, 1.0F}, {add_roots, 0.12F}, {add_drip, 0.12F}},
            .piers = {{add_root_trunk, 0.7F}}};
}

}  // namespace shadowlight::terrain
