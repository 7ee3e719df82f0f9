#include "scene/footwork.hpp"

#include <glm/gtc/constants.hpp>

#include "settings/paces.hpp"

namespace shadowlight {
namespace {

constexpr float kTeeterSeconds = 1.15F;
constexpr float kTeeterTiles = 0.36F;
constexpr float kTeeterDegrees = 42.0F;  // below level
constexpr float kCrouchDepth = 0.13F;
constexpr float kWallRollDegrees = 17.0F;
constexpr float kWallStrides = 3.0F;
constexpr float kRunningBob = 0.028F;
constexpr float kSprintWidening = 10.0F;
constexpr float kLeapWidening = 5.0F;

bool is_in_flight(float flight) { return flight > 0.0F && flight < 1.0F; }

Pose in_flight(Pose pose, const LeapArc& arc, float flight) {
    const float ahead = glm::dot(toward_bearing(pose.yaw), vector_of(offset_of(arc.path.direction)));
    const float wall_to_right = glm::dot(toward_bearing(pose.yaw + 90.0F), vector_of(offset_of(arc.path.wall)));
    const float on_wall = arc.on_wall_at(flight);
    const float run =
        glm::clamp((flight - LeapArc::kMeetsWall) / (LeapArc::kLeavesWall - LeapArc::kMeetsWall), 0.0F, 1.0F);
    const float stride = std::abs(std::sin(kWallStrides * glm::pi<float>() * run)) * on_wall;
    pose.position += arc.offset_at(flight) + 0.03F * stride * kUp;
    pose.roll -= wall_to_right * (kWallRollDegrees * on_wall + 2.5F * stride);
    pose.yaw -= wall_to_right * ahead * 5.0F * on_wall;
    pose.pitch -= ahead * 11.0F * swell(0.6F, 1.0F, flight) * (1.0F - 0.6F * on_wall);  // the eyes find the landing
    return pose;
}

}  // namespace

void Footwork::leap(const LeapArc& arc, Walk& walk) {
    leaps_.push_back({walk.add({middle_of(arc.path.landing), steps_in_leap(arc.tiles()), 0.0F}), arc});
}

void Footwork::sprint(Cell from, Cell to, Walk& walk) {
    const int tiles = steps_between(from, to);
    sprint_legs_.push_back(walk.add({middle_of(to), steps_in_sprint(tiles), static_cast<float>(tiles)}));
}

void Footwork::teeter(glm::vec2 toward, const Walk& walk) {
    toward_edge_ = glm::normalize(toward);
    teeter_place_ = walk.goal();
    since_teeter_ = 0.0F;
}

void Footwork::advance(const Walk& walk, float seconds) {
    for (float* clock : {&since_teeter_, &since_push_, &since_landing_}) *clock += seconds;
    advance_leap(walk);
    while (!sprint_legs_.empty() && walk.share_of(sprint_legs_.front()) > 0.93F) sprint_legs_.pop_front();
    if (walk.goal() != teeter_place_) since_teeter_ = kLongAgo;

    const float flight = leaps_.empty() ? 1.0F : leaps_.front().flight;
    const bool gathers = flight <= 0.0F && walk.share_of(leaps_.front().leg) > 0.0F;
    const bool runs = !sprint_legs_.empty() && walk.share_of(sprint_legs_.front()) > 0.0F;
    const float hanging = ramp(0.0F, 0.25F, since_teeter_) * ramp(kTeeterSeconds, 0.6F, since_teeter_);
    ease(overhang_, toward_edge_ * hanging, 0.06F, seconds);
    ease(crouch_, gathers ? 0.7F : landing_force_ * swell(0.06F, 0.45F, since_landing_), 0.045F, seconds);
    ease(running_, runs ? 1.0F : 0.0F, 0.14F, seconds);
    const float rush = is_in_flight(flight) ? kLeapWidening * (1.0F + swell(0.05F, 0.4F, since_push_)) : 0.0F;
    ease(widening_, runs ? kSprintWidening : rush, 0.16F, seconds);
}

void Footwork::advance_leap(const Walk& walk) {
    while (!leaps_.empty()) {
        Leaping& leap = leaps_.front();
        const LeapKind kind = leap.arc.path.kind;
        const float push = kind == LeapKind::Double ? LeapArc::kSecondLeap : LeapArc::kLeavesWall;
        const float flight = leap.arc.flight_at(walk.share_of(leap.leg));
        if (kind != LeapKind::Single && leap.flight < push && flight >= push) since_push_ = 0.0F;
        leap.flight = flight;
        if (flight < 1.0F) return;
        since_landing_ = 0.0F;
        landing_force_ = kind == LeapKind::Single ? 1.0F : 1.5F;
        leaps_.pop_front();
    }
}

Pose Footwork::applied_to(Pose pose, const Walk& walk) const {
    const glm::vec2 forward = toward_bearing(pose.yaw);
    const glm::vec2 right = toward_bearing(pose.yaw + 90.0F);
    const float stride = std::sin(walk.steps() * glm::pi<float>());
    const float hanging = glm::length(overhang_);
    pose.position += at_height(kTeeterTiles * overhang_, kRunningBob * running_ * (std::abs(stride) - 1.2F) -
                                                             kCrouchDepth * crouch_ - 0.06F * hanging);
    pose.pitch += 6.0F * swell(0.08F, 0.4F, since_push_) - 4.0F * crouch_ - 1.5F * running_ -
                  std::max(pose.pitch + kTeeterDegrees, 0.0F) * std::max(glm::dot(overhang_, forward), 0.0F);
    pose.roll += 0.9F * running_ * stride + 12.0F * glm::dot(overhang_, right);
    if (since_teeter_ < kTeeterSeconds) pose.roll += 3.0F * hanging * std::sin(11.0F * since_teeter_);
    if (!leaps_.empty()) pose = in_flight(pose, leaps_.front().arc, leaps_.front().flight);
    return pose;
}

}  // namespace shadowlight
