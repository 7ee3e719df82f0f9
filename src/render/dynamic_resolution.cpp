#include "render/dynamic_resolution.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace shadowlight::render {
namespace {

constexpr float kSlowFrameSeconds = 1.0F / 29.7F;  // not 30, which vsync gives with some jitter
constexpr float kTargetFrameSeconds = 1.0F / 33.0F;
constexpr float kFastFrameSeconds = 1.0F / 50.0F;
constexpr float kRefreshJitter = 1.1F;

constexpr float kSampleSeconds = 0.75F;
constexpr std::size_t kFewestSampleFrames = 5;
constexpr float kFirstRiseDelaySeconds = 1.5F;
constexpr float kRiseDelayAfterFallSeconds = 6.0F;
constexpr float kRiseDelayGrowth = 4.0F;
constexpr float kLeastRise = 1.12F;  // a smaller one is not worth being seen, unless it reaches the window's size
constexpr float kGreatestRise = 1.34F;

constexpr float kFewestViewLines = 216.0F;  // below this the cave cannot be read, however smoothly it moves
constexpr float kSoftwareViewLines = 540.0F;
constexpr float kAllViewLines = std::numeric_limits<float>::max();

}  // namespace

DynamicResolution::DynamicResolution(bool is_software_rasteriser)
    : lines_(is_software_rasteriser ? kSoftwareViewLines : kAllViewLines),
      rise_delay_seconds_(kFirstRiseDelaySeconds) {}

float DynamicResolution::scale(settings::Quality quality, int height) const {
    return quality == settings::Quality::Auto ? std::min(1.0F, lines_ / static_cast<float>(height)) : 1.0F;
}

void DynamicResolution::record(float seconds, int height, float refresh_seconds) {
    // A frame that made the next refresh was as quick as it could be, and may have spent any share of that waiting.
    const bool is_in_time = seconds <= kRefreshJitter * refresh_seconds;
    frames_.push_back(is_in_time ? std::min(seconds, kFastFrameSeconds) : seconds);
    measured_seconds_ += seconds;
    if (measured_seconds_ < kSampleSeconds || frames_.size() < kFewestSampleFrames) return;

    // The median, because one long frame is not the resolution's fault.
    std::ranges::sort(frames_);
    adjust(frames_[frames_.size() / 2], height);
    frames_.clear();
    measured_seconds_ = 0.0F;
}

void DynamicResolution::adjust(float typical_seconds, int height) {
    const float lines = std::min(lines_, static_cast<float>(height));
    const float affordable = lines * std::sqrt(kTargetFrameSeconds / typical_seconds);  // cost goes by the pixel
    const bool has_headroom = affordable >= std::min(lines * kLeastRise, static_cast<float>(height));
    seconds_with_headroom_ = has_headroom ? seconds_with_headroom_ + measured_seconds_ : 0.0F;

    if (typical_seconds > kSlowFrameSeconds) {
        // It is likely to meet that scene again, so it does not hurry back.
        rise_delay_seconds_ =
            std::max(rise_delay_seconds_ * (last_rose_ ? kRiseDelayGrowth : 1.0F), kRiseDelayAfterFallSeconds);
        last_rose_ = false;
        lines_ = std::max(kFewestViewLines, std::round(affordable));
    } else if (seconds_with_headroom_ >= rise_delay_seconds_ && lines_ < static_cast<float>(height)) {
        seconds_with_headroom_ = 0.0F;
        last_rose_ = true;
        lines_ = std::round(std::min(affordable, lines * kGreatestRise));
    }
}

}  // namespace shadowlight::render
