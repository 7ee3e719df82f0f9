#include "scene/phantom.hpp"

namespace shadowlight {
namespace {

constexpr float kDispelledWithinDegrees = 17.0F;
constexpr float kDispelledWithinTiles = 1.3F;
constexpr float kPhantomSeconds = 14.0F;

}  // namespace

void Phantom::advance(bool deluded, const Lamp& lamp, const CaveShape& cave, float seconds) {
    seconds_left_ -= seconds;
    if (!figure_) {
        if (deluded && seconds_left_ <= 0.0F) look_for_a_place(lamp, cave);
        return;
    }
    const glm::vec2 offset = figure_->place - plan_of(lamp.pose.position);
    const float off_axis = std::abs(std::remainder(bearing_along(offset) - lamp.pose.yaw, 360.0F));
    const bool lit = lamp.light.r > 0.05F && off_axis < kDispelledWithinDegrees;
    leaving_ |= lit || !deluded || seconds_left_ <= 0.0F || glm::length(offset) < kDispelledWithinTiles;

    figure_->time += seconds;
    figure_->facing = bearing_along(-offset);
    figure_->decay = std::max(figure_->decay + seconds * (leaving_ ? 4.0F : -1.2F), 0.0F);
    if (!leaving_ || figure_->decay < 1.0F) return;
    figure_.reset();
    seconds_left_ = dice_.between(3.0F, 9.0F);
}

void Phantom::look_for_a_place(const Lamp& lamp, const CaveShape& cave) {
    const float side = dice_.chance(0.5F) ? 1.0F : -1.0F;
    const glm::vec2 outward = toward_bearing(lamp.pose.yaw + side * dice_.between(22.0F, 38.0F));
    const float room = cave.cast(lamp.pose.position, at_height(outward, 0.0F), 4.5F);
    if (room < kDispelledWithinTiles + 0.5F) return;
    figure_ = Figure{.place = plan_of(lamp.pose.position) + outward * (room - 0.3F), .alert = 1.0F, .decay = 1.0F};
    leaving_ = false;
    seconds_left_ = kPhantomSeconds;
}

}  // namespace shadowlight
