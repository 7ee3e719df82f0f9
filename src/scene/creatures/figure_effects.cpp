#include "scene/creatures/figure_effects.hpp"

#include "scene/easing.hpp"

namespace shadowlight::scene {
namespace {

constexpr terrain::Material kFreshBlood{{0.05F, 0.0015F, 0.001F}, 0.5F};
constexpr terrain::Material kPooledBlood{{0.016F, 0.0007F, 0.0006F}, 0.5F, 0.0F, 0.2F};

Particle drop_of_blood(glm::vec3 position, float radius, float stretch) {
    return {.position = position,
            .radius = radius,
            .glow = 0.4F * kFreshBlood.colour,
            .opacity = 0.95F,
            .stretch = stretch};
}

// Where the drop from `source` has got to, and how much it is drawn out.
std::pair<glm::vec3, float> falling_from(glm::vec3 source, float time) {
    const float age = glm::fract(1.3F * time);
    return {source * glm::vec3(1.0F, 1.0F - age * age, 1.0F), 1.5F + 5.0F * age};
}

constexpr glm::vec3 kRedHotRivet{1.0F, 0.24F, 0.04F};
constexpr glm::vec3 kWhiteHotRivet{1.0F, 0.66F, 0.3F};
constexpr float kRivetFlightShare = 0.22F;  // of the shot: the harm is felt at once, so it cannot be long in coming
constexpr float kLineOfFireHeight = 0.62F;  // just under the eye, where a line that points at it can still be seen

struct LineOfFire {
    glm::vec3 muzzle;
    glm::vec3 end;
    float length;
};

// A spot that is never too small to see.
Particle hot_spot(glm::vec3 position, float radius, glm::vec3 glow, const RenderList& render_list) {
    return {.position = position,
            .radius = radius + 0.0015F * glm::distance(position, render_list.eye.position),
            .glow = glow};
}

// A thread of light runs out to the end of its reach, and sparks stream along it.
void add_warning_thread(const LineOfFire& line, const Figure& figure, RenderList& render_list) {
    constexpr int kJoints = 20;
    constexpr float kSparksPerTile = 12.0F;
    const float heat = figure.wind_up;
    const glm::vec3 tip = glm::mix(line.muzzle, line.end, heat);
    std::vector<terrain::Joint> thread;
    for (int joint = 0; joint <= kJoints; ++joint) {
        const glm::vec3 position = glm::mix(line.muzzle, tip, static_cast<float>(joint) / kJoints);
        thread.push_back(
            {position, 0.0016F * glm::distance(position, render_list.eye.position)});  // a hair, at any distance
    }
    terrain::MeshBuilder(render_list.dynamic_mesh)
        .of({kRedHotRivet * kRedHotRivet, 0.0F, 0.3F * heat, 0.0F})
        .tube(thread, 3);
    terrain::VisualRng rng(161);
    for (int left = static_cast<int>(kSparksPerTile * line.length); left > 0; --left) {
        const float along = glm::fract(rng.between(0.0F, 1.0F) + figure.time * rng.between(0.6F, 1.4F) / line.length);
        const glm::vec3 position = glm::mix(line.muzzle, tip, along) + rng.spread(glm::vec3(0.02F));
        render_list.particles.push_back(hot_spot(position, 0.003F, heat * kRedHotRivet, render_list));
    }
    render_list.particles.push_back(hot_spot(line.muzzle, 0.022F, 1.5F * heat * kWhiteHotRivet, render_list));
    render_list.particles.push_back(hot_spot(line.muzzle, 0.1F, 0.2F * heat * kRedHotRivet, render_list));
}

void add_flying_rivet(const LineOfFire& line, float flown, RenderList& render_list) {
    constexpr int kTrail = 14;
    for (int spot = 0; spot < kTrail; ++spot) {
        const float behind = static_cast<float>(spot) / kTrail;
        const float along = flown - 0.3F * behind;
        if (along < 0.0F || along > 1.0F) continue;
        render_list.particles.push_back(hot_spot(glm::mix(line.muzzle, line.end, along), 0.032F * (1.0F - behind),
                                                 (2.0F - behind) * glm::mix(kWhiteHotRivet, kRedHotRivet, behind),
                                                 render_list));
    }
}

void add_muzzle_blast(const LineOfFire& line, float shot, RenderList& render_list) {
    constexpr int kSparks = 26;
    constexpr int kPuffs = 4;
    const glm::vec3 ahead = (line.end - line.muzzle) / line.length;
    render_list.particles.push_back(
        hot_spot(line.muzzle, 0.15F, ramp(0.22F, 0.0F, shot) * kWhiteHotRivet, render_list));
    terrain::VisualRng rng(162);
    for (int spark = 0; spark < kSparks; ++spark) {
        const glm::vec3 flight = rng.between(0.1F, 0.9F) * ahead + rng.spread(glm::vec3(0.4F));
        render_list.particles.push_back(
            hot_spot(line.muzzle + flight * std::sqrt(shot) - 0.6F * shot * shot * terrain::kUp, 0.003F,
                     (1.0F - shot) * glm::mix(kWhiteHotRivet, kRedHotRivet, shot), render_list));
    }
    const float density = swell(0.15F, 1.0F, shot);
    for (int puff = 0; puff < kPuffs; ++puff) {
        const glm::vec3 drift = 0.25F * terrain::kUp + rng.between(0.0F, 0.3F) * ahead + rng.spread(glm::vec3(0.1F));
        render_list.particles.push_back({.position = line.muzzle + drift * shot,
                                         .radius = 0.05F + 0.12F * shot,
                                         .opacity = 0.3F * density,
                                         .reflectance = 0.04F * density,
                                         .wisp = rng.between(0.01F, 1.0F)});
    }
}

}  // namespace

void add_spurt(const Figure& figure, const PosedFigure& posed, RenderList& render_list) {
    constexpr int kDrops = 36;
    if (figure.spurt <= 0.0F || figure.spurt >= 1.0F) return;
    terrain::VisualRng rng(static_cast<std::uint64_t>(1000.0F * figure.wounds));
    const glm::vec3 forward = terrain::at_height(terrain::toward_bearing(figure.facing), 0.0F);
    for (int drop = 0; drop < kDrops; ++drop) {
        const glm::vec3 flight = rng.spread({0.45F, 0.3F, 0.45F}) + 0.15F * forward + 0.25F * terrain::kUp;
        const glm::vec3 position = posed.heart() + 0.12F * forward + flight * std::sqrt(figure.spurt) -
                                   0.9F * figure.spurt * figure.spurt * terrain::kUp;
        const float radius = rng.between(0.005F, 0.016F) * ramp(1.0F, 0.7F, figure.spurt);
        Particle blood = drop_of_blood(position, radius, 1.0F + 2.0F * figure.spurt);
        blood.glow *= 4.0F;  // it flies through the heart of the beam
        render_list.particles.push_back(
            posed.model.bleeds ? blood : Particle{.position = position, .radius = radius, .reflectance = 0.08F});
    }
}

void add_drips(const Figure& figure, const PosedFigure& posed, RenderList& render_list) {
    float time = figure.time;
    for (const glm::vec3 leak : posed.points_at(posed.model.leaks)) {
        const auto [position, stretch] = falling_from(leak, time += 0.31F);
        render_list.particles.push_back(
            {.position = position, .radius = 0.004F, .reflectance = 0.3F, .stretch = stretch});
    }
    if (figure.blood < 0.5F) return;
    for (const glm::vec3 weapon :
         posed.model.weapons.empty() ? std::vector{posed.heart()} : posed.points_at(posed.model.weapons)) {
        const auto [position, stretch] = falling_from(weapon, time += 0.31F);
        render_list.particles.push_back(drop_of_blood(position, 0.007F, stretch));
    }
}

void add_spilt_blood(const Figure& figure, const PosedFigure& posed, RenderList& render_list) {
    if (figure.fall <= 0.0F || !posed.model.bleeds) return;
    terrain::VisualRng rng(terrain::cell_at(figure.place), 2);
    const float spread = figure.fall * ramp(1.0F, 0.5F, figure.buried);
    for (int puddle = 0; puddle < 5; ++puddle) {
        const glm::vec3 middle = terrain::at_height(figure.place, 0.004F) + rng.spread({0.22F, 0.0F, 0.22F});
        const float size = spread * rng.between(0.1F, 0.22F) + 0.001F;
        terrain::MeshBuilder(render_list.dynamic_mesh)
            .of(kPooledBlood)
            .at(middle)
            .lathe({{size, 0.0F}, {0.85F * size, 0.02F}, {0.0F, 0.022F}}, 10);
    }
    for (int drop = 0; drop < 30 && figure.fall < 1.0F; ++drop) {
        const glm::vec3 flight = rng.spread({0.5F, 0.4F, 0.5F}) + (0.6F - figure.fall) * terrain::kUp;
        render_list.particles.push_back(
            drop_of_blood(posed.heart() + flight * std::sqrt(figure.fall), rng.between(0.006F, 0.016F), 1.4F));
    }
}

void add_gunfire(const Figure& figure, const PosedFigure& posed, RenderList& render_list) {
    const bool has_fired = figure.shot > 0.0F && figure.shot < 1.0F;
    const bool is_aiming = !has_fired && figure.wind_up > 0.05F;
    if (figure.range <= 0.0F || !(has_fired || is_aiming)) return;
    const glm::vec3 muzzle = posed.model.muzzles.empty() ? posed.heart() : posed.point_at(posed.model.muzzles.front());
    const glm::vec3 end =
        terrain::at_height(figure.place + figure.range * terrain::toward_bearing(figure.facing), kLineOfFireHeight);
    const LineOfFire line{muzzle, end, std::max(glm::distance(muzzle, end), 0.1F)};
    if (is_aiming) {
        add_warning_thread(line, figure, render_list);
    } else {
        add_flying_rivet(line, figure.shot / kRivetFlightShare, render_list);
        add_muzzle_blast(line, figure.shot, render_list);
    }
    // The room's light dies away from the warning's, and never leaps: that would be a flash.
    const float heat = is_aiming ? figure.wind_up : ramp(0.6F, 0.1F, figure.shot);
    render_list.point_lights.push_back({muzzle, 1.8F, 0.3F * heat * kRedHotRivet});
}

}  // namespace shadowlight::scene
