#include "scene/head.hpp"

#include <glm/gtc/constants.hpp>

#include "cave/noise.hpp"

namespace shadowlight {
namespace {

constexpr float kRoomWanted = 0.27F;
constexpr float kBobHeight = 0.016F;
constexpr float kBumpLean = 0.06F;
constexpr float kNeckLag = 0.03F;
// Between tiles there is room only near eye height, so a cutscene may move a walking camera no further than this.
constexpr float kMostStoop = 0.25F;
constexpr float kMostStretch = 0.1F;

}  // namespace

void Head::aim(float yaw, float pitch) {
    yaw_ = yaw;
    pitch_ = pitch;
}

void Head::put_at(glm::vec2 place) {
    walk_ = Walk(place);
    footwork_ = {};
}

void Head::slide_to(glm::vec2 place) { walk_.add({.end = place, .footfalls = 0.0F}); }

void Head::swing(float force) {
    swing_force_ = force;
    since_swing_ = 0.0F;
}

void Head::bump(glm::vec2 toward) {
    if (toward == glm::vec2(0.0F)) return;
    bump_direction_ = glm::normalize(toward);
    since_bump_ = 0.0F;
}

void Head::reel() { since_blow_ = 0.0F; }

void Head::advance(float seconds, const ComfortSettings& comfort) {
    walk_.advance(seconds, comfort.step_seconds);
    footwork_.advance(walk_, seconds);
    for (float* clock : {&time_, &since_bump_, &since_blow_, &since_swing_}) *clock += seconds;
    const float follow_through = swell(0.08F, 0.36F, since_swing_ - 0.07F) - 0.4F * swell(0.05F, 0.11F, since_swing_);
    ease(twist_, swing_force_ * follow_through, kNeckLag, seconds);
    ease(lean_, bump_direction_ * kBumpLean * swell(0.07F, 0.33F, since_bump_), kNeckLag, seconds);
    ease(shock_, swell(0.04F, 0.7F, since_blow_), kNeckLag, seconds);
    ease(tremor_, 0.0F, 0.35F, seconds);
}

Pose Head::pose(const CaveShape& cave, const Staging& staging, const ComfortSettings& comfort) const {
    Pose pose{at_height(walk_.place(), kEyeHeight), yaw_, pitch_};
    if (comfort.motion) {
        const float stride = walk_.steps() * glm::pi<float>();
        const float rise = glm::mix(staging.rise, glm::clamp(staging.rise, -kMostStoop, kMostStretch), walk_.pace());
        pose.position.y += rise + kBobHeight * walk_.pace() * (std::abs(std::sin(stride)) - 0.6F);
        pose.position += at_height(lean_, 0.0F);

        pose.pitch = glm::mix(pitch_, staging.pitch, staging.hold) + shock_ * (5.0F + 3.0F * noise(time_ * 9.0F, 1));
        pose.yaw += staging.turn * std::remainder(staging.yaw - yaw_, 360.0F);
        pose.yaw += staging.winding + shock_ * 4.0F * noise(time_ * 8.0F, 2);
        pose.roll = staging.roll + 0.35F * walk_.pace() * std::sin(stride) + shock_ * 9.0F * noise(time_ * 4.0F, 3);
        pose.pitch += (tremor_ + staging.quake) * 1.3F * noise(time_ * 15.0F, 9);
        pose.yaw += 2.5F * twist_;
        pose.pitch -= 2.0F * twist_;
        pose.roll += 2.5F * twist_;
        pose = footwork_.applied_to(pose, walk_);
    }
    pose.position = cave.slide_clear(pose.position, kRoomWanted);
    return pose;
}

}  // namespace shadowlight
