#include "scene/player/weapon_view.hpp"

#include <glm/gtc/matrix_transform.hpp>

#include "scene/easing.hpp"
#include "scene/effects/particles.hpp"
#include "scene/models/gear.hpp"
#include "scene/models/hand.hpp"
#include "scene/models/objects.hpp"
#include "scene/models/salvage.hpp"
#include "scene/timing.hpp"
#include "terrain/distance_field.hpp"

namespace shadowlight::scene {
namespace {

constexpr float kHitStopSeconds = 0.08F;

// Where the fist is, and how it is turned.
struct FistPose {
    glm::vec3 place{};
    float roll = 0.0F;
    float tip = 0.0F;

    FistPose toward(const FistPose& other, float share) const {
        return {glm::mix(place, other.place, share), glm::mix(roll, other.roll, share),
                glm::mix(tip, other.tip, share)};
    }

    // Adds the fist, its wrist bent so that the arm stays with the body. Returns the frame of what it holds.
    terrain::MeshBuilder add_to(const terrain::MeshBuilder& view) const {
        constexpr glm::vec3 kElbow{-0.34F, -0.4F, -0.12F};
        const glm::mat3 unturned(glm::rotate(glm::rotate(glm::mat4(1.0F), glm::radians(-tip), {1.0F, 0.0F, 0.0F}),
                                             glm::radians(roll), {0.0F, 0.0F, 1.0F}));
        const terrain::MeshBuilder grip = view.at(place).rolled(roll).tipped(tip);
        add_left_fist(grip, unturned * glm::normalize(kElbow - place));
        return grip;
    }
};

// Gathers speed all the way, as a blow does.
float ease_in(float from, float to, float seconds) {
    const float share = glm::clamp((seconds - from) / (to - from), 0.0F, 1.0F);
    return share * share;
}

constexpr float kWieldSeconds = 0.85F;
constexpr float kBowHeight = 0.74F;
constexpr float kHitHeight = 0.5F;  // where it meets a creature
constexpr float kStuckArrowSeconds = 30.0F;

float seconds_held(WeaponView::Weapon weapon) {
    return weapon == WeaponView::Weapon::Crafting ? kCraftSeconds : kWieldSeconds;
}

// In rock or a door just beyond the last tile that it flew over; or else in the floor, spent.
glm::vec3 end_of_miss(Cell from, Cell target, const ShownLevel& shown, glm::vec2 way) {
    constexpr float kOvershoot = 1.5F;
    constexpr float kStride = 0.1F;
    const levels::Level& level = shown.level();
    const glm::vec3 start = terrain::at_height(terrain::middle_of(from), kBowHeight);
    const float furthest = glm::distance(terrain::middle_of(from), terrain::middle_of(target)) + kOvershoot;
    const Area passed = Area{{std::min(from.x, target.x), std::min(from.y, target.y)},
                             {std::max(from.x, target.x), std::max(from.y, target.y)}}
                            .shrunk(-2);
    const float range = terrain::DistanceField(level, passed.first, passed.last, shown.landform())
                            .raycast(start, terrain::at_height(way, 0.0F), furthest);
    for (int stride = 0; kStride * static_cast<float>(stride) < range; ++stride) {
        const glm::vec2 point = terrain::middle_of(from) + way * (kStride * static_cast<float>(stride));
        const Cell cell = terrain::cell_at(point);
        const bool is_at_slab = glm::dot(point - terrain::middle_of(cell), way) > -kStride;
        if (levels::is_door(level.tile_at(cell)) && levels::is_opaque(level.tile_at(cell)) && is_at_slab)
            return terrain::at_height(point, kBowHeight);
    }
    return terrain::at_height(terrain::middle_of(from) + way * range, range < furthest ? kBowHeight : 0.0F);
}

// These are modelled in the frame of the eye.
void hold_bow(const terrain::MeshBuilder& view, float seconds, bool loaded) {
    const float loosed = std::max(seconds - kSecondsToShoot, 0.0F);
    const float twang = std::exp(-11.0F * loosed) * std::cos(75.0F * loosed);
    const float kick = loaded ? swell(0.05F, 0.4F, loosed) : 0.0F;
    const terrain::MeshBuilder grip =
        view.at({-0.1F, -0.09F, -0.44F - 0.02F * kick}).turned(17.0F).tipped(6.0F - 5.0F * kick).rolled(20.0F);
    add_left_fist(grip);
    const glm::vec3 nock =
        add_bow(grip.grimy(), !loaded ? 0.0F : (loosed > 0.0F ? 0.25F * twang : ramp(-0.1F, kSecondsToShoot, seconds)));
    if (loaded && loosed == 0.0F) add_arrow(grip.grimy().at(nock).turned(3.0F).at({0.0F, 0.0F, -kArrowLength}));
}

void hold_shield(const terrain::MeshBuilder& view, float seconds) {
    const float blow = swell(0.04F, 0.4F, seconds - kSecondsToParry);
    const terrain::MeshBuilder grip =
        view.at({-0.17F, -0.12F, -0.42F + 0.06F * blow}).turned(-10.0F).tipped(6.0F + 12.0F * blow).rolled(14.0F);
    add_left_fist(grip);
    add_shield(grip.grimy());
}

void hold_sword(const terrain::MeshBuilder& view, float seconds) {
    const float swung = ramp(0.03F, 2.4F * kSecondsToParry, seconds);
    const glm::vec3 place = glm::mix(glm::vec3(-0.24F, -0.04F, -0.33F), glm::vec3(0.02F, -0.13F, -0.36F), swung);
    const terrain::MeshBuilder grip =
        view.at(place).rolled(glm::mix(-15.0F, 62.0F, swung)).tipped(glm::mix(-12.0F, -48.0F, swung));
    add_left_fist(grip);
    add_sword(grip.grimy().turned(20.0F));
}

// A cut down across the view. One that meets nothing carries the arm on out of sight.
void cut_with_blade(const terrain::MeshBuilder& view, float seconds, bool connects, glm::vec3 tint) {
    const float free_swing = ramp(0.02F, 2.0F * kSecondsToHit, seconds);
    const float rebound = 0.12F * swell(0.05F, 0.35F, seconds - kSecondsToHit);
    const float swung = connects ? std::min(free_swing, 0.55F) - rebound : free_swing;
    const glm::vec3 place = glm::mix(glm::vec3(-0.3F, 0.02F, -0.34F), glm::vec3(0.06F, -0.22F, -0.36F), swung);
    const terrain::MeshBuilder grip =
        view.at(place).rolled(glm::mix(-20.0F, 100.0F, swung)).tipped(glm::mix(-10.0F, -62.0F, swung));
    add_left_fist(grip);
    add_sword(grip.grimy().dyed(glm::mix(tint, glm::vec3(1.0F), 0.4F)).turned(20.0F));
}

void throw_punch(const terrain::MeshBuilder& view, float seconds, bool connects) {
    const float thrown = swell(kSecondsToHit, 0.55F, seconds) * (connects ? 1.0F : 1.4F);
    const glm::vec3 place = glm::mix(glm::vec3(-0.15F, -0.15F, -0.22F), glm::vec3(-0.045F, -0.06F, -0.36F), thrown);
    add_left_fist(view.at(place).tipped(6.0F).rolled(16.0F * thrown));
}

void point_wand(const terrain::MeshBuilder& view, float seconds, glm::vec3 tint) {
    const float pointed = ramp(0.0F, kSecondsToHit, seconds) - 0.08F * swell(0.06F, 0.5F, seconds - kSecondsToHit);
    const terrain::MeshBuilder grip = view.at({-0.16F, -0.14F, -0.3F}).turned(12.0F).tipped(-72.0F * pointed);
    add_left_fist(grip);
    add_wand(grip.grimy().dyed(tint));
}

}  // namespace

void swing_spanner(const terrain::MeshBuilder& view, float seconds, bool connects) {
    constexpr FistPose kReady{{-0.21F, -0.19F, -0.37F}, 4.0F, -22.0F};
    constexpr FistPose kDrawnBack{{-0.27F, -0.06F, -0.33F}, -12.0F, 8.0F};
    constexpr FistPose kLanding{{-0.13F, -0.15F, -0.4F}, 48.0F, -42.0F};
    constexpr FistPose kCarriedThrough{{0.02F, -0.29F, -0.36F}, 100.0F, -48.0F};
    const float after = seconds - kSecondsToHit;
    FistPose fist =
        kReady.toward(kDrawnBack, ramp(0.0F, 0.05F, seconds)).toward(kLanding, ease_in(0.05F, kSecondsToHit, seconds));
    if (!connects) fist = fist.toward(kCarriedThrough, 1.0F - std::exp(-13.0F * std::max(after, 0.0F)));
    fist = fist.toward(kReady, ramp(kHitStopSeconds, connects ? 0.28F : 0.4F, after));
    if (connects && after > 0.0F) fist.tip += 2.5F * std::exp(-12.0F * after) * std::sin(90.0F * after);
    add_spanner(fist.add_to(view).grimy().turned(-55.0F));
}

void throw_by_hand(const terrain::MeshBuilder& view, float seconds, bool is_flare) {
    constexpr FistPose kDrawnBack{{-0.23F, -0.03F, -0.3F}, -8.0F, 22.0F};
    constexpr FistPose kLetGo{{-0.11F, -0.03F, -0.46F}, 14.0F, -28.0F};
    constexpr FistPose kSpent{{-0.05F, -0.42F, -0.36F}, 40.0F, -50.0F};
    const terrain::MeshBuilder grip = kDrawnBack.toward(kLetGo, ease_in(0.08F, kSecondsToThrow, seconds))
                                          .toward(kSpent, ramp(kSecondsToThrow - 0.04F, 0.5F, seconds))
                                          .add_to(view);
    if (seconds >= kSecondsToThrow) return;
    if (is_flare) return add_lit_flare(grip.at({0.0F, -0.04F, 0.0F}).scaled(0.6F));
    for (const float fanned : {-16.0F, 2.0F, 19.0F})
        add_single_rivet(grip.grimy().rolled(fanned).at({0.0F, 0.012F, 0.0F}).scaled(0.55F));
}

void push_fuse(const terrain::MeshBuilder& view, float seconds, bool goes_in) {
    constexpr FistPose kDrawnIn{{-0.17F, -0.16F, -0.33F}, 10.0F, -15.0F};
    constexpr FistPose kReaching{{-0.06F, -0.12F, -0.5F}, 16.0F, -45.0F};
    const terrain::MeshBuilder grip = kDrawnIn.toward(kReaching, swell(kSecondsToFit, 0.6F, seconds)).add_to(view);
    if ((seconds < kSecondsToFit) == goes_in) add_fuse_cartridge(grip.grimy().scaled(0.45F));
}

// It is wrenched together low down, and then turned to the light.
void craft_by_hand(const terrain::MeshBuilder& view, float seconds, std::string_view shape) {
    constexpr FistPose kWorking{{-0.05F, -0.2F, -0.36F}, 24.0F, -10.0F};
    constexpr FistPose kTwisted{kWorking.place, 33.0F, -14.0F};
    constexpr FistPose kShowing{{-0.1F, -0.14F, -0.35F}, 8.0F, 10.0F};
    const float done = ramp(0.5F, 0.75F, seconds);
    const float twist = (1.0F - done) * std::sin(26.0F * seconds);
    const terrain::MeshBuilder grip = kWorking.toward(kShowing, done).toward(kTwisted, twist).add_to(view);
    add_gear(grip.grimy().at({0.0F, 0.02F, 0.0F}).turned(25.0F * twist + 30.0F * done).scaled(0.4F), shape);
}

float WeaponView::Arrow::flight_seconds() const { return glm::distance(from, to) / kArrowTilesPerSecond; }

void WeaponView::wield(Weapon weapon, const rules::ItemKind* kind) {
    raised_at_first_ = weapon == Weapon::Spanner && weapon == weapon_ ? raised() : 0.0F;
    weapon_ = weapon;
    since_wielded_ = 0.0F;
    connects_ = false;
    if (kind != nullptr) tint_ = tint_of(kind->colour);
}

void WeaponView::craft(std::string_view shape) {
    wield(Weapon::Crafting);
    crafted_ = shape;
}

void WeaponView::cast(Cell target) {
    bolt_ = Bolt{terrain::at_height(terrain::middle_of(target), kHitHeight), tint_, -kSecondsToHit};
}

void WeaponView::shoot(Cell from, Cell target, bool hit, const ShownLevel& shown, float heading) {
    wield(Weapon::Bow);
    const glm::vec2 way = terrain::toward_bearing(heading);
    const glm::vec3 to =
        hit ? terrain::at_height(terrain::middle_of(target), kHitHeight) : end_of_miss(from, target, shown, way);
    const glm::vec2 bow = terrain::middle_of(from) - 0.05F * terrain::toward_bearing(heading + 90.0F);
    arrow_ = Arrow{terrain::at_height(bow, kBowHeight), to, !hit, -kSecondsToShoot};
}

void WeaponView::advance(float seconds) {
    since_wielded_ += seconds;
    if (bolt_) bolt_->seconds += seconds;
    if (bolt_ && bolt_->seconds > kBoltSeconds) bolt_.reset();
    if (!arrow_) return;
    arrow_->seconds += seconds;
    if (arrow_->seconds > kStuckArrowSeconds) arrow_.reset();
}

float WeaponView::raised() const {
    const float held = seconds_held(weapon_);
    return std::max(raised_at_first_, ramp(0.0F, 0.1F, since_wielded_)) * ramp(held, held - 0.3F, since_wielded_);
}

float WeaponView::right_hand_lowered() const {
    if (weapon_ == Weapon::Crafting) return 0.35F * raised();
    return weapon_ == Weapon::Bow ? raised() : 0.0F;
}

void WeaponView::draw(RenderList& render_list, const settings::ComfortSettings& comfort) const {
    if (bolt_ && bolt_->seconds > 0.0F) {
        const glm::vec3 tip = render_list.eye.position + axes_of(render_list.eye) * glm::vec3(-0.1F, -0.03F, 0.575F);
        add_bolt(tip, bolt_->to, bolt_->colour, bolt_->seconds, comfort.flicker, render_list);
    }
    if (since_wielded_ < seconds_held(weapon_)) draw_weapon(render_list);
    if (arrow_ && arrow_->seconds > 0.0F) draw_arrow(*arrow_, render_list);
}

void WeaponView::draw_weapon(RenderList& render_list) const {
    const Pose& eye = render_list.eye;
    const float lowered = 1.0F - raised();
    const terrain::MeshBuilder view = terrain::MeshBuilder(render_list.hand)
                                          .at(eye.position)
                                          .turned(eye.yaw)
                                          .tipped(eye.pitch)
                                          .rolled(eye.roll)
                                          .at({-0.1F * lowered, -0.3F * lowered, 0.0F})
                                          .tipped(-35.0F * lowered);
    // The hand is behind the lens, so the weapon is lent a little of the beam.
    const float outreach = weapon_ == Weapon::Spanner ? 0.17F : 0.0F;
    render_list.point_lights.push_back({eye.position + 0.1F * terrain::kUp + outreach * axes_of(eye)[2], 0.9F,
                                        3.0F * (1.0F - lowered) * (render_list.spotlight.light + 0.1F)});
    switch (weapon_) {
        case Weapon::Bow:
        case Weapon::EmptyBow: return hold_bow(view, since_wielded_, weapon_ == Weapon::Bow);
        case Weapon::Sword: return hold_sword(view, since_wielded_);
        case Weapon::Blade: return cut_with_blade(view, since_wielded_, connects_, tint_);
        case Weapon::Fist: return throw_punch(view, since_wielded_, connects_);
        case Weapon::Wand: return point_wand(view, since_wielded_, tint_);
        case Weapon::Spanner:
            if (connects_) add_sparks(view.to_world(kSpannerImpact), since_wielded_ - kSecondsToHit, 1.0F, render_list);
            return swing_spanner(view, since_wielded_, connects_);
        case Weapon::Rivets:
        case Weapon::Flare: return throw_by_hand(view, since_wielded_, weapon_ == Weapon::Flare);
        case Weapon::FuseGoingIn:
        case Weapon::FuseComingOut: return push_fuse(view, since_wielded_, weapon_ == Weapon::FuseGoingIn);
        case Weapon::Crafting: return craft_by_hand(view, since_wielded_, crafted_);
        case Weapon::Shield:
            add_sparks(eye.position + axes_of(eye) * glm::vec3(-0.04F, 0.04F, 0.5F), since_wielded_ - kSecondsToParry,
                       0.7F, render_list);
            return hold_shield(view, since_wielded_);
    }
}

void WeaponView::draw_arrow(const Arrow& arrow, RenderList& render_list) {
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
        render_list.particles.push_back(
            {.position = place_at(arrow.seconds - age), .radius = 0.018F, .reflectance = 0.012F / age});
    }
    if (landed > 0.0F && !arrow.sticks) return;

    const float quiver = landed > 0.0F ? 7.0F * std::exp(-4.0F * landed) * std::sin(55.0F * landed) : 0.0F;
    const float pitch = glm::degrees(std::asin(way.y)) - (landed > 0.0F ? 12.0F : 0.0F);
    const float crumbled = ramp(kStuckArrowSeconds - 2.0F, kStuckArrowSeconds, arrow.seconds);
    add_arrow(terrain::MeshBuilder(render_list.dynamic_mesh)
                  .grimy()
                  .at(place_at(arrow.seconds) + (0.03F + kArrowLength * crumbled) * way)
                  .turned(terrain::bearing_along(terrain::plan_of(way)) + quiver)
                  .tipped(pitch));
    add_sparks(arrow.to - 0.05F * way, landed, 1.0F, render_list);
}

}  // namespace shadowlight::scene
