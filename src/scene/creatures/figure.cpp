#include "scene/creatures/figure.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "scene/creatures/figure_effects.hpp"
#include "scene/creatures/figure_particles.hpp"
#include "scene/easing.hpp"

namespace shadowlight::scene {
namespace {

constexpr float kDyeShare = 0.5F;  // any more, and it would turn gaudy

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

CreatureInstance instance_of_figure(const Figure& figure, const PosedFigure& posed) {
    const CreatureModel& model = posed.model;
    CreatureInstance creature{.body = instance_of(posed.posture, posed.placement),
                              .place = figure.place,
                              .rigidity = posed.rigidity,
                              .burn = figure.burn,
                              .decay = figure.decay,
                              .vapour = model.vapour,
                              .fray = model.vapour * std::max({figure.burn, 0.5F * figure.cower, 0.3F * figure.wind_up,
                                                               0.4F * figure.strike}),
                              .flatness = model.vapour * figure.flatness,
                              .wall = figure.wall,
                              .wounds = model.bleeds ? figure.wounds : 0.0F};
    if (figure.tint) creature.body.dye = {figure.tint->hide, kDyeShare};
    creature.body.glow *= (1.0F - figure.fall) * (1.0F + 1.5F * figure.rage);
    for (std::size_t spot = 0; spot < std::min(model.blood_spots.size(), creature.bloodstains.size()); ++spot)
        creature.bloodstains[spot] = {model.blood_spots[spot], figure.blood};
    return creature;
}

}  // namespace

void draw_figure(const Figure& figure, RenderList& render_list) {
    const PosedFigure posed = pose_figure(figure, *render_list.landform);
    render_list.creatures.push_back(instance_of_figure(figure, posed));
    add_figure_particles(figure, posed, render_list);
    add_gunfire(figure, posed, render_list);
    add_spurt(figure, posed, render_list);
    if (figure.fall < 1.0F) add_drips(figure, posed, render_list);
    add_spilt_blood(figure, posed, render_list);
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
    return figure_of(kind).scale * creature_model(kind.shape()).face_height;
}

glm::vec2 StrikeReach::stand(float bearing) const {
    constexpr float kNearestPart = 0.13F;
    constexpr float kNearestFace = 0.3F;
    return -std::max(ahead + kNearestPart, kNearestFace - face.z) * terrain::toward_bearing(bearing) -
           face.x * terrain::toward_bearing(bearing + 90.0F);
}

StrikeReach strike_reach_of(const Figure& figure) {
    const PosedFigure posed =
        pose_figure({.shape = figure.shape, .alert = 1.0F, .strike = 1.0F, .scale = figure.scale});
    StrikeReach reach{.face = posed.face()};
    for (const glm::vec3 point : content::outline_of(posed.model.model, posed.posture.joint_matrices(posed.placement)))
        reach.ahead = std::max(reach.ahead, -point.z);
    return reach;
}

float voice_pitch_of(const rules::CreatureKind& kind) {
    return kind.voice() == kind.name ? 1.0F : std::exp2(-kMostOctaves * bulk_of(kind));
}

}  // namespace shadowlight::scene
