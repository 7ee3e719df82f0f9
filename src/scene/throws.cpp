#include "scene/throws.hpp"

#include "scene/airborne.hpp"
#include "scene/easing.hpp"
#include "scene/models/hand.hpp"
#include "scene/models/salvage.hpp"
#include "scene/timing.hpp"

namespace shadowlight {
namespace {

constexpr glm::vec3 kThrowingHand{-0.11F, 0.0F, 0.46F};  // right, up and forward of the eye
constexpr glm::vec3 kFlareFire{1.0F, 0.16F, 0.08F};
constexpr float kChestHeight = 0.5F;
constexpr float kLingerSeconds = 0.6F;  // its sparks do, after it has landed

}  // namespace

glm::vec3 Throws::Thrown::place_at(float since) const {
    const float along = glm::clamp(since / kThrownSeconds, 0.0F, 1.0F);
    const float lift = (is_flare ? 0.085F : 0.04F) * glm::distance(from, to);
    return glm::mix(from, to, along) + 4.0F * lift * along * (1.0F - along) * kUp;
}

void Throws::add(const Threw& threw, const World& world) {
    const Pose eye{at_height(middle_of(threw.from), kEyeHeight), static_cast<float>(world.player.heading)};
    const Tile tile = world.level().tile_at(threw.to);
    const bool is_flare = world.mode.gear[threw.gear].effect == Effect::Flare;
    const bool stops_high = !is_flare && (threw.hit || is_furniture(tile));
    const float height = stops_high ? kChestHeight : (tile == Tile::Chasm ? -0.4F : 0.03F);
    thrown_.push_back({eye.position + axes_of(eye) * kThrowingHand, at_height(middle_of(threw.to), height), is_flare,
                       -kSecondsToThrow});
}

void Throws::advance(float seconds) {
    for (Thrown& thrown : thrown_) thrown.seconds += seconds;
    std::erase_if(thrown_, [](const Thrown& thrown) { return thrown.seconds > kThrownSeconds + kLingerSeconds; });
}

void Throws::put_on(Stage& stage) const {
    for (const Thrown& thrown : thrown_) {
        if (thrown.seconds < 0.0F) continue;
        if (thrown.to.y > 0.0F) add_sparks(thrown.to, thrown.seconds - kThrownSeconds, 1.6F, stage);
        if (thrown.is_flare) {
            put_flare_on(thrown, stage);
        } else if (thrown.seconds < kThrownSeconds) {
            put_rivets_on(thrown, stage);
        }
    }
}

void Throws::put_flare_on(const Thrown& flare, Stage& stage) {
    constexpr int kEmbers = 24;
    Dice dice(14);
    for (int ember = 1; ember <= kEmbers; ++ember) {
        const float shed_at = kThrownSeconds * static_cast<float>(ember) / kEmbers;
        const float age = flare.seconds - shed_at;
        const glm::vec3 drift = dice.spread(glm::vec3(0.25F)) - 0.8F * age * kUp;
        if (age < 0.0F) break;
        stage.particles.push_back({.position = flare.place_at(shed_at) + drift * age,
                                   .radius = 0.012F,
                                   .glow = 1.6F * ramp(0.45F, 0.0F, age) * kFlareFire});
    }
    if (flare.seconds >= kThrownSeconds) return;
    const glm::vec3 place = flare.place_at(flare.seconds);
    add_lit_flare(Modeller(stage.moving)
                      .at(place)
                      .turned(bearing_along(plan_of(flare.to - flare.from)))
                      .tipped(-900.0F * flare.seconds)
                      .scaled(glm::mix(0.6F, 1.0F, flare.seconds / kThrownSeconds))
                      .at(-0.5F * kFlareStickLength * kUp));
    stage.particles.push_back({.position = place, .radius = 0.16F, .glow = 0.5F * kFlareFire});
    stage.glows.push_back({place, 4.0F, 1.2F * kFlareFire});
}

// They fan out, and each draws a wake in the dust.
void Throws::put_rivets_on(const Thrown& rivets, Stage& stage) {
    constexpr int kRivets = 3;
    constexpr int kWakeMotes = 5;
    Dice dice(15);
    for (int rivet = 0; rivet < kRivets; ++rivet) {
        const glm::vec3 stray = dice.spread(glm::vec3(0.16F));
        const auto place_at = [&](float since) {
            return rivets.place_at(since) + stray * std::sqrt(since / kThrownSeconds);
        };
        add_single_rivet(Modeller(stage.moving)
                             .at(place_at(rivets.seconds))
                             .turned(dice.spread(180.0F))
                             .tipped(dice.between(900.0F, 1600.0F) * rivets.seconds)
                             .scaled(0.7F));
        for (int mote = 1; mote <= kWakeMotes; ++mote) {
            const float age = 0.012F * static_cast<float>(mote);
            if (age > rivets.seconds) break;
            stage.particles.push_back({.position = place_at(rivets.seconds - age),
                                       .radius = 0.012F,
                                       .glow = glm::vec3(0.001F / age),
                                       .reflectance = 0.0015F / age});
        }
    }
}

}  // namespace shadowlight
