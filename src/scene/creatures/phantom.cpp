#include "scene/creatures/phantom.hpp"

namespace shadowlight::scene {
namespace {

constexpr float kDispelledWithinDegrees = 17.0F;
constexpr float kDispelledWithinTiles = 1.3F;
constexpr float kPhantomSeconds = 14.0F;

}  // namespace

void Phantom::advance(bool is_hallucinating, const Spotlight& spotlight, const terrain::DistanceField& field,
                      float seconds) {
    seconds_left_ -= seconds;
    if (!figure_) {
        if (is_hallucinating && seconds_left_ <= 0.0F) look_for_a_place(spotlight, field);
        return;
    }
    const glm::vec2 offset = figure_->place - terrain::plan_of(spotlight.pose.position);
    const float off_axis = std::abs(std::remainder(terrain::bearing_along(offset) - spotlight.pose.yaw, 360.0F));
    const bool lit = spotlight.light.r > 0.05F && off_axis < kDispelledWithinDegrees;
    leaving_ |= lit || !is_hallucinating || seconds_left_ <= 0.0F || glm::length(offset) < kDispelledWithinTiles;

    figure_->lit = !spotlight.is_only_light && off_axis < 0.5F * spotlight.angle ? 1.0F : 0.0F;  // as a real one is
    figure_->time += seconds;
    figure_->facing = terrain::bearing_along(-offset);
    figure_->decay = std::max(figure_->decay + seconds * (leaving_ ? 4.0F : -1.2F), 0.0F);
    if (!leaving_ || figure_->decay < 1.0F) return;
    figure_.reset();
    seconds_left_ = rng_.between(3.0F, 9.0F);
}

void Phantom::look_for_a_place(const Spotlight& spotlight, const terrain::DistanceField& field) {
    const float side = rng_.chance(0.5F) ? 1.0F : -1.0F;
    const glm::vec2 outward = terrain::toward_bearing(spotlight.pose.yaw + side * rng_.between(22.0F, 38.0F));
    const float room = field.raycast(spotlight.pose.position, terrain::at_height(outward, 0.0F), 4.5F);
    if (room < kDispelledWithinTiles + 0.5F) return;
    figure_ = Figure{
        .place = terrain::plan_of(spotlight.pose.position) + outward * (room - 0.3F), .alert = 1.0F, .decay = 1.0F};
    leaving_ = false;
    seconds_left_ = kPhantomSeconds;
}

}  // namespace shadowlight::scene
