// What the miners built.
#include "terrain/dressing/features.hpp"
#include "terrain/dressing/span.hpp"
#include "terrain/mesh.hpp"

namespace shadowlight::terrain {
namespace {

constexpr float kLetIntoRock = 0.15F;
constexpr float kLongestStrut = 1.25F;

// A trunk with its ends out of sight.
void add_log(const MeshBuilder& timber, glm::vec3 from, glm::vec3 to, float radius) {
    timber.tube({{from, radius}, {to, 0.88F * radius}}, 5);
}

// A beam from wall to wall, as every tile under it reckons it.
struct RoofBeam {
    Area span;
    Direction way;
    float height;
    float truss_depth;  // 0 under a roof that is low enough to prop
    Material timber;

    glm::vec3 over(glm::vec2 place) const { return at_height(place, height); }
};

std::optional<RoofBeam> roof_beam_over(const Site& site, Direction way, float least_amount) {
    const bool runs_east = way == Direction::East;
    if ((runs_east ? site.cell().y : site.cell().x) % 2 != 0) return std::nullopt;
    const std::optional<Area> span = span_through(site.level(), site.cell(), way);
    if (!span || span->first == span->last) return std::nullopt;
    const auto form_at = [&](float along) {
        return site.landform().form_at(glm::mix(middle_of(span->first), middle_of(span->last), along));
    };
    const Form form = form_at(0.5F);
    VisualRng rng(span->first, site.landform().hash() + static_cast<std::uint64_t>(way));
    if (!rng.chance(std::min(0.45F * std::max(form.timber, least_amount), 0.85F))) return std::nullopt;
    // One that ran on into a crawl would be bent.
    if (std::abs(form_at(0.0F).stoop - form.stoop) + std::abs(form_at(1.0F).stoop - form.stoop) > 0.5F)
        return std::nullopt;
    // Trusses that crossed would pass through each other.
    const bool may_be_trussed = runs_east == (site.landform().hash() % 2 == 0);
    const bool is_trussed = may_be_trussed && form.height > 1.5F && steps_between(span->first, span->last) > 2;
    // Those that cross lie one on the other.
    const float lowest = may_be_trussed ? 1.31F : 1.19F;
    return RoofBeam{*span, way,
                    lowest + (may_be_trussed && rng.chance(0.35F) ? rng.between(0.1F, 0.3F) * form.height : 0.0F),
                    is_trussed ? rng.between(0.45F, 0.7F) : 0.0F, weathered_timber(rng)};
}

// Where a timber at this height leaves the tile: at its side, or let into the wall there.
glm::vec3 end_of_timber(const Site& site, Direction side, float height) {
    const glm::vec3 middle = at_height(site.middle(), height);
    const glm::vec3 outward = at_height(vector_of(offset_of(side)), 0.0F);
    if (!site.is_wall(side)) return middle + 0.5F * outward;
    return middle + std::max(site.shape().raycast(middle, outward, 1.2F) + kLetIntoRock, 0.6F) * outward;
}

// A post at the wall, and a brace from it.
void add_beam_support(Site& site, const RoofBeam& beam, Direction side) {
    const glm::vec2 outward = vector_of(offset_of(side));
    const glm::vec2 foot = site.middle() + 0.4F * outward;
    if (site.tile_at(site.cell()) != levels::Tile::Floor || site.room_at(foot) < 0.05F) return;
    const MeshBuilder timber = site.model().of(beam.timber);
    add_log(timber, at_height(foot, -0.3F), beam.over(foot) + beam.truss_depth * kUp, 0.06F);
    add_log(timber, at_height(foot, beam.height - 0.24F), beam.over(site.middle() + 0.08F * outward), 0.035F);
}

// What ties it to the roof: a strut under a headboard, or an iron rod.
void add_roof_tie(Site& site, const RoofBeam& beam) {
    const glm::vec3 from = beam.over(site.middle()) + beam.truss_depth * kUp;
    const std::optional<glm::vec3> roof = site.roof_at(site.middle() + plan_of(site.rng().spread(glm::vec3(0.07F))));
    if (!roof || roof->y < from.y + 0.1F) return;
    if (roof->y > from.y + kLongestStrut)
        return add_log(site.model().of(kRustyIron), from, *roof + kLetIntoRock * kUp, 0.016F);
    const MeshBuilder timber = site.model().of(beam.timber);
    const glm::vec3 aside = at_height(0.3F * vector_of(offset_of(rotated(beam.way, 2))), 0.0F);
    add_log(timber, from, *roof + kLetIntoRock * kUp, 0.05F);
    timber.beam(*roof - aside, *roof + aside, {0.045F, 0.045F});
}

void add_length_of_beam(Site& site, const RoofBeam& beam) {
    const Direction back = rotated(beam.way, 4);
    const MeshBuilder timber = site.model().of(beam.timber);
    const auto add_chord = [&](float height, glm::vec2 half_section) {
        timber.beam(end_of_timber(site, back, height), end_of_timber(site, beam.way, height), half_section);
    };
    add_chord(beam.height, {0.06F, 0.06F});
    for (const Direction side : {back, beam.way}) {
        if (site.is_wall(side)) add_beam_support(site, beam, side);
        if (beam.truss_depth > 0.0F)
            add_log(timber, beam.over(site.middle() + 0.5F * vector_of(offset_of(side))),
                    beam.over(site.middle()) + beam.truss_depth * kUp, 0.042F);
    }
    if (beam.truss_depth > 0.0F) add_chord(beam.height + beam.truss_depth, {0.05F, 0.05F});
    if (steps_between(beam.span.first, site.cell()) % (beam.truss_depth > 0.0F ? 3 : 2) == 1) add_roof_tie(site, beam);
}

void add_roof_beams(Site& site, float least_amount) {
    for (const Direction way : {Direction::East, Direction::South})
        if (const std::optional<RoofBeam> beam = roof_beam_over(site, way, least_amount))
            add_length_of_beam(site, *beam);
}

// Out of reach of a close look, a chain is one skin that is wide first one way and then the other.
void add_distant_chain(const MeshBuilder& bottom, float length) {
    constexpr float kPitchOfLinks = 0.1F;
    std::vector<glm::vec3> points;
    for (int link = 0; kPitchOfLinks * static_cast<float>(link - 1) < length; ++link) {
        const float y = kPitchOfLinks * static_cast<float>(link);
        const glm::vec2 half = link % 2 == 0 ? glm::vec2(0.036F, 0.008F) : glm::vec2(0.008F, 0.036F);
        points.insert(points.end(), {{half.x, y, 0.0F}, {0.0F, y, -half.y}, {-half.x, y, 0.0F}, {0.0F, y, half.y}});
    }
    bottom.add_skin(std::move(points), 4);
}

}  // namespace

void add_timber_set(Site& site) {
    const std::optional<float> passage = site.passage();
    if (!passage || (site.cell().x + site.cell().y) % 2 != 0) return;
    VisualRng& rng = site.rng();
    const MeshBuilder set = site.model().at(at_height(site.middle(), 0.0F)).turned(*passage).of(weathered_timber(rng));
    const float sag = rng.spread(0.035F);
    set.beam({-0.9F, 1.19F - sag, 0.0F}, {0.9F, 1.19F + sag, 0.0F}, {0.055F, 0.06F});
    for (const float side : {-1.0F, 1.0F}) {
        set.beam({0.44F * side, -0.08F, rng.spread(0.03F)}, {0.4F * side, 1.17F, 0.0F}, {0.048F, 0.05F});
        set.beam({0.41F * side, 0.92F, 0.0F}, {0.2F * side, 1.17F, 0.0F}, {0.026F, 0.032F});
        set.of(kRustyIron).box({0.403F * side, 1.08F, 0.0F}, {0.053F, 0.014F, 0.055F});
    }
    for (const float x : {-0.24F, 0.02F, 0.26F})
        if (rng.chance(0.7F)) set.beam({x, 1.26F, -0.35F}, {x + rng.spread(0.05F), 1.27F, 0.35F}, {0.06F, 0.012F});
    // Stulls keep the walls of a stope apart.
    for (int stull = 1; static_cast<float>(stull) < site.form().height; ++stull) {
        const glm::vec3 middle(0.0F, 1.0F + 0.85F * static_cast<float>(stull), rng.spread(0.4F));
        const glm::vec3 half(0.95F, rng.spread(0.3F), 0.0F);
        add_log(set, middle - half, middle + half, 0.06F);
    }
}

void add_pit_prop(Site& site) {
    const std::optional<PillarSpot> verge = site.any_pillar_spot(0.075F);
    if (!verge || site.passage()) return;
    VisualRng& rng = site.rng();
    const MeshBuilder prop =
        site.model().at(at_height(verge->place, 0.0F)).turned(verge->bearing).of(weathered_timber(rng));
    const glm::vec3 head(rng.spread(0.04F), verge->roof + kLetIntoRock, 0.0F);
    add_log(prop, {-head.x, -0.3F, 0.0F}, head, 0.062F);
    if (rng.chance(0.4F)) add_rubble_round(site, verge->place, 0.14F, 0.06F);

    // A raker leans out from it to the roof.
    const std::optional<glm::vec3> held = site.roof_at(verge->place - 0.6F * toward_bearing(verge->bearing));
    if (held && held->y < kLowestHanging + kLongestStrut)
        add_log(prop, kLowestHanging * kUp, {0.0F, held->y + 0.08F, 0.66F}, 0.04F);
}

void add_roof_timbers(Site& site) { add_roof_beams(site, 0.0F); }

void add_close_timbers(Site& site) { add_roof_beams(site, 2.0F); }

void add_hanging_chain(Site& site, const MeshBuilder& hook, float length) {
    constexpr float kNearLength = 0.45F;  // of the model
    constexpr Material kChainIron{{0.075F, 0.045F, 0.03F}, 0.3F, 0.0F, 1.2F};
    site.place("cave/chain_end", hook);
    add_distant_chain(hook.at(kNearLength * kUp).of(kChainIron), std::max(length - kNearLength, kLetIntoRock));
}

void add_hoist(Site& site) {
    constexpr float kKibbleHeight = 0.44F;
    VisualRng& rng = site.rng();
    const glm::vec2 spot = site.any_spot();
    const std::optional<glm::vec3> roof = site.roof_at(spot);
    const bool has_kibble = roof && roof->y > 2.2F && rng.chance(0.5F);
    const float end = kLowestHanging + rng.between(0.06F, 0.2F) + (has_kibble ? kKibbleHeight : 0.0F);
    if (!roof || roof->y < end + 0.25F) return;
    const MeshBuilder hook = site.model().at(at_height(spot, end)).turned(rng.spread(180.0F));
    add_hanging_chain(site, hook, roof->y - end + kLetIntoRock);
    if (has_kibble) site.place("cave/kibble", hook);
}

void add_rails(Site& site) {
    // A whole passage has track or has none, and one row in five carries it across a chamber.
    std::optional<float> passage = site.passage();
    if (passage && (*passage == 0.0F ? site.cell().x : site.cell().y) % 3 == 0) return;
    if (!passage && site.cell().y % 5 == 0 && !site.is_wall(Direction::East) && !site.is_wall(Direction::West))
        passage = 90.0F;
    if (!passage || site.form().terraces > 0.1F) return;  // no tub climbs a step
    VisualRng& rng = site.rng();
    const MeshBuilder track = site.model().at(at_height(site.middle(), 0.02F)).turned(*passage);
    for (const float z : {-0.333F, 0.0F, 0.333F})
        track.of(weathered_timber(rng))
            .beam({-0.27F, -0.01F, z}, {0.27F, -0.01F, z + rng.spread(0.03F)}, {0.026F, 0.038F});
    for (const float x : {-0.16F, 0.16F}) track.of(kRustyIron).box({x, 0.03F, 0.0F}, {0.011F, 0.015F, 0.498F});
}

void add_planks(Site& site) {
    const Frame pile = Frame().at(site.floor_at(site.any_spot()));
    site.place("cave/planks", pile.turned(site.rng().spread(180.0F)));
}

void add_lantern(Site& site) {
    const std::optional<float> wall = site.any_wall();
    if (wall) site.place("cave/hung_lantern", Frame().at(site.wall_at(*wall, 0.0F, 1.05F)).turned(*wall + 180.0F));
}

void add_stores(Site& site) {
    const std::optional<float> wall = site.any_wall();
    if (!wall) return;
    const glm::vec3 foot = site.floor_at(site.middle() + 0.37F * toward_bearing(*wall));
    site.place("cave/stores", Frame().at(foot).turned(*wall + 180.0F));
}

}  // namespace shadowlight::terrain
