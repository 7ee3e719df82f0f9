#pragma once

#include <glm/glm.hpp>

#include <algorithm>
#include <cmath>
#include <deque>

namespace shadowlight::app {

// A pair of numbers through time. It runs straight from each keyframe to the next, and rounds each bend from `rounding`
// seconds before it to as long after. So it never lags, and is the same at any frame rate.
class SmoothTrack {
public:
    SmoothTrack(glm::vec2 value, double rounding) : rounding_(rounding), keys_{{.value = value}} {}

    // It changes nothing that is earlier than the last keyframe by more than the rounding.
    void move_to(glm::vec2 value, double time) {
        Keyframe& last = keys_.back();
        time = std::max(time, last.time + kShortestSeconds);
        last.slope = (glm::dvec2(value) - last.value) / (time - last.time);
        keys_.push_back({time, value});
    }
    void hold_until(double time) {
        if (time > keys_.back().time + kShortestSeconds) move_to(last(), time);
    }
    void forget_before(double time) {
        while (keys_.size() > 1 && keys_[1].time < time - rounding_) keys_.pop_front();
    }

    glm::vec2 last() const { return keys_.back().value; }

    // The straight lines, convolved with a triangle.
    glm::vec2 at(double time) const {
        glm::dvec2 value = keys_.front().value;
        glm::dvec2 slope{};
        for (const Keyframe& key : keys_) {
            const double since = time - key.time;
            if (since <= -rounding_) break;
            const double nearness = std::max(1.0 - std::abs(since) / rounding_, 0.0);
            value += (key.slope - slope) * (std::max(since, 0.0) + rounding_ * nearness * nearness * nearness / 6.0);
            slope = key.slope;
        }
        return value;
    }

private:
    static constexpr double kShortestSeconds = 1e-4;

    struct Keyframe {
        double time = 0.0;
        glm::dvec2 value{};
        glm::dvec2 slope{};  // toward the next
    };

    double rounding_;
    std::deque<Keyframe> keys_;
};

}  // namespace shadowlight::app
