#include "scene/creatures/figure_particles.hpp"

#include <algorithm>

#include "scene/easing.hpp"

namespace shadowlight::scene {
namespace {

constexpr glm::vec3 kEmberLight{1.0F, 0.34F, 0.06F};
constexpr glm::vec3 kDrownedLight{0.45F, 0.8F, 0.5F};
constexpr glm::vec3 kTallowLight{1.0F, 0.55F, 0.18F};
constexpr glm::vec3 kWrathLight{1.0F, 0.17F, 0.04F};
constexpr float kShadeRadius = 0.26F;

// Particles keep no state: each is at some point of a life that repeats.
struct ParticleLife {
    float age;               // 0 to 1
    terrain::VisualRng rng;  // the same for all of one life
};

ParticleLife particle_life(int particle, int count, float lives_so_far) {
    const float lives = lives_so_far + static_cast<float>(particle) / static_cast<float>(count);
    return {glm::fract(lives), terrain::VisualRng({particle, static_cast<int>(lives)}, count)};
}

void add_smoke(const Figure& figure, const PosedFigure& posed, RenderList& render_list) {
    constexpr int kPooling = 3;
    constexpr int kRising = 9;
    const float presence = ramp(1.0F, 0.75F, figure.decay) * (1.0F - figure.flatness);
    for (int puff = 0; puff < kPooling && posed.model.vapour > 0.0F; ++puff) {
        ParticleLife life = particle_life(puff, kPooling, figure.time * 0.3F);
        const glm::vec3 drift = life.rng.spread({0.2F, 0.0F, 0.2F}) * life.age;
        render_list.particles.push_back({.position = terrain::at_height(figure.place, 0.13F + 0.25F * life.age) + drift,
                                         .radius = 0.26F + 0.1F * life.age,
                                         .opacity = 0.62F * presence * swell(0.3F, 1.0F, life.age),
                                         .stretch = 0.6F,
                                         .wisp = life.rng.between(0.01F, 1.0F)});
    }
    const float smoking = std::max(figure.burn * presence, swell(0.3F, 1.0F, figure.decay));
    for (int puff = 0; puff < kRising && smoking > 0.02F; ++puff) {
        ParticleLife life = particle_life(puff, kRising, figure.time * 0.7F);
        const glm::vec3 source = posed.any_bone(life.rng);
        const glm::vec3 drift = 0.35F * terrain::kUp + life.rng.spread(glm::vec3(0.1F + 0.35F * figure.decay));
        const float density = smoking * swell(0.2F, 1.0F, life.age);
        render_list.particles.push_back({.position = source + drift * life.age,
                                         .radius = 0.11F + 0.1F * life.age,
                                         .opacity = 0.55F * density,
                                         .reflectance = 0.012F * figure.burn * density,
                                         .stretch = 1.5F,
                                         .wisp = life.rng.between(0.01F, 1.0F)});
    }
}

void add_embers(const Figure& figure, const PosedFigure& posed, RenderList& render_list) {
    constexpr int kEmbers = 14;
    const float heat = figure.burn * ramp(1.0F, 0.8F, figure.decay) * (1.0F - posed.model.vapour);
    if (heat < 0.4F) return;
    for (int ember = 0; ember < kEmbers; ++ember) {
        ParticleLife life = particle_life(ember, kEmbers, figure.time * 0.9F);
        const glm::vec3 source = glm::mix(posed.heart(), posed.any_bone(life.rng), life.rng.between(0, 1));
        const glm::vec3 flight = 0.3F * terrain::kUp + life.rng.spread(glm::vec3(0.14F + 0.6F * figure.decay));
        render_list.particles.push_back({.position = source + flight * life.age,
                                         .radius = 0.003F,
                                         .glow = kEmberLight * ramp(0.4F, 1.0F, heat) * swell(0.1F, 1.0F, life.age),
                                         .stretch = 2.0F});
    }
    render_list.point_lights.push_back({posed.heart(), 1.5F, 0.3F * ramp(0.4F, 1.0F, heat) * kEmberLight});
}

// They glint only from afar, where they are all that shows in the dark, and redden with the warning of a blow.
void add_eyeshine(const Figure& figure, const PosedFigure& posed, RenderList& render_list) {
    constexpr glm::vec3 kAngryEyes{1.0F, 0.3F, 0.14F};
    const float brightness = glm::dot(posed.model.eyeshine, glm::vec3(1.0F / 3.0F));
    const float open = (1.0F - figure.sleep) * (1.0F - figure.fall) * (1.0F - figure.flatness) *
                       ramp(0.6F, 0.2F, figure.decay) *
                       ramp(-kDepthOfDarkness, -0.5F * kDepthOfDarkness, figure.altitude);
    if (brightness * open <= 0.0F) return;
    const glm::vec3 calm =
        figure.tint ? glm::mix(posed.model.eyeshine, brightness * figure.tint->eyes * figure.tint->eyes, 0.7F)
                    : posed.model.eyeshine;
    const glm::vec3 colour = glm::mix(calm, 2.0F * brightness * kAngryEyes, figure.wind_up);
    for (const glm::vec3 eye : posed.points_at(posed.model.eyes)) {
        const float range = glm::distance(eye, render_list.eye.position) + 1e-3F;
        render_list.particles.push_back({.position = glm::mix(eye, render_list.eye.position, 0.02F / range),
                                         .radius = 0.0026F * range,
                                         .glow = colour * open * (1.0F + 0.6F * figure.alert) * ramp(0.6F, 2.4F, range),
                                         .stretch = 0.7F});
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
void add_carried_fire(const Figure& figure, const PosedFigure& posed, RenderList& render_list) {
    constexpr int kPuffs = 5;
    const float alight = (1.0F - figure.fall) * (1.0F - figure.decay);
    if (posed.model.fires.empty() || alight <= 0.0F) return;
    const glm::vec3 light = alight * glm::mix(kTallowLight, kWrathLight, figure.rage);
    const glm::vec3 fire = posed.point_at(posed.model.fires.front());
    int salt = 0;
    for (const glm::vec3 flame : posed.points_at(posed.model.flames)) {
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
            {.position = fire + (0.45F * terrain::kUp + life.rng.spread(glm::vec3(0.1F))) * life.age,
             .radius = 0.05F + 0.09F * life.age,
             .glow = 0.02F * density * (1.0F - life.age) * light,
             .opacity = 0.25F * density,
             .reflectance = 0.02F * density,
             .stretch = 1.5F,
             .wisp = life.rng.between(0.01F, 1.0F)});
    }
    const float strength = (0.22F + 0.3F * figure.rage) * (1.0F + 0.2F * terrain::noise(figure.time * 5.0F, 20));
    render_list.point_lights.push_back({fire, 2.6F, strength * light});
}

// The dark under its feet, without which it would seem to float. It is a spot that faces the eye, so it is
// flattened as the floor is, and brought forward until the floor no longer cuts it.
void add_shade_beneath(const Figure& figure, const PosedFigure& posed, RenderList& render_list) {
    const float shade = posed.model.feet.empty() ? 0.0F : kShadeRadius * figure.scale * (1.0F - posed.model.vapour);
    const glm::vec3 foot = terrain::at_height(figure.place, 0.0F);
    const float range = glm::distance(foot, render_list.eye.position);
    if (shade <= 0.0F || figure.altitude < 0.0F || range < 2.0F * shade) return;
    const float forward = shade / range;
    render_list.particles.push_back({.position = glm::mix(foot, render_list.eye.position, forward),
                                     .radius = shade * (1.0F - forward),
                                     .opacity = 0.35F * (1.0F - figure.fall) * (1.0F - figure.decay),
                                     .stretch = render_list.eye.position.y / range});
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

}  // namespace

void add_figure_particles(const Figure& figure, const PosedFigure& posed, RenderList& render_list) {
    add_shade_beneath(figure, posed, render_list);
    const std::size_t first_on_body = render_list.particles.size();
    add_smoke(figure, posed, render_list);
    add_embers(figure, posed, render_list);
    add_eyeshine(figure, posed, render_list);
    for (const glm::vec3 lamp : posed.points_at(posed.model.lamps)) add_worn_lamp(figure, lamp, render_list);
    add_carried_fire(figure, posed, render_list);
    for (Particle& particle : std::span(render_list.particles).subspan(first_on_body)) {
        particle.body_place = figure.place;
        particle.on_body = 1.0F;
    }
    add_broken_ground(figure, render_list);
}

}  // namespace shadowlight::scene
