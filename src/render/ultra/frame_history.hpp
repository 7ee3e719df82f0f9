#pragma once

#include <optional>

#include "render/frame_uniforms.hpp"

namespace shadowlight::render {

// Mirrors the std140 block in shaders/ultra/history.glsl.
struct HistoryUniforms {
    CameraUniforms last_eye;
    float least_weight;  // of this frame in any running mean: 1 where there is no history
    glm::vec2 jitter;    // of this frame's samples from the middles of their pixels
    float sample_index;
    float seconds;  // since the last frame
    float last_eye_lift;
    float is_still;
    glm::vec2 unused;
};

// What the temporal passes need to know of the frames before this one. Needs no OpenGL context.
class FrameHistory {
public:
    // A still is the mean of this many frames.
    static constexpr int kStillFrames = 8;

    // Whether this frame may build on the last. One at the same time may, since time can
    // stand still in play.
    bool leads_to(const FrameUniforms& frame) const;
    // Whether there are frames enough before that one for it to be shown on its own.
    bool has_settled_for(const FrameUniforms& frame) const;
    void forget() { last_.reset(); }

    // Counts a frame.
    HistoryUniforms advance(const FrameUniforms& frame);

private:
    std::optional<FrameUniforms> last_;
    int frames_ = 0;  // since the last cut
};

}  // namespace shadowlight::render
