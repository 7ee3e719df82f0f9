#include "scene/walk_path.hpp"

#include <algorithm>

#include "scene/easing.hpp"

namespace shadowlight::scene {
namespace {

constexpr float kMostRounding = 0.1F;  // of a step, on each side of a turn
constexpr float kMomentumSeconds = 0.12F;

float share_of_segment(std::size_t index, float position) {
    return glm::clamp(position - static_cast<float>(index - 1), 0.0F, 1.0F);
}

constexpr float kRunUpTiles = 0.35F;
constexpr float kSkidTiles = 0.3F;
constexpr float kVeerTiles = 0.22F;

// A parabola between two points, each a share of the flight and a height, which bows up by `lift`.
float hop_height(glm::vec2 start, glm::vec2 end, float lift, float flight) {
    const float along = (flight - start.x) / (end.x - start.x);
    return glm::mix(start.y, end.y, along) + 4.0F * lift * along * (1.0F - along);
}

float leap_height(levels::LeapKind kind, float flight) {
    constexpr glm::vec2 kTakeOff{0.0F, 0.0F};
    constexpr glm::vec2 kTouchDown{1.0F, 0.0F};
    constexpr glm::vec2 kInMidAir{LeapArc::kSecondLeap, 0.06F};
    constexpr glm::vec2 kOnToWall{LeapArc::kMeetsWall, 0.26F};
    constexpr glm::vec2 kOffWall{LeapArc::kLeavesWall, 0.18F};
    switch (kind) {
        case levels::LeapKind::Single: return hop_height(kTakeOff, kTouchDown, 0.3F, flight);
        case levels::LeapKind::Double:
            return flight < kInMidAir.x ? hop_height(kTakeOff, kInMidAir, 0.24F, flight)
                                        : hop_height(kInMidAir, kTouchDown, 0.4F, flight);
        case levels::LeapKind::WallKick: break;
    }
    if (flight < kOnToWall.x) return hop_height(kTakeOff, kOnToWall, 0.07F, flight);
    return flight < kOffWall.x ? hop_height(kOnToWall, kOffWall, 0.13F, flight)
                               : hop_height(kOffWall, kTouchDown, 0.22F, flight);
}

}  // namespace

int WalkPath::add(const Segment& segment) {
    segments_.push_back(segment);
    return segments_passed_ + static_cast<int>(segments_.size()) - 2;
}

void WalkPath::advance(float seconds, float seconds_per_step) {
    since_moved_ += seconds;
    const float steps = seconds / seconds_per_step;
    const auto last = static_cast<float>(segments_.size() - 1);
    const float lasts = segment_at(even_).steps;
    const float hurry = std::max(1.0F, steps_left() / std::max(lasts, 1.0F));  // quick taps have queued up
    even_ = std::min(even_ + steps * hurry / lasts, last);
    ease(quick_, even_, 0.12F, steps);
    ease(slow_, even_, 0.3F, steps);
    ease(pace_, even_ < last && segment_at(even_).footfalls > 0.0F ? 1.0F : 0.0F, 0.4F, steps);

    while (slow_ >= 1.0F) {
        segments_.pop_front();
        segments_passed_ += 1;
        footfalls_passed_ += segments_.front().footfalls;
        for (float* position : {&even_, &quick_, &slow_}) *position -= 1.0F;
    }
}

void WalkPath::move_to(glm::vec2 place, float footfalls, float pace) {
    footfalls_passed_ = steps() + footfalls;
    segments_passed_ += static_cast<int>(segments_.size());
    segments_ = {{place}};
    even_ = quick_ = slow_ = since_moved_ = 0.0F;
    pace_ = pace;
}

glm::vec2 WalkPath::place() const {
    const float middle = 0.5F * (quick_ + slow_);
    const float spread = std::min(quick_ - middle, kMostRounding);
    const glm::vec2 carried = momentum_ * since_moved_ * std::exp(-since_moved_ / kMomentumSeconds);
    return 0.5F * (point_at(middle - spread) + point_at(middle + spread)) + carried;
}

float WalkPath::share_of(int segment) const {
    return glm::clamp(0.5F * (quick_ + slow_) - static_cast<float>(segment - segments_passed_), 0.0F, 1.0F);
}

float WalkPath::steps() const {
    float footfalls = 0.0F;
    for (std::size_t index = 1; index < segments_.size(); ++index)
        footfalls += segments_[index].footfalls * share_of_segment(index, quick_);
    return footfalls_passed_ + footfalls;
}

const WalkPath::Segment& WalkPath::segment_at(float position) const {
    return segments_[std::min(static_cast<std::size_t>(position) + 1, segments_.size() - 1)];
}

glm::vec2 WalkPath::point_at(float position) const {
    const std::size_t from = std::min(static_cast<std::size_t>(position), segments_.size() - 1);
    return glm::mix(segments_[from].end, segment_at(position).end, position - static_cast<float>(from));
}

float WalkPath::steps_left() const {
    float left = 0.0F;
    for (std::size_t index = 1; index < segments_.size(); ++index)
        left += segments_[index].steps * (1.0F - share_of_segment(index, even_));
    return left;
}

float LeapArc::flight_at(float share) const {
    const auto length = static_cast<float>(tiles());
    return (share * length - kRunUpTiles) / (length - kRunUpTiles - kSkidTiles);
}

glm::vec3 LeapArc::offset_at(float flight) const {
    return terrain::at_height(terrain::vector_of(offset_of(path.wall)) * kVeerTiles * on_wall_at(flight),
                              leap_height(path.kind, glm::clamp(flight, 0.0F, 1.0F)));
}

glm::vec3 LeapArc::place_at(float flight) const {
    const float gone = glm::mix(kRunUpTiles, static_cast<float>(tiles()) - kSkidTiles, flight);
    return terrain::at_height(terrain::middle_of(from) + terrain::vector_of(offset_of(path.direction)) * gone, 0.0F) +
           offset_at(flight);
}

float LeapArc::on_wall_at(float flight) const {
    return path.kind == levels::LeapKind::WallKick ? ramp(0.0F, kMeetsWall, flight) * ramp(1.0F, kLeavesWall, flight)
                                                   : 0.0F;
}

}  // namespace shadowlight::scene
