#include "scene/gunfire.hpp"

#include "scene/easing.hpp"

namespace shadowlight {
namespace {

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
Particle hot_spot(glm::vec3 position, float radius, glm::vec3 glow, const Stage& stage) {
    return {
        .position = position, .radius = radius + 0.0015F * glm::distance(position, stage.eye.position), .glow = glow};
}

// A thread of light runs out to the end of its reach, and sparks stream along it.
void add_warning_thread(const LineOfFire& line, const Figure& figure, Stage& stage) {
    constexpr int kJoints = 20;
    constexpr float kSparksPerTile = 12.0F;
    const float heat = figure.wind_up;
    const glm::vec3 tip = glm::mix(line.muzzle, line.end, heat);
    std::vector<Joint> thread;
    for (int joint = 0; joint <= kJoints; ++joint) {
        const glm::vec3 position = glm::mix(line.muzzle, tip, static_cast<float>(joint) / kJoints);
        thread.push_back({position, 0.0016F * glm::distance(position, stage.eye.position)});  // a hair, at any distance
    }
    Modeller(stage.moving).of({kRedHotRivet * kRedHotRivet, 0.0F, 0.3F * heat, 0.0F}).tube(thread, 3);
    Dice dice(161);
    for (int left = static_cast<int>(kSparksPerTile * line.length); left > 0; --left) {
        const float along = glm::fract(dice.between(0.0F, 1.0F) + figure.time * dice.between(0.6F, 1.4F) / line.length);
        const glm::vec3 position = glm::mix(line.muzzle, tip, along) + dice.spread(glm::vec3(0.02F));
        stage.particles.push_back(hot_spot(position, 0.003F, heat * kRedHotRivet, stage));
    }
    stage.particles.push_back(hot_spot(line.muzzle, 0.022F, 1.5F * heat * kWhiteHotRivet, stage));
    stage.particles.push_back(hot_spot(line.muzzle, 0.1F, 0.2F * heat * kRedHotRivet, stage));
}

void add_flying_rivet(const LineOfFire& line, float flown, Stage& stage) {
    constexpr int kTrail = 14;
    for (int spot = 0; spot < kTrail; ++spot) {
        const float behind = static_cast<float>(spot) / kTrail;
        const float along = flown - 0.3F * behind;
        if (along < 0.0F || along > 1.0F) continue;
        stage.particles.push_back(hot_spot(glm::mix(line.muzzle, line.end, along), 0.032F * (1.0F - behind),
                                           (2.0F - behind) * glm::mix(kWhiteHotRivet, kRedHotRivet, behind), stage));
    }
}

void add_muzzle_blast(const LineOfFire& line, float shot, Stage& stage) {
    constexpr int kSparks = 26;
    constexpr int kPuffs = 4;
    const glm::vec3 ahead = (line.end - line.muzzle) / line.length;
    stage.particles.push_back(hot_spot(line.muzzle, 0.15F, ramp(0.22F, 0.0F, shot) * kWhiteHotRivet, stage));
    Dice dice(162);
    for (int spark = 0; spark < kSparks; ++spark) {
        const glm::vec3 flight = dice.between(0.1F, 0.9F) * ahead + dice.spread(glm::vec3(0.4F));
        stage.particles.push_back(hot_spot(line.muzzle + flight * std::sqrt(shot) - 0.6F * shot * shot * kUp, 0.003F,
                                           (1.0F - shot) * glm::mix(kWhiteHotRivet, kRedHotRivet, shot), stage));
    }
    const float density = swell(0.15F, 1.0F, shot);
    for (int puff = 0; puff < kPuffs; ++puff) {
        const glm::vec3 drift = 0.25F * kUp + dice.between(0.0F, 0.3F) * ahead + dice.spread(glm::vec3(0.1F));
        stage.particles.push_back({.position = line.muzzle + drift * shot,
                                   .radius = 0.05F + 0.12F * shot,
                                   .opacity = 0.3F * density,
                                   .reflectance = 0.04F * density,
                                   .wisp = dice.between(0.01F, 1.0F)});
    }
}

}  // namespace

void add_gunfire(const Figure& figure, const Anatomy& anatomy, Stage& stage) {
    const bool has_fired = figure.shot > 0.0F && figure.shot < 1.0F;
    const bool is_aiming = !has_fired && figure.wind_up > 0.05F;
    if (figure.range <= 0.0F || !(has_fired || is_aiming)) return;
    const glm::vec3 muzzle = anatomy.muzzle.value_or(anatomy.heart);
    const glm::vec3 end = at_height(figure.place + figure.range * toward_bearing(figure.facing), kLineOfFireHeight);
    const LineOfFire line{muzzle, end, std::max(glm::distance(muzzle, end), 0.1F)};
    if (is_aiming) {
        add_warning_thread(line, figure, stage);
    } else {
        add_flying_rivet(line, figure.shot / kRivetFlightShare, stage);
        add_muzzle_blast(line, figure.shot, stage);
    }
    // The room's light dies away from the warning's, and never leaps: that would be a flash.
    const float heat = is_aiming ? figure.wind_up : ramp(0.6F, 0.1F, figure.shot);
    stage.glows.push_back({muzzle, 1.8F, 0.3F * heat * kRedHotRivet});
}

}  // namespace shadowlight
