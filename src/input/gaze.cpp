#include "input/gaze.hpp"

#include <algorithm>
#include <cmath>

#include "input/input_event.hpp"

namespace shadowlight::input {
namespace {

constexpr float kMaxPitch = 85.0F;
constexpr float kEaseRate = 20.0F;  // per second: a turn is all but over in a quarter of one

float wrap_degrees(float degrees) { return degrees - 360.0F * std::floor(degrees / 360.0F); }

}  // namespace

void Gaze::reset(int heading) {
    *this = {};
    aim_ = static_cast<float>(heading);
}

void Gaze::follow_step(int heading) {
    turn_to(static_cast<float>(heading));
    pending_ = 0.0F;
}

void Gaze::look(float rightward, float upward) {
    aim_ = wrap_degrees(aim_ + rightward);
    pending_ += rightward;
    pitch_ = std::clamp(pitch_ + upward, -kMaxPitch, kMaxPitch);
}

void Gaze::turn(float rightward) {
    look(rightward, 0.0F);
    lag_ += rightward;
}

void Gaze::turn_to(float yaw) { turn(turn_between(aim_, yaw)); }

// A critically damped spring, solved exactly so that it is the same at any frame rate.
void Gaze::advance(float seconds) {
    const float decay = std::exp(-kEaseRate * seconds);
    const float pull = (lag_speed_ + kEaseRate * lag_) * seconds;
    lag_ = (lag_ + pull) * decay;
    lag_speed_ = (lag_speed_ - kEaseRate * pull) * decay;
}

int Gaze::take_whole_degrees(float degrees) {
    // Half a degree must round to none, or the other half would be told back and forth for ever.
    const float whole = std::nearbyint(degrees);
    pending_ -= whole;
    return static_cast<int>(whole);
}

float Gaze::yaw() const { return wrap_degrees(aim_ - lag_); }

}  // namespace shadowlight::input
