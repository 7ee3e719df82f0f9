#include "audio/openal/limiter.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "scene/easing.hpp"

namespace shadowlight::audio {
namespace {

constexpr int kPeaksPerSecond = 25;
constexpr float kFullScale = 32768.0F;

// Unrelated sounds add as power. The room above this is for those that happen to line up.
constexpr float kHighestExpectedPeak = 0.72F;
constexpr float kLimiterRelease = 0.5F;  // in seconds

}  // namespace

PeakEnvelope::PeakEnvelope(const Clip& clip) {
    const std::size_t window = static_cast<std::size_t>(std::max(1, clip.rate / kPeaksPerSecond)) * clip.channels;
    peaks_.resize(clip.samples.size() / window + 1);
    for (std::size_t index = 0; index < clip.samples.size(); ++index) {
        float& peak = peaks_[index / window];
        peak = std::max(peak, std::abs(static_cast<float>(clip.samples[index])) / kFullScale);
    }
}

float PeakEnvelope::highest(float from_seconds, float for_seconds, bool looped) const {
    const auto last = static_cast<std::size_t>((from_seconds + for_seconds) * kPeaksPerSecond);
    float peak = 0.0F;
    for (auto index = static_cast<std::size_t>(from_seconds * kPeaksPerSecond); index <= last; ++index)
        if (looped || index < peaks_.size()) peak = std::max(peak, peaks_[index % peaks_.size()]);
    return peak;
}

float Limiter::update(float seconds) {
    const float expected = std::sqrt(std::exchange(power_, 0.0F));
    const float allowed = kHighestExpectedPeak / std::max(expected, kHighestExpectedPeak);
    gain_ = std::min(allowed, scene::eased(gain_, 1.0F, kLimiterRelease, seconds));
    return gain_;
}

}  // namespace shadowlight::audio
