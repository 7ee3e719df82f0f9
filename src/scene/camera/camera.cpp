#include "scene/camera/camera.hpp"

#include <glm/gtc/constants.hpp>

#include "settings/settings.hpp"
#include "terrain/noise.hpp"

namespace shadowlight::scene {
namespace {

constexpr float kTeeterSeconds = 1.15F;
constexpr float kTeeterTiles = 0.36F;
constexpr float kTeeterDegrees = 42.0F;  // below level
constexpr float kCrouchDepth = 0.13F;
constexpr float kWallRollDegrees = 17.0F;
constexpr float kWallStrides = 3.0F;
constexpr float kRunningBob = 0.028F;
constexpr float kSprintWidening = 10.0F;
constexpr float kRunWidening = 6.0F;
constexpr float kLeapWidening = 5.0F;

bool is_in_flight(float flight) { return flight > 0.0F && flight < 1.0F; }

Pose in_flight(Pose pose, const LeapArc& arc, float flight) {
    const float ahead = glm::dot(terrain::toward_bearing(pose.yaw), terrain::vector_of(offset_of(arc.path.direction)));
    const float wall_to_right =
        glm::dot(terrain::toward_bearing(pose.yaw + 90.0F), terrain::vector_of(offset_of(arc.path.wall)));
    const float on_wall = arc.on_wall_at(flight);
    const float run =
        glm::clamp((flight - LeapArc::kMeetsWall) / (LeapArc::kLeavesWall - LeapArc::kMeetsWall), 0.0F, 1.0F);
    const float stride = std::abs(std::sin(kWallStrides * glm::pi<float>() * run)) * on_wall;
    pose.position += arc.offset_at(flight) + 0.03F * stride * terrain::kUp;
    pose.roll -= wall_to_right * (kWallRollDegrees * on_wall + 2.5F * stride);
    pose.yaw -= wall_to_right * ahead * 5.0F * on_wall;
    pose.pitch -= ahead * 11.0F * swell(0.6F, 1.0F, flight) * (1.0F - 0.6F * on_wall);  // the eyes find the landing
    return pose;
}

constexpr float kCameraClearance = 0.27F;
// A body keeps its own distance, and may slide past a pilaster without the eye swerving.
constexpr float kFollowingClearance = 0.2F;
constexpr float kWadingSink = 0.6F;  // of the water's depth
constexpr float kBobHeight = 0.016F;
constexpr float kBumpLean = 0.06F;
constexpr float kNeckLag = 0.03F;

constexpr float kStrideTiles = 0.95F;
constexpr float kCatchUpSeconds = 0.18F;
constexpr float kGaitLagSeconds = 0.08F;

constexpr float kLadderFootTiles = 0.12F;  // before the middle of its tile
constexpr float kBesideLadderTiles = 0.36F;
// Between tiles there is room only near eye height, so a cutscene may move a walking camera no further than this.
constexpr float kMostStoop = 0.25F;
constexpr float kMostStretch = 0.1F;

// Over a stride, so that a steep bank does not drop the eye.
float mean_water_depth(const terrain::DistanceField& field, glm::vec2 place) {
    constexpr float kHalfStride = 0.4F;
    float sum = 0.0F;
    for (const Direction direction : kDirections)
        sum += field.water_depth(place + kHalfStride * glm::normalize(terrain::vector_of(offset_of(direction))));
    return sum / kDirections.size();
}

}  // namespace

void MoveAnimation::leap(const LeapArc& arc, WalkPath& walk) {
    leaps_.push_back(
        {walk.add({terrain::middle_of(arc.path.landing), settings::steps_in_leap(arc.tiles()), 0.0F}), arc});
}

void MoveAnimation::sprint(Cell from, Cell to, WalkPath& walk) {
    const int tiles = steps_between(from, to);
    sprint_segments_.push_back(
        walk.add({terrain::middle_of(to), settings::steps_in_sprint(tiles), static_cast<float>(tiles)}));
}

void MoveAnimation::teeter(glm::vec2 toward, const WalkPath& walk) {
    // A body that walks freely is part of the way there.
    const glm::vec2 way = glm::normalize(toward);
    const float ahead = glm::dot(walk.goal() - terrain::middle_of(terrain::cell_at(walk.goal())), way);
    toward_edge_ = way * glm::clamp(1.0F - 1.5F * ahead / kTeeterTiles, 0.4F, 1.0F);
    teeter_place_ = walk.goal();
    since_teeter_ = 0.0F;
}

void MoveAnimation::advance(const WalkPath& walk, float haste, float seconds) {
    for (float* clock : {&since_teeter_, &since_push_, &since_landing_}) *clock += seconds;
    advance_leap(walk);
    while (!sprint_segments_.empty() && walk.share_of(sprint_segments_.front()) > 0.93F) sprint_segments_.pop_front();
    if (glm::distance(walk.goal(), teeter_place_) > kTeeterTiles) since_teeter_ = kLongAgo;

    const float flight = leaps_.empty() ? 1.0F : leaps_.front().flight;
    const bool gathers = flight <= 0.0F && walk.share_of(leaps_.front().segment) > 0.0F;
    const bool runs = !sprint_segments_.empty() && walk.share_of(sprint_segments_.front()) > 0.0F;
    const float hanging = ramp(0.0F, 0.25F, since_teeter_) * ramp(kTeeterSeconds, 0.6F, since_teeter_);
    ease(overhang_, toward_edge_ * hanging, 0.06F, seconds);
    ease(crouch_, gathers ? 0.7F : landing_force_ * swell(0.06F, 0.45F, since_landing_), 0.045F, seconds);
    const float running = runs ? 1.0F : haste;
    ease(running_, running, 0.14F, seconds);
    const float rush = is_in_flight(flight) ? kLeapWidening * (1.0F + swell(0.05F, 0.4F, since_push_)) : 0.0F;
    ease(widening_, runs ? kSprintWidening : std::max(rush, kRunWidening * haste), 0.16F, seconds);
}

void MoveAnimation::advance_leap(const WalkPath& walk) {
    while (!leaps_.empty()) {
        ActiveLeap& leap = leaps_.front();
        const levels::LeapKind kind = leap.arc.path.kind;
        const float push = kind == levels::LeapKind::Double ? LeapArc::kSecondLeap : LeapArc::kLeavesWall;
        const float flight = leap.arc.flight_at(walk.share_of(leap.segment));
        if (kind != levels::LeapKind::Single && leap.flight < push && flight >= push) since_push_ = 0.0F;
        leap.flight = flight;
        if (flight < 1.0F) return;
        since_landing_ = 0.0F;
        landing_force_ = kind == levels::LeapKind::Single ? 1.0F : 1.5F;
        leaps_.pop_front();
    }
}

Pose MoveAnimation::applied_to(Pose pose, const WalkPath& walk) const {
    const glm::vec2 forward = terrain::toward_bearing(pose.yaw);
    const glm::vec2 right = terrain::toward_bearing(pose.yaw + 90.0F);
    const float stride = std::sin(walk.steps() * glm::pi<float>());
    const float hanging = glm::length(overhang_);
    pose.position += terrain::at_height(kTeeterTiles * overhang_, kRunningBob * running_ * (std::abs(stride) - 1.2F) -
                                                                      kCrouchDepth * crouch_ - 0.06F * hanging);
    pose.pitch += 6.0F * swell(0.08F, 0.4F, since_push_) - 4.0F * crouch_ - 1.5F * running_ -
                  std::max(pose.pitch + kTeeterDegrees, 0.0F) * std::max(glm::dot(overhang_, forward), 0.0F);
    pose.roll += 0.9F * running_ * stride + 12.0F * glm::dot(overhang_, right);
    if (since_teeter_ < kTeeterSeconds) pose.roll += 3.0F * hanging * std::sin(11.0F * since_teeter_);
    if (!leaps_.empty()) pose = in_flight(pose, leaps_.front().arc, leaps_.front().flight);
    return pose;
}

void Camera::aim(float yaw, float pitch) {
    yaw_ = yaw;
    pitch_ = pitch;
}

void Camera::teleport(glm::vec2 place) {
    walk_ = WalkPath(place);
    move_animation_ = {};
    follow(std::nullopt, false);
}

void Camera::follow(std::optional<glm::vec2> place, bool is_on_foot) {
    followed_ = place;
    is_on_foot_ = is_on_foot;
    if (!place) lag_.reset();
}

void Camera::walk_to_ladder(glm::vec2 ladder, float bearing) {
    const glm::vec2 from = walk_.place();
    const glm::vec2 ahead = terrain::toward_bearing(bearing);
    const glm::vec2 right = terrain::toward_bearing(bearing + 90.0F);
    follow(std::nullopt, false);
    walk_.move_to(from, 0.0F, walk_.pace());
    if (glm::dot(from - ladder, ahead) > 0.0F)
        walk_.step_to(ladder + std::copysign(kBesideLadderTiles, glm::dot(from - ladder, right)) * right);
    walk_.step_to(ladder - kLadderFootTiles * ahead);
}

// The feet keep time with the ground that they cover.
void Camera::advance_with_body(glm::vec2 body, float seconds, const settings::ComfortSettings& comfort) {
    const glm::vec2 from = walk_.place();
    if (!lag_) walk_.advance(seconds, comfort.step_seconds);  // the glide's last frame
    lag_ = lag_ ? eased(*lag_, glm::vec2(0.0F), kCatchUpSeconds, seconds) : walk_.place() - body;
    const float tiles = is_on_foot_ ? glm::distance(from, body + *lag_) : 0.0F;
    if (seconds > 0.0F) ease(speed_, tiles * settings::seconds_per_tile(comfort) / seconds, kGaitLagSeconds, seconds);
    walk_.move_to(body + *lag_, tiles / kStrideTiles, std::min(speed_, 1.0F));
    if (seconds > 0.0F) walk_.set_momentum((walk_.place() - from) / seconds);
}

void Camera::slide_to(glm::vec2 place) { walk_.add({.end = place, .footfalls = 0.0F}); }

void Camera::swing(float force) {
    swing_force_ = force;
    since_swing_ = 0.0F;
}

void Camera::bump(glm::vec2 toward) {
    if (toward == glm::vec2(0.0F)) return;
    bump_direction_ = glm::normalize(toward);
    since_bump_ = 0.0F;
}

void Camera::take_hit() { since_blow_ = 0.0F; }

void Camera::advance(float seconds, const settings::ComfortSettings& comfort) {
    if (followed_ && is_following()) {
        advance_with_body(*followed_, seconds, comfort);
    } else {
        walk_.advance(seconds, comfort.step_seconds);
        ease(speed_, 0.0F, kGaitLagSeconds, seconds);
    }
    move_animation_.advance(walk_, ramp(1.05F, 0.95F * settings::kRunningSpeed, speed_), seconds);
    for (float* clock : {&time_, &since_bump_, &since_blow_, &since_swing_}) *clock += seconds;
    const float follow_through = swell(0.08F, 0.36F, since_swing_ - 0.07F) - 0.4F * swell(0.05F, 0.11F, since_swing_);
    ease(twist_, swing_force_ * follow_through, kNeckLag, seconds);
    ease(lean_, bump_direction_ * kBumpLean * swell(0.07F, 0.33F, since_bump_), kNeckLag, seconds);
    ease(shock_, swell(0.04F, 0.7F, since_blow_), kNeckLag, seconds);
    ease(shake_, 0.0F, 0.35F, seconds);
}

Pose Camera::pose(const terrain::DistanceField& field, const CutsceneView& cutscene_view,
                  const settings::ComfortSettings& comfort) const {
    const float height = field.landform().ground_at(walk_.place()).steadied(terrain::kEyeHeight);
    Pose pose{terrain::at_height(walk_.place(), height), yaw_, pitch_};
    if (comfort.motion) {
        pose.position.y -= kWadingSink * mean_water_depth(field, walk_.place());
        const float stride = walk_.steps() * glm::pi<float>();
        const float rise =
            glm::mix(cutscene_view.rise, glm::clamp(cutscene_view.rise, -kMostStoop, kMostStretch), walk_.pace());
        pose.position.y += rise + kBobHeight * walk_.pace() * (std::abs(std::sin(stride)) - 0.6F);
        pose.position += terrain::at_height(lean_, 0.0F);

        pose.pitch = glm::mix(pitch_, cutscene_view.pitch, cutscene_view.hold) +
                     shock_ * (5.0F + 3.0F * terrain::noise(time_ * 9.0F, 1));
        pose.yaw += cutscene_view.turn * std::remainder(cutscene_view.yaw - yaw_, 360.0F);
        pose.yaw += cutscene_view.winding + shock_ * 4.0F * terrain::noise(time_ * 8.0F, 2);
        pose.roll = cutscene_view.roll + 0.35F * walk_.pace() * std::sin(stride) +
                    shock_ * 9.0F * terrain::noise(time_ * 4.0F, 3);
        pose.pitch += (shake_ + cutscene_view.shake) * 1.3F * terrain::noise(time_ * 15.0F, 9);
        pose.yaw += 2.5F * twist_;
        pose.pitch -= 2.0F * twist_;
        pose.roll += 2.5F * twist_;
        pose = move_animation_.applied_to(pose, walk_);
    }
    pose.position = field.slide_clear(pose.position, followed_ ? kFollowingClearance : kCameraClearance);
    return pose;
}

}  // namespace shadowlight::scene
