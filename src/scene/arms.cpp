#include "scene/arms.hpp"

#include "cave/cave_shape.hpp"
#include "scene/airborne.hpp"
#include "scene/handiwork.hpp"
#include "scene/models/gear.hpp"
#include "scene/models/hand.hpp"
#include "scene/models/objects.hpp"
#include "scene/timing.hpp"

namespace shadowlight {
namespace {

constexpr float kWieldSeconds = 0.85F;
constexpr float kBowHeight = 0.74F;
constexpr float kMarkHeight = 0.5F;  // where it meets a creature
constexpr float kStuckArrowSeconds = 30.0F;

float seconds_held(Arms::Weapon weapon) {
    return weapon == Arms::Weapon::Handiwork ? kHandiworkSeconds : kWieldSeconds;
}

// In rock or a door just beyond the last tile that it flew over; or else in the floor, spent.
glm::vec3 end_of_miss(const ArrowShot& shot, const Level& level, glm::vec2 way) {
    constexpr float kOvershoot = 1.5F;
    constexpr float kStride = 0.1F;
    const glm::vec3 start = at_height(middle_of(shot.from), kBowHeight);
    const float furthest = glm::distance(middle_of(shot.from), middle_of(shot.to)) + kOvershoot;
    const Area passed = Area{{std::min(shot.from.x, shot.to.x), std::min(shot.from.y, shot.to.y)},
                             {std::max(shot.from.x, shot.to.x), std::max(shot.from.y, shot.to.y)}}
                            .shrunk(-2);
    const float range = CaveShape(level, passed.first, passed.last).cast(start, at_height(way, 0.0F), furthest);
    for (int stride = 0; kStride * static_cast<float>(stride) < range; ++stride) {
        const glm::vec2 point = middle_of(shot.from) + way * (kStride * static_cast<float>(stride));
        const Cell cell = cell_at(point);
        const bool is_at_slab = glm::dot(point - middle_of(cell), way) > -kStride;
        if (is_door(level.tile_at(cell)) && is_opaque(level.tile_at(cell)) && is_at_slab)
            return at_height(point, kBowHeight);
    }
    return at_height(middle_of(shot.from) + way * range, range < furthest ? kBowHeight : 0.0F);
}

// These are modelled in the frame of the eye.
void hold_bow(const Modeller& view, float seconds, bool loaded) {
    const float loosed = std::max(seconds - kSecondsToLoose, 0.0F);
    const float twang = std::exp(-11.0F * loosed) * std::cos(75.0F * loosed);
    const float kick = loaded ? swell(0.05F, 0.4F, loosed) : 0.0F;
    const Modeller grip =
        view.at({-0.1F, -0.09F, -0.44F - 0.02F * kick}).turned(17.0F).tipped(6.0F - 5.0F * kick).rolled(20.0F);
    add_left_fist(grip);
    const glm::vec3 nock =
        add_bow(grip.grimy(), !loaded ? 0.0F : (loosed > 0.0F ? 0.25F * twang : ramp(-0.1F, kSecondsToLoose, seconds)));
    if (loaded && loosed == 0.0F) add_arrow(grip.grimy().at(nock).turned(3.0F).at({0.0F, 0.0F, -kArrowLength}));
}

void hold_shield(const Modeller& view, float seconds) {
    const float blow = swell(0.04F, 0.4F, seconds - kSecondsToParry);
    const Modeller grip =
        view.at({-0.17F, -0.12F, -0.42F + 0.06F * blow}).turned(-10.0F).tipped(6.0F + 12.0F * blow).rolled(14.0F);
    add_left_fist(grip);
    add_shield(grip.grimy());
}

void hold_sword(const Modeller& view, float seconds) {
    const float swung = ramp(0.03F, 2.4F * kSecondsToParry, seconds);
    const glm::vec3 place = glm::mix(glm::vec3(-0.24F, -0.04F, -0.33F), glm::vec3(0.02F, -0.13F, -0.36F), swung);
    const Modeller grip = view.at(place).rolled(glm::mix(-15.0F, 62.0F, swung)).tipped(glm::mix(-12.0F, -48.0F, swung));
    add_left_fist(grip);
    add_sword(grip.grimy().turned(20.0F));
}

// A cut down across the view. One that meets nothing carries the arm on out of sight.
void cut_with_blade(const Modeller& view, float seconds, bool connects, glm::vec3 tint) {
    const float free_swing = ramp(0.02F, 2.0F * kSecondsToSmite, seconds);
    const float rebound = 0.12F * swell(0.05F, 0.35F, seconds - kSecondsToSmite);
    const float swung = connects ? std::min(free_swing, 0.55F) - rebound : free_swing;
    const glm::vec3 place = glm::mix(glm::vec3(-0.3F, 0.02F, -0.34F), glm::vec3(0.06F, -0.22F, -0.36F), swung);
    const Modeller grip =
        view.at(place).rolled(glm::mix(-20.0F, 100.0F, swung)).tipped(glm::mix(-10.0F, -62.0F, swung));
    add_left_fist(grip);
    add_sword(grip.grimy().dyed(glm::mix(tint, glm::vec3(1.0F), 0.4F)).turned(20.0F));
}

void throw_punch(const Modeller& view, float seconds, bool connects) {
    const float thrown = swell(kSecondsToSmite, 0.55F, seconds) * (connects ? 1.0F : 1.4F);
    const glm::vec3 place = glm::mix(glm::vec3(-0.15F, -0.15F, -0.22F), glm::vec3(-0.045F, -0.06F, -0.36F), thrown);
    add_left_fist(view.at(place).tipped(6.0F).rolled(16.0F * thrown));
}

void point_wand(const Modeller& view, float seconds, glm::vec3 tint) {
    const float pointed = ramp(0.0F, kSecondsToSmite, seconds) - 0.08F * swell(0.06F, 0.5F, seconds - kSecondsToSmite);
    const Modeller grip = view.at({-0.16F, -0.14F, -0.3F}).turned(12.0F).tipped(-72.0F * pointed);
    add_left_fist(grip);
    add_wand(grip.grimy().dyed(tint));
}

}  // namespace

float Arms::Arrow::flight_seconds() const { return glm::distance(from, to) / kArrowTilesPerSecond; }

void Arms::wield(Weapon weapon, const ObjectKind* kind) {
    raised_at_first_ = weapon == Weapon::Spanner && weapon == weapon_ ? raised() : 0.0F;
    weapon_ = weapon;
    since_wielded_ = 0.0F;
    connects_ = false;
    if (kind != nullptr) tint_ = tint_of(kind->colour);
}

void Arms::craft(std::string_view shape) {
    wield(Weapon::Handiwork);
    crafted_ = shape;
}

void Arms::cast(const BoltCast& bolt) {
    bolt_ = Bolt{at_height(middle_of(bolt.to), kMarkHeight), tint_, -kSecondsToSmite};
}

float Arms::shoot(const ArrowShot& shot, const Level& level, float heading) {
    wield(Weapon::Bow);
    const glm::vec2 way = toward_bearing(heading);
    const glm::vec3 to = shot.hit ? at_height(middle_of(shot.to), kMarkHeight) : end_of_miss(shot, level, way);
    const glm::vec2 bow = middle_of(shot.from) - 0.05F * toward_bearing(heading + 90.0F);
    arrow_ = Arrow{at_height(bow, kBowHeight), to, !shot.hit, -kSecondsToLoose};
    return kSecondsToLoose + arrow_->flight_seconds();
}

void Arms::advance(float seconds) {
    since_wielded_ += seconds;
    if (bolt_) bolt_->seconds += seconds;
    if (bolt_ && bolt_->seconds > kBoltSeconds) bolt_.reset();
    if (!arrow_) return;
    arrow_->seconds += seconds;
    if (arrow_->seconds > kStuckArrowSeconds) arrow_.reset();
}

float Arms::raised() const {
    const float held = seconds_held(weapon_);
    return std::max(raised_at_first_, ramp(0.0F, 0.1F, since_wielded_)) * ramp(held, held - 0.3F, since_wielded_);
}

float Arms::drawing() const {
    if (weapon_ == Weapon::Handiwork) return 0.35F * raised();
    return weapon_ == Weapon::Bow ? raised() : 0.0F;
}

void Arms::put_on(Stage& stage, const ComfortSettings& comfort) const {
    if (bolt_ && bolt_->seconds > 0.0F) {
        const glm::vec3 tip = stage.eye.position + axes_of(stage.eye) * glm::vec3(-0.1F, -0.03F, 0.575F);
        add_bolt(tip, bolt_->to, bolt_->colour, bolt_->seconds, comfort.flicker, stage);
    }
    if (since_wielded_ < seconds_held(weapon_)) put_weapon_on(stage);
    if (arrow_ && arrow_->seconds > 0.0F) put_arrow_on(*arrow_, stage);
}

void Arms::put_weapon_on(Stage& stage) const {
    const Pose& eye = stage.eye;
    const float lowered = 1.0F - raised();
    const Modeller view = Modeller(stage.hand)
                              .at(eye.position)
                              .turned(eye.yaw)
                              .tipped(eye.pitch)
                              .rolled(eye.roll)
                              .at({-0.1F * lowered, -0.3F * lowered, 0.0F})
                              .tipped(-35.0F * lowered);
    // The hand is behind the lens, so the weapon is lent a little of the beam.
    const float outreach = weapon_ == Weapon::Spanner ? 0.17F : 0.0F;
    stage.glows.push_back({eye.position + 0.1F * kUp + outreach * axes_of(eye)[2], 0.9F,
                           3.0F * (1.0F - lowered) * (stage.lamp.light + 0.1F)});
    switch (weapon_) {
        case Weapon::Bow:
        case Weapon::EmptyBow: return hold_bow(view, since_wielded_, weapon_ == Weapon::Bow);
        case Weapon::Sword: return hold_sword(view, since_wielded_);
        case Weapon::Blade: return cut_with_blade(view, since_wielded_, connects_, tint_);
        case Weapon::Fist: return throw_punch(view, since_wielded_, connects_);
        case Weapon::Wand: return point_wand(view, since_wielded_, tint_);
        case Weapon::Spanner:
            if (connects_) add_sparks(view.place_of(kSpannerImpact), since_wielded_ - kSecondsToSmite, 1.0F, stage);
            return swing_spanner(view, since_wielded_, connects_);
        case Weapon::Rivets:
        case Weapon::Flare: return throw_by_hand(view, since_wielded_, weapon_ == Weapon::Flare);
        case Weapon::FuseGoingIn:
        case Weapon::FuseComingOut: return push_fuse(view, since_wielded_, weapon_ == Weapon::FuseGoingIn);
        case Weapon::Handiwork: return work_on(view, since_wielded_, crafted_);
        case Weapon::Shield:
            add_sparks(eye.position + axes_of(eye) * glm::vec3(-0.04F, 0.04F, 0.5F), since_wielded_ - kSecondsToParry,
                       0.7F, stage);
            return hold_shield(view, since_wielded_);
    }
}

void Arms::put_arrow_on(const Arrow& arrow, Stage& stage) {
    constexpr int kTrailMotes = 10;
    const glm::vec3 way = glm::normalize(arrow.to - arrow.from);
    const float landed = arrow.seconds - arrow.flight_seconds();
    const auto place_at = [&](float seconds) {
        return glm::mix(arrow.from, arrow.to, glm::clamp(seconds / arrow.flight_seconds(), 0.0F, 1.0F));
    };
    // Seen from behind it is only a dot, so it leaves a wake in the dust.
    for (int mote = 1; mote <= kTrailMotes; ++mote) {
        const float age = 0.012F * static_cast<float>(mote);
        if (age < landed || age > arrow.seconds - 0.03F) continue;
        stage.particles.push_back(
            {.position = place_at(arrow.seconds - age), .radius = 0.018F, .reflectance = 0.012F / age});
    }
    if (landed > 0.0F && !arrow.sticks) return;

    const float quiver = landed > 0.0F ? 7.0F * std::exp(-4.0F * landed) * std::sin(55.0F * landed) : 0.0F;
    const float pitch = glm::degrees(std::asin(way.y)) - (landed > 0.0F ? 12.0F : 0.0F);
    const float crumbled = ramp(kStuckArrowSeconds - 2.0F, kStuckArrowSeconds, arrow.seconds);
    add_arrow(Modeller(stage.moving)
                  .grimy()
                  .at(place_at(arrow.seconds) + (0.03F + kArrowLength * crumbled) * way)
                  .turned(bearing_along(plan_of(way)) + quiver)
                  .tipped(pitch));
    add_sparks(arrow.to - 0.05F * way, landed, 1.0F, stage);
}

}  // namespace shadowlight
