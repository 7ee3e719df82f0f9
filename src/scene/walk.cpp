#include "scene/walk.hpp"

#include <algorithm>

#include "scene/easing.hpp"

namespace shadowlight {
namespace {

constexpr float kMostRounding = 0.1F;  // of a step, on each side of a turn

}  // namespace

void Walk::advance(float seconds, float seconds_per_step) {
    const float steps = seconds / seconds_per_step;
    const auto last = static_cast<float>(points_.size() - 1);
    const float hurry = std::max(1.0F, last - even_);  // quick taps have queued up
    even_ = std::min(even_ + steps * hurry, last);
    ease(quick_, even_, 0.12F, steps);
    ease(slow_, even_, 0.3F, steps);
    ease(pace_, even_ < last ? 1.0F : 0.0F, 0.4F, steps);

    while (slow_ >= 1.0F) {
        points_.pop_front();
        passed_ += 1.0F;
        for (float* position : {&even_, &quick_, &slow_}) *position -= 1.0F;
    }
}

glm::vec2 Walk::place() const {
    const float middle = 0.5F * (quick_ + slow_);
    const float spread = std::min(quick_ - middle, kMostRounding);
    return 0.5F * (point_at(middle - spread) + point_at(middle + spread));
}

glm::vec2 Walk::point_at(float steps) const {
    const std::size_t from = std::min(static_cast<std::size_t>(steps), points_.size() - 1);
    return glm::mix(points_[from], points_[std::min(from + 1, points_.size() - 1)], steps - static_cast<float>(from));
}

}  // namespace shadowlight
