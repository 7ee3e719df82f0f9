#pragma once

#include <vector>

#include "audio/openal/clip.hpp"

namespace shadowlight::audio {

// How high a clip peaks at each moment, from 0 to 1.
class PeakEnvelope {
public:
    explicit PeakEnvelope(const Clip& clip);

    float highest(float from_seconds, float for_seconds, bool looped) const;

private:
    std::vector<float> peaks_;
};

// Keeps the mix under -1 dBFS. OpenAL does the mixing, so this cannot see the result; it goes by the peaks that each
// playing clip is about to reach, and turns everything down before they come.
class Limiter {
public:
    // `peak` is one sound's, with its gain.
    void expect(float peak) { power_ += peak * peak; }
    // The gain for the whole mix, given all that has been expected since the last call.
    float update(float seconds);

private:
    float power_ = 0.0F;
    float gain_ = 1.0F;
};

}  // namespace shadowlight::audio
