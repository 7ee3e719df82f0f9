// Where the rot has won.
#include "terrain/dressing/features.hpp"
#include "terrain/dressing/parts.hpp"
#include "terrain/dressing/span.hpp"
#include "terrain/mesh.hpp"
#include "terrain/themes/decor.hpp"

namespace shadowlight::terrain {
namespace {

constexpr glm::vec3 kFoxfire{0.12F, 0.62F, 0.45F};
constexpr Material kStalk{{0.2F, 0.21F, 0.16F}, 0.15F, 0.02F, 1.0F, Surface::Wood};
constexpr Material kCap{{0.085F, 0.085F, 0.065F}, 0.5F, 0.02F, 1.4F, Surface::Wall};
constexpr Material kGills{0.14F * kFoxfire, 0.1F, 0.22F, 2.5F, Surface::Wood};
constexpr Material kMould{{0.055F, 0.045F, 0.03F}, 0.2F, 0.0F, 1.5F, Surface::Ground};

constexpr Material kBark{{0.06F, 0.052F, 0.036F}, 0.1F, 0.0F, 2.2F, Surface::Wall};

// Its rim glows.
void add_cap(const MeshBuilder& model, float radius, int sides) {
    const MeshBuilder cap = model.scaled(radius);
    cap.of(kGills).lathe({{0.0F, -0.1F}, {0.85F, -0.2F}, {0.98F, -0.14F}}, sides);
    cap.of(kCap).lathe({{0.98F, -0.14F}, {0.95F, 0.1F}, {0.75F, 0.34F}, {0.4F, 0.48F}, {0.0F, 0.52F}}, sides);
}

void add_toadstool(const MeshBuilder& model, float height, float radius, VisualRng& rng) {
    const glm::vec3 top = height * kUp + rng.spread({0.15F, 0.0F, 0.15F}) * height;
    model.of(kStalk).tube(
        {{-0.04F * kUp, 0.5F * radius}, {top * glm::vec3(0.2F, 0.4F, 0.2F), 0.27F * radius}, {top, 0.22F * radius}}, 6);
    add_cap(model.at(top).tipped(rng.spread(16.0F)).rolled(rng.spread(16.0F)), radius, radius > 0.1F ? 14 : 9);
}

void add_toadstool_clump(Site& site, const MeshBuilder& model) {
    VisualRng& rng = site.rng();
    model.of(kMould).lathe({{0.38F, -0.04F}, {0.26F, 0.08F}, {0.0F, 0.14F}}, 8);
    add_toadstool(model, 0.39F, 0.24F, rng);
    for (const float bearing : {0.0F, 80.0F, 150.0F, 215.0F, 290.0F})
        add_toadstool(model.turned(bearing).at({0.0F, 0.03F, -0.23F}), rng.between(0.13F, 0.27F),
                      rng.between(0.09F, 0.14F), rng);
    site.add(PointLight{model.to_world(0.25F * kUp), 1.7F, 0.35F * kFoxfire});
}

void add_rotten_timbers(Site& site, const MeshBuilder& model) {
    VisualRng& rng = site.rng();
    for (const float y : {0.06F, 0.2F, 0.34F}) {
        const MeshBuilder course = model.at(y * kUp).turned(y * 640.0F + rng.spread(8.0F));
        for (const float x : {-0.19F, 0.19F}) {
            course.of(weathered_timber(rng)).beam({x, 0.0F, -0.33F}, {x, rng.spread(0.02F), 0.33F}, {0.07F, 0.068F});
            for (int shelf = 0; shelf < 2; ++shelf)
                add_cap(course.at({1.35F * x, rng.spread(0.04F), rng.spread(0.28F)}), rng.between(0.05F, 0.09F), 6);
        }
    }
}

void add_puffballs(Site& site, const MeshBuilder& model) {
    VisualRng& rng = site.rng();
    constexpr Material kSac{{0.075F, 0.06F, 0.045F}, 0.15F, 0.01F, 2.6F, Surface::Wall};
    for (int sac = 0; sac < 5; ++sac) {
        const MeshBuilder ball = model.turned(90.0F * static_cast<float>(sac) + rng.spread(35.0F))
                                     .at({0.0F, 0.0F, sac == 0 ? 0.0F : -0.2F})
                                     .tipped(sac == 0 ? 0.0F : -rng.between(5.0F, 20.0F))
                                     .scaled(sac == 0 ? 0.23F : rng.between(0.07F, 0.18F));
        ball.of(kSac).lathe({{0.6F, -0.2F}, {0.95F, 0.6F}, {1.0F, 1.2F}, {0.7F, 1.8F}, {0.25F, 2.05F}}, 9);
        ball.of(kGills).lathe({{0.25F, 2.05F}, {0.18F, 2.12F}, {0.0F, 2.0F}}, 9);
    }
}

void add_fairy_ring(Site& site, const MeshBuilder& model) {
    VisualRng& rng = site.rng();
    for (int count = 0; count < 9; ++count) {
        const MeshBuilder spot =
            model.turned(40.0F * static_cast<float>(count)).at({0.0F, 0.02F, rng.between(0.2F, 0.32F)});
        const float height = rng.between(0.02F, 0.045F);
        spot.of(kStalk).tube({{-0.04F * kUp, 0.006F}, {height * kUp, 0.004F}}, 3);
        spot.at(height * kUp)
            .of(kGills)
            .lathe({{rng.between(0.018F, 0.032F), 0.0F}, {0.014F, 0.014F}, {0.0F, 0.02F}}, 5);
    }
}

void add_mycelium(Site& site, const MeshBuilder& model) {
    VisualRng& rng = site.rng();
    for (int strand = 0; strand < 7; ++strand) {
        const MeshBuilder spoke = model.turned(51.0F * static_cast<float>(strand));
        std::vector<Joint> joints;
        for (const float along : {0.0F, 0.12F, 0.23F, 0.33F, 0.45F}) {
            const glm::vec3 place = spoke.to_world({rng.spread(0.25F * along), 0.0F, along});
            joints.push_back({site.floor_at(plan_of(place)) + 0.008F * kUp, 0.016F - 0.03F * along});
        }
        site.model().of(kStalk).tube(joints, 3);
    }
}

void add_overgrown_skull(Site& site, const MeshBuilder& model) {
    VisualRng& rng = site.rng();
    model.of(kMould).lathe({{0.26F, -0.02F}, {0.15F, 0.025F}, {0.0F, 0.03F}}, 7);
    add_plain_skull(model.at(0.035F * kUp).tipped(45.0F));
    for (int count = 0; count < 4; ++count)
        add_toadstool(model.at(rng.spread({0.18F, 0.0F, 0.18F})), 0.055F, 0.035F, rng);
}

void add_bracket_fungi(Site& site, const MeshBuilder& model) {
    VisualRng& rng = site.rng();
    const float wall = bearing_along(plan_of(model.to_world({})) - site.middle());
    for (int count = 0; count < 7; ++count) {
        const glm::vec3 root = site.wall_at(wall, rng.spread(0.4F), rng.between(0.25F, 1.25F));
        add_cap(site.model().at(root).tipped(rng.spread(10.0F)).scaled({1.0F, 0.6F, 1.0F}), rng.between(0.09F, 0.19F),
                8);
    }
}

void add_tall_toadstools(Site& site, const MeshBuilder& model) {
    VisualRng& rng = site.rng();
    add_toadstool(model.at({0.0F, 0.0F, 0.05F}).scaled({0.7F, 1.0F, 0.7F}), rng.between(1.1F, 1.25F), 0.36F, rng);
    for (const float x : {-0.22F, 0.2F})
        add_toadstool(model.at({x, 0.0F, 0.02F}), rng.between(0.25F, 0.5F), 0.11F, rng);
    site.add(PointLight{model.to_world({0.0F, 0.85F, -0.2F}), 2.3F, 0.4F * kFoxfire});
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
    if (rng.chance(0.35F)) add_cap(site.model().at(point_at(0.5F, 0.0F) + 0.05F * kUp), rng.between(0.07F, 0.11F), 9);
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
    return {.obstacles = {add_toadstool_clump, add_rotten_timbers, add_puffballs},
            .decorations = {add_fairy_ring, add_mycelium, add_overgrown_skull},
            .fittings = {add_bracket_fungi, add_tall_toadstools},
            .features = {{add_lianas, 1.0F}, {add_roots, 0.12F}, {add_drip, 0.12F}},
            .piers = {{add_root_trunk, 0.7F}}};
}

}  // namespace shadowlight::terrain
