#include "scene/creatures/figure.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "scene/creatures/figure_effects.hpp"
#include "scene/easing.hpp"
#include "scene/models/creatures.hpp"

namespace shadowlight::scene {
namespace {

constexpr glm::vec3 kEmberLight{1.0F, 0.34F, 0.06F};
constexpr glm::vec3 kDrownedLight{0.45F, 0.8F, 0.5F};
constexpr glm::vec3 kTallowLight{1.0F, 0.55F, 0.18F};
constexpr glm::vec3 kWrathLight{1.0F, 0.17F, 0.04F};
constexpr float kTallestStanding = 1.35F;
constexpr float kTallestFallen = 0.65F;
constexpr float kHipHeight = 0.5F;

// Particles keep no state: each is at some point of a life that repeats.
struct ParticleLife {
    float age;               // 0 to 1
    terrain::VisualRng rng;  // the same for all of one life
};

ParticleLife particle_life(int particle, int count, float lives_so_far) {
    const float lives = lives_so_far + static_cast<float>(particle) / static_cast<float>(count);
    return {glm::fract(lives), terrain::VisualRng({particle, static_cast<int>(lives)}, count)};
}

glm::vec3 any_of(const std::vector<glm::vec3>& points, terrain::VisualRng& rng) {
    return points[rng.int_between(0, static_cast<int>(points.size()) - 1)];
}

void add_smoke(const Figure& figure, const Anatomy& anatomy, RenderList& render_list) {
    constexpr int kPooling = 5;
    constexpr int kRising = 9;
    const float presence = ramp(1.0F, 0.75F, figure.decay);
    for (int puff = 0; puff < kPooling && anatomy.vapour > 0.0F; ++puff) {
        ParticleLife life = particle_life(puff, kPooling, figure.time * 0.3F);
        const glm::vec3 drift = life.rng.spread({0.2F, 0.0F, 0.2F}) * life.age;
        render_list.particles.push_back({.position = terrain::at_height(figure.place, 0.13F + 0.25F * life.age) + drift,
                                         .radius = 0.26F + 0.1F * life.age,
                                         .opacity = 0.62F * presence * swell(0.3F, 1.0F, life.age),
                                         .stretch = 0.6F,
                                         .wisp = life.rng.between(0.01F, 1.0F)});
    }
    const float smoking =
        std::max({0.55F * anatomy.vapour * presence, figure.burn * presence, swell(0.3F, 1.0F, figure.decay)});
    for (int puff = 0; puff < kRising && smoking > 0.02F; ++puff) {
        ParticleLife life = particle_life(puff, kRising, figure.time * 0.7F);
        const glm::vec3 source = any_of(anatomy.extremities, life.rng);
        const glm::vec3 drift = 0.35F * terrain::kUp + life.rng.spread(glm::vec3(0.1F + 0.35F * figure.decay));
        const float density = smoking * swell(0.2F, 1.0F, life.age);
        render_list.particles.push_back({.position = source + drift * life.age,
                                         .radius = 0.11F + 0.1F * life.age,
                                         .opacity = 0.75F * density,
                                         .reflectance = 0.012F * figure.burn * density,
                                         .stretch = 1.5F,
                                         .wisp = life.rng.between(0.01F, 1.0F)});
    }
}

void add_embers(const Figure& figure, const Anatomy& anatomy, RenderList& render_list) {
    constexpr int kEmbers = 40;
    const float heat = figure.burn * ramp(1.0F, 0.8F, figure.decay);
    if (heat < 0.4F) return;
    for (int ember = 0; ember < kEmbers; ++ember) {
        ParticleLife life = particle_life(ember, kEmbers, figure.time * 0.9F);
        const glm::vec3 source = glm::mix(anatomy.heart, any_of(anatomy.extremities, life.rng), life.rng.between(0, 1));
        const glm::vec3 flight = 0.3F * terrain::kUp + life.rng.spread(glm::vec3(0.14F + 0.6F * figure.decay));
        render_list.particles.push_back({.position = source + flight * life.age,
                                         .radius = 0.0045F,
                                         .glow = kEmberLight * ramp(0.4F, 1.0F, heat) * swell(0.1F, 1.0F, life.age),
                                         .stretch = 2.0F});
    }
    render_list.point_lights.push_back({anatomy.heart, 1.5F, 0.3F * ramp(0.4F, 1.0F, heat) * kEmberLight});
}

void add_eyes(const Figure& figure, const Anatomy& anatomy, RenderList& render_list) {
    const float open = (1.0F - figure.sleep) * (1.0F - figure.fall) * ramp(0.6F, 0.2F, figure.decay) *
                       ramp(-kDepthOfDarkness, -0.5F * kDepthOfDarkness, figure.altitude);
    for (const glm::vec3 eye : anatomy.eyes) {
        // Far off they would fall between pixels, and they are all that shows in the dark.
        const float range = glm::distance(eye, render_list.eye.position);
        const glm::vec3 front = glm::mix(eye, render_list.eye.position, 0.03F / range);
        const glm::vec3 glow = anatomy.eye_colour * open * (0.7F + 0.3F * figure.alert);
        render_list.particles.push_back(
            {.position = front, .radius = 0.009F + 0.0022F * range, .glow = 1.8F * glow, .stretch = 0.7F});
        render_list.particles.push_back({.position = front, .radius = 0.034F + 0.004F * range, .glow = 0.13F * glow});
    }
}

void add_worn_lamp(const Figure& figure, glm::vec3 lamp, RenderList& render_list) {
    const glm::vec3 light =
        kDrownedLight * (1.0F - figure.fall) * (1.0F - figure.decay) * (0.8F + 0.3F * terrain::noise(figure.time, 19));
    const float range = glm::distance(lamp, render_list.eye.position);
    render_list.particles.push_back({.position = lamp, .radius = 0.022F + 0.002F * range, .glow = light});
    render_list.particles.push_back({.position = lamp, .radius = 0.09F, .glow = 0.07F * light});
}

// They leap up and redden with its rage, and go out as it falls.
void add_carried_fire(const Figure& figure, const Anatomy& anatomy, RenderList& render_list) {
    constexpr int kPuffs = 5;
    const float alight = (1.0F - figure.fall) * (1.0F - figure.decay);
    if (!anatomy.fire || alight <= 0.0F) return;
    const glm::vec3 light = alight * glm::mix(kTallowLight, kWrathLight, figure.rage);
    int salt = 0;
    for (const glm::vec3 flame : anatomy.flames) {
        const float flicker = 1.0F + 0.3F * terrain::noise(figure.time * 7.0F, ++salt);
        const float radius = 0.008F + 0.006F * figure.rage + 0.0012F * glm::distance(flame, render_list.eye.position);
        render_list.particles.push_back({.position = flame + 0.025F * figure.rage * terrain::kUp,
                                         .radius = radius,
                                         .glow = 2.0F * light,
                                         .stretch = (2.2F + 1.8F * figure.rage) * flicker});
        render_list.particles.push_back({.position = flame, .radius = 0.07F, .glow = 0.04F * flicker * light});
    }
    for (int puff = 0; puff < kPuffs; ++puff) {
        ParticleLife life = particle_life(puff, kPuffs, figure.time * 0.5F);
        const float density = alight * swell(0.2F, 1.0F, life.age);
        render_list.particles.push_back(
            {.position = *anatomy.fire + (0.45F * terrain::kUp + life.rng.spread(glm::vec3(0.1F))) * life.age,
             .radius = 0.05F + 0.09F * life.age,
             .glow = 0.02F * density * (1.0F - life.age) * light,
             .opacity = 0.25F * density,
             .reflectance = 0.02F * density,
             .stretch = 1.5F,
             .wisp = life.rng.between(0.01F, 1.0F)});
    }
    const float strength = (0.22F + 0.3F * figure.rage) * (1.0F + 0.2F * terrain::noise(figure.time * 5.0F, 20));
    render_list.point_lights.push_back({*anatomy.fire, 2.6F, strength * light});
}

// Each part keeps its brightness and some of its own colour, and bone keeps most, so that nothing turns gaudy.
// Eyes still redden with the `warning` of a blow.
void apply_tint(const Tint& tint, float warning, Anatomy& anatomy, terrain::Mesh& body) {
    const auto dyed = [](glm::vec3 colour, glm::vec3 hue, float share) {
        return glm::mix(colour, hue * (colour.r + colour.g + colour.b) / 3.0F, share);
    };
    for (terrain::Vertex& vertex : body.vertices)
        vertex.colour = dyed(vertex.colour, tint.hide, glm::mix(0.55F, 0.3F, ramp(0.05F, 0.18F, vertex.colour.g)));
    anatomy.eye_colour = dyed(anatomy.eye_colour, tint.eyes * tint.eyes, 0.7F * (1.0F - warning));
}

// The dark under its feet, without which it would seem to float. It is a spot that faces the eye, so it is
// flattened as the floor is, and brought forward until the floor no longer cuts it.
void add_shade_beneath(const Figure& figure, const Anatomy& anatomy, RenderList& render_list) {
    const glm::vec3 foot = terrain::at_height(figure.place, 0.0F);
    const float range = glm::distance(foot, render_list.eye.position);
    if (anatomy.shade <= 0.0F || figure.altitude < 0.0F || range < 2.0F * anatomy.shade) return;
    const float forward = anatomy.shade / range;
    render_list.particles.push_back({.position = glm::mix(foot, render_list.eye.position, forward),
                                     .radius = anatomy.shade * (1.0F - forward),
                                     .opacity = 0.5F * (1.0F - figure.fall) * (1.0F - figure.decay),
                                     .stretch = render_list.eye.position.y / range});
}

// Its eyes are the last of it to be lost.
void darken_with_depth(const Figure& figure, terrain::Mesh& body) {
    if (figure.altitude >= 0.0F) return;
    for (terrain::Vertex& vertex : body.vertices) {
        const float light = ramp(-0.6F * kDepthOfDarkness, 0.0F, vertex.position.y);
        vertex.colour *= light * light;
        vertex.finish *= light * light;
    }
}

// Dust and grit, thrown up where it breaks through the floor.
void add_broken_ground(const Figure& figure, RenderList& render_list) {
    constexpr int kPuffs = 6;
    constexpr int kGrains = 24;
    const float violence = swell(0.3F, 1.05F, figure.buried) * (1.0F - figure.fall);
    if (violence <= 0.0F) return;
    for (int puff = 0; puff < kPuffs; ++puff) {
        ParticleLife life = particle_life(puff, kPuffs, figure.time);
        const float density = violence * swell(0.2F, 1.0F, life.age);
        render_list.particles.push_back({.position = terrain::at_height(figure.place, 0.08F + 0.2F * life.age) +
                                                     life.rng.spread({0.35F, 0.0F, 0.35F}),
                                         .radius = 0.2F + 0.15F * life.age,
                                         .opacity = 0.8F * density,
                                         .reflectance = 0.08F * density,
                                         .stretch = 0.7F,
                                         .wisp = life.rng.between(0.01F, 1.0F)});
    }
    for (int grain = 0; grain < kGrains; ++grain) {
        ParticleLife life = particle_life(grain, kGrains, figure.time * 1.8F);
        const float height = life.rng.between(0.4F, 1.6F) * life.age * (1.0F - life.age);
        render_list.particles.push_back({.position = terrain::at_height(figure.place, height) +
                                                     life.rng.spread({0.3F, 0.0F, 0.3F}) * (0.7F + life.age),
                                         .radius = 0.012F,
                                         .opacity = violence,
                                         .reflectance = 0.05F * violence});
    }
}

// In the order of Hue.
constexpr std::array<glm::vec3, 8> kHueTints{{
    {0.3F, 0.3F, 0.36F},   // soot
    {1.7F, 0.42F, 0.32F},  // rust
    {0.62F, 1.25F, 0.5F},  // mould
    {1.55F, 1.2F, 0.36F},  // tallow
    {0.5F, 0.75F, 1.6F},   // slate
    {1.3F, 0.5F, 1.25F},   // a bruise
    {0.5F, 1.3F, 1.25F},   // verdigris
    {1.7F, 1.7F, 1.6F},    // lime
}};

constexpr float kMiddlingHealth = 24.0F;
constexpr float kDoublingsToExtreme = 2.5F;
constexpr float kMostShrinking = 0.22F;
constexpr float kMostGrowth = 0.1F;  // the roof is low
constexpr float kMostOctaves = 0.3F;

glm::vec3 hue_tint(rules::Hue hue) { return kHueTints.at(static_cast<std::size_t>(hue)); }

// From -1 for the frailest to 1 for the hardiest, and 0 for a kind that has no health.
float bulk_of(const rules::CreatureKind& kind) {
    if (kind.health.mean() <= 0) return 0.0F;
    const float doublings = std::log2(static_cast<float>(kind.health.mean()) / kMiddlingHealth);
    return glm::clamp(doublings / kDoublingsToExtreme, -1.0F, 1.0F);
}

}  // namespace

void draw_figure(const Figure& figure, RenderList& render_list) {
    MeshInstance& body = render_list.mesh_instances.emplace_back(
        MeshInstance{.place = figure.place, .burn = figure.burn, .decay = figure.decay});
    const float depth = figure.buried * figure.scale * glm::mix(kTallestStanding, kTallestFallen, figure.fall);
    const terrain::MeshBuilder ground = terrain::MeshBuilder(body.mesh)
                                            .at(terrain::at_height(figure.place, figure.altitude - depth))
                                            .turned(figure.facing);
    const terrain::MeshBuilder keeled =
        ground.at(kHipHeight * terrain::kUp).tipped(figure.keel).at(-kHipHeight * terrain::kUp);
    Anatomy anatomy = add_creature(keeled.rolled(figure.lean).scaled(figure.scale), figure);
    stain_with_grime(anatomy, body.mesh);
    if (figure.tint) apply_tint(*figure.tint, figure.wind_up, anatomy, body.mesh);
    if (anatomy.weapons.empty()) anatomy.weapons.push_back(anatomy.heart);
    stain_with_blood(figure, anatomy, body.mesh);
    stain_with_wounds(figure, anatomy, body.mesh);
    darken_with_depth(figure, body.mesh);
    body.vapour = anatomy.vapour;
    add_shade_beneath(figure, anatomy, render_list);
    const std::size_t first_on_body = render_list.particles.size();
    add_smoke(figure, anatomy, render_list);
    add_embers(figure, anatomy, render_list);
    add_eyes(figure, anatomy, render_list);
    if (anatomy.lamp) add_worn_lamp(figure, *anatomy.lamp, render_list);
    add_carried_fire(figure, anatomy, render_list);
    for (Particle& particle : std::span(render_list.particles).subspan(first_on_body)) {
        particle.body_place = figure.place;
        particle.on_body = 1.0F;
    }
    add_gunfire(figure, anatomy, render_list);
    add_broken_ground(figure, render_list);
    add_spurt(figure, anatomy, render_list);
    if (figure.fall < 1.0F) add_drips(figure, anatomy, render_list);
    add_spilt_blood(figure, anatomy, render_list);
}

Figure figure_of(const rules::CreatureKind& kind) {
    Figure figure{.shape = std::string(kind.shape())};
    if (kind.shape() == kind.name) return figure;
    const float bulk = bulk_of(kind);
    figure.scale += bulk * (bulk < 0.0F ? kMostShrinking : kMostGrowth);
    if (!kind.colours.empty()) figure.tint = {hue_tint(kind.colours.front()), hue_tint(kind.colours.back())};
    return figure;
}

float height_of_face(const rules::CreatureKind& kind) {
    Figure figure = figure_of(kind);
    float highest = 0.0F;
    for (int pose = 0; pose <= kFrozenPoses; ++pose) {
        figure.frozen_pose = pose % kFrozenPoses;
        figure.alert = pose > 0 ? 1.0F : 0.0F;
        figure.wind_up = pose == kFrozenPoses ? 1.0F : 0.0F;
        terrain::Mesh body;
        const Anatomy anatomy = add_creature(terrain::MeshBuilder(body).scaled(figure.scale), figure);
        highest = std::max(highest, anatomy.eyes.empty() ? anatomy.heart.y : anatomy.eyes.front().y);
    }
    return highest;
}

StrikeReach strike_reach_of(Figure figure) {
    figure.place = {};
    figure.facing = figure.cower = figure.sleep = 0.0F;
    figure.strike = 1.0F;
    terrain::Mesh body;
    const Anatomy anatomy = add_creature(terrain::MeshBuilder(body).scaled(figure.scale), figure);
    StrikeReach reach{.height = anatomy.eyes.empty() ? anatomy.heart.y : anatomy.eyes.front().y};
    for (const terrain::Vertex& vertex : body.vertices) reach.ahead = std::max(reach.ahead, -vertex.position.z);
    return reach;
}

float voice_pitch_of(const rules::CreatureKind& kind) {
    return kind.voice() == kind.name ? 1.0F : std::exp2(-kMostOctaves * bulk_of(kind));
}

}  // namespace shadowlight::scene
