#include "render/quality_governor.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace shadowlight {
namespace {

constexpr float kSlowFrameSeconds = 1.0F / 29.7F;  // not 30, which vsync gives with some jitter
constexpr float kAimedFrameSeconds = 1.0F / 33.0F;
constexpr float kRoomyFrameSeconds = 1.0F / 50.0F;
constexpr float kRefreshJitter = 1.1F;

constexpr float kVerdictSeconds = 0.75F;
constexpr std::size_t kFewestVerdictFrames = 5;
constexpr float kFirstPatienceSeconds = 1.5F;
constexpr float kWarySeconds = 6.0F;
constexpr float kPatienceGrowth = 4.0F;
constexpr float kLeastRise = 1.12F;  // a smaller one is not worth being seen, unless it reaches the window's size
constexpr float kGreatestRise = 1.34F;

constexpr float kFewestViewLines = 216.0F;  // below this the cave cannot be read, however smoothly it moves
constexpr float kSoftwareViewLines = 540.0F;
constexpr float kAllViewLines = std::numeric_limits<float>::max();

}  // namespace

QualityGovernor::QualityGovernor(bool is_software_rasteriser)
    : lines_(is_software_rasteriser ? kSoftwareViewLines : kAllViewLines), patience_seconds_(kFirstPatienceSeconds) {}

float QualityGovernor::scale(Quality quality, int height) const {
    return quality == Quality::Auto ? std::min(1.0F, lines_ / static_cast<float>(height)) : 1.0F;
}

void QualityGovernor::record(float seconds, int height, float refresh_seconds) {
    // A frame that made the next refresh was as quick as it could be, and may have spent any share of that waiting.
    const bool is_in_time = seconds <= kRefreshJitter * refresh_seconds;
    frames_.push_back(is_in_time ? std::min(seconds, kRoomyFrameSeconds) : seconds);
    measured_seconds_ += seconds;
    if (measured_seconds_ < kVerdictSeconds || frames_.size() < kFewestVerdictFrames) return;

    // The median, because one long frame is not the resolution's fault.
    std::ranges::sort(frames_);
    judge(frames_[frames_.size() / 2], height);
    frames_.clear();
    measured_seconds_ = 0.0F;
}

void QualityGovernor::judge(float typical_seconds, int height) {
    const float lines = std::min(lines_, static_cast<float>(height));
    const float affordable = lines * std::sqrt(kAimedFrameSeconds / typical_seconds);  // cost goes by the pixel
    const bool has_room = affordable >= std::min(lines * kLeastRise, static_cast<float>(height));
    seconds_with_room_ = has_room ? seconds_with_room_ + measured_seconds_ : 0.0F;

    if (typical_seconds > kSlowFrameSeconds) {
        // It is likely to meet that scene again, so it does not hurry back.
        patience_seconds_ = std::max(patience_seconds_ * (last_rose_ ? kPatienceGrowth : 1.0F), kWarySeconds);
        last_rose_ = false;
        lines_ = std::max(kFewestViewLines, std::round(affordable));
    } else if (seconds_with_room_ >= patience_seconds_ && lines_ < static_cast<float>(height)) {
        seconds_with_room_ = 0.0F;
        last_rose_ = true;
        lines_ = std::round(std::min(affordable, lines * kGreatestRise));
    }
}

}  // namespace shadowlight
