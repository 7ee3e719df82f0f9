#include "scene/creatures/locomotion.hpp"

#include <algorithm>
#include <utility>

namespace shadowlight::scene {
namespace {

constexpr float kQuickestTurn = 0.15F;  // in seconds
constexpr float kSlowestTurn = 1.8F;    // any longer is a pause, and says nothing of the next
constexpr float kMostUnevenness = 1.5F;
constexpr float kWalkingEyeSpeed = 0.5F;  // tiles a second
constexpr float kRateLag = 0.12F;

// In turns.
constexpr float kArrivalSlack = 0.4F;  // of travel that is left when a step falls due: it brakes in that
constexpr float kVelocityLag = 0.2F;
constexpr float kMostOverdue = 0.7F;  // for a step still to be part of the same walk
constexpr float kRoamingLag = 0.8F;
constexpr float kLongestSubstep = 0.02F;

constexpr float kLeadShare = 0.33F;     // of a stride
constexpr float kStraightening = 0.7F;  // 0 would keep to the middles, and 1 never come back to them
constexpr float kMostStraightening = 0.25F;
constexpr float kTileRadius = 0.55F;
constexpr float kRadiusBeforeCorner = 0.35F;
constexpr float kFurthestPast = 0.7F;  // any further from a waypoint, it has yet to come round to it
constexpr float kCornerRadius = 0.15F;

glm::vec2 no_longer_than(float most, glm::vec2 vector) { return vector * (most / std::max(glm::length(vector), most)); }

}  // namespace

void TurnRate::Intervals::add(float seconds) {
    before = latest > 0.0F ? latest : seconds;
    latest = seconds;
}

// It errs toward the shorter, since a creature that is early only waits, and one that is late is aimed at in vain.
float TurnRate::Intervals::expected(float otherwise) const {
    if (latest == 0.0F) return otherwise;
    return std::min(0.5F * (latest + before), kMostUnevenness * std::min(latest, before));
}

void TurnRate::count_turn(const rules::World& world) {
    const bool is_step = world.player.cell != player_cell_;
    if (since_turn_ <= kSlowestTurn && is_step == was_step_ && !was_warning_)
        (is_step ? walking_ : standing_).add(std::max(since_turn_ / turns_at_once_, kQuickestTurn));
    turns_at_once_ = world.turn - turn_.value_or(0) > 1 ? 2.0F : 1.0F;
    since_turn_ = 0.0F;
    player_cell_ = world.player.cell;
    was_step_ = is_step;
    was_warning_ = std::ranges::count(world.floor().creatures, rules::Temper::WindingUp, &rules::Creature::temper) > 0;
}

void TurnRate::advance(const rules::World& world, glm::vec2 eye, float seconds) {
    if (!turn_) {
        player_cell_ = world.player.cell;
        eye_ = eye;
    } else if (*turn_ != world.turn) {
        count_turn(world);
    }
    turn_ = world.turn;
    since_turn_ += seconds;

    const bool is_walking = glm::distance(std::exchange(eye_, eye), eye) > kWalkingEyeSpeed * seconds;
    const float walking = walking_.expected(kUsualSeconds);
    const float by_clock = static_cast<float>(world.mode.presentation.turn_milliseconds) / 1000.0F;
    const float standing = std::max(standing_.expected(std::max(by_clock, kUsualSeconds)), was_step_ ? walking : 0.0F);
    ease(seconds_per_turn_, turns_at_once_ * (is_walking ? walking : standing), kRateLag, seconds);
}

void Locomotion::add(const Step& step) {
    const glm::vec2 stride = step.middle - step_.middle;
    const bool walks_on = turns_left_ > -kMostOverdue && glm::dot(stride, stride_) >= 0.0F;
    const glm::vec2 course = 0.5F * (stride + stride_);
    waypoints_.push_back({step_.middle + offset_, step.corner ? kRadiusBeforeCorner : kTileRadius});
    if (step.corner) waypoints_.push_back({*step.corner, kCornerRadius});
    step_ = step;
    stride_ = stride;
    if (!walks_on) return aim_at_middle();
    offset_ = within_room(no_longer_than(kMostStraightening, kStraightening * (offset_ + course - stride)));
    lead_ = kLeadShare * course;
}

void Locomotion::schedule(float turns_per_act, float turns_late) {
    // To be even, one that is fast would have to fall a tile behind, and one that is slow would start too late.
    const float patience = lead_ == glm::vec2(0.0F) || turns_per_act < 1.0F ? 0.25F : 0.68F;
    turns_left_ = 1.0F + patience * std::min(turns_late, 2.0F);
    response_ = glm::clamp(turns_per_act, 0.5F, 1.0F);
}

void Locomotion::halt(float leeway) {
    offset_ = glm::clamp(place_ + kVelocityLag * velocity_ - step_.middle, -leeway, leeway);
    lead_ = {};
    turns_left_ = std::min(turns_left_, 0.0F);
}

void Locomotion::roam(glm::vec2 offset, float turns) {
    if (turns_left_ > -kMostOverdue) return;
    ease(offset_, within_room(offset), kRoamingLag, turns);
    ease(lead_, {}, 3.0F * kRoamingLag, turns);
}

void Locomotion::drop_passed_waypoints() {
    while (!waypoints_.empty()) {
        const Waypoint& waypoint = waypoints_.front();
        const glm::vec2 onward = (waypoints_.size() > 1 ? waypoints_[1].place : goal()) - waypoint.place;
        const glm::vec2 past = place_ - waypoint.place;
        const float gap = glm::length(past);
        if (gap > waypoint.radius && (glm::dot(past, onward) <= 0.0F || gap > kFurthestPast)) return;
        waypoints_.pop_front();
    }
}

glm::vec2 Locomotion::wanted_velocity() const {
    const float turns = std::max(turns_left_, 0.0F) + kArrivalSlack * response_;
    if (waypoints_.empty()) return (goal() - place_) / turns;
    float distance = glm::distance(waypoints_.back().place, goal());
    glm::vec2 from = place_;
    for (const Waypoint& waypoint : waypoints_)
        distance += glm::distance(std::exchange(from, waypoint.place), waypoint.place);
    return glm::normalize(waypoints_.front().place - place_) * (distance / turns);
}

void Locomotion::advance(float turns, glm::vec2 avoidance) {
    const float count = std::ceil(turns / kLongestSubstep);
    for (int substep = 0; substep < static_cast<int>(count); ++substep) {
        drop_passed_waypoints();
        ease(velocity_, wanted_velocity() + avoidance, kVelocityLag * response_, turns / count);
        place_ += velocity_ * (turns / count);
        turns_left_ -= turns / count;
    }
}

}  // namespace shadowlight::scene
