#include "scene/camera/vision_effects.hpp"

#include "scene/sanity.hpp"

namespace shadowlight::scene {
namespace {

constexpr float kSecondsToDazzle = 0.25F;
constexpr float kSecondsToAdapt = 2.5F;
// Harm stays lit this long, so that blow upon blow is one red glow and not a strobe.
constexpr float kHarmHeldSeconds = 0.45F;

}  // namespace

void VisionEffects::advance(int sanity, float glare, float seconds) {
    time_ += seconds;
    since_harm_ += seconds;
    ease(sanity_, static_cast<float>(sanity), 0.5F, seconds);
    ease(glare_, glare, glare > glare_ ? kSecondsToDazzle : 0.8F, seconds);
    const float darkness = 1.0F / (1.0F + 9.0F * glare);
    ease(night_sight_, darkness, darkness > night_sight_ ? kSecondsToAdapt : kSecondsToDazzle, seconds);
    const bool hurting = since_harm_ < kHarmHeldSeconds;
    ease(harm_, hurting ? 1.0F : 0.0F, hurting ? 0.07F : 0.5F, seconds);
}

Vision VisionEffects::vision(const settings::Settings& settings) const {
    Vision vision{.exposure = 1.45F / std::pow(0.3F + 0.7F * glare_, 0.7F),
                  .night_sight = night_sight_,
                  .harm = settings.comfort.flicker ? harm_ : 0.0F,
                  .brightness = settings.picture.brightness,
                  .allows_motion = settings.comfort.motion,
                  .allows_flicker = settings.comfort.flicker};
    if (!settings.comfort.sanity_effects) return vision;

    const auto below = [&](int threshold) {
        return glm::clamp(1.0F - sanity_ / static_cast<float>(threshold), 0.0F, 1.0F);
    };
    const float pulse = settings.comfort.motion ? 0.07F * below(kHeartPoundsBelow) * std::sin(time_ * 9.0F) : 0.0F;
    vision.narrowing = below(kSightNarrowsBelow) + pulse;
    vision.colour = 1.0F - 0.92F * std::sqrt(below(kColourDrainsBelow));
    vision.breathing = settings.comfort.motion ? below(kWallsBreatheBelow) : 0.0F;
    return vision;
}

}  // namespace shadowlight::scene
