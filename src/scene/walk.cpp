#include "scene/walk.hpp"

#include <algorithm>

#include "scene/easing.hpp"

namespace shadowlight {
namespace {

constexpr float kMostRounding = 0.1F;  // of a step, on each side of a turn

float share_of_leg(std::size_t index, float position) {
    return glm::clamp(position - static_cast<float>(index - 1), 0.0F, 1.0F);
}

}  // namespace

int Walk::add(const Leg& leg) {
    legs_.push_back(leg);
    return legs_passed_ + static_cast<int>(legs_.size()) - 2;
}

void Walk::advance(float seconds, float seconds_per_step) {
    const float steps = seconds / seconds_per_step;
    const auto last = static_cast<float>(legs_.size() - 1);
    const float lasts = leg_at(even_).steps;
    const float hurry = std::max(1.0F, steps_left() / std::max(lasts, 1.0F));  // quick taps have queued up
    even_ = std::min(even_ + steps * hurry / lasts, last);
    ease(quick_, even_, 0.12F, steps);
    ease(slow_, even_, 0.3F, steps);
    ease(pace_, even_ < last && leg_at(even_).footfalls > 0.0F ? 1.0F : 0.0F, 0.4F, steps);

    while (slow_ >= 1.0F) {
        legs_.pop_front();
        legs_passed_ += 1;
        footfalls_passed_ += legs_.front().footfalls;
        for (float* position : {&even_, &quick_, &slow_}) *position -= 1.0F;
    }
}

glm::vec2 Walk::place() const {
    const float middle = 0.5F * (quick_ + slow_);
    const float spread = std::min(quick_ - middle, kMostRounding);
    return 0.5F * (point_at(middle - spread) + point_at(middle + spread));
}

float Walk::share_of(int leg) const {
    return glm::clamp(0.5F * (quick_ + slow_) - static_cast<float>(leg - legs_passed_), 0.0F, 1.0F);
}

float Walk::steps() const {
    float footfalls = 0.0F;
    for (std::size_t index = 1; index < legs_.size(); ++index)
        footfalls += legs_[index].footfalls * share_of_leg(index, quick_);
    return footfalls_passed_ + footfalls;
}

const Walk::Leg& Walk::leg_at(float position) const {
    return legs_[std::min(static_cast<std::size_t>(position) + 1, legs_.size() - 1)];
}

glm::vec2 Walk::point_at(float position) const {
    const std::size_t from = std::min(static_cast<std::size_t>(position), legs_.size() - 1);
    return glm::mix(legs_[from].end, leg_at(position).end, position - static_cast<float>(from));
}

float Walk::steps_left() const {
    float left = 0.0F;
    for (std::size_t index = 1; index < legs_.size(); ++index)
        left += legs_[index].steps * (1.0F - share_of_leg(index, even_));
    return left;
}

}  // namespace shadowlight
