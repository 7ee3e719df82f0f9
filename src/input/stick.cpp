#include "input/stick.hpp"

#include <algorithm>

namespace shadowlight {
namespace {

// As shares of the travel beyond the dead zone.
constexpr float kOpensBelow = 0.1F;
constexpr float kClosesAbove = 0.3F;
constexpr float kClosesAtOnceAbove = 0.7F;  // a flick may be seen in one frame only
constexpr double kSteadySeconds = 0.1;

}  // namespace

Tilt beyond_dead_zone(Tilt tilt, float dead_zone) {
    const float length = tilt.length();
    if (length <= dead_zone) return {};
    const float scale = (std::min(length, 1.0F) - dead_zone) / (1.0F - dead_zone) / length;
    return {tilt.x * scale, tilt.y * scale};
}

void StickSwitch::update(Tilt tilt, float dead_zone, double now) {
    const float push = beyond_dead_zone(tilt, dead_zone).length();
    if (push < (state_ == State::Closed ? kOpensBelow : kClosesAbove)) {
        state_ = State::Open;
        return;
    }
    if (state_ == State::Open) {
        state_ = State::Closing;
        closing_since_ = now;
    }
    if (push > kClosesAtOnceAbove || now - closing_since_ >= kSteadySeconds) state_ = State::Closed;
}

}  // namespace shadowlight
