#include "render/ultra/frame_history.hpp"

#include <algorithm>

namespace shadowlight::render {
namespace {

// More than these from one frame to the next is a cut.
constexpr float kLongestMove = 1.0F;
constexpr float kLeastCosineOfTurn = 0.7F;

constexpr float kShortestFrameSeconds = 1.0F / 240.0F;  // so that the eye adapts while time stands still

float halton(int index, int base) {
    float value = 0.0F;
    for (float digit_weight = 1.0F; index > 0; index /= base) {
        digit_weight /= static_cast<float>(base);
        value += digit_weight * static_cast<float>(index % base);
    }
    return value;
}

}  // namespace

bool FrameHistory::leads_to(const FrameUniforms& frame) const {
    return last_ && frame.time >= last_->time &&
           glm::distance(frame.eye.position, last_->eye.position) < kLongestMove &&
           glm::dot(frame.eye.forward, last_->eye.forward) > kLeastCosineOfTurn;
}

bool FrameHistory::has_settled_for(const FrameUniforms& frame) const {
    return last_ && leads_to(frame) && frame.time > last_->time && frames_ >= kStillFrames;
}

HistoryUniforms FrameHistory::advance(const FrameUniforms& frame) {
    const bool is_cut = !leads_to(frame);
    if (is_cut) frames_ = 0;
    const FrameUniforms last = is_cut ? frame : last_.value_or(frame);
    const int place = frames_ % kStillFrames;
    const HistoryUniforms uniforms{.last_eye = last.eye,
                                   .least_weight = 1.0F / static_cast<float>(frames_ + 1),
                                   .jitter = glm::vec2(halton(place + 1, 2), halton(place + 1, 3)) - 0.5F,
                                   .sample_index = static_cast<float>(place),
                                   .seconds = std::max(frame.time - last.time, kShortestFrameSeconds),
                                   .last_eye_lift = last.eye_lift};
    last_ = frame;
    ++frames_;
    return uniforms;
}

}  // namespace shadowlight::render
