#include "render/dynamic_resolution.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

namespace shadowlight::render {
namespace {

constexpr float kRefreshJitter = 1.1F;
constexpr float kUsualRefreshSeconds = 1.0F / 60.0F;
constexpr float kSlowestHalvedSeconds = 1.0F / 48.0F;  // a fast display may be served at half its rate, down to this
constexpr float kLateSecondsToLowerAim = 3.0F;

constexpr float kSampleSeconds = 0.75F;
constexpr std::size_t kFewestSampleFrames = 5;
constexpr float kFirstRiseDelaySeconds = 1.5F;
constexpr float kRiseDelayAfterFallSeconds = 6.0F;
constexpr float kRiseDelayGrowth = 4.0F;
constexpr float kLeastRise = 1.12F;  // a smaller one is not worth being seen, unless it reaches the window's size
constexpr float kGreatestRise = 1.34F;

constexpr float kFewestViewLines = 216.0F;   // below this the cave cannot be read, however smoothly it moves
constexpr float kFewestUltraLines = 540.0F;  // below this High, with more lines, looks the better
constexpr float kSoftwareViewLines = 540.0F;
constexpr float kAllViewLines = std::numeric_limits<float>::max();

}  // namespace

DynamicResolution::DynamicResolution(bool is_software_rasteriser)
    : quality_(is_software_rasteriser ? settings::Quality::High : settings::Quality::Ultra),
      lines_(is_software_rasteriser ? kSoftwareViewLines : kAllViewLines),
      rise_delay_seconds_(kFirstRiseDelaySeconds) {}

settings::Quality DynamicResolution::quality(settings::Quality setting) const {
    return setting == settings::Quality::Auto ? quality_ : setting;
}

float DynamicResolution::scale(settings::Quality setting, int height) const {
    return setting == settings::Quality::Auto ? std::min(1.0F, lines_ / static_cast<float>(height)) : 1.0F;
}

DynamicResolution::Budget DynamicResolution::budget_for(int height, FramePacing pacing) const {
    if (quality_ == settings::Quality::High) {
        return {.slow_seconds = 1.0F / 29.7F,  // not 30, which vsync gives with some jitter
                .target_seconds = 1.0F / 33.0F,
                .waiting_seconds = 1.0F / 50.0F,
                .typical_rank = 0.5F,  // one long frame is not the resolution's fault
                .fewest_lines = kFewestViewLines};
    }
    const float refresh = pacing.refresh_seconds > 0.0F ? pacing.refresh_seconds : kUsualRefreshSeconds;
    const float frame = std::max({refresh, pacing.cap_seconds, least_seconds_});
    return {.slow_seconds = kRefreshJitter * frame,
            .target_seconds = 0.9F * frame,
            .waiting_seconds = 0.7F * frame,
            .typical_rank = 0.8F,  // a display that misses one refresh in five judders
            .fewest_lines = std::min(kFewestUltraLines, static_cast<float>(height))};
}

void DynamicResolution::record(float seconds, int height, FramePacing pacing) {
    const Budget budget = budget_for(height, pacing);
    // A frame that made its refresh was as quick as it need be, and may have spent any share of that waiting.
    const float due = pacing.refresh_seconds > 0.0F ? std::max(pacing.refresh_seconds, least_seconds_) : 0.0F;
    frames_.push_back(seconds <= kRefreshJitter * due ? std::min(seconds, budget.waiting_seconds) : seconds);
    measured_seconds_ += seconds;
    if (measured_seconds_ < kSampleSeconds || frames_.size() < kFewestSampleFrames) return;

    std::ranges::sort(frames_);
    adjust(frames_[static_cast<std::size_t>(budget.typical_rank * static_cast<float>(frames_.size()))], height, budget);
    frames_.clear();
    measured_seconds_ = 0.0F;
    if (quality_ == settings::Quality::Ultra && seconds_late_ >= kLateSecondsToLowerAim) lower_aim(budget);
}

void DynamicResolution::adjust(float typical_seconds, int height, const Budget& budget) {
    const float lines = std::min(lines_, static_cast<float>(height));
    const float affordable = lines * std::sqrt(budget.target_seconds / typical_seconds);  // cost goes by the pixel
    const bool has_headroom = affordable >= std::min(lines * kLeastRise, static_cast<float>(height));
    const bool is_slow = typical_seconds > budget.slow_seconds;
    seconds_with_headroom_ = has_headroom ? seconds_with_headroom_ + measured_seconds_ : 0.0F;
    seconds_late_ = is_slow && lines <= budget.fewest_lines ? seconds_late_ + measured_seconds_ : 0.0F;

    if (is_slow) {
        // It is likely to meet that scene again, so it does not hurry back.
        const bool last_rose = lines_before_rise_ > 0.0F;
        rise_delay_seconds_ =
            std::max(rise_delay_seconds_ * (last_rose ? kRiseDelayGrowth : 1.0F), kRiseDelayAfterFallSeconds);
        // A frame that has just missed a refresh seems twice as dear as it is, so a rise is first only taken back.
        lines_ = std::max({budget.fewest_lines, std::round(affordable), std::exchange(lines_before_rise_, 0.0F)});
    } else if (seconds_with_headroom_ >= rise_delay_seconds_ && lines_ < static_cast<float>(height)) {
        seconds_with_headroom_ = 0.0F;
        lines_before_rise_ = lines;
        lines_ = std::round(std::min(affordable, lines * kGreatestRise));
    }
}

void DynamicResolution::lower_aim(const Budget& missed) {
    const float halved = 2.0F * missed.slow_seconds / kRefreshJitter;
    *this = DynamicResolution(false);
    if (halved <= kSlowestHalvedSeconds)
        least_seconds_ = halved;
    else
        quality_ = settings::Quality::High;
}

}  // namespace shadowlight::render
