#include "input/gaze.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "input/input_event.hpp"
#include "rules/light/beam.hpp"

namespace shadowlight::input {
namespace {

constexpr float kMaxPitch = 85.0F;
constexpr float kEaseRate = 20.0F;  // per second: a turn is all but over in a quarter of one

float wrap_degrees(float degrees) { return degrees - 360.0F * std::floor(degrees / 360.0F); }

}  // namespace

void Gaze::reset(int heading, int tilt) {
    *this = {};
    aim_ = static_cast<float>(heading);
    pitch_ = static_cast<float>(tilt);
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
    lag_.degrees += rightward;
}

void Gaze::turn_to(float yaw) { turn(turn_between(aim_, yaw)); }

void Gaze::pitch_to(float pitch) { pitch_lag_.degrees += pitch - std::exchange(pitch_, pitch); }

void Gaze::advance(float seconds) {
    lag_.advance(seconds);
    pitch_lag_.advance(seconds);
}

bool Gaze::is_lowered() const { return pitch_ <= -static_cast<float>(rules::kLoweredFromDegrees); }

// A critically damped spring, solved exactly so that it is the same at any frame rate.
void Gaze::Lag::advance(float seconds) {
    const float decay = std::exp(-kEaseRate * seconds);
    const float pull = (speed + kEaseRate * degrees) * seconds;
    degrees = (degrees + pull) * decay;
    speed = (speed - kEaseRate * pull) * decay;
}

int Gaze::take_whole_degrees(float degrees) {
    // Half a degree must round to none, or the other half would be told back and forth for ever.
    const float whole = std::nearbyint(degrees);
    pending_ -= whole;
    return static_cast<int>(whole);
}

int Gaze::told_heading() const { return wrap_heading(static_cast<int>(std::lround(aim_ - pending_))); }

float Gaze::yaw() const { return wrap_degrees(aim_ - lag_.degrees); }

}  // namespace shadowlight::input
