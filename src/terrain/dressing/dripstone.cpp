// What water leaves behind, and the water itself.
#include "terrain/dressing/features.hpp"
#include "terrain/falls.hpp"

namespace shadowlight::terrain {
namespace {

constexpr float kRootDepth = 0.16F;  // into the rock, past the hollows of its relief
constexpr float kLowestSpike = kLowestHanging + 0.04F;
constexpr float kLowestHem = 1.16F;  // a sheet hides more than a spike does

// The rock's own colours, with a wet skin.
MeshBuilder calcite_model(Site& site) {
    const Geology& geology = site.shape().geology();
    const glm::vec3 colour = glm::mix(geology.stone, geology.stain, site.rng().between(0.15F, 0.75F));
    return site.model().mottled().of({0.68F * site.form().tint * colour, 0.3F, 0.0F, 2.4F, Surface::Wall});
}

// One chamber grows needles, and the next stumps.
float stoutness_at(const Site& site) { return 1.0F + 0.6F * site.landform().noise_at(site.middle(), 7.0F, 31); }

// As a lathe, but ribbed from end to end, and never quite straight. No rib stands out past the profile.
void add_fluted(const MeshBuilder& model, const std::vector<glm::vec2>& profile, int sides, VisualRng& rng) {
    std::vector<glm::vec2> ribs;
    const float first = rng.spread(180.0F);
    for (int side = 0; side < sides; ++side) {
        const float bearing =
            first - 360.0F * (static_cast<float>(side) + rng.spread(0.25F)) / static_cast<float>(sides);
        ribs.push_back(toward_bearing(bearing) *
                       (side % 2 == 0 ? rng.between(0.92F, 1.0F) : rng.between(0.76F, 0.92F)));
    }
    std::vector<glm::vec3> points;
    for (const glm::vec2 ring : profile) {
        const glm::vec2 stray = plan_of(rng.spread(glm::vec3(0.12F)));
        for (const glm::vec2 rib : ribs)
            points.push_back(at_height(ring.x * (rib + stray) * rng.between(0.9F, 1.0F), ring.y));
    }
    model.add_skin(std::move(points), sides);
}

// It swells in tiers toward the roof, and flares to meet it.
void add_stalactite(Site& site, const MeshBuilder& calcite, glm::vec2 spot, float tip, float slenderness) {
    const std::optional<glm::vec3> nearest = site.roof_at(spot);
    if (!nearest || nearest->y < tip + 0.08F) return;
    const float radius = std::min(0.012F + (nearest->y - tip) / slenderness, 0.3F);
    const float root = std::clamp(site.roof_over(spot, 1.6F * radius).value_or(0.0F), nearest->y, nearest->y + 1.5F);
    const float length = root - tip;
    VisualRng& rng = site.rng();
    const int rings = radius > 0.12F ? 8 : radius > 0.06F ? 5 : 3;
    std::vector<glm::vec2> profile{{0.0F, tip}, {0.006F + 0.08F * radius, tip + 0.012F}};
    for (int ring = 0; ring < rings; ++ring) {
        // Rings crowd toward the tip, which is what is seen from close by.
        const float share = (static_cast<float>(ring) + rng.between(0.5F, 0.9F)) / (static_cast<float>(rings) + 0.4F);
        const float tier = ring % 2 == 0 ? rng.between(1.0F, 1.2F) : rng.between(0.75F, 0.95F);
        profile.emplace_back(radius * (0.16F + share) * tier, tip + length * share * std::sqrt(share));
    }
    profile.insert(profile.end(), {{1.9F * radius, root - 0.03F * length}, {3.2F * radius, root + kRootDepth}});
    if (radius > 0.06F) profile.emplace_back(0.0F, root + kRootDepth + 2.0F * radius);
    add_fluted(calcite.at(at_height(spot, 0.0F)), profile, radius > 0.12F ? 8 : radius > 0.06F ? 6 : 4, rng);
}

// Blunt, in tiers like a stack of bowls, on a spreading foot.
void add_stalagmite(Site& site, const MeshBuilder& calcite, glm::vec2 spot, float height, float radius) {
    VisualRng& rng = site.rng();
    const int rings = 2 + static_cast<int>(5.0F * height);
    std::vector<glm::vec2> profile{{2.6F * radius, -0.04F}, {1.4F * radius, std::min(0.18F * height, 0.07F)}};
    for (int ring = 1; ring <= rings; ++ring) {
        const float along = 0.2F + 0.73F * static_cast<float>(ring) / static_cast<float>(rings);
        const float tier = ring % 2 == 0 ? rng.between(0.75F, 0.9F) : 1.0F;
        profile.emplace_back(radius * (1.15F - 0.45F * along) * tier, height * along);
    }
    profile.emplace_back(0.0F, height);
    add_fluted(calcite.at(site.floor_at(spot)), profile, radius > 0.06F ? 8 : 5, rng);
}

// A curtain along a crack in the roof. Its folds deepen toward the hem, which is lowest a third of the way along.
void add_curtain(Site& site, glm::vec2 from, glm::vec2 to, float lowest) {
    constexpr int kPleats = 15;
    float top = 0.0F;
    for (const float along : {0.1F, 0.5F, 0.9F})
        top = std::max(top, site.roof_at(glm::mix(from, to, along)).value_or(glm::vec3()).y);
    if (top < lowest + 0.4F) return;
    VisualRng& rng = site.rng();
    const glm::vec2 aside = toward_bearing(bearing_along(to - from) + 90.0F);
    const float bow = rng.spread(0.2F);
    const float drop = top - lowest;
    float phase = rng.spread(3.0F);
    std::vector<Pleat> pleats;
    for (int pleat = 0; pleat < kPleats; ++pleat) {
        const float along = static_cast<float>(pleat) / (kPleats - 1);
        const float fold = std::sin(phase += rng.between(1.0F, 1.9F));
        const glm::vec2 crack = glm::mix(from, to, along) + aside * (4.0F * bow * along * (1.0F - along));
        const float off_point = 1.0F - std::min(3.0F * along, 1.5F * (1.0F - along));
        const float taper = std::min(drop, 0.9F);
        const float lifted = taper * (0.75F * off_point + 0.25F * (1.0F - fold * fold)) +
                             (drop + 0.1F - 0.75F * taper) * std::pow(off_point, 5.0F);
        pleats.push_back({at_height(crack + 0.045F * fold * aside, top + kRootDepth),
                          at_height(crack + 0.11F * fold * aside, std::min(lowest + lifted, top + 0.1F))});
    }
    calcite_model(site).sheet(pleats, 0.05F);
}

// The wet flowstone on the wall behind a fall.
void add_apron(Site& site, const Fall& fall, float top) {
    constexpr std::array kAcross{-1.0F, -0.6F, 0.0F, 0.6F, 1.0F};
    constexpr float kProud = 0.07F;
    const auto bearing = static_cast<float>(heading_of(fall.wall));
    const glm::vec3 inward = at_height(toward_bearing(bearing), 0.0F);
    std::vector<glm::vec3> points;
    for (const float y : {0.0F, 0.2F, 0.45F, 0.7F, 0.95F, 1.25F, 1.6F, 2.1F, 2.8F}) {
        const float half_width = (0.2F + 0.25F * fall.flow) * site.rng().between(0.8F, 1.1F);
        for (const float across : kAcross) {
            const float proud = std::abs(across) < 1.0F && y < top ? kProud : -kProud;
            points.push_back(site.wall_at(bearing, across * half_width, y + 0.06F) - proud * inward);
        }
        points.push_back(at_height(site.middle(), y) + 0.95F * inward);
        if (y >= top) break;
    }
    const Material wet{1.05F * site.rock().colour, 0.5F, 0.0F, 1.6F, Surface::Wall};
    site.rock_model().of(wet).add_skin(std::move(points), kAcross.size() + 1);
}

}  // namespace

void add_stalactites(Site& site) {
    VisualRng& rng = site.rng();
    // They grow in a row, along the crack that feeds them.
    const glm::vec2 largest = site.any_spot();
    const std::optional<glm::vec3> roof = site.roof_at(largest);
    if (!roof) return;
    const MeshBuilder calcite = calcite_model(site);
    const glm::vec2 crack = toward_bearing(rng.spread(180.0F));
    const float room = roof->y - kLowestSpike;
    const float longest = room - std::min(room, 1.3F) * rng.between(0.0F, 0.45F);
    const float slenderness = (7.0F + 5.0F * longest) / stoutness_at(site);
    add_stalactite(site, calcite, largest, roof->y - longest, slenderness);
    for (int count = rng.int_between(1, 2); count > 0; --count) {
        const float along = rng.spread(0.4F);
        const float length = longest - std::min(longest, 1.2F) * (std::abs(along) + rng.between(0.0F, 0.35F));
        add_stalactite(site, calcite, largest + crack * along, roof->y - length, 1.7F * slenderness);
    }
}

void add_great_stalactite(Site& site) {
    VisualRng& rng = site.rng();
    const glm::vec2 spot = site.any_spot();
    const std::optional<glm::vec3> roof = site.roof_at(spot);
    if (!roof) return;
    const MeshBuilder calcite = calcite_model(site);
    const float length = roof->y - kLowestSpike;
    const float slenderness = (3.2F + 2.6F * length) / stoutness_at(site);
    add_stalactite(site, calcite, spot, kLowestSpike + rng.between(0.0F, 0.06F * length), slenderness);
    // Lesser ones have grown into its sides.
    const float first = rng.spread(180.0F);
    for (const float turn : {0.0F, 150.0F}) {
        const glm::vec2 side = spot + (0.05F + 0.62F * length / slenderness) * toward_bearing(first + turn);
        add_stalactite(site, calcite, side, kLowestSpike + std::min(length, 1.5F) * rng.between(0.06F, 0.35F),
                       2.2F * slenderness);
    }
}

void add_drapery(Site& site) {
    VisualRng& rng = site.rng();
    // Neighbours follow the same set of joints.
    const float bearing = 300.0F * site.landform().noise_at(site.middle(), 9.0F, 32) + rng.spread(25.0F);
    const glm::vec2 half = rng.between(0.4F, 0.7F) * toward_bearing(bearing);
    const glm::vec2 middle = site.middle() + plan_of(rng.spread(glm::vec3(0.25F)));
    add_curtain(site, middle - half, middle + half, kLowestHem + rng.between(0.0F, 0.12F));
}

void add_stalagmites(Site& site) {
    VisualRng& rng = site.rng();
    const float radius = rng.between(0.06F, 0.11F) * stoutness_at(site);
    const std::optional<VergeSpot> verge = site.any_verge_spot(radius);
    if (!verge) return;
    const MeshBuilder calcite = calcite_model(site);
    add_stalagmite(site, calcite, verge->place, rng.between(0.55F, 1.15F), radius);
    for (const float side : {-1.0F, 1.0F}) {
        const float lesser = radius * rng.between(0.45F, 0.7F);
        const glm::vec2 spot =
            verge->place + 2.0F * radius * toward_bearing(verge->bearing + side * rng.between(80.0F, 140.0F));
        const float tallest = site.tallest_at(spot - lesser * toward_bearing(verge->bearing));
        add_stalagmite(site, calcite, spot, std::min(rng.between(0.25F, 0.55F), tallest), lesser);
    }
}

void add_stalagmite_boss(Site& site) {
    const std::optional<glm::vec2> corner = site.open_corner();
    if (!corner) return;
    VisualRng& rng = site.rng();
    const MeshBuilder calcite = calcite_model(site);
    const auto add_dome = [&](glm::vec2 spot, float radius, float height) {
        std::vector<glm::vec2> profile{{1.5F, -0.2F},  {1.05F, 0.1F},  {0.92F, 0.42F}, {0.66F, 0.56F},
                                       {0.52F, 0.84F}, {0.28F, 0.97F}, {0.0F, 1.0F}};
        for (glm::vec2& ring : profile) ring *= glm::vec2(radius, height);
        add_fluted(calcite.at(site.floor_at(spot)), profile, 8, rng);
    };
    add_dome(*corner, rng.between(0.12F, 0.2F), kHighestUnderfoot * rng.between(0.7F, 1.0F));
    if (rng.chance(0.6F))
        add_dome(*corner + 0.19F * toward_bearing(rng.spread(180.0F)), rng.between(0.05F, 0.09F),
                 kHighestUnderfoot * rng.between(0.5F, 1.0F));
}

void add_column(Site& site) {
    VisualRng& rng = site.rng();
    const float radius = rng.between(0.07F, 0.12F) * stoutness_at(site);
    const std::optional<PillarSpot> verge = site.any_pillar_spot(radius);
    if (!verge) return;

    // It is thinnest beside a walker's head, where the stalactite met the stalagmite.
    const glm::vec3 foot = site.floor_at(verge->place);
    const float top = verge->roof + kRootDepth;
    std::vector<glm::vec2> profile{{3.2F * radius, foot.y - 0.06F}, {1.8F * radius, foot.y + 0.07F}};
    bool swells = true;
    for (float y = foot.y + 0.18F; y < top - 0.3F; swells = !swells) {
        const float aloft = glm::smoothstep(kLowestHanging, top, y);
        const float girth = 0.62F + 0.7F * std::min(std::abs(y - kEyeHeight), 0.6F) + (0.4F + 0.25F * top) * aloft;
        profile.emplace_back(radius * girth * (swells ? 1.1F : rng.between(0.75F, 0.95F)), y);
        y += rng.between(0.08F, 0.16F) * (1.0F + std::max(2.5F * (y - kEyeHeight), 0.0F));
    }
    const float crown = radius * (2.4F + 0.4F * top);
    profile.insert(profile.end(),
                   {{0.6F * crown, std::max(top - 0.2F, profile.back().y + 0.05F)}, {crown, top}, {0.0F, top + 0.4F}});
    add_fluted(calcite_model(site).at(at_height(verge->place, 0.0F)), profile, 8, rng);
}

void add_drip(Site& site) {
    const glm::vec2 spot = site.any_spot();
    if (const std::optional<glm::vec3> roof = site.roof_at(spot))
        site.add(Drip{*roof, std::max(site.floor_at(spot).y, kWaterLevel)});
}

void add_waterfall(Site& site) {
    constexpr float kLostInPit = -2.0F;
    const std::optional<Fall> fall = fall_at(site.level(), site.cell(), site.landform());
    if (!fall) return;
    const glm::vec2 half_lip = (0.1F + 0.24F * fall->flow) * vector_of(offset_of(rotated(fall->wall, 2)));
    const float lip = site.roof_over(fall->foot, 0.15F).value_or(kLowestHem) + 0.1F;
    const bool is_over_pit = site.tile_at(site.cell()) == levels::Tile::Chasm;
    const glm::vec3 foot = site.floor_at(fall->foot);
    site.add(Cascade{at_height(fall->foot, lip), at_height(half_lip, 0.0F),
                     is_over_pit ? kLostInPit : std::max(foot.y, kWaterLevel), fall->flow});

    add_apron(site, *fall, std::min(lip - 0.3F, 2.8F));
    // It has hung a canopy behind itself, and lands on a dome of its own making.
    const glm::vec2 behind = fall->foot + 0.1F * vector_of(offset_of(fall->wall));
    add_curtain(site, behind - 2.0F * half_lip, behind + 2.0F * half_lip, std::max(lip - 0.9F, kLowestHem));
    if (is_over_pit) return;
    add_fluted(calcite_model(site).at(site.floor_at(behind)),
               {{0.45F, -0.04F}, {0.34F, 0.05F}, {0.2F, 0.11F}, {0.0F, 0.13F}}, 10, site.rng());
}

}  // namespace shadowlight::terrain
